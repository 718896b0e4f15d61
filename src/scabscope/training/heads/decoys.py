"""Things in a canopy that have the colour of scab and are no heads.

Without them, a network that learns from painted heads takes every tan patch among green for one.
"""

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb, Rng
from scabscope.imaging.colour import Tint
from scabscope.training.heads.scab import bleached, paint
from scabscope.training.heads.tile import Tile


def add_dry_leaves(rng: Rng, tile: Tile, count: int) -> None:
    """Bleach pieces of leaf or stem, as heads are bleached."""
    free = _free_of_heads(tile, 0.05)
    for _ in range(count):
        reach_px = int(rng.integers(10, 40))
        y, x = max(
            rng.integers(free.shape, size=(3, 2)).tolist(), key=lambda at: tile.rgb[*at, 1] * free[*at]
        )
        top = max(y - reach_px, 0)
        left = max(x - reach_px, 0)
        window = slice(top, y + reach_px), slice(left, x + reach_px)
        pixels = tile.rgb[window]
        filled = np.pad(1 - free[window], 1)
        tolerance = (float(rng.uniform(18, 50)),) * 3
        flags = 4 | 2 << 8 | cv2.FLOODFILL_MASK_ONLY | cv2.FLOODFILL_FIXED_RANGE
        cv2.floodFill(cv2.blur(pixels, (3, 3)), filled, (x - left, y - top), 0, tolerance, tolerance, flags)
        piece = (filled[1:-1, 1:-1] == 2).view(np.uint8)
        if np.count_nonzero(piece) > 30:
            leaf = Tint.of(np.array(cv2.mean(pixels, piece)[:3]))
            dry = leaf._replace(
                chroma=rng.uniform(0.25, 0.7), brightness=leaf.brightness * rng.uniform(1, 1.6)
            )
            paint(rng, pixels, piece, bleached(rng, dry), keep=rng.uniform(0, 0.5))


def add_soil(rng: Rng, tile: Tile, ground: Rgb) -> None:
    """Let sunlit soil show through the dark gaps between the leaves."""
    grey = cv2.blur(cv2.cvtColor(tile.rgb, cv2.COLOR_RGB2GRAY), (3, 3))
    patchy = cv2.resize(rng.normal(0, 0.35, (5, 5)).astype(np.float32), grey.shape[::-1])
    gaps = (grey < np.quantile(grey[::4, ::4], rng.uniform(0.15, 0.5)) * (1 + patchy)) * _free_of_heads(
        tile, 0.3
    )
    weight = cv2.blur(cv2.medianBlur(gaps, 5).astype(np.float32), (3, 3))
    side_px = int(min(ground.shape[:2]) * rng.uniform(0.4, 1))
    soil = cv2.resize(cv2.cvtColor(ground[:side_px, :side_px], cv2.COLOR_RGB2GRAY), grey.shape[::-1])
    colour = Tint(rng.uniform(42, 75), rng.uniform(0.08, 0.4), rng.uniform(70, 200)).rgb
    if rng.random() < 0.15:
        colour = rng.uniform(205, 235) + rng.normal(0, 5, 3)  # a board, a path or a sign
    contrast = rng.uniform(0.3, 1)
    shading = np.outer(colour, [contrast / max(soil.mean(), 1), 1 - contrast])
    tile.rgb = cv2.blendLinear(cv2.transform(soil, shading), tile.rgb, weight, 1 - weight)


def _free_of_heads(tile: Tile, inset: float) -> Mask:
    """Where the outlines are not known, the boxes stand in for them, less the inset."""
    if tile.tissue is not None:
        heads = (tile.tissue > 0) | tile.head_mask()
        return np.asarray(1 - cv2.dilate(heads.view(np.uint8), np.ones((3, 3), np.uint8)))
    return (~tile.head_mask(inset=inset)).view(np.uint8)


def add_tape(rng: Rng, tile: Tile) -> None:
    """Flags of tape beside heads taken at random, so that tape says nothing about scab."""
    colour = np.array(
        [(225, 25, 40), (240, 90, 40), (240, 120, 160), (40, 80, 210), (235, 235, 235)][rng.integers(5)]
    )
    for box in tile.boxes_xyxy[rng.random(len(tile.states)) < 0.25]:
        corner = box[[rng.choice([0, 2]), rng.choice([1, 3])]]
        points = corner + rng.uniform(-1, 1, (5, 2)) * rng.uniform(4, 9)
        hull = cv2.convexHull(points.astype(np.int32))
        cv2.fillConvexPoly(tile.rgb, hull, (colour * rng.uniform(0.6, 1)).tolist(), cv2.LINE_AA)
