"""A trial's layout: its plots, and what is known of each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path, PureWindowsPath
from typing import Self

from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import folded, is_summary
from scabscope.io.sheet_files import only_sheet, read_sheets
from scabscope.io.sheets import Sheet
from scabscope.io.sites import as_sites, site_column

# Dates without a year are read into this leap year, and later moved to the year of the photo.
NO_YEAR = 1904


@dataclass(frozen=True, slots=True)
class Layout:
    """`sheet` has one row a plot. `ids`, `photos` and `sites` lead from a folded name to its plots.

    There are `sites` only where ids repeat from site to site. Plots are then called by both, as `North 101`.
    """

    sheet: Sheet
    id_column: str
    entry_column: str | None
    plots: list[str]
    ids: dict[str, set[str]]
    photos: dict[str, set[str]]
    sites: dict[str, set[str]]
    flowering: list[date | None]
    point_inoculated: bool = False

    @classmethod
    def read(
        cls,
        path: Path,
        plot_column: str | None = None,
        *,
        entry_column: str | None = None,
        sheet_name: str | None = None,
    ) -> Self:
        sheets = read_sheets(path, [plot_column or columns.PLOT, entry_column or columns.ENTRY], sheet_name)
        return cls.of(only_sheet(as_sites(sheets)), plot_column, entry_column)

    @classmethod
    def of(cls, sheet: Sheet, plot_column: str | None = None, entry_column: str | None = None) -> Self:
        header = sheet.header(plot_column) if plot_column else _id_column(sheet)
        entry = sheet.header(entry_column) if entry_column else sheet.find(*columns.ENTRY)
        rows_of = _rows_by_plot(sheet, header, entry)
        photos = defaultdict[str, set[str]](set)
        for plot, rows in rows_of.items() if (photo_column := sheet.find(*columns.PHOTO)) else ():
            for cell in map(sheet.columns[photo_column or ""].__getitem__, rows):
                for name in filter(None, {cell, *re.split(r"\s*[;|,]\s*", cell)}):
                    photos[folded(PureWindowsPath(name).as_posix())].add(plot)
        sheet = _one_row_each(sheet, rows_of)
        plots = list(rows_of)
        ids = {folded(plot): {plot} for plot in plots}
        # A photo may bear the plot's number where the layout's id is a longer name.
        for other in filter(None, map(sheet.find, (header, *columns.PLOT))):
            for text, found in _plots_by(sheet, other, plots).items():
                if text not in map(folded, ids.get(text, ())):
                    ids.setdefault(text, set()).update(found)
        if inoculation := sheet.find(*columns.INOCULATION):
            dates_or_days(sheet, inoculation)  # refuses a faulty date before any photo is measured
        site = site_column(sheet)
        ids_repeat = any(len(found) > 1 for found in ids.values())
        sites = _plots_by(sheet, site, plots) if site and ids_repeat else {}
        return cls(sheet, header, entry, plots, ids, dict(photos), sites, _flowering(sheet))


def days_after(start: date | None, day: date | None) -> int | None:
    if not (day and start):
        return None
    if start.year != NO_YEAR:
        return (day - start).days
    days = (day - date(day.year, start.month, 1)).days - start.day + 1
    return days % 365 if days < -180 else days


def day_in_year(day: date) -> int:
    """A date without a year is taken to be in a common one."""
    return day.timetuple().tm_yday - (day.year == NO_YEAR and day.month > 2)


def dates_or_days(sheet: Sheet, name: str) -> list[date | None]:
    """A column of dates, or of days of the year."""
    if not sheet.holds_numbers(name):
        return sheet.dates(name, NO_YEAR)
    days = sheet.numbers(name).tolist()
    dates = [date(1903, 1, 1) + timedelta(day - 1) if 1 <= day <= 365 else None for day in days]
    return [day and day.replace(year=NO_YEAR) for day in dates]


def plot_names(sheet: Sheet, header: str) -> list[str]:
    """Each row's id, with its site in front where the same id is used at two sites."""
    ids = sheet.names(header)
    if not (column := site_column(sheet)):
        return ids
    sites = sheet.names(column)
    pairs = {pair for pair in zip(sites, ids, strict=True) if all(pair)}
    if len(pairs) == len({plot for _, plot in pairs}):
        return ids
    for row, (site, plot) in enumerate(zip(sites, ids, strict=True)):
        if plot and not site and not sheet.is_remark(row):
            raise InputError(
                f"{sheet.place(row)} has nothing in the column {column}, which tells plots apart."
            )
    return [plot and f"{site} {plot}" for site, plot in zip(sites, ids, strict=True)]


def _plots_by(sheet: Sheet, header: str, plots: list[str]) -> dict[str, set[str]]:
    found = dict[str, set[str]]()
    for text, plot in zip(sheet.columns[header], plots, strict=True):
        if text:
            found.setdefault(folded(text), set()).add(plot)
    return found


def _id_column(sheet: Sheet) -> str:
    """The first likely column that tells the plots apart."""
    likely = list(filter(None, map(sheet.find, columns.PLOT)))
    if not likely:
        raise InputError(
            f"{sheet.origin} has no column of plot ids. Call it plot, or name it with --plot. "
            f"Its columns are: {', '.join(sheet.columns)}."
        )
    return max(likely, key=lambda header: len(set(sheet.columns[header]) - {""}))


def _rows_by_plot(sheet: Sheet, header: str, entry: str | None) -> dict[str, list[int]]:
    """A plot may have several rows, one for each photo or rating, but is one entry in one place."""
    rows_of = defaultdict[str, list[int]](list)
    fixed = list(filter(None, (entry, sheet.find(*columns.REP), site_column(sheet))))
    for row, plot in enumerate(plot_names(sheet, header)):
        if sheet.is_remark(row) or is_summary(plot or sheet.first_cell(row)):
            continue
        if not plot:
            raise InputError(f"{sheet.place(row)} has no plot id in the column {header}.")
        rows_of[plot].append(row)
        for name in fixed:
            if folded(sheet.columns[name][row]) != folded(sheet.columns[name][rows_of[plot][0]]):
                raise InputError(
                    f"{sheet.place(row)}: plot {plot} is also on {sheet.unit} "
                    f"{sheet.lines[rows_of[plot][0]]}, with "
                    f"another {name}. Give each plot its own id, name another column with --plot, "
                    "or add a column called site."
                )
    return rows_of


def _one_row_each(sheet: Sheet, rows_of: dict[str, list[int]]) -> Sheet:
    """Columns that vary within a plot describe its photos or ratings, and not the plot."""
    merged = sheet.rows([rows[0] for rows in rows_of.values()])
    for name, texts in sheet.columns.items():
        values = [{folded(texts[row]): texts[row] for row in rows if texts[row]} for rows in rows_of.values()]
        if any(len(found) > 1 for found in values):
            del merged.columns[name]
        else:
            merged.columns[name] = ["".join(found.values()) for found in values]
    return merged


def _flowering(sheet: Sheet) -> list[date | None]:
    header = sheet.find(*columns.FLOWERING, *columns.FLOWERING_DAY)
    # Under a name that says no more, plain numbers may count from sowing or from any other day.
    if not header or (sheet.find(*columns.FLOWERING) and sheet.holds_numbers(header)):
        return [None] * len(sheet)
    return dates_or_days(sheet, header)
