"""The results of one run of `scan`, and their tables."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from scabscope.core.frames import FrameResult
from scabscope.core.results import Status
from scabscope.formats.tables import Cell, Table
from scabscope.reports.placed import as_dataframe, with_plots

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.trials.nursery import Nursery

_FRAME_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("frame", "status", "reason"), str),
    **dict.fromkeys(("heads", "scabbed"), int),
    "incidence_pct": float,
    "flags": str,
    "head_px": float,
}
_HEAD_COLUMNS: dict[str, type] = {
    "frame": str,
    **dict.fromkeys(("xmin", "ymin", "xmax", "ymax"), int),
    **dict.fromkeys(("score", "scab_score"), float),
    "scabbed": int,
}


@dataclass(frozen=True, slots=True)
class Scanning:
    """One result an input, in order, and the hidden files and earlier results that were not scanned."""

    frames: tuple[FrameResult, ...]
    passed_over: tuple[Path, ...] = ()
    nursery: "Nursery | None" = None

    @property
    def status_counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.frames)

    @property
    def heads(self) -> int | None:
        return _total([result.heads for result in self.frames])

    @property
    def scabbed(self) -> int | None:
        return _total([result.scabbed for result in self.frames])

    @property
    def incidence_pct(self) -> float | None:
        """Over all heads of the frames that have an incidence."""
        judged = _total([result.heads for result in self.frames if result.incidence_pct is not None])
        return 100 * (self.scabbed or 0) / judged if judged else None

    def tables(self) -> dict[str, Table]:
        frames = [
            (
                *(result.frame, result.status.value, result.reason, result.heads, result.scabbed),
                *(result.incidence_pct, ";".join(result.flags), result.head_px),
            )
            for result in self.frames
        ]
        heads = (row for result in self.frames for row in _head_rows(result))
        tables = {"frames": Table(_FRAME_COLUMNS, frames), "heads": Table(_HEAD_COLUMNS, heads, decimals=4)}
        return with_plots(tables, self.nursery)

    def to_dataframe(self, table: str = "heads") -> "pd.DataFrame":
        """The rows of `heads.csv`, or of another table of the run such as `frames` or `plots`."""
        return as_dataframe(self.tables(), table)


def _total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def _head_rows(result: FrameResult) -> Iterator[tuple[Cell, ...]]:
    boxes, scabbed = result.boxes, result.is_scabbed
    scab = (
        [repeat(None)] * 2 if scabbed is None else [boxes.scab_score.tolist(), scabbed.astype(int).tolist()]
    )
    return zip(repeat(result.frame), *np.rint(boxes.xyxy).astype(int).T.tolist(), boxes.score.tolist(), *scab)
