"""What lies behind the spikes: card, cloth, wood, soil or foliage."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.synthetic.brushes import LEAVES, STRAW, arc, draw_ribbon, draw_tube, pick_colour, smooth_noise

_COLOURED_CARDS = ((40, 78, 160), (92, 142, 200), (26, 42, 92), (160, 40, 42), (172, 134, 92))
_WOODS = ((186, 146, 98), (128, 86, 52), (208, 180, 136))
_SOILS = ((122, 98, 72), (72, 58, 46), (168, 144, 112), (116, 108, 98), (132, 100, 76))


def draw_card(rng: Rng, *, height_px: int, width_px: int) -> Rgb:
    """Draw a plain, unevenly lit backdrop, most often black, grey or white."""
    shape = (height_px, width_px)
    kind = rng.choice(5, p=[0.28, 0.27, 0.25, 0.14, 0.06])
    if kind < 3:
        level = rng.uniform(*((14, 52), (80, 175), (200, 240))[kind])
        colour = level * (1 + rng.normal(0, 0.018) * np.array([1, 0, -1]) + rng.normal(0, 0.005, 3))
    else:
        colour = pick_colour(rng, _WOODS if kind == 4 else _COLOURED_CARDS, blend=0.15)
    grain = _wood(rng, shape) if kind == 4 else _grain(rng, shape) * float(0.5 + 45 / colour.mean())
    rgb = _tinted(_illumination(rng, shape) * (1 + grain), colour)
    _scatter_chaff(rng, rgb)
    return rgb


def draw_ground(rng: Rng, *, height_px: int, width_px: int) -> Rgb:
    """Draw soil with clods and straw, often under leaves and stems at several depths of focus."""
    shape = (height_px, width_px)
    size_px = max(height_px, width_px)
    rgb = draw_soil(rng, shape)
    for _ in range(rng.integers(0, 22)):
        path = _random_arc(rng, shape, rng.uniform(0, 2 * np.pi), size_px * rng.uniform(0.03, 0.3))
        draw_tube(rgb, path, size_px * rng.uniform(0.002, 0.01), pick_colour(rng, STRAW), 0.5)
    if rng.random() < 0.7:
        layers = (0.65, rng.integers(15, 60), 0.03), (1.05, rng.integers(4, 20), 0.012)
        for brightness, count, blur in layers:
            _grow_foliage(rng, rgb, int(count), brightness)
            rgb = _defocused(rgb, size_px * rng.uniform(0, blur))
        _grow_foliage(rng, rgb, int(rng.integers(0, 5)), 1.1)
    rgb = _defocused(rgb, size_px * rng.choice([0, 0.004, 0.02]))
    dapple = _illumination(rng, shape) * (1 + 0.08 * smooth_noise(rng, shape, size_px / 9))
    return cv2.multiply(rgb, cv2.merge([dapple] * 3), dtype=cv2.CV_8U)


def draw_clutter(rng: Rng, *, height_px: int, width_px: int) -> Rgb:
    """Draw patches of fur, fibre or pebbles in any colour: things with a spike's texture that are none."""
    shape = (height_px, width_px)
    size_px = max(shape)
    rgb = draw_card(rng, height_px=height_px, width_px=width_px)
    for _ in range(rng.integers(2, 9)):
        colour = pick_colour(rng, STRAW + _SOILS + LEAVES) * np.exp(rng.normal(0, 0.15, 3))
        heading = rng.uniform(0, 2 * np.pi)
        across = np.array([np.cos(heading), np.sin(heading)]) * size_px * rng.uniform(0.01, 0.15)
        along = np.array([-np.sin(heading), np.cos(heading)]) * size_px * rng.uniform(0.05, 0.25)
        middle = rng.random(2) * shape[::-1]
        stroke_px = size_px * rng.uniform(0.01, 0.08)
        width = rng.uniform(0.8, 2) if rng.random() < 0.6 else size_px * rng.uniform(0.005, 0.03)
        disorder = rng.choice([0.1, 0.4, 2])
        for _ in range(rng.integers(60, 300)):
            start = middle + rng.normal() * across + rng.normal() * along
            path = arc(start, heading + rng.normal(0, disorder), stroke_px, turn=rng.normal(0, 0.6), points=4)
            shade = np.minimum(colour * rng.uniform(0.45, 1.25), 255).tolist()
            cv2.polylines(rgb, [path.round().astype(np.int32)], False, shade, round(width), cv2.LINE_AA)
    return _defocused(rgb, rng.uniform(0, 2))


def _tinted(gain: Floats, colour: Floats) -> Rgb:
    planes: list[Rgb] = [cv2.convertScaleAbs(gain, alpha=level) for level in colour.tolist()]
    return cv2.merge(planes)


def _defocused(rgb: Rgb, blur_px: float) -> Rgb:
    box = (int(blur_px * 1.5) | 1,) * 2
    return cv2.blur(cv2.blur(rgb, box), box)


