"""What scanning finds in a frame."""

import operator
from dataclasses import astuple, dataclass, field, replace
from typing import Any, Self

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import Heads
from scabscope.core.results import FLAG_NOTES, Flag, Result, Status
from scabscope.geo.ground import Ground


@dataclass(frozen=True, slots=True)
class HeadTally:
    """Sums over heads, which add up over frames.

    Of the `judged` heads, `measured` were large enough for a severity. `lesions` of those are scabbed.
    """

    judged: int = 0
    scabbed: int = 0
    measured: int = 0
    lesions: int = 0
    lesion_pct_sum: float = 0

    @classmethod
    def of(cls, calls: Floats, lesion_pct: Floats) -> Self:
        return cls(
            judged=int(np.isfinite(calls).sum()),
            scabbed=int((calls == 1).sum()),
            measured=int(np.isfinite(lesion_pct).sum()),
            lesions=int((lesion_pct > 0).sum()),
            lesion_pct_sum=float(np.nansum(lesion_pct, dtype=float)),
        )

    def __add__(self, other: Self) -> Self:
        return type(self)(*map(operator.add, astuple(self), astuple(other)))

    @property
    def incidence_pct(self) -> float | None:
        return 100 * self.scabbed / self.judged if self.judged else None

    @property
    def diseased_severity_pct(self) -> float | None:
        return self.lesion_pct_sum / self.lesions if self.lesions else None

    @property
    def fhb_index(self) -> float | None:
        """Incidence times the severity of the diseased heads, over 100."""
        if not self.scabbed:
            return 0.0 if self.measured else None
        return self.lesion_pct_sum / self.lesions * self.scabbed / self.judged if self.lesions else None


@dataclass(frozen=True, slots=True, eq=False)
class FrameResult(Result):
    """The boxes of one input. Whatever could not be measured is None.

    `is_scabbed` has one value a box. `all_heads` is false for a model that boxes only scab.
    """

    frame: str
    boxes: Heads = field(default_factory=Heads.joined)
    is_scabbed: Mask | None = None
    all_heads: bool = True
    size_wh: tuple[int, int] | None = None
    head_px: float | None = None
    flags: tuple[Flag, ...] = ()
    ground: Ground | None = None
    # How the frame was put on the ground, or why it was not.
    map_note: str | None = None

    @property
    def name(self) -> str:
        return self.frame

    @property
    def status(self) -> Status:
        if self.error is not None:
            return Status.ERROR
        return Status.OK if len(self.boxes) else Status.NO_HEADS

    @property
    def heads(self) -> int | None:
        return len(self.boxes) if self.all_heads and self.is_counted else None

    @property
    def scabbed(self) -> int | None:
        return int(self.is_scabbed.sum()) if self.is_scabbed is not None and self.is_counted else None

    @property
    def scab_calls(self) -> Floats:
        """For each box 1 or 0, or NaN where scab cannot be told, as in the ripe parts of a mosaic."""
        calls = np.nan if self.is_scabbed is None else self.is_scabbed
        return np.where(np.isnan(self.boxes.scab_score), np.nan, calls)

    @property
    def judged(self) -> int:
        """How many heads are known to be healthy or scabbed."""
        return self.tally.judged

    @property
    def incidence_pct(self) -> float | None:
        return self.tally.incidence_pct

    @property
    def lesion_pct(self) -> Floats:
        """For each box: 0 if it is healthy, and NaN where its lesion was not measured."""
        calls = self.scab_calls
        if np.isnan(self.boxes.lesion_pct).all():
            return self.boxes.lesion_pct
        measured = np.where(calls == 0, 0, self.boxes.lesion_pct)
        # A head that a person called scabbed has a lesion, though the model saw none.
        return np.where(np.isnan(calls) | ((calls == 1) & (measured == 0)), np.nan, measured)

    @property
    def tally(self) -> HeadTally:
        return HeadTally.of(self.scab_calls, self.lesion_pct) if self.heads else HeadTally()

    @property
    def diseased_severity_pct(self) -> float | None:
        return self.tally.diseased_severity_pct

    @property
    def fhb_index(self) -> float | None:
        return self.tally.fhb_index

    @property
    def reason(self) -> str | None:
        if self.error is not None or self.incidence_pct is not None:
            return self.error
        for flag in (Flag.TOO_COARSE, Flag.CLOSE_UP):
            if flag in self.flags:
                return FLAG_NOTES[flag]
        if not self.all_heads:
            return "This model boxes scab only, and counts no healthy heads."
        if not self.heads:
            return "No wheat head was found. Measure close-ups of single spikes with `scabscope grade`."
        if Flag.TOO_RIPE in self.flags:
            return FLAG_NOTES[Flag.TOO_RIPE]
        return "This model counts heads only."

    @property
    def is_counted(self) -> bool:
        return self.error is None and not {Flag.TOO_COARSE, Flag.CLOSE_UP} & set(self.flags)

    def only(self, chosen: Mask) -> Self:
        """The frame with some of its heads."""
        is_scabbed = None if self.is_scabbed is None else self.is_scabbed[chosen]
        return replace(self, boxes=self.boxes[chosen], is_scabbed=is_scabbed)

    def _figures(self) -> dict[str, Any]:
        unsure = float((abs(self.boxes.scab_score - 0.5) < 0.25).mean()) if len(self.boxes) else 0
        return {
            "count": self.heads,
            "value": self.incidence_pct,
            "fhb_index": self.fhb_index,
            "grades": [],
            "flags": list(self.flags),
            "doubt": round(100 * (bool(self.flags) + unsure), 2),
        }
