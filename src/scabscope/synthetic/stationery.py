"""Flat things that people lay beside a sample. Each painter fills a square RGBA canvas."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.synthetic.noise import pick_colour

BRIGHT = ((30, 96, 200), (210, 44, 40), (240, 208, 44), (36, 150, 76), (244, 132, 36), (236, 110, 160))
_PAPERS = ((240, 240, 236), (232, 234, 242), (226, 202, 148), (242, 226, 110), (238, 232, 214))
_INKS = ((24, 24, 28), (28, 44, 130), (70, 70, 74))
_METALS = ((176, 178, 182), (184, 150, 78), (166, 104, 68), (236, 236, 232))


def paint_tag(rng: Rng, canvas: Rgb) -> None:
    """Paint a paper tag or a pointed pot label, with a plot number and a bar code or a second line."""
    size, pointed = len(canvas), rng.random() < 0.4
    half = rng.uniform(0.09, 0.13) if pointed else rng.uniform(0.16, 0.28)
    nose = 0 if pointed else half * rng.choice([0.5, 1])
    upper = np.array([(0.02, 0.5 - nose), (0.14, 0.5 - half), (0.98, 0.5 - half)])
    _polygon(
        canvas, np.vstack([upper, (upper * [1, -1] + [0, 1])[::-1]]), pick_colour(rng, _PAPERS, blend=0.2)
    )
    ink = pick_colour(rng, _INKS)
    title = f"{rng.choice(['Plot ', 'FHB-', 'Rep ', 'No. ', 'W'])}{rng.integers(1, 999)}"
    _write(canvas, title, (0.22, 0.49), min(0.6 * half, 0.1), ink)
    if rng.random() < 0.5:
        for x in 0.22 + np.cumsum(rng.uniform(0.012, 0.026, 26)):
            _box(canvas, x, 0.53, rng.uniform(0.001, 0.009), 0.8 * half - 0.03, ink)
    else:
        _write(canvas, f"{rng.integers(7, 29)} dpi", (0.24, 0.5 + 0.7 * half), min(0.42 * half, 0.08), ink)
    if not pointed:
        cv2.circle(canvas, (size // 10, size // 2), size // 45, (0, 0, 0, 0), cv2.FILLED, cv2.LINE_AA)


def paint_tape(rng: Rng, canvas: Rgb) -> None:
    """Paint a strip of tape with torn ends."""
    half = rng.uniform(0.06, 0.17)
    y = np.linspace(0.5 - half, 0.5 + half, 9)
    left, right = (np.column_stack([x + rng.uniform(-0.012, 0.012, 9), y]) for x in (0.03, 0.97))
    _polygon(canvas, np.vstack([left, right[::-1]]), pick_colour(rng, BRIGHT + _PAPERS, blend=0.15))
    if rng.random() < 0.4:
        _write(
            canvas,
            f"{rng.integers(100, 999)}-{rng.integers(1, 9)}",
            (0.2, 0.5 + half / 2.5),
            0.8 * half,
            np.full(3, 28),
        )


def paint_ruler(rng: Rng, canvas: Rgb) -> None:
    """Paint a ruler with numbered ticks."""
    _box(canvas, 0.01, 0.41, 0.98, 0.18, pick_colour(rng, _PAPERS + _METALS, blend=0.2))
    ink, ticks = pick_colour(rng, _INKS), 10 * int(rng.integers(5, 9))
    for tick in range(ticks + 1):
        x = 0.04 + 0.92 * tick / ticks
        _box(canvas, x, 0.41, 0, 0.025 + 0.018 * (tick % 5 == 0) + 0.018 * (tick % 10 == 0), ink)
        if tick % 10 == 0:
            _write(canvas, str(tick // 10), (x - 0.012, 0.53), 0.035, ink)


def paint_chart(rng: Rng, canvas: Rgb) -> None:
    """Paint a colour chart whose last row is a grey scale."""
    _box(canvas, 0.02, 0.17, 0.96, 0.65, np.full(3, rng.choice([24, 24, 235])))
    for row, column in np.ndindex(4, 6):
        colour = np.full(3, 240 - 41 * column) if row == 3 else rng.uniform(30, 230, 3)
        _box(canvas, 0.045 + 0.155 * column, 0.195 + 0.155 * row, 0.135, 0.135, colour)


def paint_coin(rng: Rng, canvas: Rgb) -> None:
    """Paint a coin or a plain marker disc."""
    size, is_coin = len(canvas), rng.random() < 0.6
    colour = pick_colour(rng, _METALS if is_coin else BRIGHT, blend=0.1)
    for radius, gain in ((0.3, 0.7), (0.29, 1.05), (0.265, 0.75), (0.255, 1)) if is_coin else ((0.3, 1),):
        cv2.circle(
            canvas, (size // 2,) * 2, int(radius * size), _opaque(colour * gain), cv2.FILLED, cv2.LINE_AA
        )
    if is_coin:
        _write(canvas, str(rng.choice([10, 20, 50])), (0.35, 0.58), 0.17, colour * 0.7)


def _opaque(rgb: Floats) -> list[float]:
    return [*np.minimum(rgb, 255).tolist(), 255]


def _polygon(canvas: Rgb, corners_xy: Floats, rgb: Floats) -> None:
    cv2.fillPoly(canvas, [(corners_xy * len(canvas)).astype(np.int32)], _opaque(rgb), cv2.LINE_AA)


def _box(canvas: Rgb, x: float, y: float, width: float, height: float, rgb: Floats) -> None:
    left, top, right, bottom = (int(edge * len(canvas)) for edge in (x, y, x + width, y + height))
    canvas[top : bottom + 1, left : right + 1] = _opaque(rgb)


def _write(canvas: Rgb, text: str, origin_xy: tuple[float, float], height: float, rgb: Floats) -> None:
    # Text goes on the colour planes alone: OpenCV versions differ in what it does to alpha.
    size, colour = len(canvas), cv2.cvtColor(canvas, cv2.COLOR_RGBA2RGB)
    origin, scale = (int(origin_xy[0] * size), int(origin_xy[1] * size)), height * size / 22
    thickness = max(int(1.6 * scale), 1)
    cv2.putText(colour, text, origin, cv2.FONT_HERSHEY_SIMPLEX, scale, rgb.tolist(), thickness, cv2.LINE_AA)
    canvas[:] = cv2.merge([*cv2.split(colour), cv2.extractChannel(canvas, 3)])
