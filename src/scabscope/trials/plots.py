"""`plots.csv`: a row for each plot and date, with the layout's columns beside what was measured."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from scabscope.io.layout import Layout
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.tables import Cell, Table

_T = TypeVar("_T")
INDEX_COLUMNS: dict[str, type] = dict.fromkeys(
    ("incidence_pct", "incidence_low_pct", "incidence_high_pct", "diseased_severity_pct", "fhb_index"), float
)
TRAITS = ("fhb_index", "incidence_pct", "diseased_severity_pct")


@dataclass(frozen=True, slots=True)
class Measures(Generic[_T]):
    """The measured columns of a plot table, their cells for one plot's results, and the traits to rank on."""

    columns: dict[str, type]
    cells: Callable[[Sequence[_T]], Sequence[Cell]]
    traits: tuple[str, ...]


def awaiting_review(plots: Sheet) -> list[bool]:
    """The rows of a plot table whose values count only once a person has accepted them.

    A photo cannot tell a ripe plot from a wholly blighted one.
    """
    flags, reviews = (plots.columns.get(name, [""] * len(plots)) for name in ("flags", "review"))
    return [
        "possibly_ripe" in flag and review.casefold() != "accepted"
        for flag, review in zip(flags, reviews, strict=True)
    ]


def plot_table(
    layout: Layout, found: Mapping[str, Sequence[tuple[date | None, _T]]], measures: Measures[_T]
) -> Table:
    """`found` has each plot's results with their dates. A plot that has none still gets a row."""
    own = layout_columns(layout, measures.columns)
    timed = any(layout.flowering)
    rows: list[list[Cell]] = []
    for row, plot in enumerate(layout.plots):
        by_day = defaultdict[date | None, list[_T]](list)
        for day, result in found.get(plot, ()):
            by_day[day].append(result)
        for day in sorted(by_day, key=lambda day: day or date.max) or [None]:
            described = [plot, day.isoformat() if day else None, *(texts[row] for texts in own.values())]
            age = [layout.days_after_flowering(row, day)] if timed else []
            rows.append([*described, *age, *measures.cells(by_day[day])])
    columns: dict[str, type] = dict.fromkeys(("plot", "date", *own), str)
    return Table(columns | ({"days_after_flowering": int} if timed else {}) | measures.columns, rows)


def layout_columns(layout: Layout, measured: Mapping[str, type]) -> dict[str, list[str]]:
    """A column whose name is taken is renamed.

    So is a bare `severity`, which has two meanings in the literature.
    """
    taken = set(map(header_key, ("plot", "date", "days_after_flowering", "severity", *measured)))
    return {
        f"layout_{name}" if header_key(name) in taken else name: texts
        for name, texts in layout.sheet.columns.items()
        if header_key(name) != "plot" or texts != layout.plots
    }
