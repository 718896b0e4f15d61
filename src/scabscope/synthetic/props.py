"""Things in the frame that are not spikes. Each painter fills a square RGBA canvas."""

from collections.abc import Callable

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.synthetic.brushes import (
    HEALTHY_TISSUE,
    LEAVES,
    STRAW,
    arc,
    draw_ribbon,
    draw_tube,
    pick_colour,
    sideways,
    smooth_noise,
)
from scabscope.synthetic.scene import Sprite, over, scaled

Painter = Callable[[Rng, Rgb], None]
BRIGHT = ((30, 96, 200), (210, 44, 40), (240, 208, 44), (36, 150, 76), (244, 132, 36), (236, 110, 160))
_PAPERS = ((240, 240, 236), (232, 234, 242), (226, 202, 148), (242, 226, 110), (238, 232, 214))
_INKS = ((24, 24, 28), (28, 44, 130), (70, 70, 74))
_METALS = ((176, 178, 182), (184, 150, 78), (166, 104, 68), (236, 236, 232))
_SKINS = ((238, 198, 176), (226, 172, 146), (210, 160, 118), (180, 126, 90), (136, 90, 62), (92, 60, 44))
_GLOVES = ((84, 140, 216), (124, 104, 196), (232, 230, 220), (40, 40, 44))


def draw_prop(rng: Rng, *, size_px: int, painter: Painter | None = None) -> Sprite:
    """Draw a random tag, tool, hand or plant part, cropped from a square `size_px` across."""
    if painter is None:
        weights = np.array(list(_PAINTERS.values()))
        painter = list(_PAINTERS)[rng.choice(len(weights), p=weights / weights.sum())]
    canvas = np.zeros((size_px, size_px, 4), np.uint8)
    painter(rng, canvas)
    x, y, width, height = cv2.boundingRect(cv2.extractChannel(canvas, 3))
    return Sprite.unlabelled(_weathered(rng, canvas[y : y + height, x : x + width]))


def _weathered(rng: Rng, rgba: Rgb) -> Rgb:
    """Add uneven light and grain, keeping every colour within its alpha."""
    gain = 0.96 + 0.035 * smooth_noise(rng, rgba.shape, max(rgba.shape) / 2.5)
    gain += 0.012 * smooth_noise(rng, rgba.shape, 2)
    varied = cv2.multiply(rgba, cv2.merge([gain, gain, gain, np.ones_like(gain)]), dtype=cv2.CV_8U)
    return cv2.min(varied, cv2.merge([cv2.extractChannel(rgba, 3)] * 4))


def paint_leaf(rng: Rng, canvas: Rgb) -> None:
    size = len(canvas)
    turn = rng.normal(0, 0.6)
    path = arc(size * np.array([0.5, 0.97]), -turn / 2, 0.94 * size, turn=turn, points=24)
    along = np.linspace(0, 1, len(path))
    twist = 1 - rng.uniform(0, 0.6) * np.sin(rng.uniform(2, 6) * along) ** 2
    widths = size * rng.uniform(0.06, 0.15) * (1 - (1.6 * along - 0.6) ** 2) * twist
    colour = pick_colour(rng, STRAW if rng.random() < 0.45 else LEAVES)
    fold = rng.normal(0, 0.12)
    across = sideways(path) * widths[:, None]
    draw_ribbon(canvas, path, widths, colour)
    for offset in np.linspace(-0.44, 0.44, 11):
        gain = 1 + fold * np.tanh(8 * offset) + rng.normal(0, 0.04) + 0.18 * (abs(offset) < 0.01)
        draw_ribbon(canvas, path + across * offset, widths / 10, np.minimum(colour * gain, 255))


