"""Pictures to check a measurement by. Tissue is outlined and barely tinted, so its own colour still shows."""

from collections.abc import Iterator
from functools import partial

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.labels import HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import Window, translation, warp_labels, warp_photo
from scabscope.io.masks import COLOURS
from scabscope.report.gallery import Offer
from scabscope.spikes.result import SPIKE_FLAGS, PhotoResult, SmuttedSpike, Spike

_THUMBNAIL_HW = (256, 88)
_STRIP_HW = (132, 44)
_STRIP_SPIKES = 10
SMUT_COLOUR = (235, 130, 255)
_LEFT_OUT = (215, 215, 215)
_INK = (24, 26, 24)
_WHITE = (255, 255, 255)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def overlay(rgb: Rgb, result: PhotoResult) -> Rgb:
    """The photo, at the size of `rgb`, with every spike outlined and captioned."""
    picture = rgb.copy()
    size = max(rgb.shape) / 1000
    line_px = max(round(1.6 * size), 1)
    placed = {spike.number: spike.on_picture(rgb.shape, result.size_wh) for spike in result.found}
    taken = np.zeros(rgb.shape[:2], bool)
    for window, classes in placed.values():
        taken[window] |= classes > 0
    for colour, others in ((_LEFT_OUT, result.left_out), (SMUT_COLOUR, result.smutted)):
        for other in others:
            window, classes = placed[other.number]
            _outline(picture, classes, window, colour, line_px)
    for spike in result.spikes:
        window, classes = placed[spike.number]
        _mark(picture, classes, window, line_px=line_px)
        _dot_spikelets(picture, spike, rgb.shape[1] / result.size_wh[0])
    for number, full, short in _captions(result):
        _caption(picture, full, short, placed[number][0], size, taken)
    return picture


def offers(rgb: Rgb, result: PhotoResult, *, for_plots: bool) -> Iterator[Offer]:
    """For the report's galleries, where reviewed and doubtful spikes come first, and for its plots."""
    if for_plots and result.spikes:
        yield Offer("places", (), None, partial(_strip, result, rgb))
    for spike in result.spikes:
        flags = [flag in spike.flags for flag in SPIKE_FLAGS]
        rank = (bool(result.review), *flags, spike.doubt_pct, -spike.number)
        draw = partial(_thumbnail, spike, rgb, result.size_wh)
        yield Offer("spikes", rank, {"number": spike.number}, draw)
    for smutted in result.smutted:
        draw = partial(_thumbnail, smutted, rgb, result.size_wh)
        yield Offer("smut", (not result.review, -smutted.number), {"number": smutted.number}, draw)


def _thumbnail(spike: Spike | SmuttedSpike, rgb: Rgb, size_wh: tuple[int, int]) -> Rgb:
    return np.hstack(_upright(spike, rgb, size_wh, _THUMBNAIL_HW))


def _strip(result: PhotoResult, rgb: Rgb) -> Rgb:
    """A photo's spikes side by side."""
    return np.hstack(
        [_upright(spike, rgb, result.size_wh, _STRIP_HW)[1] for spike in result.spikes[:_STRIP_SPIKES]]
    )


def _upright(
    spike: Spike | SmuttedSpike, rgb: Rgb, size_wh: tuple[int, int], view_hw: tuple[int, int]
) -> tuple[Rgb, Rgb]:
    """One spike twice: as photographed, and as measured."""
    (rows, columns), classes = spike.on_picture(rgb.shape, size_wh)
    to_picture = translation(columns.start, rows.start)
    body = classes if classes.any() else np.ones_like(classes)
    to_view = Axis.of(body, to_picture).view(*view_hw, stretch=1)
    plain = warp_photo(rgb, to_view, np.full((*view_hw, 3), _INK[0], np.uint8))
    marked = plain.copy()
    whole = (slice(0, None), slice(0, None))
    seen = warp_labels(classes, to_view @ to_picture, view_hw)
    if isinstance(spike, SmuttedSpike):
        _outline(marked, seen, whole, SMUT_COLOUR, 1)
    else:
        _mark(marked, seen, whole, line_px=1)
    return plain, marked


