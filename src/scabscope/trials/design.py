"""Where each row of a table stands in its trial: entry, replicate, block, environment, plot and date."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np
import pandas as pd

from scabscope.core.arrays import Mask
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import MISSING, folded, is_summary
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet

PLACE = ["env", "entry", "rep", "block", "plot"]
_CHECK_MARKS = ("1", "yes", "y", "true", "x", "check", "control")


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


def plot_rows(sheet: Sheet, roles: Roles, notes: list[str]) -> Sheet:
    """The rows that are plots of an entry."""
    entries = sheet.texts(roles.entry)
    traits = list(map(sheet.texts, roles.traits))
    rows = []
    for row, entry in enumerate(entries):
        if is_summary(entry or sheet.first_cell(row)):
            notes.append(f"{sheet.place(row)} is a summary, and is left out.")
        elif entry and not sheet.is_remark(row):
            rows.append(row)
        elif not sheet.is_remark(row) and any(texts[row].casefold() not in MISSING for texts in traits):
            raise InputError(f"{sheet.place(row)} has a value, but no entry in the column {roles.entry}.")
    if not rows:
        raise InputError(f"{sheet.origin} has no entry in the column {roles.entry}.")
    return sheet.rows(rows)


def read_design(sheet: Sheet, roles: Roles, rated: Mask, notes: list[str]) -> pd.DataFrame:
    """A row for each of the sheet's. Those that are `rated` must be complete. A lacking part is empty."""

    def require(name: str, blanks: Sequence[bool]) -> None:
        if (lacking := np.flatnonzero(rated & blanks)).size:
            raise InputError(f"{sheet.place(lacking[0])} has a value, but nothing in the column {name}.")

    design = pd.DataFrame({"entry": sheet.names(roles.entry), "date": "", "day": np.nan})
    for part in ("rep", "block", "env"):
        if name := getattr(roles, part):
            require(name, sheet.blanks(name))
        design[part] = sheet.names(name) if name else ""
    ids = roles.plot or list(filter(None, [sheet.find("plot", *columns.PLOT)]))
    design["plot"] = list(map(" ".join, zip(*map(sheet.names, ids), strict=True))) if ids else ""
    unnamed = design["plot"].str.strip() == ""
    if rated[-1] and unnamed.iloc[-1] and unnamed.mean() < 0.5:
        raise InputError(f"{sheet.place(-1)} has a value, but no plot. If it is a summary, delete the row.")
    if roles.flowering and sheet.holds_numbers(roles.flowering):
        design["flowering"] = ratings(sheet, roles.flowering)
    elif roles.flowering:
        design["flowering"] = _dated(sheet, roles.flowering, year=2000)["day"]
    header = sheet.find(*columns.DATE)
    if roles.date:
        design[["date", "day"]] = _dated(sheet, roles.date)
        require(roles.date, design["day"].isna().tolist())
    elif header and ids and design[rated].duplicated(["env", "plot", "entry"]).any():
        # Ratings of one plot on several days must never pass for replicates.
        design[["date", "day"]] = _dated(sheet, header)
        _join_rounds(design, rated, notes)
    return design


def _dated(sheet: Sheet, name: str, year: int | None = None) -> pd.DataFrame:
    """A column of dates, or of days from any start, as text and as numbers."""
    if sheet.holds_numbers(name):
        days = sheet.numbers(name)
        return pd.DataFrame({"date": ["" if np.isnan(day) else f"{day:g}" for day in days], "day": days})
    dated = [(str(day), day.toordinal()) if day else ("", np.nan) for day in sheet.dates(name, year)]
    return pd.DataFrame(dated, columns=["date", "day"])


def _join_rounds(design: pd.DataFrame, rated: Mask, notes: list[str]) -> None:
    """Going through a nursery can take days. A round lasts until plots start to come up again."""
    seen = set[int]()
    for _, plots in design[rated].groupby(["env", "plot", "entry"]).ngroup().groupby(design["day"]):
        if not seen or plots.isin(seen).mean() > 0.5:
            seen.clear()
            first = design.loc[plots.index[0], ["date", "day"]].tolist()
        else:
            design.loc[plots.index, ["date", "day"]] = first
            notes.append("Some rounds took several days. Each is analysed as one, under its first date.")
        seen.update(plots)


def checks_in(sheet: Sheet, entries: "pd.Series[str]", named: Sequence[str]) -> list[str]:
    """The checks that the user names, or else those that the table marks."""
    spelled = {folded(entry): entry for entry in entries.unique()}
    for name in named:
        if folded(name) not in spelled:
            near = ", ".join(spelled[key] for key in get_close_matches(folded(name), spelled, cutoff=0.5))
            hint = f" Near it: {near}." if near else ""
            raise InputError(f"The check {name} is not an entry of {sheet.origin}.{hint}")
    if named or not (header := sheet.find(*columns.CHECK)):
        return list(dict.fromkeys(spelled[folded(name)] for name in named))
    return list(entries[[folded(text) in _CHECK_MARKS for text in sheet.texts(header)]].unique())