def _paint_stem(rng: Rng, canvas: Rgb) -> None:
    size = len(canvas)
    path = arc(size * np.array([0.5, 0.98]), 0, 0.96 * size, turn=rng.normal(0, 0.15), points=40)
    node = 1 + 0.3 * np.exp(-np.square(np.arange(len(path)) - rng.uniform(0, 50)))
    colour = pick_colour(rng, STRAW if rng.random() < 0.45 else HEALTHY_TISSUE)
    draw_tube(canvas, path, size * rng.uniform(0.012, 0.035) * node, colour, rng.uniform(-1, 1))


def _paint_string(rng: Rng, canvas: Rgb) -> None:
    size = len(canvas)
    along = np.linspace(0.03, 0.97, 70)
    wander = sum(rng.uniform(0, 0.16 / k) * np.sin(4 * k * along + rng.uniform(0, 7)) for k in (1, 2, 4))
    widths = size * rng.uniform(0.007, 0.016) * (1 + 0.15 * (-1) ** np.arange(len(along)))
    colour = pick_colour(rng, (*STRAW, (236, 234, 226), *BRIGHT[:2]), blend=0.1)
    draw_tube(canvas, size * np.column_stack([along, 0.5 + wander]), widths, colour, 0.5)


def _paint_pen(rng: Rng, canvas: Rgb) -> None:
    size = len(canvas)
    width = rng.uniform(0.05, 0.1)
    lit_side = rng.uniform(-1, 1)
    barrel, cap = (pick_colour(rng, (*BRIGHT, (30, 30, 32), (225, 225, 225)), blend=0) for _ in range(2))
    parts = (
        (0.02, 0.12, 0.1, 0.9, np.full(3, 160)),
        (0.12, 0.7, 1, 1, barrel),
        (0.68, 0.98, 1.15, 1.05, cap),
    )
    for start, end, first, last, colour in parts:
        path = size * np.array([(0.5, start), (0.5, end)])
        draw_tube(canvas, path, size * width * np.array([first, last]), colour, lit_side)


def paint_tag(rng: Rng, canvas: Rgb) -> None:
    """Paint a paper tag or a pointed pot label, with a plot number and a bar code or a second line."""
    size = len(canvas)
    pointed = rng.random() < 0.4
    half = rng.uniform(0.09, 0.13) if pointed else rng.uniform(0.16, 0.28)
    nose = 0 if pointed else half * rng.choice([0.5, 1])
    upper = np.array([(0.02, 0.5 - nose), (0.14, 0.5 - half), (0.98, 0.5 - half)])
    lower = upper * [1, -1] + [0, 1]
    _polygon(canvas, np.vstack([upper, lower[::-1]]), pick_colour(rng, _PAPERS, blend=0.2))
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
        text = f"{rng.integers(100, 999)}-{rng.integers(1, 9)}"
        _write(canvas, text, (0.2, 0.5 + half / 2.5), 0.8 * half, np.full(3, 28))


