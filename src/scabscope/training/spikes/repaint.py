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
from scabscope.imaging.warp import apply, rotation
from scabscope.training.camera import log_uniform

_MIN_AREA_PX = 60
_FIRST_SPIKELETS = 0.12  # of a spike


def repaint(rng: Rng, rgb: Rgb, classes: Mask, instances: Mask, *, bleach: bool) -> None:
    """Give every spike new colours, in place. With `bleach`, healthy florets become lesions too."""
    for (rows, columns), body in regions(instances):
        if (area_px := np.count_nonzero(body)) < _MIN_AREA_PX:
            continue
        # The paint spills over the outline and fades, so that its edge does not give the outline away.
        spill_px = 1 + int(np.sqrt(area_px) * rng.uniform(0.02, 0.15))
        reach_px = 2 * spill_px
        window = tuple(slice(max(span.start - reach_px, 0), span.stop + reach_px) for span in (rows, columns))
        own = instances[window] == instances[rows, columns][body][0]
        gains = _gains(rng, rgb[window], classes[window], own, bleach=bleach)
        gains = _spilt(gains, own, instances[window] > 0, spill_px)
        rgb[window] = cv2.multiply(rgb[window], gains, dtype=cv2.CV_8U)


def _gains(rng: Rng, rgb: Rgb, classes: Mask, body: Mask, *, bleach: bool) -> Floats:
    """What to multiply each pixel of one spike by. Florets that this bleaches are relabelled in place."""
    healthy = body & (classes == HEALTHY)
    lesion = body & (classes == LESION)
    cells, along = _florets(rng, rgb, body)
    mottling = _mottling(rng, rgb, body, cells, along)
    mottled = cv2.multiply(rgb, mottling, dtype=cv2.CV_8U)
    bleached = healthy & (_infected(rng, along).take(cells) if bleach and rng.random() < 0.75 else False)
    classes[bleached] = LESION

    lesion_share = np.count_nonzero(lesion | bleached) / np.count_nonzero(body)
    green, straw = _tints(rng, _mean(mottled, healthy if healthy.any() else body).brightness, lesion_share)
    # Painted florets lack the dry look of a real lesion, so their colour must leave no doubt.
    painted = straw._replace(hue_deg=straw.hue_deg - 4, chroma=0.9 * straw.chroma)
    if lesion_share < _FIRST_SPIKELETS and rng.random() < 0.4:
        # The first spikelet to fall sick turns brown before it pales.
        brightness = green.brightness * rng.uniform(0.6, 1.05)
        painted = Tint(min(painted.hue_deg, rng.uniform(50, 68)), rng.uniform(0.3, 0.6), brightness)
    gains = np.ones((4, 3), np.float32)
    for row, (source, tint) in enumerate([(healthy, green), (lesion, straw), (healthy, painted)], start=1):
        if source.any():
            wanted = np.maximum(tint.rgb, 0.15 * tint.brightness)
            gains[row] = wanted / np.maximum(_mean(mottled, source).rgb, 4)
    field: Floats = mottling * gains.take(healthy + 2 * lesion + 2 * bleached, axis=0)
    return field


def _spilt(gains: Floats, body: Mask, spikes: Mask, spill_px: int) -> Floats:
    """Carry a spike's gains onto the background around it, but not onto other spikes."""
    inside = body.astype(np.float32)
    box = (2 * spill_px + 1,) * 2
    change = (gains - 1) * cv2.merge([inside] * 3)
    reach = ~spikes / np.maximum(cv2.blur(inside, box), 0.4)
    change += cv2.blur(change, box) * cv2.merge([reach] * 3)
    spilt: Floats = cv2.GaussianBlur(change, (3, 3), 0) + 1
    return spilt


def _mean(rgb: Rgb, mask: Mask) -> Tint:
    return Tint.of(np.array(cv2.mean(rgb, mask.view(np.uint8))[:3]))


def _tints(rng: Rng, brightness: float, lesion_share: float) -> tuple[Tint, Tint]:
    """A healthy colour, and a lesion colour that could stand beside it.

    Side by side, the two may be close and either may be yellow. A spike of one colour has only that
    colour to be judged by, so there the ranges barely overlap.
    """
    waxy = rng.random() < 0.1
    green = Tint(
        hue_deg=rng.uniform(100, 145) if waxy else rng.triangular(70 if lesion_share else 78, 84, 110),
        chroma=rng.uniform(0.12, 0.4) if waxy else log_uniform(rng, 0.2, 0.75),
        brightness=min(brightness * log_uniform(rng, 0.7, 1.4), 185),
    )
    reddest_deg = rng.uniform(58, 79) if lesion_share > 0.9 else rng.uniform(74, 84)
    straw = Tint(
        hue_deg=max(min(green.hue_deg - rng.triangular(7, 14, 32), reddest_deg), 50),
        chroma=max(green.chroma * rng.triangular(0.45, 0.8, 1.0 if green.chroma > 0.3 else 1.3), 0.12),
        brightness=min(green.brightness * rng.triangular(0.96, 1.15, 1.55), 215),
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
    along = apply(rotation(Axis.of(body).angle_rad), seeds)[:, 1]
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
    cell_light = rng.normal(0, rng.uniform(0, 0.1), len(along)) + rng.normal(0, 0.25) * (along - 0.5)
    cell_brown = rng.normal(0, 0.008, len(along)) + rng.normal(0, 0.04) * (along - 0.5)
    light, brown = (per_cell.astype(np.float32).take(cells) for per_cell in (cell_light, cell_brown))
    wax = np.zeros_like(light)
    if rng.random() < 0.5:
        # Shade and age redden a spike too, but they deepen its colour where scab pales it.
        deep = cv2.resize(rng.standard_normal(rng.integers(2, 6, 2), np.float32), body.shape[::-1])
        deep = np.clip(deep, 0, 1) * rng.uniform(0.05, 0.2)
        brown += deep
        wax -= rng.uniform(1, 2.5) * deep
        light -= rng.uniform(0.5, 4) * deep
    if rng.random() < 0.6:
        # The faces of florets are bright and may be waxy; the gaps between them are dark and may be brown.
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
        relief = np.minimum(grey / max(grey[body].mean(), 1) - 1, 0.7)
        brown += rng.normal(-0.05, 0.08) * relief
        wax += rng.normal(0.08, 0.2) * relief
    if rng.random() < 0.35:
        spot_px = np.sqrt(np.count_nonzero(body)) / rng.uniform(14, 36)
        noise = rng.standard_normal([int(side / spot_px) + 2 for side in body.shape], np.float32)
        smooth = cv2.resize(noise, body.shape[::-1], interpolation=cv2.INTER_CUBIC)
        spots = np.clip(2 * (smooth - rng.uniform(0.2, 1.2)), 0, 1)
        brown += rng.uniform(0.03, 0.2) * spots
        light += rng.triangular(-0.6, 0, 0.25) * spots
    gains: Floats = cv2.exp(cv2.merge([light + 0.6 * brown, light - 0.4 * brown, light - 0.1 * brown + wax]))
    return gains