def _illumination(rng: Rng, shape: tuple[int, int]) -> Floats:
    """Return a gain with a gradient, a vignette and sometimes the edge of a soft shadow."""
    y, x = np.mgrid[-1:1:64j, -1:1:64j]
    gain = 1.02 + rng.normal(0, 0.05) * x + rng.normal(0, 0.05) * y - rng.uniform(0, 0.1) * (x * x + y * y)
    gain += 0.012 * smooth_noise(rng, gain.shape, 16)
    if rng.random() < 0.3:
        turn = rng.uniform(0, 2 * np.pi)
        edge = x * np.cos(turn) + y * np.sin(turn) + 0.08 * smooth_noise(rng, gain.shape, 24) - rng.random()
        gain *= 1 - rng.uniform(0.05, 0.2) * (1 + np.tanh(edge / rng.uniform(0.04, 0.3)))
    coarse: Floats = gain.astype(np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def _grain(rng: Rng, shape: tuple[int, int]) -> Floats:
    """Return the relief of paper, leatherette or woven cloth."""
    kind = rng.choice(3, p=[0.6, 0.2, 0.2])
    fibres = smooth_noise(rng, shape, rng.uniform(1.3, 2.5)) * rng.uniform(0.005, 0.02)
    if kind == 0:
        return cv2.add(fibres, 0.005 * smooth_noise(rng, shape, 9))
    if kind == 1:
        pebbles = np.abs(smooth_noise(rng, shape, rng.uniform(4, 10)))
        return cv2.add(fibres, rng.uniform(0.02, 0.05) * (pebbles - np.roll(pebbles, (1, 1), axis=(0, 1))))
    pitch = rng.uniform(0.7, 1.6)
    weft, warp = (np.sin(np.cumsum(rng.normal(pitch, 0.12, count))).astype(np.float32) for count in shape)
    slubs = smooth_noise(rng, shape, 2, stretch_y=12) + smooth_noise(rng, shape[::-1], 2, stretch_y=12).T
    threads = np.outer(weft, warp) + 0.25 * slubs
    weave: Floats = fibres + rng.uniform(0.02, 0.06) * threads
    return weave


def _wood(rng: Rng, shape: tuple[int, int]) -> Floats:
    if rng.random() < 0.5:
        return np.ascontiguousarray(_upright_wood(rng, shape[::-1]).T)
    return _upright_wood(rng, shape)


def _upright_wood(rng: Rng, shape: tuple[int, int]) -> Floats:
    rings = np.sin(rng.uniform(4, 9) * smooth_noise(rng, shape, shape[1] / 4, stretch_y=9))
    grain: Floats = 0.06 * rings + 0.04 * smooth_noise(rng, shape, 2.5, stretch_y=25)
    return grain


def _scatter_chaff(rng: Rng, rgb: Rgb) -> None:
    size_px = max(rgb.shape)
    for _ in range(rng.choice([0, 6, 30])):
        heading = rng.uniform(0, 2 * np.pi)
        path = _random_arc(rng, rgb.shape, heading, size_px * (0.001 + 0.014 * rng.random() ** 4))
        colour = (pick_colour(rng, STRAW) + rgb[rgb.shape[0] // 2, rgb.shape[1] // 2]) / 2
        draw_ribbon(rgb, path, size_px * rng.uniform(0.001, 0.003), colour)


def draw_soil(rng: Rng, shape: tuple[int, int]) -> Rgb:
    clod_px = max(shape) * rng.uniform(0.04, 0.14)
    relief = np.zeros(shape, np.float32)
    for octave in range(4):
        relief += np.abs(smooth_noise(rng, shape, clod_px / 2.6**octave)) / 2.1**octave
    slope = (relief - np.roll(relief, (1, rng.choice([-1, 1])), axis=(0, 1))) * (0.035 * clod_px)
    return _tinted(np.clip(0.6 + 0.27 * relief + slope, 0.2, 1.5), pick_colour(rng, _SOILS))


def _random_arc(rng: Rng, shape: tuple[int, ...], heading: float, length_px: float) -> Floats:
    path = arc(np.zeros(2), heading, length_px, turn=rng.normal(0, 0.35))
    moved: Floats = path - path.mean(axis=0) + rng.random(2) * shape[1::-1]
    return moved


def _grow_foliage(rng: Rng, rgb: Rgb, count: int, brightness: float) -> None:
    size_px = max(rgb.shape)
    dry_share = 0.5 * rng.random() ** 2
    for _ in range(count):
        colour = pick_colour(rng, STRAW if rng.random() < dry_share else LEAVES)
        colour = np.minimum(colour * brightness * rng.uniform(0.6, 1.2), 235)
        is_stem = rng.random() < 0.35
        heading = rng.normal(0, 0.15 if is_stem else 0.9)
        path = _random_arc(rng, rgb.shape, heading, size_px * rng.uniform(0.6, 1.4))
        taper = 0.22 if is_stem else 1 - np.linspace(-0.7, 1, len(path)) ** 2
        widths = size_px * rng.uniform(0.03, 0.09) * taper
        draw_ribbon(rgb, path, widths, colour * 0.85)
        draw_ribbon(rgb, path + np.array([0.003 * size_px, 0]), widths * 0.5, colour)
