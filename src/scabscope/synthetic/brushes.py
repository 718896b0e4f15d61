"""What drawing starts from: colours, random fields, and thin curved things such as awns and stems."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng

# sRGB. Green leads red in every healthy colour, and trails it in every dead one.
HEALTHY_TISSUE = (
    (122, 158, 122),  # waxy blue-green
    (140, 168, 128),
    (112, 150, 66),  # mid green
    (134, 164, 84),
    (132, 138, 62),  # olive
    (158, 164, 92),
    (160, 184, 56),  # yellow-green
    (184, 190, 72),
)
SCABBED_TISSUE = (
    (238, 228, 198),  # ivory
    (232, 220, 180),
    (220, 202, 140),  # straw
    (222, 206, 162),
    (200, 174, 124),  # tan
    (174, 142, 98),  # light brown
    (228, 192, 158),  # salmon
)
LEAVES = ((58, 100, 44), (84, 128, 48), (72, 116, 84), (126, 160, 56), (104, 140, 104), (44, 78, 38))
STRAW = ((206, 182, 122), (176, 144, 90), (222, 206, 160), (200, 176, 76), (140, 106, 66))
Palette = Sequence[tuple[int, int, int]]
_SUBPIXEL_BITS = 4


def smooth_noise(rng: Rng, shape: tuple[int, ...], cell_px: float, *, stretch_y: float = 1) -> Floats:
    """Return a float32 plane of about unit spread whose features are `cell_px` across."""
    height, width = shape[:2]
    cell_px = max(cell_px, 1)
    cells = (int(height / (cell_px * stretch_y)) + 2, int(width / cell_px) + 2)
    coarse = (rng.random(cells, dtype=np.float32) - 0.5) * 3.5
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def pick_colour(rng: Rng, palette: Palette, *, blend: float = 0.5) -> Floats:
    """Return one colour of the palette, moved up to `blend` of the way towards another."""
    first, second = np.array(palette, np.float32)[rng.integers(len(palette), size=2)]
    colour: Floats = first + (second - first) * rng.uniform(0, blend)
    return colour


def mix(start: Floats, end: Floats, weight: Floats) -> Floats:
    """Blend colours, with one weight a colour."""
    blended: Floats = start + (end - start) * np.clip(weight, 0, 1)[..., None]
    return blended


def arc(start_xy: Floats, heading: float, length_px: float, *, turn: float, points: int = 13) -> Floats:
    """Return points on a steady curve. Angles are in radians, clockwise from straight up."""
    angles = heading + turn * np.arange(points - 1) / (points - 1)
    path = np.zeros((points, 2))
    path[1:, 0] = np.sin(angles)
    path[1:, 1] = -np.cos(angles)
    curve: Floats = start_xy + path.cumsum(axis=0) * (length_px / (points - 1))
    return curve


def fixed_point(path_xy: Floats) -> Floats:
    """Express points as OpenCV's sub-pixel integers."""
    return (path_xy * (1 << _SUBPIXEL_BITS)).astype(np.int32)


def sideways(path_xy: Floats) -> Floats:
    """Return the unit normal at each point of a path."""
    steps = np.diff(path_xy, axis=0, append=2 * path_xy[-1:] - path_xy[-2:-1])
    normals: Floats = steps[:, ::-1] * [-1, 1] / (np.hypot(*steps.T)[:, None] + 1e-9)
    return normals


def draw_ribbon(canvas: Rgb, path_xy: Floats, widths_px: Floats | float, rgb: Floats) -> None:
    """Fill an opaque band along a path."""
    # OpenCV's smoothed outline adds about a pixel of width.
    reach = sideways(path_xy) * np.reshape(np.maximum(widths_px - 1, 0) / 2, (-1, 1))
    outline = fixed_point(np.concatenate([path_xy + reach, (path_xy - reach)[::-1]]))
    cv2.fillPoly(canvas, [outline], [*rgb.tolist(), 255], cv2.LINE_AA, _SUBPIXEL_BITS)


def draw_hair(canvas: Rgb, path_xy: Floats, root_width_px: float, rgb: Floats) -> None:
    """Draw a tapering bristle on premultiplied RGBA; below a pixel wide it fades instead."""
    count = len(path_xy)
    widths = root_width_px * (1 - 0.8 * np.arange(count) / (count - 1))
    solid = int((widths > 1.5).sum())
    path = fixed_point(path_xy)
    colour = [*rgb.tolist(), 255]
    for start, stop in pairwise([*range(max(solid - 1, 0), count - 1, 3), count - 1]):
        opacity = min(float(widths[start]) / 1.3, 1)
        faded = [level * opacity for level in colour]
        cv2.polylines(canvas, [path[start : stop + 1]], False, faded, 1, cv2.LINE_AA, _SUBPIXEL_BITS)
    if solid > 1:
        draw_ribbon(canvas, path_xy[:solid], widths[:solid], rgb)


def draw_tube(canvas: Rgb, path_xy: Floats, widths_px: Floats | float, rgb: Floats, lit_side: float) -> None:
    """Draw a round stalk as nested bands that brighten towards `lit_side`, from -1 to 1."""
    normals = sideways(path_xy) * np.reshape(widths_px, (-1, 1))
    for inward in np.linspace(0, 0.85, int(np.clip(np.max(widths_px) / 1.5, 2, 8))):
        colour = np.minimum(rgb * (0.62 + 0.55 * inward**0.7) + 14 * inward**3, 255)
        draw_ribbon(canvas, path_xy + normals * (0.3 * lit_side * inward), widths_px * (1 - inward), colour)
