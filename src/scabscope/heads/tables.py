"""The results of one run of `scan`, and their tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.results import Status
from scabscope.heads.corrections import partners, with_heads
from scabscope.heads.result import FrameResult, HeadTally
from scabscope.io.tables import Cell, Table
from scabscope.report.placed import as_dataframe, with_plots
from scabscope.report.summary import RunSummary

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.heads.maps.results import SurveyResults
    from scabscope.trials.nursery import Nursery

_POSITION = dict.fromkeys(("longitude", "latitude"), float)
_FRAME_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("frame", "status", "reason"), str),
    **dict.fromkeys(("heads", "scabbed"), int),
    **dict.fromkeys(("incidence_pct", "diseased_severity_pct", "fhb_index"), float),
    "flags": str,
    "head_px": float,
    "map_note": str,
    **_POSITION,
    **dict.fromkeys(("gsd_mm", "area_m2", "heads_per_m2", "scabbed_per_m2"), float),
    **dict.fromkeys(("counted_heads", "counted_scabbed", "model_heads", "model_scabbed"), int),
    "model_incidence_pct": float,
    "review": str,
}
_HEAD_COLUMNS: dict[str, type] = {
    "frame": str,
    **dict.fromkeys(("xmin", "ymin", "xmax", "ymax"), int),
    **dict.fromkeys(("score", "scab_score"), float),
    "scabbed": int,
    "lesion_pct": float,
    **_POSITION,
    "counted": int,
    "plot": str,
    "model_scabbed": int,
}
_REVIEW_COLUMNS = ("model_heads", "model_scabbed", "model_incidence_pct", "review")
_MILLIMETRES = dict.fromkeys(_POSITION, 8)


@dataclass(frozen=True, slots=True)
class Scanning:
    """One result an input, in order. With an output folder, those of its earlier runs are among them.

    Totals count ground that mapped frames share once.
    """

    frames: tuple[FrameResult, ...]
    summary: RunSummary = field(default_factory=RunSummary)
    nursery: "Nursery | None" = None
    mapped: "SurveyResults | None" = None

    @property
    def passed_over(self) -> tuple[Path, ...]:
        return tuple(self.summary.passed_over)

    @property
    def status_counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.frames)

    @property
    def heads(self) -> int | None:
        return _total([self._own(result).heads for result in self.frames])

    @property
    def scabbed(self) -> int | None:
        return _total([self._own(result).scabbed for result in self.frames])

    @property
    def incidence_pct(self) -> float | None:
        """Over all heads that could be told healthy or scabbed."""
        return self._tally.incidence_pct

    @property
    def diseased_severity_pct(self) -> float | None:
        return self._tally.diseased_severity_pct

    @property
    def fhb_index(self) -> float | None:
        return self._tally.fhb_index

    @property
    def _tally(self) -> HeadTally:
        return sum((self._own(result).tally for result in self.frames), HeadTally())

    def tables(self) -> dict[str, Table]:
        heads = (row for result in self.frames for row in self._head_rows(result))
        tables = {
            "frames": Table(
                _FRAME_COLUMNS, list(map(self._frame_row, self.frames)), decimals_of=_MILLIMETRES
            ),
            "heads": Table(_HEAD_COLUMNS, heads, decimals=4, decimals_of=_MILLIMETRES),
        }
        if not any(result.review for result in self.frames):
            tables = {name: table.without(_REVIEW_COLUMNS) for name, table in tables.items()}
        return self.summary.added_to(with_plots(tables, self.nursery))

    def to_dataframe(self, table: str = "heads") -> "pd.DataFrame":
        """The rows of `heads.csv`, or of another table of the run such as `frames` or `plots`."""
        return as_dataframe(self.tables(), table)

    def _own(self, result: FrameResult) -> FrameResult:
        """A frame without the heads that are counted from another."""
        if not self.mapped or (counted := self.mapped.counted.get(result.frame)) is None:
            return result
        return with_heads(result, counted)

    def _frame_row(self, result: FrameResult) -> list[Cell]:
        counts, own, model = (result.heads, result.scabbed), self._own(result), result.model or result
        placed: list[Cell] = [None] * 6
        if ground := result.ground:
            densities = (None if count is None else count / ground.area_m2 for count in counts)
            placed = [*ground.corners.mean(axis=0).tolist(), ground.gsd_mm, ground.area_m2, *densities]
        return [
            *(result.frame, result.status.value, result.reason, *counts, result.incidence_pct),
            *(result.diseased_severity_pct, result.fhb_index),
            *(";".join(result.flags), result.head_px, result.map_note, *placed, own.heads, own.scabbed),
            *(model.heads, model.scabbed, model.incidence_pct, result.review),
        ]

    def _head_rows(self, result: FrameResult) -> Iterator[tuple[Cell, ...]]:
        boxes, calls, mapped = result.boxes, result.scab_calls, self.mapped
        counted = mapped.counted.get(result.frame) if mapped else None
        model_calls = calls
        if result.model:
            model_calls = np.append(result.model.scab_calls, np.nan)[
                partners(boxes.xyxy, result.model.boxes.xyxy)
            ]
        return zip(
            repeat(result.frame),
            *np.rint(boxes.xyxy).astype(int).T.tolist(),
            boxes.score.tolist(),
            _known(boxes.scab_score, calls),
            _known(np.nan_to_num(calls).astype(int), calls),
            _known(result.lesion_pct.astype(float).round(1), result.lesion_pct),
            *(result.ground.heads.T.tolist() if result.ground else [repeat(None)] * 2),
            repeat(1) if counted is None else counted.astype(int).tolist(),
            mapped.plot_of.get(result.frame, repeat(None)) if mapped else repeat(None),
            _known(np.nan_to_num(model_calls).astype(int), model_calls),
        )


def _known(values: Floats, calls: Floats) -> list[Cell]:
    cells: list[Cell] = np.where(np.isnan(calls), None, values).tolist()  # type: ignore[call-overload]
    return cells


def _total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None