def paint_ruler(rng: Rng, canvas: Rgb) -> None:
    """Paint a ruler with numbered ticks."""
    _box(canvas, 0.01, 0.41, 0.98, 0.18, pick_colour(rng, _PAPERS + _METALS, blend=0.2))
    ink = pick_colour(rng, _INKS)
    ticks = 10 * int(rng.integers(5, 9))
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
    size = len(canvas)
    is_coin = rng.random() < 0.6
    colour = pick_colour(rng, _METALS if is_coin else BRIGHT, blend=0.1)
    for radius, gain in ((0.3, 0.7), (0.29, 1.05), (0.265, 0.75), (0.255, 1)) if is_coin else ((0.3, 1),):
        paint = _opaque(colour * gain)
        cv2.circle(canvas, (size // 2,) * 2, int(radius * size), paint, cv2.FILLED, cv2.LINE_AA)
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
    size = len(canvas)
    colour = cv2.cvtColor(canvas, cv2.COLOR_RGBA2RGB)
    origin = (int(origin_xy[0] * size), int(origin_xy[1] * size))
    scale = height * size / 22
    thickness = max(int(1.6 * scale), 1)
    cv2.putText(colour, text, origin, cv2.FONT_HERSHEY_SIMPLEX, scale, rgb.tolist(), thickness, cv2.LINE_AA)
    canvas[:] = cv2.merge([*cv2.split(colour), cv2.extractChannel(canvas, 3)])


def paint_hand(rng: Rng, canvas: Rgb) -> None:
    """Paint a lone thumb, a few fingers, or a whole hand on a square RGBA canvas."""
    size = len(canvas)
    bare = rng.random() < 0.8
    colour = pick_colour(rng, _SKINS if bare else _GLOVES, blend=0.4 if bare else 0.1)
    count = int(rng.choice([1, 2, 4]))
    radius = size * {1: 0.14, 2: 0.1, 4: 0.062}[count]
    height = np.zeros((size, size), np.float32)
    marks = np.full((size, size, 3), 200, np.uint8)
    nails = bare and rng.random() < 0.6
    spread = rng.uniform(0, 0.08)
    for place in np.arange(count) - (count - 1) / 2:
        root = np.array([0.5 * size + 1.8 * radius * place, size * (0.62 if count == 4 else 0.84)])
        length = size * ((0.54 if count == 4 else 0.68) - 0.04 * place**2) * rng.uniform(0.9, 1)
        path = arc(root, spread * place, length, turn=rng.normal(0, 0.1), points=28)
        _raise_limb(height, path, radius * np.linspace(1.08, 0.84, len(path)))
        if bare:
            _mark_finger(rng, marks, path, radius, nail=nails)
    if count == 4:
        palm = arc(size * np.array([0.5, 0.76]), 0, 0.12 * size, turn=0)
        _raise_limb(height, palm, np.full(13, 0.23 * size), 0.3)
        thumb = arc(size * np.array([0.36, 0.8]), -0.9, 0.36 * size, turn=0.6, points=20)
        _raise_limb(height, thumb, radius * np.linspace(1.5, 0.95, len(thumb)))
    canvas[:] = over(_lit(rng, height, cv2.blur(marks, (3, 3)), colour), canvas)


def _raise_limb(height: Floats, path_xy: Floats, radii_px: Floats, flatness: float = 1) -> None:
    """Sweep a ball along a path into a height map."""
    for (x, y), radius in zip(path_xy.tolist(), radii_px.tolist(), strict=True):
        top = max(int(y - radius), 0)
        left = max(int(x - radius), 0)
        window = height[top : int(y + radius) + 1, left : int(x + radius) + 1]
        dy = np.arange(window.shape[0], dtype=np.float32) + (top - y)
        dx = np.arange(window.shape[1], dtype=np.float32) + (left - x)
        ball = np.sqrt(np.maximum(radius**2 - dx**2 - dy[:, None] ** 2, 0))
        np.maximum(window, flatness * ball, out=window)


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
    facing = 1 + rng.uniform(-0.7, 0.7) * dx + rng.uniform(-0.4, 0.7) * dy
    level = 0.55 + 0.45 * facing / np.sqrt(1 + dx**2 + dy**2)
    level = np.maximum(level + 0.015 * smooth_noise(rng, height.shape, 2), 0.1)
    flush = 1 + 0.018 * smooth_noise(rng, height.shape, size / 9)
    # Red light travels furthest under the skin, so shade is warmer.
    gains = cv2.merge([colour[0] * level**0.85, colour[1] * level * flush, colour[2] * level**1.08 * flush])
    rgb = cv2.multiply(marks, gains, scale=1 / 200, dtype=cv2.CV_8U)
    alpha = cv2.blur((height > 0).astype(np.uint8) * 255, (3, 3))
    return scaled(cv2.cvtColor(rgb, cv2.COLOR_RGB2RGBA), alpha)


_PAINTERS: dict[Painter, int] = {
    paint_tag: 3,
    paint_tape: 3,
    paint_ruler: 1,
    paint_chart: 1,
    paint_coin: 1,
    paint_hand: 5,
    _paint_pen: 1,
    paint_leaf: 4,
    _paint_stem: 2,
    _paint_string: 1,
}
