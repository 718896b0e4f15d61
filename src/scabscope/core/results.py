"""What the result of any input has, whether it was graded or scanned."""

import datetime
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, Self, TypeAlias

MatchBy: TypeAlias = Literal["auto", "exif", "column", "file", "folder", "qr"]


class Flag(StrEnum):
    """Why a spike's number deserves a look, or why a spike or a frame lacks one."""

    UNCERTAIN = "uncertain"
    POSSIBLE_LESION = "possible_lesion"
    NO_GREEN_TISSUE = "no_green_tissue"
    BLURRED = "blurred"
    CUT_OFF = "cut_off"
    SMUT = "smut"
    TOO_RIPE = "too_ripe"
    TOO_COARSE = "too_coarse"
    CLOSE_UP = "close_up"


FLAG_NOTES = {
    Flag.UNCERTAIN: "The model hesitates over much of this spike.",
    Flag.POSSIBLE_LESION: "Counted as healthy, but one spikelet may be diseased.",
    Flag.NO_GREEN_TISSUE: "Ripe or wholly blighted. One photo cannot tell which.",
    Flag.BLURRED: "Soft or small in the photo, so small lesions may be missed.",
    Flag.CUT_OFF: "Reaches the edge of the photo, or is mostly hidden. Only the visible part is measured.",
    Flag.SMUT: "Black with smut, which is not scab. It is not measured, and counts in no value.",
    Flag.TOO_RIPE: "The canopy is ripe, so scab cannot be told from ripening.",
    Flag.TOO_COARSE: "The pixels are too coarse to show wheat heads. Fly lower, or zoom in.",
    Flag.CLOSE_UP: "This shows a few spikes at most, not a row. Measure close-ups with `scabscope grade`.",
}


class Status(StrEnum):
    """What became of one input."""

    OK = "ok"
    NO_SPIKE = "no_spike"
    SMUT = "smut"
    NO_HEADS = "no_heads"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Placement:
    """The plot and day of a photo. `note` says how the plot was found, or why none was.

    Without a date, `day_words` are what its path says in place of one, such as `14 dpi`.
    """

    plot: str | None
    date: datetime.date | None
    note: str
    day_words: str = ""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Result(ABC):
    """After a review, `review` is `accepted` or `corrected`, and `model` is the result from before it."""

    error: str | None = None
    placement: Placement | None = None
    review: str | None = None
    model: Self | None = None

    @property
    @abstractmethod
    def name(self) -> str:
        """The input's name in the tables."""

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    @abstractmethod
    def reason(self) -> str | None:
        """Why there is no measurement, where there is none."""

    @abstractmethod
    def _figures(self) -> dict[str, Any]:
        """Its `count`, `value`, `grades` and `flags`, and a `doubt` that puts first what needs a look."""

    def summary(self) -> dict[str, Any]:
        """What the review page lists of it."""
        return self._figures() | {"status": self.status, "reason": self.reason, "review": self.review}
