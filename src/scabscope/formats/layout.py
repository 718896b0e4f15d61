"""A trial's layout: its plots, and what is known of each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path, PureWindowsPath
from typing import Self

from scabscope.core.errors import InputError
from scabscope.formats import columns
from scabscope.formats.cells import folded, is_summary
from scabscope.formats.sheet_files import read_sheet
from scabscope.formats.sheets import Sheet

# Dates without a year are read into this leap year, and later moved to the year of the photo.
_NO_YEAR = 1904


@dataclass(frozen=True, slots=True)
class Layout:
    """`sheet` has one row a plot. `ids` and `photos` lead from a folded name to the plots that have it."""

    sheet: Sheet
    id_column: str
    plots: list[str]
    ids: dict[str, set[str]]
    id_lengths: set[int]
    photos: dict[str, set[str]]
    flowering: list[date | None]

    @classmethod
    def read(cls, path: Path, plot_column: str | None = None) -> Self:
        names = (plot_column,) if plot_column else columns.PLOT
        return cls.of(read_sheet(path, [*names, *columns.ENTRY]), plot_column)

    @classmethod
    def of(cls, sheet: Sheet, plot_column: str | None = None) -> Self:
        header = sheet.header(plot_column) if plot_column else _id_column(sheet)
        rows_of = _rows_by_plot(sheet, header)
        photos = defaultdict[str, set[str]](set)
        for plot, rows in rows_of.items() if (photo_column := sheet.find(*columns.PHOTO)) else ():
            for cell in map(sheet.columns[photo_column or ""].__getitem__, rows):
                for name in filter(None, {cell, *re.split(r"\s*[;|,]\s*", cell)}):
                    photos[folded(PureWindowsPath(name).as_posix())].add(plot)
        sheet, plots = _one_row_each(sheet, rows_of), list(rows_of)
        ids = {folded(plot): {plot} for plot in plots}
        # A photo may bear the plot's number where the layout's id is a longer name.
        for other in filter(None, map(sheet.find, columns.PLOT)):
            for text, plot in zip(map(folded, sheet.columns[other]), plots, strict=True):
                if text and text not in map(folded, ids.get(text, ())):
                    ids.setdefault(text, set()).add(plot)
        return cls(sheet, header, plots, ids, set(map(len, ids)), dict(photos), _flowering(sheet))

    def days_after_flowering(self, row: int, day: date | None) -> int | None:
        if not (day and (flowered := self.flowering[row])):
            return None
        if flowered.year == _NO_YEAR:
            flowered = date(day.year, flowered.month, 1) + timedelta(flowered.day - 1)
            return (day - flowered).days % 365 if (day - flowered).days < -180 else (day - flowered).days
        return (day - flowered).days


def _id_column(sheet: Sheet) -> str:
    """The first likely column that tells the plots apart."""
    likely = list(filter(None, map(sheet.find, columns.PLOT)))
    if not likely:
        raise InputError(
            f"{sheet.origin} has no column of plot ids. Call it plot, or name it with --plot. "
            f"Its columns are: {', '.join(sheet.columns)}."
        )
    return max(likely, key=lambda header: len(set(sheet.columns[header]) - {""}))


def _rows_by_plot(sheet: Sheet, header: str) -> dict[str, list[int]]:
    """A plot may have several rows, one for each photo or rating, but is one entry in one place."""
    rows_of = defaultdict[str, list[int]](list)
    fixed = list(filter(None, (sheet.find(*names) for names in (columns.ENTRY, columns.REP, columns.ENV))))
    for row, plot in enumerate(sheet.names(header)):
        if sheet.is_remark(row) or is_summary(plot or next(iter(sheet.columns.values()))[row]):
            continue
        if not plot:
            raise InputError(f"{sheet.place(row)} has no plot id in the column {header}.")
        rows_of[plot].append(row)
        for name in fixed:
            if folded(sheet.columns[name][row]) != folded(sheet.columns[name][rows_of[plot][0]]):
                raise InputError(
                    f"{sheet.place(row)}: plot {plot} is also on {sheet.unit} "
                    f"{sheet.lines[rows_of[plot][0]]}, with "
                    f"another {name}. Give each plot its own id, or name another column with --plot."
                )
    return rows_of


def _one_row_each(sheet: Sheet, rows_of: dict[str, list[int]]) -> Sheet:
    """Columns that vary within a plot describe its photos or ratings, and not the plot."""
    merged = sheet.rows([rows[0] for rows in rows_of.values()])
    for name, texts in sheet.columns.items():
        values = [
            list({folded(texts[row]): texts[row] for row in rows if texts[row]}.values())
            for rows in rows_of.values()
        ]
        if any(len(found) > 1 for found in values):
            del merged.columns[name]
        else:
            merged.columns[name] = ["".join(found) for found in values]
    return merged


def _flowering(sheet: Sheet) -> list[date | None]:
    if header := sheet.find(*columns.FLOWERING):
        # Plain numbers may count from sowing or from any other day.
        if not sheet.holds_numbers(header):
            return sheet.dates(header, _NO_YEAR)
    elif header := sheet.find(*columns.FLOWERING_DAY):
        days = (
            date(1903, 1, 1) + timedelta(day - 1) if 1 <= day <= 365 else None
            for day in sheet.numbers(header).tolist()
        )
        return [day and day.replace(year=_NO_YEAR) for day in days]
    return [None] * len(sheet)
