"""The results of one run of `grade`, and their tables."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from scabscope.core.results import PhotoResult, Spike, Status
from scabscope.formats.tables import Table
from scabscope.reports.placed import as_dataframe, with_plots

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.trials.nursery import Nursery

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
    nursery: "Nursery | None" = None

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
        tables = {"photos": Table(_PHOTO_COLUMNS, photos), "spikes": Table(_SPIKE_COLUMNS, spikes)}
        return with_plots(tables, self.nursery)

    def to_dataframe(self, table: str = "spikes") -> "pd.DataFrame":
        """The rows of `spikes.csv`, or of another table of the run such as `photos` or `plots`, unrounded."""
        return as_dataframe(self.tables(), table)
