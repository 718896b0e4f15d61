"""Where each row of a table stands in its trial: entry, replicate, block, environment, plot and date."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from typing import Self

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import MISSING, folded, is_summary
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet


@dataclass(frozen=True, slots=True)
class Roles:
    """The columns that play each part."""

    entry: str
    traits: Sequence[str]
    rep: str | None = None
    block: str | None = None
    env: str | None = None
    date: str | None = None
    flowering: str | None = None
    fdk: str | None = None
    plot: Sequence[str] = ()

    @property
    def named(self) -> list[str]:
        single = (self.entry, self.rep, self.block, self.env, self.date, self.flowering, self.fdk)
        return [*filter(None, single), *self.traits, *self.plot]


@dataclass(frozen=True, slots=True)
class Plan:
    """One item a row. A part that the trial lacks is empty text. `days` put `dates` on a line."""

    entries: list[str]
    reps: list[str]
    blocks: list[str]
    envs: list[str]
    plots: list[str]
    dates: list[str]
    days: list[float]
    flowering: Floats | None

    def rows(self, chosen: Mask | list[int]) -> Self:
        lists = {item.name: getattr(self, item.name) for item in fields(self) if item.name != "flowering"}
        picked = {name: [values[row] for row in chosen] for name, values in lists.items()}
        return type(self)(**picked, flowering=None if self.flowering is None else self.flowering[chosen])


def plot_rows(sheet: Sheet, roles: Roles) -> tuple[Sheet, list[str]]:
    """The rows that are plots of an entry, and notes on those that are not."""
    entries, traits = sheet.texts(roles.entry), list(map(sheet.texts, roles.traits))
    rows, summaries = [], []
    for row, entry in enumerate(map(folded, entries)):
        rated = any(texts[row].casefold() not in MISSING for texts in traits)
        if is_summary(entry or next(iter(sheet.columns.values()))[row]):
            summaries.append(row)
        elif entry and not sheet.is_remark(row):
            rows.append(row)
        elif rated and not sheet.is_remark(row):
            raise InputError(f"{sheet.place(row)} has a value, but no entry in the column {roles.entry}.")
    if not rows:
        raise InputError(f"{sheet.origin} has no entry in the column {roles.entry}.")
    return sheet.rows(rows), [f"{sheet.place(row)} is a summary, and is left out." for row in summaries]


def read_plan(sheet: Sheet, roles: Roles, rated: Mask) -> tuple[Plan, list[str]]:
    """`rated` marks the rows with a value, which alone must be complete."""

    def require(name: str, blanks: Mask) -> None:
        if (lacking := np.flatnonzero(rated & blanks)).size:
            raise InputError(f"{sheet.place(lacking[0])} has a value, but nothing in the column {name}.")

    def factor(name: str | None) -> list[str]:
        if not name:
            return [""] * len(sheet)
        require(name, np.array(sheet.blanks(name)))
        return sheet.names(name)

    entries, reps, blocks, envs = sheet.names(roles.entry), *map(factor, (roles.rep, roles.block, roles.env))
    ids = roles.plot or list(filter(None, [sheet.find("plot", *columns.PLOT)]))
    plots = list(map(" ".join, zip(*map(sheet.names, ids), strict=True))) if ids else [""] * len(sheet)
    if rated[-1] and not plots[-1].strip() and sum(not plot.strip() for plot in plots) < len(plots) / 2:
        raise InputError(
            f"{sheet.place(len(sheet) - 1)} has a value, but no plot. If it is a summary, delete the row."
        )
    flowering = _flowering_days(sheet, roles.flowering) if roles.flowering else None
    plan = Plan(entries, reps, blocks, envs, plots, [""] * len(sheet), [np.nan] * len(sheet), flowering)
    if roles.date:
        dates, days = _day_numbers(sheet, roles.date, year=None)
        require(roles.date, np.isnan(days))
        return replace(plan, dates=dates, days=days.tolist()), []
    header, keys = sheet.find(*columns.DATE), list(zip(envs, plots, entries, strict=True))
    if not (
        header
        and ids
        and max(Counter(key for key, seen in zip(keys, rated, strict=True) if seen).values(), default=0) > 1
    ):
        return plan, []
    # Ratings of one plot on several days must never pass for replicates.
    dates, days = _day_numbers(sheet, header, year=None)
    rounds, days = _in_rounds(keys, dates, days, rated)
    note = "Some rounds of rating took several days. Each is analysed as one, under its first date."
    return replace(plan, dates=rounds, days=days.tolist()), [note] * (rounds != dates)


def _flowering_days(sheet: Sheet, name: str) -> Floats:
    return ratings(sheet, name) if sheet.holds_numbers(name) else _day_numbers(sheet, name, year=2000)[1]


def _day_numbers(sheet: Sheet, name: str, year: int | None) -> tuple[list[str], Floats]:
    """A column of dates, or of days from any start, as text and as numbers."""
    if sheet.holds_numbers(name):
        days = sheet.numbers(name)
        return ["" if np.isnan(day) else f"{day:g}" for day in days], days
    dates = sheet.dates(name, year)
    days = np.array([day.toordinal() if day else np.nan for day in dates])
    return [day.isoformat() if day else "" for day in dates], days


def _in_rounds(
    keys: Sequence[object], dates: list[str], days: Floats, rated: Mask
) -> tuple[list[str], Floats]:
    """Going through a nursery can take days. A round lasts until plots start to come up again."""
    on_day = defaultdict[float, list[int]](list)
    for row in np.flatnonzero(rated & ~np.isnan(days)).tolist():
        on_day[days[row]].append(row)
    first_of, seen, first = np.arange(len(days)), set[object](), None
    for _, rows in sorted(on_day.items()):
        if first is None or 2 * sum(keys[row] in seen for row in rows) > len(rows):
            first, seen = rows[0], set()
        seen.update(keys[row] for row in rows)
        first_of[rows] = first
    return [dates[row] for row in first_of], days[first_of]


def checks_in(sheet: Sheet, plan: Plan, named: Sequence[str]) -> list[str]:
    """The checks that the user names, or else those that the table marks."""
    spelled = {folded(entry): entry for entry in plan.entries}
    for name in named:
        if folded(name) not in spelled:
            near = ", ".join(spelled[key] for key in get_close_matches(folded(name), spelled, cutoff=0.5))
            raise InputError(
                f"The check {name} is not an entry of {sheet.origin}.{near and f' Near it: {near}.'}"
            )
    if named or not (header := sheet.find(*columns.CHECK)):
        return list(dict.fromkeys(spelled[folded(name)] for name in named))
    marked = (
        folded(text) in ("1", "yes", "y", "true", "x", "check", "control") for text in sheet.texts(header)
    )
    return list(
        dict.fromkeys(entry for entry, is_check in zip(plan.entries, marked, strict=True) if is_check)
    )
