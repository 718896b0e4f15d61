"""The shipped model, on drawn wheat. These check behaviour; accuracy is measured on real photos."""

import sys

import cv2
import numpy as np
import pytest
from PIL import Image

import scabscope
from scabscope import Flag, Status
from scabscope.imaging.axis import Axis
from scabscope.imaging.warp import translation
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import resolve_precision
from scabscope.spikes import pipeline
from scabscope.synthetic import draw_photo
from scabscope.synthetic.backdrops import draw_ground
from scabscope.synthetic.scene import Scene
from scabscope.synthetic.spike import draw_spike


def shares(photo, **options):
    return [spike.lesion_pct for spike in scabscope.grade(photo, **options).spikes]


def test_a_path_an_array_and_an_image_give_the_same_rows(drawn, tmp_path):
    (image := Image.fromarray(drawn.rgb)).save(tmp_path / "a.png")
    grading = scabscope.grade([str(tmp_path / "a.png"), drawn.rgb, image])
    assert grading.to_dataframe("photos").photo.tolist() == ["a.png", "image-2", "image-3"]
    assert grading.photos[0].spikes == grading.photos[1].spikes == grading.photos[2].spikes
    assert grading.to_dataframe().grade.tolist() == [0, 2, 3] * 3


@pytest.mark.parametrize(
    "change",
    [np.rot90, np.fliplr, lambda rgb: cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)],
)
def test_turning_mirroring_or_halving_changes_little(drawn, change):
    assert sorted(shares(change(drawn.rgb))) == pytest.approx(sorted(shares(drawn.rgb)), abs=3)


def test_bfloat16_agrees_with_float32(drawn):
    if resolve_precision("auto", Bundle.open("spikes")) == "float32":
        pytest.skip("needs a processor with bfloat16")
    assert shares(drawn.rgb) == pytest.approx(shares(drawn.rgb, precision="float32"), abs=1)


def test_touching_spikes_are_measured_apart():
    rng, scene, x = np.random.default_rng(3), Scene(np.full((900, 900, 3), 90, np.uint8)), 350
    for share in (0, 0.5, 0):
        spike = draw_spike(rng, length_px=480, lesion_share=share)
        axis = Axis.of(spike.classes > 0)
        scene.paste(spike, translation(x - 450, 0) @ axis.view(900, 900, stretch=1))
        x += 80
    assert cv2.connectedComponents(scene.classes)[0] == 2
    assert shares(scene.rgb) == pytest.approx([0, 50, 0], abs=6)


def test_small_spikes_in_a_large_photo_are_measured(drawn):
    photo = np.full((4000, 5000, 3), drawn.rgb[0, 0])
    photo[1500:2400, 2000:3000] = drawn.rgb
    assert shares(photo) == pytest.approx(shares(drawn.rgb), abs=4)


def test_pictures_without_a_spike_give_no_spike():
    rng = np.random.default_rng(5)
    pictures = [np.full((600, 800, 3), level, np.uint8) for level in (0, 128, 255)]
    pictures += [np.zeros((1, 1, 3), np.uint8), rng.integers(0, 9, (600, 800, 3), np.uint8)]
    pictures += [draw_ground(rng, height_px=700, width_px=1000) for _ in range(6)]
    pictures += [draw_photo(rng, []).rgb for _ in range(4)]
    assert {result.status for result in scabscope.grade(pictures).photos} == {Status.NO_SPIKE}


def test_a_blurred_spike_is_flagged(drawn):
    sharp, soft = scabscope.grade([drawn.rgb, cv2.GaussianBlur(drawn.rgb, (0, 0), 3.5)]).photos
    assert [Flag.BLURRED in spike.flags for spike in sharp.spikes + soft.spikes] == [False] * 3 + [True] * 3


def test_a_canopy_whose_heads_are_not_graded_is_sent_to_scan(canopy, monkeypatch):
    monkeypatch.setattr(
        pipeline, "measure", lambda name, photo, _: (scabscope.PhotoResult(name), photo.pixels())
    )
    (result,) = scabscope.grade(canopy.rgb).photos
    assert result.status is Status.ERROR
    assert "scabscope scan" in result.reason


def test_a_grader_gives_the_spikes_of_a_run_and_each_has_its_mask(drawn, tmp_path):
    Image.fromarray(drawn.rgb).resize((2003, 1801)).save(photo := tmp_path / "a.jpg", quality=95)
    result = scabscope.SpikeGrader().grade(photo)
    stored = scabscope.grade(photo, tmp_path / "out", masks=True).spikes
    written = np.asarray(Image.open(tmp_path / "out/masks/a.jpg.png"))
    assert len(stored) == 3
    for spike, other in zip(result.spikes, stored, strict=True):
        left, top, right, bottom = spike.box_xyxy
        mask = spike.mask
        assert spike == other
        assert np.array_equal(mask, other.mask)
        assert ((mask > 0).sum(), (mask == 2).sum()) == (spike.spike_px, spike.lesion_px)
        assert np.array_equal(written[top:bottom, left:right][mask > 0], mask[mask > 0])


def test_a_grader_names_a_bad_photo_and_refuses_a_folder_or_a_list(photos):
    grader = scabscope.SpikeGrader(model="spikes")
    (photos / "b.jpg").write_text("no photo")
    assert grader.grade(photos / "b.jpg").status is Status.ERROR
    for given, cause in (
        (photos, "is a folder"),
        ([photos / "a.jpg"], "not list"),
        ("none.jpg", "not exist"),
    ):
        with pytest.raises(scabscope.InputError, match=cause):
            grader.grade(given)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a name that is not valid Unicode")
def test_a_name_in_another_encoding_passes_through_the_journal(shoot, tmp_path):
    photo = shoot(tmp_path / "in/caf\udce9.jpg", 0)
    assert scabscope.grade(photo, tmp_path / "out").photos[0].photo == photo.name


def test_every_public_name_can_be_imported():
    assert all(callable(getattr(scabscope, name)) for name in scabscope.__all__)
