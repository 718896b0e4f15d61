"""Where the glumes and lemmas of a spike lie in space."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng

RACHIS, GLUME, LEMMA = 0, 1, 2

# One spikelet, in lemma lengths: kind, floret, shift across, up and out, fan angle, length, radius.
_SPIKELET = np.array(
    [
        (GLUME, 0, -0.11, -0.04, 0.09, -1.12, 0.80, 0.175),
        (GLUME, 1, 0.11, -0.04, 0.09, 1.12, 0.80, 0.175),
        (LEMMA, 0, -0.08, 0.08, 0.04, -0.90, 1.00, 0.185),
        (LEMMA, 1, 0.08, 0.10, 0.04, 0.90, 1.00, 0.185),
        (LEMMA, 2, -0.03, 0.30, 0.10, -0.18, 0.86, 0.160),
        (LEMMA, 2, 0.04, 0.48, 0.03, 0.30, 0.72, 0.120),
        (RACHIS, 2, 0.00, -0.40, -0.03, 0.00, 1.30, 0.130),
    ]
)
FLORETS_A_SPIKELET = 3
_UP = np.array([0.0, -1.0, 0.0])


@dataclass(frozen=True, slots=True)
class Husks:
    """Boat-shaped scales, one a row. Points are x right, y down and z towards the camera."""

    base_xyz: Floats
    tip_xyz: Floats
    radius: Floats
    keel: Floats  # where the ridge runs, from -1 on one edge to 1 on the other
    kind: Mask
    floret: Mask

    def fitted(self, length_px: float, margin_px: float) -> Self:
        """Scale to a height in pixels and move next to the origin."""
        ends = np.vstack([self.base_xyz, self.tip_xyz])
        scale = length_px / np.ptp(ends[:, 1])
        shift = margin_px - scale * ends.min(axis=0)
        shift[0] += scale * self.radius.max()
        base, tip = self.base_xyz * scale + shift, self.tip_xyz * scale + shift
        return replace(self, base_xyz=base, tip_xyz=tip, radius=self.radius * scale)


def grow_husks(rng: Rng) -> Husks:
    """Lay two alternating rows of spikelets along a bent rachis about one unit long."""
    count = int(rng.integers(16, 26))
    lemma_length = rng.uniform(1.95, 3.1) / (0.55 * count + 9)
    rise = (np.arange(count) + rng.normal(0, 0.1, count)) / (count - 1)
    sizes = lemma_length * _taper(rng, rise)
    heights = 0.9 * (rise + 0.025 * np.sin(np.pi * rise))
    frames = _frames(rng, rise)
    base, tip, radius, kind, floret = _fans(rng, count)
    node = np.repeat(np.arange(count), len(_SPIKELET))
    base, tip = (
        np.einsum("ni,nij->nj", local * sizes[node, None], frames[node]) + heights[node, None] * _UP
        for local in (base, tip)
    )
    stalk = kind == RACHIS
    base[stalk] = (heights - 0.15 * sizes)[:, None] * _UP
    tip[stalk] = (heights + 0.9 * sizes)[:, None] * _UP
    keel = np.clip((base[:, 0] + tip[:, 0]) / lemma_length, -0.6, 0.6) + rng.normal(0, 0.15, len(node))
    bend = rng.normal(0, 0.13), rng.normal(0, 0.025)
    florets = node * FLORETS_A_SPIKELET + floret
    return Husks(_bent(base, *bend), _bent(tip, *bend), radius * sizes[node], keel, kind, florets)


def _taper(rng: Rng, rise: Floats) -> Floats:
    foot = 1 - rng.uniform(0.2, 0.45) * np.exp(-rise / 0.08)
    top = 1 - rng.uniform(0.15, 0.4) * np.abs(rise) ** 2.2
    sizes: Floats = foot * top * rng.normal(1, 0.04, len(rise))
    return sizes


def _frames(rng: Rng, rise: Floats) -> Floats:
    """Return each spikelet's across, up and out directions."""
    count = len(rise)
    view = rng.choice([0, np.pi / 2, rng.uniform(0, np.pi)], p=[0.25, 0.2, 0.55])
    turn = view + rng.normal(0, 0.4) * (rise - 0.5) + np.pi * np.arange(count) + rng.normal(0, 0.1, count)
    lean = (rng.uniform(0.24, 0.52) * (1 - 0.3 * rise) + rng.normal(0, 0.04, count))[:, None]
    # The last spikelet stands upright, at right angles to the two rows.
    turn[-1] += np.pi / 2
    lean[-1] = 0
    out = np.stack([np.cos(turn), np.zeros(count), np.sin(turn)], axis=1)
    across = np.cross(out, _UP)
    cos, sin = np.cos(lean), np.sin(lean)
    return np.stack([across, _UP * cos + out * sin, out * cos - _UP * sin], axis=1)


def _fans(rng: Rng, count: int) -> tuple[Floats, Floats, Floats, Mask, Mask]:
    """Return base, tip, radius, kind and floret of every husk in its spikelet's own frame."""
    kind, floret, across, up, out, fan, length, radius = np.tile(_SPIKELET, (count, 1)).T
    total = len(kind)
    spread = np.repeat(rng.uniform(0.3, 0.5) * rng.normal(1, 0.1, count), len(_SPIKELET))
    disorder = rng.uniform(0.6, 1.6)
    skew = np.repeat(rng.normal(0, 0.05 * disorder, count), len(_SPIKELET))
    angle = fan * spread + skew + rng.normal(0, 0.055 * disorder, total)
    base = np.stack([across, up, out], axis=1) + rng.normal(0, 0.015, (total, 3))
    heading = np.stack([np.sin(angle), np.cos(angle), rng.normal(0, 0.07 * disorder, total)], axis=1)
    tip = base + heading * (length * rng.normal(1, 0.07, total))[:, None]
    radius = radius * rng.uniform(0.88, 1.2) * rng.normal(1, 0.09, total)
    return base, tip, radius, kind.astype(np.intp), floret.astype(np.intp)


def _bent(points: Floats, bow: float, wave: float) -> Floats:
    rise = -points[:, 1]
    offset = bow * rise * (rise - 1) + 0.3 * wave * np.sin(2 * np.pi * rise)
    angle = np.arctan(bow * (2 * rise - 1) + 0.6 * np.pi * wave * np.cos(2 * np.pi * rise))
    x, y, z = points.T
    return np.stack([offset + x * np.cos(angle), y + x * np.sin(angle), z], axis=1)
