"""Severity, ripeness and the choice of command, with the shipped model on drawn wheat."""

import cv2
import numpy as np
import pytest
import rasterio
from PIL import Image

import scabscope
from scabscope import FrameFlag
from scabscope.core.boxes import Heads, centres
from scabscope.heads.canopy import Surroundings
from scabscope.heads.result import FrameResult, HeadTally
from scabscope.heads.scale import zoom_for
from scabscope.synthetic.canopy import draw_canopy

RIPENING = np.outer([1.25, 1, 0.6], [0.3, 0.6, 0.1])


def frame_of(calls, lesion_pct):
    count = len(calls)
    heads = Heads(np.zeros((count, 4)), np.ones(count), np.array(calls, float), np.array(lesion_pct, float))
    return FrameResult("a", heads, is_scabbed=np.equal(calls, 1))


def test_the_index_is_incidence_times_the_severity_of_the_scabbed_heads():
    shares = [0, 10, 30, 0, 0, 20, 10, 0, 0, 0]
    frame = frame_of(np.greater(shares, 0), shares)
    assert (frame.incidence_pct, frame.diseased_severity_pct, frame.fhb_index) == (40, 17.5, 7)


def test_what_was_not_measured_is_missing_and_never_zero():
    too_small = frame_of([0, 1], [np.nan, np.nan])
    assert (too_small.incidence_pct, too_small.diseased_severity_pct, too_small.fhb_index) == (50, None, None)
    assert frame_of([0, 0], [np.nan, np.nan]).fhb_index is None
    healthy = frame_of([0, 0], [0, 3])
    assert (healthy.diseased_severity_pct, healthy.fhb_index) == (None, 0)


def test_a_head_that_a_person_called_scabbed_does_not_thin_the_severity():
    frame = frame_of([1, 1, 0, 0], [40, 0, 0, 0])
    assert np.isnan(frame.lesion_pct[1])
    assert (frame.diseased_severity_pct, frame.fhb_index) == (40, 20)


def test_frames_add_up_head_by_head():
    tally = sum(
        (frame.tally for frame in (frame_of([1], [60]), frame_of([0, 0, 1], [0, 0, 20]))), HeadTally()
    )
    assert (tally.incidence_pct, tally.diseased_severity_pct, tally.fhb_index) == (50, 40, 20)


@pytest.mark.parametrize("sick_count", [0, 20, 36])
def test_the_healthy_colour_holds_however_many_heads_are_sick(sick_count):
    is_sick = np.arange(40) < sick_count
    rgb = np.where(is_sick[:, None], (200, 180, 140), (120, 150, 80)).astype(np.uint8)
    rgb = np.tile(rgb.repeat(10, axis=0), (10, 1, 1))
    boxes = np.array([[10.0 * index, 0, 10 * index + 10, 10] for index in range(40)])
    surroundings = Surroundings.of(rgb, boxes, np.ones(40, bool))
    colours = surroundings.healthy_colours(np.arange(40), np.where(is_sick, 0.9, 0.01))
    assert (colours == (120, 150, 80)).all()


def test_the_zoom_has_no_step_at_any_size():
    sizes_px = np.geomspace(15, 200, 500)
    zooms = np.array([zoom_for(size_px, 36) for size_px in sizes_px])
    assert np.abs(np.diff(np.log(zooms))).max() < 0.011
    assert np.abs(np.log(zooms * sizes_px / 36)).max() < np.log(1.21)
    assert (zoom_for(40, 36), zoom_for(144, 36)) == (1, pytest.approx(0.25))


@pytest.mark.parametrize("gains", [(1, 1, 1), (1.08, 1, 0.92)])
def test_a_row_in_which_most_heads_are_sick_keeps_its_incidence(gains):
    canopy = draw_canopy(np.random.default_rng(3), height_px=900, width_px=1200, head_px=60, incidence=1.5)
    assert canopy.is_scabbed.mean() > 0.7
    frame = scabscope.scan(cv2.transform(canopy.rgb, np.diag(gains))).frames[0]
    assert frame.incidence_pct == pytest.approx(100 * canopy.is_scabbed.mean(), abs=8)
    assert frame.diseased_severity_pct == pytest.approx(75, abs=15)


def test_small_heads_get_an_incidence_but_no_severity(canopy):
    frame = scabscope.scan(Image.fromarray(canopy.rgb).resize((495, 360), Image.Resampling.LANCZOS)).frames[0]
    assert frame.incidence_pct > 5
    assert (frame.diseased_severity_pct, frame.fhb_index) == (None, None)


def test_the_ripe_half_of_a_mosaic_is_counted_but_not_rated(canopy, tmp_path):
    field = np.hstack([canopy.rgb, cv2.transform(canopy.rgb, RIPENING)])
    place = {"crs": "EPSG:32615", "transform": rasterio.Affine(0.00075, 0, 500_000, 0, -0.00075, 5_000_000)}
    with rasterio.open(
        tmp_path / "a.tif", "w", width=2200, height=800, count=3, dtype="uint8", **place
    ) as raster:
        raster.write(np.moveaxis(field, 2, 0))
    (frame,) = scabscope.scan(tmp_path / "a.tif").frames
    is_ripe_half = centres(frame.boxes.xyxy)[:, 0] > 1100
    assert frame.flags == (FrameFlag.TOO_RIPE,)
    assert frame.heads == pytest.approx(2 * len(canopy.is_scabbed), rel=0.12)
    assert np.isnan(frame.scab_calls[is_ripe_half]).mean() > 0.95
    assert np.isfinite(frame.scab_calls[~is_ripe_half]).mean() > 0.85
    assert frame.incidence_pct == pytest.approx(100 * canopy.is_scabbed.mean(), abs=6)


def test_scan_gives_a_close_up_no_numbers_and_names_grade(drawn):
    (frame,) = scabscope.scan(drawn.rgb).frames
    assert (frame.flags, frame.heads, frame.incidence_pct) == ((FrameFlag.CLOSE_UP,), None, None)
    assert "scabscope grade" in frame.reason
