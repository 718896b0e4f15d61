"""Boxes as rows of xmin, ymin, xmax, ymax, in pixels with the image's corner at 0, 0."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from scabscope.core.arrays import Floats, Mask


def areas(xyxy: Floats) -> Floats:
    area: Floats = np.maximum(xyxy[..., 2:] - xyxy[..., :2], 0).prod(axis=-1)
    return area


def median_size_px(xyxy: Floats) -> float:
    """The root of the boxes' median area."""
    return float(np.median(np.sqrt(areas(xyxy))))


def centres(xyxy: Floats) -> Floats:
    centre: Floats = (xyxy[..., :2] + xyxy[..., 2:]) / 2
    return centre


def shared_areas(a: Floats, b: Floats) -> Floats:
    """The area that boxes have in common, under numpy's broadcasting."""
    return areas(
        np.concatenate([np.maximum(a[..., :2], b[..., :2]), np.minimum(a[..., 2:], b[..., 2:])], axis=-1)
    )


def iou(a: Floats, b: Floats) -> Floats:
    """Intersection over union, under numpy's broadcasting."""
    shared = shared_areas(a, b)
    ratio: Floats = shared / np.maximum(areas(a) + areas(b) - shared, 1e-9)
    return ratio


def overlapping_pairs(xyxy: Floats) -> tuple[Mask, Mask]:
    """The indices of every two boxes that overlap, found by a sweep and not by trying all pairs."""
    order = np.argsort(xyxy[:, 0], kind="stable")
    position = np.arange(len(order))
    counts = np.maximum(np.searchsorted(xyxy[order, 0], xyxy[order, 2]) - position - 1, 0)
    first = np.repeat(position, counts)
    second = first + 1 + np.arange(len(first)) - np.repeat(np.cumsum(counts) - counts, counts)
    first = order[first]
    second = order[second]
    overlap = (xyxy[first, 1] < xyxy[second, 3]) & (xyxy[second, 1] < xyxy[first, 3])
    return first[overlap], second[overlap]


def pairs_between(own_xyxy: Floats, other_xyxy: Floats) -> tuple[Mask, Mask, Floats]:
    """For each own box and other box that overlap, their two indices and their IoU."""
    count = len(own_xyxy)
    first, second = np.sort(overlapping_pairs(np.concatenate([own_xyxy, other_xyxy])), axis=0)
    across = (first < count) & (second >= count)
    own = first[across]
    other = second[across] - count
    return own, other, iou(own_xyxy[own], other_xyxy[other])


def partners(own_xyxy: Floats, other_xyxy: Floats, min_iou: float = 0.4) -> Mask:
    """For each box, the index of the other box that it mostly coincides with, or -1."""
    own, other, overlaps = pairs_between(own_xyxy, other_xyxy)
    order = np.argsort(overlaps)[np.sort(overlaps) > min_iou]
    found = np.full(len(own_xyxy), -1)
    found[own[order]] = other[order]
    return found


@dataclass(frozen=True, slots=True, eq=False)
class Heads:
    """Boxes, how sure each is to be a head and to be scabbed, and its lesion's share. NaN is not measured."""

    xyxy: Floats
    score: Floats
    scab_score: Floats
    lesion_pct: Floats = field(default_factory=lambda: np.zeros(0, np.float32))

    def __post_init__(self) -> None:
        if not len(self.lesion_pct):
            object.__setattr__(self, "lesion_pct", np.full(len(self.score), np.nan, np.float32))
        shapes = {self.score.shape, self.scab_score.shape, self.lesion_pct.shape}
        if self.xyxy.shape != (len(self.score), 4) or len(shapes) > 1:
            raise ValueError(f"Boxes {self.xyxy.shape} and scores {self.score.shape} do not go together.")

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, chosen: Mask | slice) -> Self:
        return type(self)(*(column[chosen] for column in self._columns))

    @property
    def _columns(self) -> tuple[Floats, ...]:
        return self.xyxy, self.score, self.scab_score, self.lesion_pct

    def at(self, xyxy: Floats) -> Self:
        """The same heads in other coordinates."""
        return replace(self, xyxy=xyxy)

    @classmethod
    def joined(cls, parts: Iterable[Self] = ()) -> Self:
        rows = [(np.zeros((0, 4), np.float32), *np.zeros((3, 0), np.float32))]
        rows += [part._columns for part in parts]
        return cls(*(np.concatenate(column) for column in zip(*rows, strict=True)))
