"""What grading finds in a photo."""

from dataclasses import dataclass

from scabscope.core.results import Flag, Result, Status
from scabscope.core.severity import Severity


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
class PhotoResult(Result):
    """The spikes of one input, or the reason why it could not be measured."""

    photo: str
    spikes: tuple[Spike, ...] = ()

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
