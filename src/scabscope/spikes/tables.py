"""The results of one run of `grade`, and their tables."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from scabscope.core.results import Status
from scabscope.io.tables import Cell, Table
from scabscope.report.placed import as_dataframe, with_plots
from scabscope.report.summary import RunSummary
from scabscope.spikes.result import PhotoResult, Spike

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.trials.nursery import Nursery

_PHOTO_COLUMNS: dict[str, type] = {
    "photo": str,
    "status": str,
    "reason": str,
    "spikes": int,
    "model_spikes": int,
    "review": str,
}
_SPIKE_COLUMNS: dict[str, type] = {
    "photo": str,
    **dict.fromkeys(("spike", "xmin", "ymin", "xmax", "ymax", "spike_px", "lesion_px"), int),
    "lesion_pct": float,
    "grade": int,
    "flags": str,
    **dict.fromkeys(("doubt_pct", "model_lesion_pct", "visual_pct"), float),
    "review": str,
}
_REVIEW_COLUMNS = ("model_spikes", "model_lesion_pct", "visual_pct", "review")


@dataclass(frozen=True, slots=True)
class Grading:
    """One result an input, in order. With an output folder, those of its earlier runs are among them."""

    photos: tuple[PhotoResult, ...]
    summary: RunSummary = field(default_factory=RunSummary)
    nursery: "Nursery | None" = None

    @property
    def spikes(self) -> list[Spike]:
        """Every spike of every photo."""
        return [spike for result in self.photos for spike in result.spikes]

    @property
    def passed_over(self) -> tuple[Path, ...]:
        return tuple(self.summary.passed_over)

    @property
    def status_counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.photos)

    def tables(self) -> dict[str, Table]:
        """Once any photo is reviewed, the model's own values stand in further columns."""
        photos: list[tuple[Cell, ...]] = []
        spikes: list[tuple[Cell, ...]] = []
        for result in self.photos:
            found = (None if one.error else len(one.spikes) for one in (result, result.model or result))
            photos.append((result.photo, result.status.value, result.reason, *found, result.review))
            spikes += [
                (
                    *(result.photo, spike.number, *spike.box_xyxy, spike.spike_px, spike.lesion_px),
                    *(
                        spike.lesion_pct,
                        spike.grade,
                        ";".join(spike.flags),
                        None if result.review else spike.doubt_pct,
                    ),
                    *(
                        spike.model_pct if result.review else spike.lesion_pct,
                        spike.visual_pct,
                        result.review,
                    ),
                )
                for spike in result.spikes
            ]
        tables = {"photos": Table(_PHOTO_COLUMNS, photos), "spikes": Table(_SPIKE_COLUMNS, spikes)}
        if not any(result.review for result in self.photos):
            tables = {name: table.without(_REVIEW_COLUMNS) for name, table in tables.items()}
        return self.summary.added_to(with_plots(tables, self.nursery))

    def to_dataframe(self, table: str = "spikes") -> "pd.DataFrame":
        """The rows of `spikes.csv`, or of another table of the run such as `photos` or `plots`, unrounded."""
        return as_dataframe(self.tables(), table)
