"""The results of one run of `grade`, and their tables."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from scabscope.core.results import PhotoResult, Spike, Status
from scabscope.formats.tables import Table

if TYPE_CHECKING:
    import pandas as pd

_PHOTO_COLUMNS: dict[str, type] = {"photo": str, "status": str, "reason": str, "spikes": int}
_SPIKE_COLUMNS: dict[str, type] = {
    "photo": str,
    **dict.fromkeys(("spike", "xmin", "ymin", "xmax", "ymax", "spike_px", "lesion_px"), int),
    "lesion_pct": float,
    "grade": int,
    "flags": str,
    "doubt_pct": float,
}


@dataclass(frozen=True, slots=True)
class Grading:
    """One result an input, in order, and the hidden files and earlier results that were not graded."""

    photos: tuple[PhotoResult, ...]
    passed_over: tuple[Path, ...] = ()

    @property
    def spikes(self) -> list[Spike]:
        """Every spike of every photo."""
        return [spike for result in self.photos for spike in result.spikes]

    @property
    def status_counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.photos)

    def tables(self) -> dict[str, Table]:
        photos = [
            (result.photo, result.status.value, result.reason, None if result.error else len(result.spikes))
            for result in self.photos
        ]
        spikes = [
            (
                *(result.photo, spike.number, *spike.box_xyxy, spike.spike_px, spike.lesion_px),
                *(spike.lesion_pct, spike.grade, ";".join(spike.flags), spike.doubt_pct),
            )
            for result in self.photos
            for spike in result.spikes
        ]
        return {"photos": Table(_PHOTO_COLUMNS, photos), "spikes": Table(_SPIKE_COLUMNS, spikes)}

    def to_dataframe(self, table: Literal["spikes", "photos"] = "spikes") -> "pd.DataFrame":
        """The rows of `spikes.csv` or `photos.csv`, unrounded."""
        return self.tables()[table].to_dataframe()
