"""Recolour healthy and lesion tissue apart from each other.

One camera shows scab pink, others straw-yellow or brown. Jitter of the whole picture cannot teach that,
because it keeps the two classes the same distance apart. What holds everywhere is that a lesion is
less green than the healthy tissue beside it, so that is all that these samples have in common.
"""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import HEALTHY, LESION
from scabscope.imaging.axis import Axis
from scabscope.imaging.colour import Tint
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import apply, turning
from scabscope.training.camera import log_uniform

_MIN_AREA_PX = 60


def repaint(rng: Rng, rgb: Rgb, classes: Mask, instances: Mask, *, bleach: bool) -> None:
    """Give every spike new colours, in place. With `bleach`, healthy florets become lesions too."""
    for window, body in regions(instances):
        if np.count_nonzero(body) < _MIN_AREA_PX:
            continue
        pixels, labels = rgb[window], classes[window]
        healthy, lesion = body & (labels == HEALTHY), body & (labels == LESION)
        florets = _florets(rng, pixels, body)
        bleached = healthy & _infected(rng, *florets) if bleach and rng.random() < 0.7 else healthy & False
        green, straw = _tints(rng, _mean(pixels, healthy if healthy.any() else body))

        gains = np.ones((4, 3), np.float32)
        for row, (source, tint) in enumerate([(healthy, green), (lesion, straw), (healthy, straw)], start=1):
            if source.any():
                gains[row] = np.maximum(tint.rgb, 0.15 * tint.brightness) / np.maximum(
                    _mean(pixels, source).rgb, 4
                )
        field = gains.take(healthy + 2 * lesion + 2 * bleached, axis=0)
        field *= _mottling(rng, florets[0], body)
        blur_px = rng.uniform(0.4, 0.6 + np.sqrt(body.size) / 100)
        pixels[:] = cv2.multiply(pixels, cv2.GaussianBlur(field, (0, 0), blur_px), dtype=cv2.CV_8U)
        labels[bleached] = LESION


def _mean(rgb: Rgb, mask: Mask) -> Tint:
    return Tint.of(np.array(cv2.mean(rgb, mask.view(np.uint8))[:3]))


def _tints(rng: Rng, present: Tint) -> tuple[Tint, Tint]:
    """A healthy colour, and a lesion colour that could stand beside it."""
    waxy = rng.random() < 0.12
    green = Tint(
        hue_deg=rng.uniform(100, 145) if waxy else rng.triangular(82, 90, 112),
        chroma=rng.uniform(0.12, 0.4) if waxy else log_uniform(rng, 0.22, 0.8),
        brightness=min(present.brightness * log_uniform(rng, 0.7, 1.4), 185),
    )
    straw = Tint(
        hue_deg=min(green.hue_deg - rng.uniform(12, 36), rng.uniform(72, 82)),
        chroma=max(green.chroma * rng.triangular(0.35, 0.7, 1.15), 0.12),
        brightness=min(green.brightness * rng.uniform(0.85, 1.45), 215),
    )
    return green, straw


def _florets(rng: Rng, rgb: Rgb, body: Mask) -> tuple[Mask, Floats]:
    """Cut a spike into cells along the edges in the picture.

    Returns the cell of each pixel, and how far along the spike each cell lies, from 0 to 1.
    """
    inside = np.flatnonzero(body)
    seeds = np.stack(np.unravel_index(rng.choice(inside, rng.integers(24, 56)), body.shape)[::-1], axis=1)
    markers = np.zeros((body.shape[0] + 2, body.shape[1] + 2), np.int32)
    markers[seeds[:, 1] + 1, seeds[:, 0] + 1] = np.arange(1, len(seeds) + 1)
    cv2.watershed(cv2.copyMakeBorder(cv2.blur(rgb, (3, 3)), 1, 1, 1, 1, cv2.BORDER_REPLICATE), markers)
    cells = np.maximum(markers[1:-1, 1:-1], 0).astype(np.uint8)
    cells = np.where(cells > 0, cells, cv2.dilate(cells, np.ones((3, 3), np.uint8)))
    along = apply(turning(Axis.of(body).angle_rad), seeds)[:, 1]
    return cells, np.r_[0.5, (along - along.min()) / max(np.ptp(along), 1)]


def _infected(rng: Rng, cells: Mask, along: Floats) -> Mask:
    """Scab starts in one floret and spreads along the spike; in the end it takes all of it."""
    sick = np.full(len(along), rng.random() < 0.15)
    for _ in range(rng.choice([1, 1, 2, 3])):
        distance = np.abs(along - rng.choice(along[1:])) + np.abs(rng.normal(0, 0.03, len(along)))
        sick |= distance < log_uniform(rng, 0.03, 0.5)
    infected: Mask = sick.take(cells)
    return infected


def _mottling(rng: Rng, cells: Mask, body: Mask) -> Floats:
    """Gains that change no label: florets differ a little, and shade or glare is not disease."""
    count = int(cells.max()) + 1
    gains = np.exp(rng.normal(0, rng.uniform(0, 0.12), (count, 1)) + rng.normal(0, 0.012, (count, 3)))
    drift = np.exp(rng.normal(0, 0.12, (3, 2, 1)) + rng.normal(0, 0.012, (3, 2, 3)))
    field = gains.astype(np.float32).take(cells, axis=0) * cv2.resize(
        drift.astype(np.float32), cells.shape[::-1]
    )
    return np.where(body[..., None], field, np.float32(1))
