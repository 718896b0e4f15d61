"""What scanning finds in a frame."""

from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import Heads
from scabscope.core.ground import Ground
from scabscope.core.results import Placement, Status


class FrameFlag(StrEnum):
    """Why a frame lacks a number."""

    TOO_RIPE = "too_ripe"
    TOO_COARSE = "too_coarse"


@dataclass(frozen=True, slots=True, eq=False)
class FrameResult:
    """The boxes of one input. Whatever could not be measured is None.

    `is_scabbed` has one value a box. `all_heads` is false for a model that boxes only scab.
    """

    frame: str
    boxes: Heads = field(default_factory=Heads.joined)
    is_scabbed: Mask | None = None
    all_heads: bool = True
    size_wh: tuple[int, int] | None = None
    head_px: float | None = None
    flags: tuple[FrameFlag, ...] = ()
    error: str | None = None
    placement: Placement | None = None
    ground: Ground | None = None
    # How the frame was put on the ground, or why it was not.
    map_note: str | None = None
    # For a reviewed frame: `accepted` or `corrected`, and the result before that.
    review: str | None = None
    model: "FrameResult | None" = None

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
        return int(np.isfinite(self.scab_calls).sum()) if self.heads else 0

    @property
    def incidence_pct(self) -> float | None:
        return 100 * (self.scabbed or 0) / judged if (judged := self.judged) else None

    @property
    def reason(self) -> str | None:
        """Why there is no incidence, where there is none."""
        if self.error is not None or self.incidence_pct is not None:
            return self.error
        if FrameFlag.TOO_COARSE in self.flags:
            return "The pixels are too coarse to show wheat heads. Fly lower, or zoom in."
        if not self.all_heads:
            return "This model boxes scab only, and counts no healthy heads."
        if not self.heads:
            return "No wheat head was found."
        if FrameFlag.TOO_RIPE in self.flags:
            return "The canopy is ripe, so scab cannot be told from ripening."
        return "This model counts heads only."

    @property
    def is_counted(self) -> bool:
        return self.error is None and FrameFlag.TOO_COARSE not in self.flags
