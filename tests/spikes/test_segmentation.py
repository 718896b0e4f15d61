"""The pipeline's own rules, with a network that reads the class off a pixel's colour."""

import cv2
import numpy as np
import pytest

from scabscope.core.errors import PhotoError
from scabscope.core.labels import LabelledPhoto
from scabscope.core.results import Flag, Status
from scabscope.io.images import Photo
from scabscope.models.bundle import SpikeSettings
from scabscope.models.loaded import SpikeModel
from scabscope.spikes.counting import density_of
from scabscope.spikes.metrics import compare, summarise
from scabscope.spikes.segmentation import measure
from scabscope.spikes.subject import only_subject

GREEN, RED = (0, 255, 0), (255, 0, 0)


def graded(rgb, model):
    return measure("a", Photo(rgb), model)[0]


def by_colour(rgb):
    red, green, blue = cv2.split(
        cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA) / np.float32(255)
    )
    healthy, lesion = np.maximum(green - blue, 0), np.maximum(red - blue, 0)
    return np.dstack([1 - healthy - lesion, healthy, lesion])


@pytest.fixture(params=["one pass", "with close-ups"])
def model(request):
    if request.param == "one pass":
        return SpikeModel(SpikeSettings(), by_colour)
    return SpikeModel(SpikeSettings(closeup_hw=(320, 96)), by_colour, by_colour)


@pytest.fixture
def two_spikes():
    """One healthy, one half lesion."""
    rgb = np.zeros((1000, 1200, 3), np.uint8)
    rgb[200:800, 200:300] = rgb[200:800, 800:900] = GREEN
    rgb[200:500, 800:900] = RED
    return rgb


def test_two_spikes_are_not_reported_as_their_mean(model, two_spikes):
    healthy, sick = graded(two_spikes, model).spikes
    assert (healthy.number, healthy.lesion_pct, healthy.grade) == (1, 0, 0)
    assert sick.lesion_pct == pytest.approx(50, abs=1)
    assert sick.box_xyxy == pytest.approx((800, 200, 900, 800), abs=3)


def test_stray_pixels_leave_a_spike_at_grade_0_and_a_floret_does_not(model, two_spikes):
    two_spikes[300:318, 240:258] = two_spikes[600:618, 240:258] = RED
    assert graded(two_spikes, model).spikes[0].lesion_px == 0
    two_spikes[300:350, 220:270] = RED
    assert graded(two_spikes, model).spikes[0].grade == 1


def test_areas_are_the_counts_of_a_mask_the_size_of_the_original(model, two_spikes):
    measured, rgb = measure("a", Photo(cv2.resize(two_spikes, (3904, 2928))), model)
    counts = np.bincount(measured.classes().ravel())
    assert max(rgb.shape) < 1000
    assert counts.sum() == 11_430_912
    assert counts[1:].sum() == sum(spike.spike_px for spike in measured.spikes)
    assert counts[2] == measured.spikes[1].lesion_px


def test_a_spike_at_the_edge_or_without_green_is_flagged(model, two_spikes):
    two_spikes[800:, 200:300], two_spikes[500:800, 800:900] = GREEN, RED
    at_edge, bleached = (set(spike.flags) for spike in graded(two_spikes, model).spikes)
    assert at_edge - bleached == {Flag.CUT_OFF}
    assert bleached - at_edge == {Flag.NO_GREEN_TISSUE}


def test_the_closeup_network_can_turn_a_candidate_down(two_spikes):
    model = SpikeModel(SpikeSettings(closeup_hw=(320, 96)), by_colour, lambda rgb: by_colour(0 * rgb))
    assert graded(two_spikes, model).spikes == ()


def test_a_spike_in_a_grey_photo_is_an_error_and_not_a_guess(two_spikes):
    model = SpikeModel(SpikeSettings(), lambda rgb: by_colour(rgb * np.array([0, 1, 0], np.uint8)))
    with pytest.raises(PhotoError, match="no colour"):
        graded(two_spikes.max(axis=2, keepdims=True).repeat(3, axis=2), model)


