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
from scabscope.spikes.result import SPIKE_FLAGS, PhotoResult, Spike

_THUMBNAIL_HW = (256, 88)
_STRIP_HW = (132, 44)
_STRIP_SPIKES = 10
_INK = (24, 26, 24)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def overlay(rgb: Rgb, result: PhotoResult) -> Rgb:
    """The photo, at the size of `rgb`, with every spike outlined and captioned."""
    picture = rgb.copy()
    size = max(rgb.shape) / 1000
    placed = [_on_picture(spike, rgb, result.size_wh) for spike in result.spikes]
    taken = np.zeros(rgb.shape[:2], bool)
    for window, classes in placed:
        _mark(picture, classes, window, line_px=max(round(1.6 * size), 1))
        taken[window] |= classes > 0
    for spike, (window, _) in zip(result.spikes, placed, strict=True):
        _caption(picture, spike, window, size, taken)
    return picture


def offers(rgb: Rgb, result: PhotoResult, *, for_plots: bool) -> Iterator[Offer]:
    """For the report's gallery, where reviewed and doubtful spikes come first, and for its plots."""
    if for_plots and result.spikes:
        yield Offer("places", (), None, partial(_strip, result, rgb))
    for spike in result.spikes:
        flags = [flag in spike.flags for flag in SPIKE_FLAGS]
        rank = (bool(result.review), *flags, spike.doubt_pct, -spike.number)
        draw = partial(_thumbnail, spike, rgb, result.size_wh)
        yield Offer("spikes", rank, {"number": spike.number}, draw)


def _on_picture(spike: Spike, rgb: Rgb, size_wh: tuple[int, int]) -> tuple[Window, Mask]:
    """A spike's window in a reduced copy of its photo, and its classes there."""
    picture_wh = np.array(rgb.shape[1::-1])
    corners = np.rint(np.reshape(spike.box_xyxy, (2, 2)) * picture_wh / size_wh).astype(int)
    left, top = np.minimum(corners[0], picture_wh - 1).tolist()
    right, bottom = np.clip(corners[1], (left + 1, top + 1), picture_wh).tolist()
    classes = cv2.resize(spike.cells, (right - left, bottom - top), interpolation=cv2.INTER_NEAREST)
    return (slice(top, bottom), slice(left, right)), classes


def _thumbnail(spike: Spike, rgb: Rgb, size_wh: tuple[int, int]) -> Rgb:
    return np.hstack(_upright(spike, rgb, size_wh, _THUMBNAIL_HW))


def _strip(result: PhotoResult, rgb: Rgb) -> Rgb:
    """A photo's spikes side by side."""
    return np.hstack(
        [_upright(spike, rgb, result.size_wh, _STRIP_HW)[1] for spike in result.spikes[:_STRIP_SPIKES]]
    )


def _upright(spike: Spike, rgb: Rgb, size_wh: tuple[int, int], view_hw: tuple[int, int]) -> tuple[Rgb, Rgb]:
    """One spike twice: as photographed, and as measured."""
    (rows, columns), classes = _on_picture(spike, rgb, size_wh)
    to_picture = translation(columns.start, rows.start)
    body = classes if classes.any() else np.ones_like(classes)
    to_view = Axis.of(body, to_picture).view(*view_hw, stretch=1)
    plain = warp_photo(rgb, to_view, np.full((*view_hw, 3), _INK[0], np.uint8))
    marked = plain.copy()
    whole = (slice(0, None), slice(0, None))
    _mark(marked, warp_labels(classes, to_view @ to_picture, view_hw), whole, line_px=1)
    return plain, marked


def with_outlines(photo: LabelledPhoto) -> Rgb:
    """Ignored areas are darkened."""
    picture = np.where((photo.classes == IGNORE)[..., None], photo.rgb // 2, photo.rgb)
    for window, body in regions(photo.instances):
        _mark(picture, photo.classes[window] * body, window, line_px=max(round(max(picture.shape) / 500), 1))
    return picture


def _mark(picture: Rgb, classes: Mask, window: Window, *, line_px: int) -> None:
    rows, columns = window
    lesion = (classes == LESION).view(np.uint8)
    if lesion.any():
        tint = np.column_stack([0.8 * np.eye(3), 0.2 * np.array(COLOURS[LESION])])
        cv2.copyTo(cv2.transform(picture[window], tint), lesion, picture[window])
    for value, mask in ((HEALTHY, classes), (LESION, lesion)):
        contours, _ = cv2.findContours(
            mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(columns.start, rows.start)
        )
        smooth = [cv2.approxPolyDP(contour, 0.8, closed=True) for contour in contours]
        cv2.polylines(picture, smooth, True, COLOURS[value], line_px, cv2.LINE_AA)


def _caption(picture: Rgb, spike: Spike, window: Window, size: float, taken: Mask) -> None:
    """Write above or below the spike, clear of what is `taken`. In a crowd, only its number fits."""
    flag = "!" if spike.flags else ""
    full = f"{spike.number}: {spike.lesion_pct:.0f}% G{spike.grade} {flag}".rstrip()
    rows, columns = window
    options = []
    for text, scale in ((full, 0.62 * size), (full, 0.45 * size), (f"{spike.number}{flag}", 0.45 * size)):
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
    cv2.putText(picture, text, origin, _FONT, scale, (255, 255, 255), 1, cv2.LINE_AA)
