"""Pictures to check a measurement by. Tissue is outlined and barely tinted, so its own colour still shows."""

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.labels import HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import Window, translation, warp_labels, warp_photo
from scabscope.io.masks import COLOURS
from scabscope.spikes.measurement import Measurement, Outline
from scabscope.spikes.result import Spike

_THUMBNAIL_HW = (256, 88)
_INK = (24, 26, 24)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def overlay(measured: Measurement) -> Rgb:
    """The working picture with every spike outlined and captioned."""
    picture, size = measured.rgb.copy(), max(measured.rgb.shape) / 1000
    for outline in measured.outlines:
        mark(picture, outline.classes, outline.window, line_px=max(round(1.6 * size), 1))
    captions: list[tuple[int, int, int, int]] = []
    for spike, outline in zip(measured.spikes, measured.outlines, strict=True):
        _caption(picture, spike, outline.window, size, captions)
    return picture


def thumbnail(rgb: Rgb, outline: Outline) -> Rgb:
    """One spike upright, twice: as photographed, and as measured."""
    to_view = outline.axis.view(*_THUMBNAIL_HW, stretch=1)
    plain = warp_photo(rgb, to_view, np.full((*_THUMBNAIL_HW, 3), _INK[0], np.uint8))
    rows, columns = outline.window
    classes = warp_labels(outline.classes, to_view @ translation(columns.start, rows.start), _THUMBNAIL_HW)
    marked = plain.copy()
    mark(marked, classes, (slice(0, None), slice(0, None)), line_px=1)
    return np.hstack([plain, marked])


def with_outlines(photo: LabelledPhoto) -> Rgb:
    """Ignored areas are darkened."""
    picture = np.where((photo.classes == IGNORE)[..., None], photo.rgb // 2, photo.rgb)
    for window, body in regions(photo.instances):
        mark(picture, photo.classes[window] * body, window, line_px=max(round(max(picture.shape) / 500), 1))
    return picture


def mark(picture: Rgb, classes: Mask, window: Window, *, line_px: int) -> None:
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


def _caption(
    picture: Rgb, spike: Spike, window: Window, size: float, placed: list[tuple[int, int, int, int]]
) -> None:
    """Write above the spike, stepping down past the captions that are there already."""
    text = f"{spike.number}: {spike.lesion_pct:.0f}% G{spike.grade}{' !' if spike.flags else ''}"
    scale, margin = 0.62 * size, round(6 * size)
    (width, height), _ = cv2.getTextSize(text, _FONT, scale, 1)
    width, height = width + 2 * margin, height + 2 * margin
    rows, columns = window
    x = max(min((columns.start + columns.stop - width) // 2, picture.shape[1] - width), 0)
    y = max(rows.start - height - margin, 0)
    for left, top, right, bottom in sorted(placed, key=lambda box: box[1]):
        if x < right and left < x + width and y <= bottom and top < y + height:
            y = bottom + 2
    placed.append((x, y, x + width, y + height))
    cv2.rectangle(picture, (x, y), (x + width, y + height), _INK, cv2.FILLED)
    cv2.putText(
        picture, text, (x + margin, y + height - margin - 1), _FONT, scale, (255, 255, 255), 1, cv2.LINE_AA
    )
