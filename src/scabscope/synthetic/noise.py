"""Random fields and colours."""

from collections.abc import Sequence

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rng

Palette = Sequence[tuple[int, int, int]]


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
