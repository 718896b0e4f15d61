"""Add a second table, such as visual ratings or toxin results, to the rows of the first."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

import pandas as pd

from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import folded
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.sites import site_column

_Keys: TypeAlias = list[tuple[str, ...]]
_NEAR_DAYS = 3


def key_columns(plot: Sequence[str]) -> tuple[list[str], list[str]]:
    """`plot=PlotID` names a column that the two tables call differently."""
    return [name.partition("=")[0] for name in plot], [name.rpartition("=")[2] for name in plot]


def joined(first: Sheet, second: Sheet, plot: Sequence[str], env: str | None) -> tuple[Sheet, list[str]]:
    """The first table with the second's columns, and notes on the rows that found no partner."""
    own, other = key_columns(plot)
    if not plot:
        shared = [name for name in columns.PLOT if first.find(name) and second.find(name)] or columns.PLOT
        own = [first.header(*shared)]
        other = [second.header(*shared)]
    for header, likely in (
        (first.find(env) if env else site_column(first), site_column(second)),
        (first.find(*columns.YEAR), second.find(*columns.YEAR)),
    ):
        if header and _tells_plots_apart(first, own, header):
            if not (partner := second.find(header) or likely):
                raise InputError(
                    f"{first.origin} has the same {' and '.join(own)} in more than one {header}, and "
                    f"{second.origin} does not say which it means. Give it a column called {header}."
                )
            own.append(header)
            other.append(partner)
    notes = list[str]()
    keys = _keys(first, own)
    other_keys = _keys(second, other)
    has_id = list(map(any, other_keys))
    if dated := _dated_keys(first, second, keys, other_keys, notes):
        keys, other_keys = dated
    row_of = dict[tuple[str, ...], int]()
    for row, key in enumerate(other_keys):
        if has_id[row] and row_of.setdefault(key, row) != row:
            raise InputError(
                f"{second.place(row)} has the same {' and '.join(other)} as "
                f"line {second.lines[row_of[key]]}. "
                "Add the columns that tell them apart, such as the site or date, to --plot."
            )
    rows = [row_of.get(key) for key in keys]
    if not (matched := set(rows) - {None}):
        if dated:
            raise InputError(
                f"No plot of {second.origin} is in {first.origin} with a date within {_NEAR_DAYS} days."
            )
        raise InputError(
            f"No row of {second.origin} matches one of {first.origin}: their {' and '.join(own)} start with "
            f"{' '.join(other_keys[0])!r} and {' '.join(keys[0])!r}."
        )
    _refuse_other_entries(first, second, rows)
    taken = set(map(header_key, first.columns))
    texts = {
        f"joined_{name}" if header_key(name) in taken else name: [
            "" if row is None else cells[row] for row in rows
        ]
        for name, cells in second.columns.items()
        if name not in map(second.header, other)
    }
    sources = dict.fromkeys(texts, (second, rows))
    if None in rows:
        notes.append(f"{rows.count(None):,} rows of {first.origin} have no match in {second.origin}.")
    if unused := sorted(set(row_of.values()) - matched):
        notes.append(
            f"{len(unused):,} rows match nothing in {first.origin}, such as {second.place(unused[0])}."
        )
    return replace(first, columns=first.columns | texts, sources={**first.sources, **sources}), notes


def _tells_plots_apart(sheet: Sheet, keys: list[str], header: str) -> bool:
    """Whether the keys are plot ids that repeat from site to site, or from year to year."""
    if set(map(header_key, columns.PLOT)).isdisjoint(header_key(key.removeprefix("layout_")) for key in keys):
        return False
    places = {key for key in _keys(sheet, [*keys, header]) if all(key)}
    return len(places) > len({key[:-1] for key in places})


def _refuse_other_entries(first: Sheet, second: Sheet, rows: list[int | None]) -> None:
    """A row that names another of the first table's entries is of another plot, site or year."""
    name = next((name for name in columns.ENTRY if first.find(name) and second.find(name)), None)
    if name is None:
        return
    entries = first.texts(name)
    known = set(map(folded, entries)) - {""}
    others = list(map(folded, second.texts(name)))
    for own_row, (entry, row) in enumerate(zip(entries, rows, strict=True)):
        if entry and row is not None and others[row] in known and others[row] != folded(entry):
            cause = (
                f"is joined to {entry!r} of {first.place(own_row)}. Check its plot, and the columns of --plot"
            )
            raise second.refusal(second.header(name), row, cause)


def _dated_keys(
    first: Sheet, second: Sheet, keys: _Keys, other_keys: _Keys, notes: list[str]
) -> tuple[_Keys, _Keys] | None:
    """Where both tables are ratings with dates, a row's partner is its plot's nearest within a few days.

    A laboratory's dates lie far from the ratings, and its results then go with every date.
    """
    ids = list(filter(any, other_keys))
    must_match = len(set(ids)) < len(ids)
    if not (
        first.find(*columns.DATE)
        and second.find(*columns.DATE)
        and (must_match or len(set(keys)) < len(keys))
    ):
        return None
    with suppress(*([] if must_match else [InputError])):
        days = _days(first, keys)
        other_days = _days(second, other_keys)
        partners = other_days.dropna().assign(partner=other_days["day"]).sort_values("day")
        near = pd.merge_asof(
            days.dropna().sort_values("day").reset_index(),
            partners,
            on="day",
            by="key",
            direction="nearest",
            tolerance=_NEAR_DAYS,
        ).set_index("index")
        if not must_match and 2 * near["key"][near["partner"].notna()].nunique() <= len(set(ids) & set(keys)):
            return None
        if moved := ((near["partner"] - near["day"]).abs() > 0).sum():
            notes.append(
                f"{moved:,} rows are joined to a rating of up to {_NEAR_DAYS} days before or after them."
            )
        found = near["partner"].reindex(days.index)
        return (
            [(*key, f"{day:.0f}") for key, day in zip(keys, found, strict=True)],
            [(*key, f"{day:.0f}") for key, day in zip(other_keys, other_days["day"].fillna(0), strict=True)],
        )
    return None


def _days(sheet: Sheet, keys: _Keys) -> pd.DataFrame:
    name = sheet.header(*columns.DATE)
    if sheet.holds_numbers(name):
        days = sheet.numbers(name).tolist()
    else:
        days = [day.toordinal() if day else None for day in sheet.dates(name)]
    return pd.DataFrame({"key": list(map("\n".join, keys)), "day": pd.Series(days, dtype=float)})


def _keys(sheet: Sheet, names: Sequence[str]) -> _Keys:
    """Ids are text, so 007 is not 7. Dates match however they are spelled."""
    return list(zip(*(map(folded, sheet.labels(name)) for name in names), strict=True))
