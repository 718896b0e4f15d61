"""The shipped model, on a drawn canopy. These check behaviour; accuracy is measured on real frames."""

import cv2
import numpy as np
import pytest
from PIL import Image

import scabscope
from scabscope import FrameFlag, Status


def scanned(frame, **options):
    return scabscope.scan(frame, **options).frames[0]


@pytest.mark.parametrize("head_px", [22, 40, 90, 200])
def test_the_scale_is_found_from_the_heads(canopy, head_px):
    zoom = head_px / 40
    result = scanned(
        Image.fromarray(canopy.rgb).resize((round(1100 * zoom), round(800 * zoom)), Image.Resampling.LANCZOS)
    )
    assert result.head_px == pytest.approx(head_px, rel=0.2)
    assert result.heads == pytest.approx(len(canopy.is_scabbed), rel=0.12)
    assert result.incidence_pct == pytest.approx(100 * canopy.is_scabbed.mean(), abs=6)


def test_heads_in_one_corner_of_bare_ground_are_found(canopy):
    frame = np.full((4000, 4000, 3), (120, 100, 80), np.uint8)
    frame[3600:, :400] = canopy.rgb[:400, :400]
    assert scanned(frame).heads == pytest.approx(np.sum((canopy.boxes_xyxy[:, :2] < 390).all(axis=1)), abs=4)


def test_a_ripe_canopy_is_counted_but_gets_no_incidence(canopy):
    result = scanned(cv2.transform(canopy.rgb, np.outer([1.25, 1, 0.6], [0.3, 0.6, 0.1])))
    assert (result.flags, result.scabbed, result.incidence_pct) == ((FrameFlag.TOO_RIPE,), None, None)
    assert result.heads == pytest.approx(len(canopy.is_scabbed), rel=0.15)


def test_heads_too_small_to_judge_are_not_counted(canopy):
    for result in (scanned(Image.fromarray(canopy.rgb).reduce(4)), scanned(canopy.rgb, gsd_mm=10)):
        assert (result.flags, result.heads, result.scabbed) == ((FrameFlag.TOO_COARSE,), None, None)


@pytest.mark.parametrize(("height_m", "counted"), [(0.6, True), (3, True), (40, False)])
def test_a_wrong_barometer_does_not_overrule_the_heads_but_a_high_flight_does(
    canopy, tmp_path, height_m, counted
):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0xA405] = 24
    xmp = f'<rdf:Description drone-dji:RelativeAltitude="+{height_m}"/>'.encode()
    Image.fromarray(canopy.rgb).save(tmp_path / "a.jpg", quality=95, exif=exif, xmp=xmp)
    assert scanned(tmp_path / "a.jpg").heads == (
        pytest.approx(len(canopy.is_scabbed), rel=0.1) if counted else None
    )


def test_a_blank_frame_has_no_heads_and_no_incidence():
    for result in scabscope.scan(
        [np.zeros((700, 900, 3), np.uint8), np.full((1, 1, 3), 99, np.uint8)]
    ).frames:
        assert (result.status, result.heads, result.incidence_pct) == (Status.NO_HEADS, 0, None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"gsd_mm": 0}, "ground sample"),
        ({"min_score": 35}, "lowest score"),
        ({"model": "spikes"}, "for `grade`"),
    ],
)
def test_a_wrong_call_names_its_cause(canopy, options, cause):
    with pytest.raises(scabscope.InputError, match=cause):
        scabscope.scan(canopy.rgb, **options)


def test_a_scanner_gives_the_frame_of_a_run(canopy):
    result = scabscope.HeadScanner(model="heads").scan(canopy.rgb)
    assert result.heads > 100
    assert np.array_equal(result.boxes.xyxy, scanned(canopy.rgb).boxes.xyxy)
    assert scabscope.HeadScanner(gsd_mm=10).scan(canopy.rgb).flags == (FrameFlag.TOO_COARSE,)


def test_evaluate_scores_heads_and_scab(yolo_folder):
    scores = scabscope.evaluate("heads", yolo_folder)
    assert min(scores.ap50, scores.scab_ap50) > 60
