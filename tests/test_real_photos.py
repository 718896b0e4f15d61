"""The shipped models on real photos. The bounds guard the figures in docs/benchmarks.md against slipping."""

import pytest

import scabscope
from scabscope import Flag, FrameFlag, Status


def test_spikes_from_the_training_camera(data):
    scores = scabscope.evaluate("spikes", data / "spikes")
    assert scores.miou >= 89
    assert scores.share_error <= 2
    assert min(scores.found_pct, scores.healthy_as_grade_0_pct, 100 - scores.extra_pct) >= 94


def test_spikes_from_other_cameras(data):
    scores = scabscope.evaluate("spikes", data / "spikes", split="test")
    assert (scores.found_pct, scores.extra_pct) == (100, 0)
    assert scores.share_error <= 6.5


def test_ripe_spikes_never_pass_as_plain_scab(data):
    spikes = scabscope.grade(data / "spikes/ripe").spikes
    assert [Flag.NO_GREEN_TISSUE in spike.flags for spike in spikes] == [True] * 10


def test_what_else_people_photograph_is_not_taken_for_scab(data):
    kinds = ("no_spike", "healthy", "smut", "ripe")
    nothing, healthy, smut, ripe = (scabscope.grade(data / "others/test" / kind) for kind in kinds)
    assert nothing.status_counts[Status.NO_SPIKE] >= 12
    assert sum(spike.grade > 0 for spike in healthy.spikes) <= 0.02 * len(healthy.spikes)
    assert len(smut.smutted) > 5
    assert not any(spike.grade for spike in smut.spikes)
    assert all(Flag.NO_GREEN_TISSUE in spike.flags for spike in ripe.spikes)


def test_a_small_brown_spikelet_is_found_or_flagged(data):
    spikes = scabscope.grade([data / f"spikes/images/val/f{number}.jpg" for number in (191, 192)]).spikes
    assert sum(spike.grade > 0 or Flag.POSSIBLE_LESION in spike.flags for spike in spikes) >= 2


@pytest.mark.parametrize("name", ["drone/sensefly.jpg", "formats/iphone.heic"])
def test_photos_of_other_things_have_no_spike(data, name):
    assert scabscope.grade(data / name).photos[0].status is Status.NO_SPIKE


def test_a_crop_seen_from_the_air_is_sent_to_scan(data):
    assert "scabscope scan" in scabscope.grade(data / "drone/ortho.tif").photos[0].error


def test_heads_of_an_unseen_site(data):
    scores = scabscope.evaluate("heads", data / "heads", split="test")
    assert scores.ap50 >= 84
    assert scores.count_error_pct <= 9


def test_real_rows_are_measured_by_scan_and_refused_by_grade(data):
    photos = sorted(data.glob("plots/*.jpg"))
    scanned = scabscope.scan(photos)
    assert scanned.scabbed == pytest.approx(32, abs=8)
    assert 45 < scanned.diseased_severity_pct < 85
    assert all("scabscope scan" in photo.error for photo in scabscope.grade(photos).photos)


@pytest.mark.parametrize("name", ["DJI_0018.JPG", "sensefly.jpg", "oblique.tif"])
def test_survey_flights_are_too_coarse(data, name):
    (result,) = scabscope.scan(data / "drone" / name).frames
    assert (result.flags, result.heads) == ((FrameFlag.TOO_COARSE,), None)
