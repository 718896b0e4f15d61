"""Fingers and hands, bare or gloved."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.synthetic.noise import pick_colour, smooth_noise
from scabscope.synthetic.sprite import over, scaled
from scabscope.synthetic.strands import arc, draw_ribbon, sideways

_SKINS = ((238, 198, 176), (226, 172, 146), (210, 160, 118), (180, 126, 90), (136, 90, 62), (92, 60, 44))
_GLOVES = ((84, 140, 216), (124, 104, 196), (232, 230, 220), (40, 40, 44))


def paint_hand(rng: Rng, canvas: Rgb) -> None:
    """Paint a lone thumb, a few fingers, or a whole hand on a square RGBA canvas."""
    size, bare = len(canvas), rng.random() < 0.8
    colour = pick_colour(rng, _SKINS if bare else _GLOVES, blend=0.4 if bare else 0.1)
    count = int(rng.choice([1, 2, 4]))
    radius = size * {1: 0.14, 2: 0.1, 4: 0.062}[count]
    height, marks = np.zeros((size, size), np.float32), np.full((size, size, 3), 200, np.uint8)
    nails, spread = bare and rng.random() < 0.6, rng.uniform(0, 0.08)
    for place in np.arange(count) - (count - 1) / 2:
        root = np.array([0.5 * size + 1.8 * radius * place, size * (0.62 if count == 4 else 0.84)])
        length = size * ((0.54 if count == 4 else 0.68) - 0.04 * place**2) * rng.uniform(0.9, 1)
        path = arc(root, spread * place, length, turn=rng.normal(0, 0.1), points=28)
        _raise_limb(height, path, radius * np.linspace(1.08, 0.84, len(path)))
        if bare:
            _mark_finger(rng, marks, path, radius, nail=nails)
    if count == 4:
        _raise_limb(
            height, arc(size * np.array([0.5, 0.76]), 0, 0.12 * size, turn=0), np.full(13, 0.23 * size), 0.3
        )
        thumb = arc(size * np.array([0.36, 0.8]), -0.9, 0.36 * size, turn=0.6, points=20)
        _raise_limb(height, thumb, radius * np.linspace(1.5, 0.95, len(thumb)))
    canvas[:] = over(_lit(rng, height, cv2.blur(marks, (3, 3)), colour), canvas)


def _raise_limb(height: Floats, path_xy: Floats, radii_px: Floats, flatness: float = 1) -> None:
    """Sweep a ball along a path into a height map."""
    for (x, y), radius in zip(path_xy.tolist(), radii_px.tolist(), strict=True):
        top, left = max(int(y - radius), 0), max(int(x - radius), 0)
        window = height[top : int(y + radius) + 1, left : int(x + radius) + 1]
        dy, dx = (
            np.arange(n, dtype=np.float32) + at
            for n, at in zip(window.shape, (top - y, left - x), strict=True)
        )
        np.maximum(
            window, flatness * np.sqrt(np.maximum(radius**2 - dx**2 - dy[:, None] ** 2, 0)), out=window
        )


def _mark_finger(rng: Rng, marks: Rgb, path_xy: Floats, radius_px: float, *, nail: bool) -> None:
    """Draw creases and a nail as gains on the skin colour, where 200 means one."""
    across = sideways(path_xy) * radius_px
    for joint in (8, 9, 10, 18, 19):
        ends = np.linspace(-1, 1, 5)[:, None] * rng.uniform(0.4, 0.8)
        crease = path_xy[joint] + ends * across[joint] + rng.normal(0, 0.025 * radius_px, (5, 2))
        draw_ribbon(marks, crease, 0.04 * radius_px, np.array([182, 170, 168]))
    if nail:
        x, y = (path_xy[-1] + (0, 0.05 * radius_px)).astype(int).tolist()
        for grow, gain in ((1.1, (184, 166, 164)), (1, (216, 212, 222))):
            axes = (int(0.5 * radius_px * grow), int(0.64 * radius_px * grow))
            cv2.ellipse(marks, (x, y), axes, 0, 0, 360, gain, cv2.FILLED, cv2.LINE_AA)


def _lit(rng: Rng, height: Floats, marks: Rgb, colour: Floats) -> Rgb:
    size = len(height)
    smooth = cv2.GaussianBlur(height, (0, 0), size / 110)
    dy, dx = np.gradient(smooth)
    level = 0.55 + 0.45 * (1 + rng.uniform(-0.7, 0.7) * dx + rng.uniform(-0.4, 0.7) * dy) / np.sqrt(
        1 + dx**2 + dy**2
    )
    level = np.maximum(level + 0.015 * smooth_noise(rng, height.shape, 2), 0.1)
    flush = 1 + 0.018 * smooth_noise(rng, height.shape, size / 9)
    # Red light travels furthest under the skin, so shade is warmer.
    gains = cv2.merge([colour[0] * level**0.85, colour[1] * level * flush, colour[2] * level**1.08 * flush])
    rgb = cv2.multiply(marks, gains, scale=1 / 200, dtype=cv2.CV_8U)
    return scaled(
        cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA), cv2.blur((height > 0).astype(np.uint8) * 255, (3, 3))
    )
