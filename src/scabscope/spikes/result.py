"""What grading finds in a photo."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Self

import cv2
import numpy as np

from scabscope.core.arrays import Mask
from scabscope.core.errors import ScabscopeError
from scabscope.core.labels import IGNORE
from scabscope.core.results import Flag, Result, Status
from scabscope.core.severity import Severity
from scabscope.imaging.warp import Window

# The most pressing first.
SPIKE_FLAGS = (Flag.UNCERTAIN, Flag.POSSIBLE_LESION, Flag.NO_GREEN_TISSUE, Flag.BLURRED, Flag.CUT_OFF)
_REASONS = {
    Status.NO_SPIKE: "No spike in focus was found.",
    Status.SMUT: "Every spike that would count is black with smut, so no scab was measured.",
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
    spike_px: int
    # The classes at the size they were measured at, compressed, since a season has 100,000 spikes.
    packed_cells: bytes
    cell_wh: tuple[float, float]

    @property
    def mask(self) -> Mask:
        """The class of each pixel in the box: 0 is not this spike, 1 is healthy and 2 is lesion."""
        widths, heights = self._cell_sizes()
        return self._unpacked(widths, heights).repeat(widths, axis=1).repeat(heights, axis=0)

    @property
    def cells(self) -> Mask:
        """The mask at the size that it was measured at."""
        return self._unpacked(*self._cell_sizes())

    @property
    def window(self) -> tuple[slice, slice]:
        """The box's rows and columns in the upright photo."""
        left, top, right, bottom = self.box_xyxy
        return slice(top, bottom), slice(left, right)

    def sampled(self, step_px: int) -> Mask:
        """`mask[::step_px, ::step_px]`, without the time that the whole mask takes."""
        widths, heights = self._cell_sizes()
        rows = np.arange(len(heights)).repeat(heights)[::step_px]
        columns = np.arange(len(widths)).repeat(widths)[::step_px]
        return self._unpacked(widths, heights).take(rows, axis=0).take(columns, axis=1)

    def on_picture(self, shape: tuple[int, ...], size_wh: tuple[int, int]) -> tuple[Window, Mask]:
        """Its window in a reduced copy of its photo, which has that `shape`, and its classes there."""
        picture_wh = np.array(shape[1::-1])
        corners = np.rint(np.reshape(self.box_xyxy, (2, 2)) * picture_wh / size_wh).astype(int)
        left, top = np.minimum(corners[0], picture_wh - 1).tolist()
        right, bottom = np.clip(corners[1], (left + 1, top + 1), picture_wh).tolist()
        classes = cv2.resize(self.cells, (right - left, bottom - top), interpolation=cv2.INTER_NEAREST)
        return (slice(top, bottom), slice(left, right)), classes

    def _unpacked(self, widths: Mask, heights: Mask) -> Mask:
        if not self.packed_cells:
            raise ScabscopeError("This spike's mask was not stored. Grade its photo again.")
        return np.frombuffer(zlib.decompress(self.packed_cells), np.uint8).reshape(len(heights), len(widths))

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


def mean_spikelet_pct(spikes: Sequence[Spike]) -> float | None:
    """None if any spike lacks its share, since the others are no random sample."""
    shares = [spike.spikelet_pct for spike in spikes if spike.spikelet_pct is not None]
    return fmean(shares) if shares and len(shares) == len(spikes) else None


@dataclass(frozen=True, slots=True)
class PhotoResult(Result):
    """The spikes of one input, or the reason why it could not be measured.

    Only `spikes` count. Those that are `smutted` are numbered after them. Where only `one_spike` is to
    count, all but the photo's subject are `left_out`, and come last.
    """

    photo: str
    spikes: tuple[Spike, ...] = ()
    size_wh: tuple[int, int] = (0, 0)
    smutted: tuple[SmuttedSpike, ...] = ()
    left_out: tuple[Spike | SmuttedSpike, ...] = ()
    one_spike: bool = False

    @classmethod
    def of(cls, photo: str, found: Sequence[Spike], size_wh: tuple[int, int]) -> Self:
        """Number the spikes in their order, and set apart those that are flagged for smut."""
        sorted_out = [
            SmuttedSpike(spike.number, spike.box_xyxy, spike.spike_px, spike.packed_cells, spike.cell_wh)
            if Flag.SMUT in spike.flags
            else spike
            for spike in found
        ]
        sorted_out.sort(key=lambda spike: isinstance(spike, SmuttedSpike))
        return cls(photo, size_wh=size_wh).holding(sorted_out, one_spike=False)

    def holding(self, found: Sequence[Spike | SmuttedSpike], *, one_spike: bool) -> Self:
        """With these spikes, numbered in their order. With `one_spike`, the first is the subject."""
        numbered = [replace(spike, number=number) for number, spike in enumerate(found, start=1)]
        counted = numbered[:1] if one_spike else numbered
        return replace(
            self,
            spikes=tuple(spike for spike in counted if isinstance(spike, Spike)),
            smutted=tuple(spike for spike in counted if isinstance(spike, SmuttedSpike)),
            left_out=tuple(numbered[len(counted) :]),
            one_spike=one_spike,
        )

    @property
    def counted(self) -> tuple[Spike | SmuttedSpike, ...]:
        """The spikes that have a row in `spikes.csv`."""
        return (*self.spikes, *self.smutted)

    @property
    def found(self) -> tuple[Spike | SmuttedSpike, ...]:
        """Every spike by its number, whether it counts or not."""
        return (*self.counted, *self.left_out)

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
        """The class of every pixel of the photo. A spike that does not count is 255."""
        classes = np.zeros(self.size_wh[::-1], np.uint8)
        for spike in self.spikes:
            np.maximum(classes[spike.window], spike.mask, out=classes[spike.window])
        for other in (*self.smutted, *self.left_out):
            classes[other.window][other.mask > 0] = IGNORE
        return classes

    def instances(self) -> Mask:
        """The spike number of every pixel of the photo."""
        numbers = np.zeros(self.size_wh[::-1], np.uint16)
        for spike in self.spikes:
            numbers[spike.window][spike.mask > 0] = spike.number
        return numbers

    def _figures(self) -> dict[str, Any]:
        flags = sorted({flag for spike in self.counted for flag in spike.flags})
        doubt = max((spike.doubt_pct for spike in self.spikes), default=50)
        return {
            "count": len(self.spikes),
            "value": fmean(spike.lesion_pct for spike in self.spikes) if self.spikes else None,
            "spikelet_pct": mean_spikelet_pct(self.spikes),
            "grades": sorted({spike.grade for spike in self.spikes}),
            "flags": flags,
            "doubt": round(doubt + 100 * bool(flags) + 100 * (Flag.UNCERTAIN in flags), 2),
        }
