"""The pixels that a brush stroke means."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb

# In radii from the stroke: what is surely meant, and what surely is not. An edge between them is snapped to.
_CORE, _REACH = 0.45, 1.4


def stroked(shape: tuple[int, ...], points_xy: Floats, radius_px: float) -> Mask:
    line = np.round(np.vstack([points_xy[:1], points_xy])).astype(np.int32)
    drawn: Mask = cv2.polylines(np.zeros(shape[:2], np.uint8), [line], False, 1, max(round(2 * radius_px), 1))
    return drawn


def brushed(
    rgb: Rgb, original_wh: tuple[int, int], points_xy: Floats, radius_px: float, *, snap: bool
) -> tuple[int, int, Mask]:
    """The left and top of a window of the original, and the stroke in it.

    `rgb` is a reduced copy of the photo.
    """
    zoom = rgb.shape[1] / original_wh[0]
    margin_px = _REACH * radius_px + 4 / zoom
    corners = np.array([points_xy.min(axis=0) - margin_px, points_xy.max(axis=0) + margin_px])
    (left, top), (right, bottom) = np.clip(corners, 0, original_wh).astype(int).tolist()
    x1, y1, x2, y2 = (round(side * zoom) for side in (left, top, right, bottom))
    if not snap or min(x2 - x1, y2 - y1) < 8 or radius_px * zoom < 3:
        shape = max(bottom - top, 1), max(right - left, 1)
        return (
            left,
            top,
            stroked(shape, points_xy - (left, top), radius_px)[: bottom - top, : right - left] > 0,
        )
    # A frame around it, since the watershed gives up its outermost pixels.
    patch = cv2.copyMakeBorder(
        cv2.medianBlur(np.ascontiguousarray(rgb[y1:y2, x1:x2]), 5), 1, 1, 1, 1, cv2.BORDER_REPLICATE
    )
    core, reach = (
        stroked(patch.shape, points_xy * zoom - (x1 - 1, y1 - 1), share * radius_px * zoom)
        for share in (_CORE, _REACH)
    )
    basins = cv2.watershed(patch, core + 2 * (1 - reach.astype(np.int32)))[1:-1, 1:-1]
    share = np.select([basins == 1, basins == -1], [1, 0.5], 0).astype(np.float32)
    return left, top, cv2.resize(cv2.GaussianBlur(share, (0, 0), 1), (right - left, bottom - top)) > 0.5