@pytest.mark.parametrize(("label", "extra_pct"), [(0, 50), (255, 0)])
def test_a_spike_is_extra_only_outside_ignored_areas(model, two_spikes, label, extra_pct):
    classes, instances = np.zeros((2, 1000, 1200), np.uint8)
    classes[200:800, 200:300] = label
    classes[200:800, 800:900], instances[200:800, 800:900] = 1, 1
    classes[200:440, 800:900] = 2
    classes[200:800, 500:600], instances[200:800, 500:600] = 1, 2
    truth = LabelledPhoto("a", two_spikes, classes, instances)
    scores = summarise([compare(truth, graded(two_spikes, model))])
    assert (scores.spikes, scores.found_pct, scores.extra_pct) == (2, 50, extra_pct)
    assert scores.share_error == scores.diseased_share_error == pytest.approx(10, abs=1)
    assert scores.healthy_as_grade_0_pct is None


def test_a_leaf_across_a_spike_does_not_make_it_two(model, two_spikes):
    two_spikes[500:540] = 0
    healthy, sick = graded(two_spikes, model).spikes
    assert (healthy.box_xyxy, healthy.grade) == (pytest.approx((200, 200, 300, 800), abs=3), 0)
    assert sick.lesion_pct == pytest.approx(54, abs=1.5)


def test_a_stub_in_line_with_a_spike_is_no_second_one_and_any_other_is_flagged(model, two_spikes):
    two_spikes[900:980, 810:890] = two_spikes[100:220, 500:590] = GREEN
    spikes = graded(two_spikes, model).spikes
    assert [Flag.CUT_OFF in spike.flags for spike in spikes] == [False, True, False]


def test_a_lesion_too_small_or_faint_to_count_raises_a_flag(model, two_spikes):
    assert Flag.POSSIBLE_LESION not in graded(two_spikes, model).spikes[0].flags
    two_spikes[300:340, 230:270] = 110, 145, 0
    spike = graded(two_spikes, model).spikes[0]
    assert (spike.grade, Flag.POSSIBLE_LESION in spike.flags) == (0, True)


def test_a_brown_floret_that_the_networks_miss_raises_a_flag(two_spikes):
    def all_healthy(rgb):
        return by_colour(rgb) @ np.float32([[1, 0, 0], [0, 1, 0], [0, 1, 0]])

    two_spikes[200:500, 800:900] = GREEN
    two_spikes[300:340, 830:870] = 170, 85, 0
    spikes = graded(two_spikes, SpikeModel(SpikeSettings(), all_healthy)).spikes
    assert [(spike.grade, Flag.POSSIBLE_LESION in spike.flags) for spike in spikes] == [(0, False), (0, True)]


def test_a_smutted_spike_has_no_lesion_and_is_set_apart(two_spikes):
    def red_is_smut(rgb):
        classes = by_colour(rgb)
        return np.dstack([classes, 1 - classes[..., 0], classes[..., 2]])

    two_spikes[500:700, 800:900] = RED
    result = graded(two_spikes, SpikeModel(SpikeSettings(closeup_hw=(320, 96)), red_is_smut, red_is_smut))
    assert ([spike.grade for spike in result.spikes], result.smutted[0].flags) == ([0], (Flag.SMUT,))
    assert result.smutted[0].mask.max() == 1
    assert np.unique(result.classes()).tolist() == [0, 1, 255]
    assert graded(two_spikes[:, 600:], SpikeModel(SpikeSettings(), red_is_smut)).status is Status.SMUT


def test_spikelets_are_placed_in_the_original_photo(two_spikes):
    def with_spikelets(rgb):
        density = density_of(np.array([(47.5, y) for y in range(40, 290, 30)]), rgb.shape[:2])
        return np.dstack([by_colour(rgb), density[::2, ::2]])

    settings = SpikeSettings(closeup_hw=(320, 96), counts_spikelets=True)
    large = cv2.resize(two_spikes, None, fx=2, fy=2)
    x, y = np.transpose(graded(large, SpikeModel(settings, by_colour, with_spikelets)).spikes[1].spikelet_xy)
    assert x == pytest.approx([1700] * 9, abs=10)
    assert (y.min(), y.max()) == pytest.approx((465, 1535), abs=15)


def test_the_subject_is_the_sharp_spike_near_the_middle_though_another_is_larger(model):
    rgb = np.zeros((1000, 1200, 3), np.uint8)
    rgb[100:900, 60:200] = GREEN
    rgb = cv2.GaussianBlur(rgb, (0, 0), 4)
    rgb[200:800, 560:660] = RED
    rgb[200:800:4, 560:660, 0] = 235
    result = only_subject(*measure("a", Photo(rgb), model))
    assert [(spike.number, spike.grade) for spike in result.spikes] == [(1, 4)]
    assert [spike.grade for spike in result.left_out] == [0]
