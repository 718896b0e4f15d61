"""Things in the frame that are not spikes."""

from collections.abc import Callable

import cv2
import numpy as np

from scabscope.core.arrays import Rgb, Rng
from scabscope.synthetic import stationery
from scabscope.synthetic.hands import paint_hand
from scabscope.synthetic.noise import pick_colour, smooth_noise
from scabscope.synthetic.palettes import HEALTHY_TISSUE, LEAVES, STRAW
from scabscope.synthetic.sprite import Sprite
from scabscope.synthetic.strands import arc, draw_ribbon, draw_tube, sideways

Painter = Callable[[Rng, Rgb], None]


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
    size, turn = len(canvas), rng.normal(0, 0.6)
    path = arc(size * np.array([0.5, 0.97]), -turn / 2, 0.94 * size, turn=turn, points=24)
    along = np.linspace(0, 1, len(path))
    twist = 1 - rng.uniform(0, 0.6) * np.sin(rng.uniform(2, 6) * along) ** 2
    widths = size * rng.uniform(0.06, 0.15) * (1 - (1.6 * along - 0.6) ** 2) * twist
    colour, fold = pick_colour(rng, STRAW if rng.random() < 0.45 else LEAVES), rng.normal(0, 0.12)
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
    size, along = len(canvas), np.linspace(0.03, 0.97, 70)
    wander = sum(rng.uniform(0, 0.16 / k) * np.sin(4 * k * along + rng.uniform(0, 7)) for k in (1, 2, 4))
    widths = size * rng.uniform(0.007, 0.016) * (1 + 0.15 * (-1) ** np.arange(len(along)))
    colour = pick_colour(rng, (*STRAW, (236, 234, 226), *stationery.BRIGHT[:2]), blend=0.1)
    draw_tube(canvas, size * np.column_stack([along, 0.5 + wander]), widths, colour, 0.5)


def _paint_pen(rng: Rng, canvas: Rgb) -> None:
    size, width, lit_side = len(canvas), rng.uniform(0.05, 0.1), rng.uniform(-1, 1)
    barrel, cap = (
        pick_colour(rng, (*stationery.BRIGHT, (30, 30, 32), (225, 225, 225)), blend=0) for _ in range(2)
    )
    parts = (
        (0.02, 0.12, 0.1, 0.9, np.full(3, 160)),
        (0.12, 0.7, 1, 1, barrel),
        (0.68, 0.98, 1.15, 1.05, cap),
    )
    for start, end, first, last, colour in parts:
        path = size * np.array([(0.5, start), (0.5, end)])
        draw_tube(canvas, path, size * width * np.array([first, last]), colour, lit_side)


_PAINTERS: dict[Painter, int] = {
    stationery.paint_tag: 3,
    stationery.paint_tape: 3,
    stationery.paint_ruler: 1,
    stationery.paint_chart: 1,
    stationery.paint_coin: 1,
    paint_hand: 5,
    _paint_pen: 1,
    paint_leaf: 4,
    _paint_stem: 2,
    _paint_string: 1,
}
