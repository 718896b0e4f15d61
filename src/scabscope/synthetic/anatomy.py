"""Where the husks of a spike lie in space, which of them scab has bleached, and which the camera sees."""

from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng

RACHIS = 0
GLUME = 1
LEMMA = 2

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
NO_HUSK = -1
_BOW = 0.55


@dataclass(frozen=True, slots=True)
class Husks:
    """Boat-shaped scales, one a row. Points are x right, y down and z towards the camera."""

    base_xyz: Floats
    tip_xyz: Floats
    radius: Floats
    keel: Floats  # where the ridge runs, from -1 on one edge to 1 on the other
    kind: Mask
    floret: Mask

    @property
    def spikelet_xy(self) -> Floats:
        middles = ((self.base_xyz + self.tip_xyz) / 2)[self.kind != RACHIS, :2]
        xy: Floats = middles.reshape(-1, len(_SPIKELET) - 1, 2).mean(axis=1)
        return xy

    def fitted(self, length_px: float, margin_px: float) -> Self:
        """Scale to a height in pixels and move next to the origin."""
        ends = np.vstack([self.base_xyz, self.tip_xyz])
        scale = length_px / np.ptp(ends[:, 1])
        shift = margin_px - scale * ends.min(axis=0)
        shift[0] += scale * self.radius.max()
        base = self.base_xyz * scale + shift
        tip = self.tip_xyz * scale + shift
        return replace(self, base_xyz=base, tip_xyz=tip, radius=self.radius * scale)


def grow_husks(rng: Rng, spikelets: int | None = None) -> Husks:
    """Lay two alternating rows of spikelets along a bent rachis about one unit long."""
    count = spikelets or int(rng.integers(16, 26))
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
    cos = np.cos(lean)
    sin = np.sin(lean)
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


def infection_order(rng: Rng, floret_count: int) -> Mask:
    """Rank florets by when they bleach: from the tip, from one spikelet, or from two."""
    count = floret_count // FLORETS_A_SPIKELET
    node = np.arange(count, dtype=float)
    entries = (
        [count],
        [rng.uniform(0.1, 0.9) * count],
        [rng.uniform(0.1, 0.35) * count, rng.uniform(0.65, 1) * count],
    )[rng.choice(3, p=[0.28, 0.5, 0.22])]
    arrival = np.abs(node[:, None] - np.array(entries)).min(axis=1)
    # The fungus often runs ahead along one of the two rows.
    arrival += rng.normal(0, 1.1) * (node % 2) + rng.normal(0, 0.3, count)
    return np.argsort(np.repeat(arrival, FLORETS_A_SPIKELET) + rng.normal(0, 0.25, floret_count))


def bleached_florets(order: Mask, areas: Floats, share: float) -> Mask:
    """Flag the first florets of `order` that together come nearest to a share of the area."""
    reached = np.concatenate([[0], np.cumsum(areas[order])]) / areas.sum()
    count = len(order) if share == 1 else int(np.abs(reached - share).argmin())
    bleached = np.zeros(len(order), bool)
    bleached[order[:count]] = True
    return bleached


@dataclass(frozen=True, slots=True)
class Surface:
    """Planes of husk index, height towards the camera, and position on the husk."""

    husk: Mask
    depth_px: Floats
    along: Floats  # 0 at the base, 1 at the tip
    across: Floats  # -1 to 1 between the edges


def half_width(along: Floats) -> Floats:
    """Outline of a husk, 1 at its widest: a round base, a full belly and a drawn-out beak."""
    inside = np.clip(along, 0, 1)
    width: Floats = 1.84 * np.sqrt(inside) * (1 - inside * inside) * (1 - 0.05 * inside)
    return width


def rasterise(husks: Husks, margin_px: int) -> Surface:
    """Draw every husk as a body of revolution into a depth buffer."""
    ends = np.vstack([husks.base_xyz, husks.tip_xyz])
    width = int(ends[:, 0].max() + husks.radius.max()) + margin_px
    height = int(ends[:, 1].max()) + margin_px
    shape = (height + height % 2, width + width % 2)
    depth, along, across = np.zeros((3, *shape), np.float32)
    surface = Surface(np.full(shape, NO_HUSK, np.int16), depth, along, across)
    for index in range(len(husks.radius)):
        _draw_husk(surface, husks, index)
    return surface


def _draw_husk(surface: Surface, husks: Husks, index: int) -> None:
    (x0, y0, z0) = husks.base_xyz[index].tolist()
    (x1, y1, z1) = husks.tip_xyz[index].tolist()
    radius = float(husks.radius[index])
    keel = float(husks.keel[index])
    left = max(int(min(x0, x1) - 1.3 * radius), 0)
    right = int(max(x0, x1) + 1.3 * radius) + 1
    top = max(int(min(y0, y1) - 0.4 * radius), 0)
    bottom = int(max(y0, y1) + 0.4 * radius) + 1
    window = np.s_[top:bottom, left:right]
    rows, columns = surface.husk[window].shape
    x = np.arange(columns, dtype=np.float32) + (left - x0)
    y = np.arange(rows, dtype=np.float32)[:, None] + (top - y0)
    length = float(np.hypot(x1 - x0, y1 - y0))
    dx = (x1 - x0) / length
    dy = (y1 - y0) / length
    along = x * (dx / length) + y * (dy / length)
    reach = radius * half_width(along) * (1 + 0.05 * np.sin(13 * along + 2.4 * index)) + 1e-3
    across = (y * dx - x * dy - (4 * _BOW * keel * radius) * along * (1 - along)) / reach
    bulge = 1 - across * across
    depth = z0 + (z1 - z0) * along + reach * np.sqrt(np.abs(bulge))
    seen = (bulge > 0) & (reach > 0.01) & (depth > surface.depth_px[window])
    surface.husk[window][seen] = index
    for plane, values in ((surface.depth_px, depth), (surface.along, along), (surface.across, across)):
        np.copyto(plane[window], values, where=seen)


def outline_husks(husk: Mask, gap_px: int) -> Mask:
    """Extend husk indices over holes and narrow gaps, to one solid piece as a person would outline it."""
    drawn = (husk != NO_HUSK).astype(np.uint8)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (gap_px | 1, gap_px | 1))
    closed = cv2.morphologyEx(drawn, cv2.MORPH_CLOSE, disc, borderType=cv2.BORDER_CONSTANT, borderValue=[0])
    contours, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    solid = cv2.drawContours(np.zeros_like(drawn), [max(contours, key=cv2.contourArea)], 0, [1], cv2.FILLED)
    _, nearest = cv2.distanceTransformWithLabels(1 - drawn, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)
    return np.where(solid > 0, husk[drawn > 0][nearest - 1], NO_HUSK)
