"""Which husk the camera sees at each pixel, and where on that husk."""

from dataclasses import dataclass

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.synthetic.anatomy import Husks

NO_HUSK = -1
_BOW = 0.55


@dataclass(frozen=True, slots=True)
class Surface:
    """Planes of husk index, height towards the camera, and position on the husk."""

    husk: Mask
    depth_px: Floats
    along: Floats  # 0 at the base, 1 at the tip
    across: Floats  # -1 to 1 between the edges


def half_width(along: Floats) -> Floats:
    """Outline of a husk, 1 at its widest: a round base, a full belly and a drawn-out beak."""
    inside = np.clip(along, 0, 1)
    width: Floats = 1.84 * np.sqrt(inside) * (1 - inside * inside) * (1 - 0.05 * inside)
    return width


def rasterise(husks: Husks, margin_px: int) -> Surface:
    """Draw every husk as a body of revolution into a depth buffer."""
    ends = np.vstack([husks.base_xyz, husks.tip_xyz])
    width = int(ends[:, 0].max() + husks.radius.max()) + margin_px
    height = int(ends[:, 1].max()) + margin_px
    shape = (height + height % 2, width + width % 2)
    depth, along, across = np.zeros((3, *shape), np.float32)
    surface = Surface(np.full(shape, NO_HUSK, np.int16), depth, along, across)
    for index in range(len(husks.radius)):
        _draw_husk(surface, husks, index)
    return surface


def _draw_husk(surface: Surface, husks: Husks, index: int) -> None:
    (x0, y0, z0), (x1, y1, z1) = husks.base_xyz[index].tolist(), husks.tip_xyz[index].tolist()
    radius, keel = float(husks.radius[index]), float(husks.keel[index])
    left, right = max(int(min(x0, x1) - 1.3 * radius), 0), int(max(x0, x1) + 1.3 * radius) + 1
    top, bottom = max(int(min(y0, y1) - 0.4 * radius), 0), int(max(y0, y1) + 0.4 * radius) + 1
    window = np.s_[top:bottom, left:right]
    rows, columns = surface.husk[window].shape
    x = np.arange(columns, dtype=np.float32) + (left - x0)
    y = np.arange(rows, dtype=np.float32)[:, None] + (top - y0)
    length = float(np.hypot(x1 - x0, y1 - y0))
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    along = x * (dx / length) + y * (dy / length)
    reach = radius * half_width(along) * (1 + 0.05 * np.sin(13 * along + 2.4 * index)) + 1e-3
    across = (y * dx - x * dy - (4 * _BOW * keel * radius) * along * (1 - along)) / reach
    bulge = 1 - across * across
    depth = z0 + (z1 - z0) * along + reach * np.sqrt(np.abs(bulge))
    seen = (bulge > 0) & (reach > 0.01) & (depth > surface.depth_px[window])
    surface.husk[window][seen] = index
    for plane, values in ((surface.depth_px, depth), (surface.along, along), (surface.across, across)):
        np.copyto(plane[window], values, where=seen)


def outline_husks(husk: Mask, gap_px: int) -> Mask:
    """Extend husk indices over holes and narrow gaps, to one solid piece as a person would outline it."""
    drawn = (husk != NO_HUSK).astype(np.uint8)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (gap_px | 1, gap_px | 1))
    closed = cv2.morphologyEx(drawn, cv2.MORPH_CLOSE, disc, borderType=cv2.BORDER_CONSTANT, borderValue=[0])
    contours, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    solid = cv2.drawContours(np.zeros_like(drawn), [max(contours, key=cv2.contourArea)], 0, [1], cv2.FILLED)
    _, nearest = cv2.distanceTransformWithLabels(1 - drawn, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    return np.where(solid > 0, husk[drawn > 0][nearest - 1], NO_HUSK)
