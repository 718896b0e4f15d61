"""`plots.csv`: a row for each plot and date, with the layout's columns beside what was measured."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from scabscope.io.layout import Layout, days_after
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.tables import Cell, Row, Table
from scabscope.trials.quantities import INCIDENCE

_T = TypeVar("_T")
INDEX_COLUMNS: dict[str, type] = dict.fromkeys((*INCIDENCE, "diseased_severity_pct", "fhb_index"), float)
TRAITS = ("fhb_index", "incidence_pct", "diseased_severity_pct")
SPIKELET_TRAIT = "spikelet_pct"


@dataclass(frozen=True, slots=True)
class Measures(Generic[_T]):
    """The measured columns of a plot table, and their cells for one plot's results on one day."""

    columns: dict[str, type]
    cells: Callable[[Sequence[_T]], Row]


def awaiting_review(plots: Sheet) -> list[bool]:
    """The rows that count only once accepted, since a photo cannot tell ripe from wholly blighted."""
    flags = plots.columns.get("flags", [""] * len(plots))
    reviews = map(str.casefold, plots.columns.get("review", [""] * len(plots)))
    return [
        "possibly_ripe" in flag and review != "accepted" for flag, review in zip(flags, reviews, strict=True)
    ]


def plot_table(
    layout: Layout, found: Mapping[str, Sequence[tuple[date | None, _T]]], measures: Measures[_T]
) -> Table:
    """`found` has each plot's results with their dates. A plot that has none still gets a row."""
    # A bare `severity` is renamed too, since it has two meanings in the literature.
    taken = set(map(header_key, ("plot", "date", "days_after_flowering", "severity", *measures.columns)))
    own = {
        f"layout_{name}" if header_key(name) in taken else name: texts
        for name, texts in layout.sheet.columns.items()
        if header_key(name) != "plot" or texts != layout.plots
    }
    rows = []
    for row, plot in enumerate(layout.plots):
        by_day = defaultdict[date | None, list[_T]](list)
        for day, result in found.get(plot, ()):
            by_day[day].append(result)
        for day in sorted(by_day, key=lambda day: day or date.max) or [None]:
            cells: dict[str, Cell] = {name: texts[row] for name, texts in own.items()}
            cells["days_after_flowering"] = days_after(layout.flowering[row], day)
            rows.append(
                {"plot": plot, "date": str(day) if day else None, **cells, **measures.cells(by_day[day])}
            )
    columns: dict[str, type] = dict.fromkeys(("plot", "date", *own), str)
    timed = {"days_after_flowering": int} if any(layout.flowering) else {}
    return Table(columns | timed | measures.columns, rows)
