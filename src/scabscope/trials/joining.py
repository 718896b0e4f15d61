"""Add a second table, such as visual ratings or toxin results, to the rows of the first."""

from collections.abc import Sequence
from dataclasses import replace

from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import folded
from scabscope.io.sheets import Sheet, header_key


def key_columns(plot: Sequence[str]) -> tuple[list[str], list[str]]:
    """`plot=PlotID` names a column that the two tables call differently."""
    return [name.partition("=")[0] for name in plot], [name.rpartition("=")[2] for name in plot]


def joined(first: Sheet, second: Sheet, plot: Sequence[str]) -> tuple[Sheet, list[str]]:
    """The first table with the second's columns, and notes on the rows that found no partner."""
    own, other = key_columns(plot)
    if not plot:
        own = [first.header(*columns.PLOT)]
        other = [second.header(*columns.PLOT)]
    keys = _keys(first, own)
    row_of = dict[tuple[str, ...], int]()
    for row, key in enumerate(_keys(second, other)):
        if any(key) and row_of.setdefault(key, row) != row:
            raise InputError(
                f"{second.place(row)} has the same {' and '.join(other)} as "
                f"line {second.lines[row_of[key]]}. "
                "Add the columns that tell them apart, such as the site or date, to --plot."
            )
    rows = [row_of.get(key) for key in keys]
    if not (matched := set(rows) - {None}):
        raise InputError(
            f"No row of {second.origin} matches one of {first.origin}: their {' and '.join(own)} start with "
            f"{' '.join(_keys(second, other)[0])!r} and {' '.join(keys[0])!r}."
        )
    taken = set(map(header_key, first.columns))
    texts = {
        f"joined_{name}" if header_key(name) in taken else name: [
            "" if row is None else cells[row] for row in rows
        ]
        for name, cells in second.columns.items()
        if name not in map(second.header, other)
    }
    sources = dict.fromkeys(texts, (second, rows))
    notes = []
    if None in rows:
        notes.append(f"{rows.count(None):,} rows of {first.origin} have no match in {second.origin}.")
    if unused := sorted(set(row_of.values()) - matched):
        notes.append(
            f"{len(unused):,} rows match nothing in {first.origin}, such as {second.place(unused[0])}."
        )
    return replace(first, columns=first.columns | texts, sources={**first.sources, **sources}), notes


def _keys(sheet: Sheet, names: Sequence[str]) -> list[tuple[str, ...]]:
    """Ids are text, so 007 is not 7. Dates match however they are spelled."""
    return list(zip(*(map(folded, sheet.labels(name)) for name in names), strict=True))
