"""What grading finds in a photo."""

import datetime
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from scabscope.core.severity import Severity

Clue: TypeAlias = Literal["auto", "exif", "column", "file", "folder", "qr"]


class Flag(StrEnum):
    """Why a spike's number deserves a look, the most pressing first."""

    UNCERTAIN = "uncertain"
    NO_GREEN_TISSUE = "no_green_tissue"
    BLURRED = "blurred"
    CUT_OFF = "cut_off"


class Status(StrEnum):
    """What became of one input."""

    OK = "ok"
    NO_SPIKE = "no_spike"
    NO_HEADS = "no_heads"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Spike(Severity):
    """One measured spike. Spikes are numbered from 1, left to right; `xmax` and `ymax` are exclusive."""

    number: int
    box_xyxy: tuple[int, int, int, int]
    doubt_pct: float
    flags: tuple[Flag, ...]
    # For a reviewed spike: what the model measured, if it found the spike, and the score typed in for it.
    model_pct: float | None = None
    visual_pct: float | None = None


@dataclass(frozen=True, slots=True)
class Placement:
    """The plot and day of a photo. `note` says how the plot was found, or why none was."""

    plot: str | None
    date: datetime.date | None
    note: str


@dataclass(frozen=True, slots=True)
class PhotoResult:
    """The spikes of one input, or the reason why it could not be measured."""

    photo: str
    spikes: tuple[Spike, ...] = ()
    error: str | None = None
    placement: Placement | None = None
    # For a reviewed photo: `accepted` or `corrected`, and the result before that.
    review: str | None = None
    model: "PhotoResult | None" = None

    @property
    def name(self) -> str:
        return self.photo

    @property
    def status(self) -> Status:
        if self.error is not None:
            return Status.ERROR
        return Status.OK if self.spikes else Status.NO_SPIKE

    @property
    def reason(self) -> str | None:
        """Why there is no measurement, where there is none."""
        return "No spike in focus was found." if self.status is Status.NO_SPIKE else self.error
