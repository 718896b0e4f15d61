"""The scale of the greenhouse test, on which a spikelet counts whole once part of it is diseased."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import atan2, cos, sin, sqrt
from typing import NamedTuple, Self

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.labels import LESION
from scabscope.spikes.result import Spike

# Less than this share of a spikelet's area may be the edge of a diseased neighbour.
_MIN_LESION_SHARE = 0.25
_USUAL_SPIKELETS = 18
_SAMPLES = 900
# A spike that has grown past the model's by more than about two spikelets has some that nobody counted.
_MIN_COUNTED_SHARE = 0.9


class _Samples(NamedTuple):
    """Evenly spread pixels of a spike's body, in the photo. Each stands for `area_px`."""

    x: Mask
    y: Mask
    is_lesion: Mask
    area_px: int

    @classmethod
    def of(cls, spike: Spike) -> Self:
        step_px = max(round(sqrt(spike.spike_px / _SAMPLES)), 1)
        classes = spike.sampled(step_px)
        rows, columns = np.nonzero(classes)
        left, top = spike.box_xyxy[:2]
        is_lesion = classes[rows, columns] == LESION
        return cls(left + step_px * columns, top + step_px * rows, is_lesion, step_px**2)

    def nearest(self, centres_xy: Iterable[tuple[float, float]]) -> Mask:
        """The index of each one's nearest centre."""
        centres = np.array(list(centres_xy))
        closeness = np.column_stack([self.x, self.y]) @ (2 * centres.T) - np.square(centres).sum(axis=1)
        indices: Mask = closeness.argmax(axis=1)
        return indices


def with_spikelets(spike: Spike) -> Spike:
    """With its diseased spikelets and their share. A spike that has any lesion has at least one."""
    if spike.visual_pct is not None:
        # A visual score is on this scale already, and says nothing of where the diseased ones are.
        return replace(spike, spikelet_xy=(), spikelet_is_diseased=(), spikelet_pct=spike.visual_pct)
    if not spike.packed_cells:
        return spike
    count = len(spike.spikelet_xy)
    if not spike.lesion_px:
        return replace(spike, spikelet_is_diseased=(False,) * count, spikelet_pct=0.0)
    samples = _Samples.of(spike)
    if not count:
        return replace(spike, spikelet_pct=100 * max(_share_along_axis(samples), 1 / _USUAL_SPIKELETS))
    owners = samples.nearest(spike.spikelet_xy)
    shares = np.bincount(owners, samples.is_lesion, count) / np.bincount(owners, minlength=count).clip(1)
    is_diseased = shares >= _MIN_LESION_SHARE
    is_diseased[shares.argmax()] = True
    diseased = tuple(is_diseased.tolist())
    return replace(spike, spikelet_is_diseased=diseased, spikelet_pct=100 * sum(diseased) / count)


def centres_within(
    holds: Callable[[Mask, Mask], Mask], area_px: int, found: Iterable[Spike]
) -> tuple[tuple[float, float], ...]:
    """The centres of the `found` spikelets that lie mostly in a corrected spike, if they make up all of it.

    `holds` tells which pixels, given by their x and y, are that spike's.
    """
    centres = list[tuple[float, float]]()
    counted_px = 0
    for spike in found:
        if not (count := len(spike.spikelet_xy)):
            continue
        samples = _Samples.of(spike)
        is_held = holds(samples.x, samples.y)
        if not is_held.any():
            continue
        owners = samples.nearest(spike.spikelet_xy)
        is_kept = 2 * np.bincount(owners, is_held, count) >= np.bincount(owners, minlength=count)
        centres += [centre for centre, keep in zip(spike.spikelet_xy, is_kept, strict=True) if keep]
        counted_px += int(is_held.sum()) * samples.area_px
    return tuple(centres) if counted_px >= _MIN_COUNTED_SHARE * area_px else ()


def _share_along_axis(samples: _Samples) -> float:
    """Where no spikelets were found, they are taken to lie evenly in two rows along the spike's bent axis.

    Which row starts is not known, so both ways are averaged. A mirrored spike then has the same share.
    """
    if len(samples.x) < _USUAL_SPIKELETS:
        return float(samples.is_lesion.any())
    along, is_left = _on_axis(samples)
    # A spikelet spans two steps of its own row.
    steps = _USUAL_SPIKELETS + 1
    places = np.minimum((along * steps).astype(int), steps - 1) + steps * is_left
    body = np.bincount(places, minlength=2 * steps).reshape(2, steps)
    lesion = np.bincount(places, samples.is_lesion, 2 * steps).reshape(2, steps)
    spikelet_body = body[:, 1:] + body[:, :-1]
    spikelet_lesion = lesion[:, 1:] + lesion[:, :-1]
    is_diseased = (spikelet_lesion >= _MIN_LESION_SHARE * spikelet_body)[spikelet_body > 0]
    return float(is_diseased.mean())


def _on_axis(samples: _Samples) -> tuple[Floats, Mask]:
    """How far along a parabola through the spike each sample lies, from 0 to 1, and on which side of it."""
    x = samples.x - samples.x.mean()
    y = samples.y - samples.y.mean()
    angle = atan2(2 * (x @ y), x @ x - y @ y) / 2
    length = cos(angle) * x + sin(angle) * y
    width = cos(angle) * y - sin(angle) * x
    powers = np.array([np.ones_like(length), length, length * length])
    curve = np.linalg.solve(powers @ powers.T, powers @ width)
    offset = width - curve @ powers
    slope = curve[1] + 2 * curve[2] * length
    # From the foot of each sample's normal, the arc length is close to this series.
    foot = length + offset * slope / (1 + slope * slope)
    arc = foot * np.sqrt(1 + np.square(curve[1] + 2 * curve[2] * foot) / 3)
    return (arc - arc.min()) / np.ptp(arc), offset > 0
