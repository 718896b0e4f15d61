"""Recolour healthy and lesion tissue apart from each other.

One camera shows scab pink, others straw-yellow or brown. Jitter of the whole picture cannot teach that,
because it keeps the two classes the same distance apart. What holds everywhere is that a lesion is whole
florets that are less green than the tissue beside them, so that is all that these samples have in common.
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
# A gain along this direction turns green towards straw and brown.
_BROWNING = np.array([0.6, -0.4, -0.1], np.float32)


def repaint(rng: Rng, rgb: Rgb, classes: Mask, instances: Mask, *, bleach: bool) -> None:
    """Give every spike new colours, in place. With `bleach`, healthy florets become lesions too."""
    for window, body in regions(instances):
        if np.count_nonzero(body) >= _MIN_AREA_PX:
            _repaint_spike(rng, rgb[window], classes[window], body, bleach=bleach)


def _repaint_spike(rng: Rng, rgb: Rgb, classes: Mask, body: Mask, *, bleach: bool) -> None:
    healthy, lesion = body & (classes == HEALTHY), body & (classes == LESION)
    cells, along = _florets(rng, rgb, body)
    _scale(rgb, body, _mottling(rng, rgb, body, cells, along))
    bleached = healthy & (_infected(rng, along).take(cells) if bleach and rng.random() < 0.75 else False)
    classes[bleached] = LESION

    lesion_share = np.count_nonzero(lesion | bleached) / np.count_nonzero(body)
    green, straw = _tints(rng, _mean(rgb, healthy if healthy.any() else body).brightness, lesion_share)
    gains = np.ones((4, 3), np.float32)
    for row, (source, tint) in enumerate([(healthy, green), (lesion, straw), (healthy, straw)], start=1):
        if source.any():
            gains[row] = np.maximum(tint.rgb, 0.15 * tint.brightness) / np.maximum(_mean(rgb, source).rgb, 4)
    field = gains.take(healthy + 2 * lesion + 2 * bleached, axis=0)
    blur_px = rng.uniform(0.4, 0.6 + np.sqrt(body.size) / 100)
    rgb[:] = cv2.multiply(rgb, cv2.GaussianBlur(field, (0, 0), blur_px), dtype=cv2.CV_8U)


def _scale(rgb: Rgb, body: Mask, gains: Floats) -> None:
    rgb[:] = cv2.copyTo(cv2.multiply(rgb, gains, dtype=cv2.CV_8U), body.view(np.uint8), rgb.copy())


def _mean(rgb: Rgb, mask: Mask) -> Tint:
    return Tint.of(np.array(cv2.mean(rgb, mask.view(np.uint8))[:3]))


def _tints(rng: Rng, brightness: float, lesion_share: float) -> tuple[Tint, Tint]:
    """A healthy colour, and a lesion colour that could stand beside it.

    Side by side, the two may be close and either may be yellow. A spike of one colour has only that
    colour to be judged by, so there the ranges barely overlap.
    """
    waxy = rng.random() < 0.1
    green = Tint(
        hue_deg=rng.uniform(100, 145) if waxy else rng.triangular(72 if lesion_share else 76, 84, 110),
        chroma=rng.uniform(0.12, 0.4) if waxy else log_uniform(rng, 0.2, 0.75),
        brightness=min(brightness * log_uniform(rng, 0.7, 1.4), 185),
    )
    reddest_deg = rng.uniform(56, 76) if lesion_share > 0.9 else rng.uniform(74, 84)
    straw = Tint(
        hue_deg=max(min(green.hue_deg - rng.triangular(6, 13, 32), reddest_deg), 50),
        chroma=max(green.chroma * rng.triangular(0.45, 0.8, 1.15), 0.12),
        brightness=min(green.brightness * rng.triangular(0.85, 1.1, 1.5), 215),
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


def _infected(rng: Rng, along: Floats) -> Mask:
    """Scab starts in one floret and spreads along the spike; in the end it takes all of it."""
    sick = np.full(len(along), rng.random() < 0.12)
    for _ in range(rng.choice([1, 1, 2, 3])):
        distance = np.abs(along - rng.choice(along[1:])) + np.abs(rng.normal(0, 0.02, len(along)))
        sick |= distance < log_uniform(rng, 0.02, 0.5)
    return sick


def _mottling(rng: Rng, rgb: Rgb, body: Mask, cells: Mask, along: Floats) -> Floats:
    """Gains that change no label: shade, glare, a yellowing tip, tan husk edges and glume blotch."""
    light = rng.normal(0, rng.uniform(0, 0.1), len(along)) + rng.normal(0, 0.25) * (along - 0.5)
    brown = rng.normal(0, 0.008, len(along)) + rng.normal(0, 0.04) * (along - 0.5)
    light, brown = light.astype(np.float32).take(cells), brown.astype(np.float32).take(cells)
    if rng.random() < 0.5:
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
        brown += np.float32(rng.normal(-0.03, 0.07)) * (grey / max(grey[body].mean(), 1) - 1)
    if rng.random() < 0.35:
        spot_px = np.sqrt(np.count_nonzero(body)) / rng.uniform(14, 36)
        noise = rng.standard_normal([int(side / spot_px) + 2 for side in body.shape], np.float32)
        spots = np.clip(
            2 * (cv2.resize(noise, body.shape[::-1], interpolation=cv2.INTER_CUBIC) - rng.uniform(0.2, 1.2)),
            0,
            1,
        )
        brown += rng.uniform(0.03, 0.2) * spots
        light += rng.triangular(-0.6, 0, 0.25) * spots
    gains: Floats = cv2.exp(cv2.merge([light + weight * brown for weight in _BROWNING]))
    return gains