def with_outlines(photo: LabelledPhoto) -> Rgb:
    """Ignored areas are darkened."""
    picture = np.where((photo.classes == IGNORE)[..., None], photo.rgb // 2, photo.rgb)
    for window, body in regions(photo.instances):
        _mark(picture, photo.classes[window] * body, window, line_px=max(round(max(picture.shape) / 500), 1))
    return picture


def _mark(picture: Rgb, classes: Mask, window: Window, *, line_px: int) -> None:
    lesion = (classes == LESION).view(np.uint8)
    if lesion.any():
        tint = np.column_stack([0.8 * np.eye(3), 0.2 * np.array(COLOURS[LESION])])
        cv2.copyTo(cv2.transform(picture[window], tint), lesion, picture[window])
    _outline(picture, classes, window, COLOURS[HEALTHY], line_px)
    _outline(picture, lesion, window, COLOURS[LESION], line_px)


def _outline(picture: Rgb, mask: Mask, window: Window, colour: tuple[int, int, int], line_px: int) -> None:
    rows, columns = window
    contours, _ = cv2.findContours(
        mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(columns.start, rows.start)
    )
    smooth = [cv2.approxPolyDP(contour, 0.8, closed=True) for contour in contours]
    cv2.polylines(picture, smooth, True, colour, line_px, cv2.LINE_AA)


def _dot_spikelets(picture: Rgb, spike: Spike, zoom: float) -> None:
    """The dots shrink with the spike, so that they never cover more than a few hundredths of it."""
    radius_px = max(round(0.016 * zoom * spike.spike_px**0.5), 1)
    for (x, y), is_diseased in zip(spike.spikelet_xy, spike.spikelet_is_diseased, strict=False):
        centre = (round(x * zoom), round(y * zoom))
        cv2.circle(picture, centre, radius_px + 1, _WHITE if is_diseased else _INK, cv2.FILLED, cv2.LINE_AA)
        colour = COLOURS[LESION if is_diseased else HEALTHY]
        cv2.circle(picture, centre, radius_px, colour, cv2.FILLED, cv2.LINE_AA)


def _captions(result: PhotoResult) -> Iterator[tuple[int, str, str]]:
    """Each spike's number, its caption, and a short one for a crowd."""
    for spike in result.spikes:
        flag = "!" if spike.flags else ""
        spikelets = f"{spike.diseased_spikelets}/{spike.spikelets}" if spike.spikelets else ""
        words = (f"{spike.number}: {spike.lesion_pct:.0f}% G{spike.grade}", spikelets, flag)
        yield spike.number, " ".join(filter(None, words)), f"{spike.number}{flag}"
    for smutted in result.smutted:
        yield smutted.number, f"{smutted.number}: smut", "smut"
    for other in result.left_out:
        yield other.number, "left out", "out"


def _caption(picture: Rgb, full: str, short: str, window: Window, size: float, taken: Mask) -> None:
    """Write above or below the spike, clear of what is `taken`."""
    rows, columns = window
    options = []
    for text, scale in ((full, 0.62 * size), (full, 0.45 * size), (short, 0.45 * size)):
        margin = max(round(7 * scale), 2)
        width, height = (side + 2 * margin for side in cv2.getTextSize(text, _FONT, scale, 1)[0])
        x = max(min((columns.start + columns.stop - width) // 2, picture.shape[1] - width), 0)
        for top in (rows.start - height - margin, rows.stop + margin):
            y = max(min(top, len(picture) - height), 0)
            box = slice(y, y + height), slice(x, x + width)
            options.append(
                (np.count_nonzero(taken[box]), box, text, scale, (x + margin, y + height - margin - 1))
            )
    _, box, text, scale, origin = min(options, key=lambda option: option[0])
    taken[box] = True
    picture[box] = _INK
    cv2.putText(picture, text, origin, _FONT, scale, _WHITE, 1, cv2.LINE_AA)
