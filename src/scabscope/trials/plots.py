"""`plots.csv`: a row for each plot and date, with the layout's columns beside what was measured."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from scabscope.core.results import Flag, PhotoResult
from scabscope.core.severity import GRADES
from scabscope.heads.result import FrameResult, HeadTally
from scabscope.io.layout import Layout
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.tables import Cell, Table
from scabscope.trials.quantities import Sample, incidence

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


def _graded(photos: Sequence[PhotoResult]) -> list[Cell]:
    """Wholly bleached spikes stay in: without them, the most susceptible entries would look resistant."""
    spikes = [spike for photo in photos for spike in photo.spikes]
    read = sum(photo.error is None for photo in photos)
    if not spikes:
        why = "no_spike" if read else "unreadable" if photos else "no_photo"
        return [read, 0 if read else None, *[None] * (len(GRADED.columns) - 3), why]
    sample, not_green = Sample(spikes), sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in spikes)
    return [
        *(read, len(spikes), sample.diseased, *incidence(sample.diseased, len(spikes))),
        *(sample.diseased_severity_pct, sample.fhb_index, *sample.grade_counts, sample.disease_index),
        *(sum(bool(spike.flags) for spike in spikes), not_green),
        "accepted" if all(photo.review for photo in photos if photo.spikes) else "",
        "possibly_ripe" if not_green == len(spikes) else "",
    ]


def awaiting_review(plots: Sheet) -> list[bool]:
    """The rows of a plot table whose values count only once a person has accepted them.

    A photo cannot tell a ripe plot from a wholly blighted one.
    """
    flags, reviews = (plots.columns.get(name, [""] * len(plots)) for name in ("flags", "review"))
    return [
        "possibly_ripe" in flag and review.casefold() != "accepted"
        for flag, review in zip(flags, reviews, strict=True)
    ]


def _is_judged(frame: FrameResult) -> bool:
    """A mapped frame may have no head of its own left, where other frames show all of its ground."""
    is_covered = frame.ground is not None and frame.heads == 0 and frame.is_scabbed is not None
    return frame.incidence_pct is not None or is_covered


def _scanned(frames: Sequence[FrameResult]) -> list[Cell]:
    """Where only some frames have an incidence, the counts are theirs."""
    judged = list(filter(_is_judged, frames))
    counts = ([getattr(frame, name) for frame in judged or frames] for name in ("heads", "scabbed"))
    heads, scabbed = (sum(filter(None, known)) if set(known) - {None} else None for known in counts)
    read = sum(frame.error is None for frame in frames)
    flags = {flag.value for frame in frames for flag in frame.flags}
    why = ";".join(sorted(flags)) if read else "unreadable" if frames else "no_photo"
    tally = sum((frame.tally for frame in judged), HeadTally())
    return [len(judged) or read, heads, scabbed, *tally_cells(tally), why]


def tally_cells(tally: HeadTally) -> list[Cell]:
    """The cells of `INDEX_COLUMNS`."""
    return [*incidence(tally.scabbed, tally.judged), tally.diseased_severity_pct, tally.fhb_index]


GRADED = Measures(
    {
        **dict.fromkeys(("photos", "spikes", "diseased"), int),
        **INDEX_COLUMNS,
        **{f"grade_{grade}": int for grade in GRADES},
        "disease_index": float,
        **dict.fromkeys(("flagged_spikes", "no_green_spikes"), int),
        "review": str,
        "flags": str,
    },
    _graded,
    TRAITS,
)
SCANNED = Measures(
    {**dict.fromkeys(("frames", "heads", "scabbed"), int), **INDEX_COLUMNS, "flags": str},
    _scanned,
    TRAITS,
)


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
