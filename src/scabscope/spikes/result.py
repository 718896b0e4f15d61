"""What grading finds in a photo."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Self

import numpy as np

from scabscope.core.arrays import Mask
from scabscope.core.errors import ScabscopeError
from scabscope.core.labels import IGNORE
from scabscope.core.results import Flag, Result, Status
from scabscope.core.severity import Severity

# The most pressing first.
SPIKE_FLAGS = (Flag.UNCERTAIN, Flag.NO_GREEN_TISSUE, Flag.BLURRED, Flag.CUT_OFF)
_REASONS = {
    Status.NO_SPIKE: "No spike in focus was found.",
    Status.SMUT: "Only smut was found, and scab cannot be measured on a smutted spike.",
}


def cell_edges(first: int, count: int, cell_px: float) -> Mask:
    """Where some rows or columns of a reduced picture start in the original, and where the last one ends."""
    edges: Mask = np.rint(np.arange(first, first + count + 1) * cell_px).astype(int)
    return edges


def packed(classes: Mask) -> bytes:
    return zlib.compress(classes.tobytes(), 1)


class Outlined:
    """Where a spike lies in its photo, whether or not it is measured."""

    __slots__ = ()
    number: int
    box_xyxy: tuple[int, int, int, int]
    # The classes at the size they were measured at, compressed, since a season has 100,000 spikes.
    packed_cells: bytes
    cell_wh: tuple[float, float]

    @property
    def mask(self) -> Mask:
        """The class of each pixel in the box: 0 is not this spike, 1 is healthy and 2 is lesion."""
        widths, heights = self._cell_sizes()
        return self.cells.repeat(widths, axis=1).repeat(heights, axis=0)

    @property
    def cells(self) -> Mask:
        """The mask at the size that it was measured at."""
        if not self.packed_cells:
            raise ScabscopeError("This spike's mask was not stored. Grade its photo again.")
        widths, heights = self._cell_sizes()
        return np.frombuffer(zlib.decompress(self.packed_cells), np.uint8).reshape(len(heights), len(widths))

    @property
    def window(self) -> tuple[slice, slice]:
        """The box's rows and columns in the upright photo."""
        left, top, right, bottom = self.box_xyxy
        return slice(top, bottom), slice(left, right)

    def _cell_sizes(self) -> list[Mask]:
        left, top, right, bottom = np.rint(np.divide(self.box_xyxy, self.cell_wh * 2)).astype(int).tolist()
        xs = cell_edges(left, right - left, self.cell_wh[0])
        ys = cell_edges(top, bottom - top, self.cell_wh[1])
        return [np.diff(xs), np.diff(ys)]


@dataclass(frozen=True, slots=True)
class Spike(Severity, Outlined):
    """One measured spike. Spikes are numbered from 1, left to right; `xmax` and `ymax` are exclusive."""

    number: int
    box_xyxy: tuple[int, int, int, int]
    doubt_pct: float
    flags: tuple[Flag, ...]
    # For a reviewed spike: what the model measured, if it found the spike, and the score typed in for it.
    model_pct: float | None = None
    visual_pct: float | None = None
    packed_cells: bytes = field(default=b"", repr=False, compare=False)
    cell_wh: tuple[float, float] = field(default=(1, 1), repr=False, compare=False)
    # The spikelets' centres in the upright photo, where the model found them, and which are diseased.
    spikelet_xy: tuple[tuple[float, float], ...] = field(default=(), repr=False)
    spikelet_is_diseased: tuple[bool, ...] = field(default=(), repr=False)
    spikelet_pct: float | None = None

    @property
    def spikelets(self) -> int | None:
        """How many show in the photo. None where they were not counted."""
        return len(self.spikelet_is_diseased) or None

    @property
    def diseased_spikelets(self) -> int | None:
        return sum(self.spikelet_is_diseased) if self.spikelets else None


@dataclass(frozen=True, slots=True)
class SmuttedSpike(Outlined):
    """A spike that is black with smut. It has no lesion and no grade, so its mask is 1 throughout."""

    number: int
    box_xyxy: tuple[int, int, int, int]
    spike_px: int
    packed_cells: bytes = field(default=b"", repr=False, compare=False)
    cell_wh: tuple[float, float] = field(default=(1, 1), repr=False, compare=False)

    @property
    def flags(self) -> tuple[Flag, ...]:
        return (Flag.SMUT,)


@dataclass(frozen=True, slots=True)
class PhotoResult(Result):
    """The spikes of one input, or the reason why it could not be measured.

    Those that are `smutted` are kept apart from the measured ones, and are numbered after them.
    """

    photo: str
    spikes: tuple[Spike, ...] = ()
    size_wh: tuple[int, int] = (0, 0)
    smutted: tuple[SmuttedSpike, ...] = ()

    @classmethod
    def of(cls, photo: str, found: Sequence[Spike], size_wh: tuple[int, int]) -> Self:
        """Number the spikes in their order, and set apart those that are flagged for smut."""
        measured = [spike for spike in found if Flag.SMUT not in spike.flags]
        black = [spike for spike in found if Flag.SMUT in spike.flags]
        spikes = tuple(replace(spike, number=number) for number, spike in enumerate(measured, start=1))
        smutted = tuple(
            SmuttedSpike(number, spike.box_xyxy, spike.spike_px, spike.packed_cells, spike.cell_wh)
            for number, spike in enumerate(black, start=len(spikes) + 1)
        )
        return cls(photo, spikes, size_wh, smutted)

    @property
    def name(self) -> str:
        return self.photo

    @property
    def status(self) -> Status:
        if self.error is not None:
            return Status.ERROR
        if self.spikes:
            return Status.OK
        return Status.SMUT if self.smutted else Status.NO_SPIKE

    @property
    def reason(self) -> str | None:
        return _REASONS.get(self.status, self.error)

    def classes(self) -> Mask:
        """The class of every pixel of the photo. Smut is neither healthy nor lesion, and is 255."""
        classes = np.zeros(self.size_wh[::-1], np.uint8)
        for spike in self.spikes:
            np.maximum(classes[spike.window], spike.mask, out=classes[spike.window])
        for smutted in self.smutted:
            classes[smutted.window][smutted.mask > 0] = IGNORE
        return classes

    def instances(self) -> Mask:
        """The spike number of every pixel of the photo."""
        numbers = np.zeros(self.size_wh[::-1], np.uint16)
        for spike in self.spikes:
            numbers[spike.window][spike.mask > 0] = spike.number
        return numbers

    def _figures(self) -> dict[str, Any]:
        flags = sorted({flag for spike in self.spikes for flag in spike.flags})
        doubt = max((spike.doubt_pct for spike in self.spikes), default=50)
        return {
            "count": len(self.spikes),
            "value": fmean(spike.lesion_pct for spike in self.spikes) if self.spikes else None,
            "grades": sorted({spike.grade for spike in self.spikes}),
            "flags": flags,
            "doubt": round(doubt + 100 * bool(flags) + 100 * (Flag.UNCERTAIN in flags), 2),
        }
