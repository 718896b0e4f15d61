"""What a layout adds to a run of `grade` or `scan`: plots, and entries ranked on them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self, TypeVar

import numpy as np

from scabscope.core.errors import InputError
from scabscope.core.results import Placement, Result
from scabscope.io import columns
from scabscope.io.layout import Layout
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.io.sites import site_column
from scabscope.io.tables import Table
from scabscope.trials.design import Roles
from scabscope.trials.plots import SPIKELET_TRAIT, TRAITS, Measures, awaiting_review, plot_table
from scabscope.trials.trial import Trial, run_trial

_Result = TypeVar("_Result", bound=Result)


@dataclass(frozen=True, slots=True)
class Nursery:
    """`placements` are by photo. There is no `trial` where the layout names no entries."""

    layout: Layout
    plots: Table
    traits: tuple[str, ...]
    placements: Mapping[str, Placement]
    trial: Trial | None
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, layout: Layout, results: Mapping[str, _Result], measures: Measures[_Result]) -> Self:
        placements = {name: result.placement for name, result in results.items() if result.placement}
        found = defaultdict[str, list[tuple[date | None, _Result]]](list)
        for name, placement in placements.items():
            if placement.plot is not None:
                found[placement.plot].append((placement.date, results[name]))
        plots = plot_table(layout, found, measures)
        if not (mixed := _of_several_days(placements.values())):
            return cls.of_plots(layout, plots, placements)
        # Scab grows from day to day, so a mean over several says nothing.
        emptied = dict.fromkeys(measures.columns) | {"flags": "mixed_dates"}
        rows = [{**row, **emptied} if row["plot"] in mixed and not row["date"] else row for row in plots.rows]
        nursery = cls.of_plots(layout, replace(plots, rows=rows), placements)
        plot, words = next(iter(mixed.items()))
        note = (
            f"Plots whose undated photos seem to be of different days get no values: {len(mixed):,}. "
            f"Those of {plot} are called {' and '.join(map(repr, sorted(words)[:2]))}. "
            "Put a date such as 2026-06-21 into the names of their folders, and give them again."
        )
        return replace(nursery, notes=(*nursery.notes, note))

    @classmethod
    def of_plots(cls, layout: Layout, plots: Table, placements: Mapping[str, Placement]) -> Self:
        sheet = replace(Sheet.of("plots.csv", plots), aliases=layout.sheet.aliases)
        # Heads too small for a severity are ranked on their incidence alone.
        lacks_index = any(sheet.columns["incidence_pct"]) and not any(sheet.columns["fhb_index"])
        traits: tuple[str, ...] = ("incidence_pct",) if lacks_index else TRAITS
        # In a scan, a column of that name is the layout's own text.
        if plots.columns.get(SPIKELET_TRAIT) is float and any(sheet.columns[SPIKELET_TRAIT]):
            traits += (SPIKELET_TRAIT,)
        entry = layout.entry_column and sheet.find(f"layout_{layout.entry_column}", layout.entry_column)
        trial = _trial(layout, sheet, entry, traits) if entry else None
        notes = () if trial else _unranked_notes(layout, sheet)
        return cls(layout, plots, traits, placements, trial, (*layout.sheet.notes, *notes))

    def beside(self, model: "Nursery | None") -> Self:
        """With the values that the plots had before any correction, in further columns before the flags."""
        assert model
        before = {
            (row["plot"], row["date"]): {f"model_{trait}": row.get(trait) for trait in self.traits}
            for row in model.plots.rows
        }
        added = {f"model_{trait}": float for trait in self.traits} | {"flags": str}
        plots = self.plots.without(["flags"])
        plots = plots.with_columns(added, lambda row: before.get((row["plot"], row["date"]), {}))
        return replace(self, plots=plots)

    @property
    def unmatched(self) -> dict[str, str]:
        """The photos that have no plot, and why."""
        return {name: placement.note for name, placement in self.placements.items() if placement.plot is None}

    @property
    def without_photo(self) -> list[str]:
        return [str(row["plot"]) for row in self.plots.rows if row["flags"] in ("no_photo", "not_seen")]

    @property
    def escapes(self) -> set[tuple[str, str]]:
        """The plots and dates whose spikes without a symptom are likely escapes."""
        if not (self.trial and "escapes" in self.trial.design):
            return set()
        last = self.trial.design.query("escapes > 0")
        return set(zip(last["plot"], last["date"], strict=True))

    def tables(self) -> dict[str, Table]:
        return {"plots": self.plots} | (self.trial.tables() if self.trial else {})


def _of_several_days(placements: Iterable[Placement]) -> dict[str, set[str]]:
    """The plots whose undated photos are called by different days, and those words."""
    words_of = defaultdict[str, set[str]](set)
    for placement in placements:
        if placement.plot and placement.day_words:
            words_of[placement.plot].add(placement.day_words)
    return {plot: words for plot, words in words_of.items() if len(words) > 1}


def _unranked_notes(layout: Layout, plots: Sheet) -> tuple[str, ...]:
    note = (
        f"No entries are ranked, since no column of {layout.sheet.origin} is known to name them. "
        f"Name it with --entry. The columns are: {', '.join(list(layout.sheet.columns)[:60])}."
    )
    if any(awaiting_review(plots)):
        return note, "Plots that may be ripe are not exported until you accept their photos."
    return (note,)


def _trial(layout: Layout, sheet: Sheet, entry: str, traits: Sequence[str]) -> Trial | None:
    """The design is read off the layout's columns, where they are filled in for every entry."""
    named = [row for row, is_blank in enumerate(sheet.blanks(entry)) if not is_blank]
    if not named:
        return None
    notes = []
    if len(named) < len(sheet):
        notes.append(f"{len(sheet) - len(named):,} rows of plots.csv have no {entry}, and are not ranked.")
    sheet = sheet.rows(named)
    roles = dict[str, Any]()
    headers = {
        "rep": sheet.find(*columns.REP),
        "block": sheet.find(*columns.BLOCK),
        "env": site_column(sheet),
        "row": sheet.find(*columns.ROW),
        "column": sheet.find(*columns.COLUMN),
    }
    for role, header in headers.items():
        if header and not any(sheet.blanks(header)):
            roles[role] = header
        elif header and not all(sheet.blanks(header)):
            notes.append(f"The column {header} has empty cells, so the analysis does without it.")
    if (
        "rep" not in roles
        and "block" in roles
        and _is_complete(sheet.names(entry), sheet.names(roles["block"]))
    ):
        roles["rep"] = roles.pop("block")
    kernels = _readable(layout.sheet, columns.KERNELS, notes)
    toxin = _readable(layout.sheet, columns.TOXIN, notes)
    chosen = Roles(entry, [*traits, *filter(None, [toxin])], fdk=kernels, **roles)
    return run_trial(sheet, chosen, notes=notes, point_inoculated=layout.point_inoculated)


def _readable(layout: Sheet, names: Sequence[str], notes: list[str]) -> str | None:
    """A layout's column of harvest results. One that cannot be read must not stop the photos' ranking."""
    header = layout.find(*names)
    try:
        return header if header and not np.isnan(ratings(layout, header)).all() else None
    except InputError as error:
        notes.append(f"{header} is not in the selection, but scabscope trial can add it. {error}")
        return None


def _is_complete(entries: list[str], blocks: list[str]) -> bool:
    return len(set(zip(entries, blocks, strict=True))) == len(set(entries)) * len(set(blocks))
