"""The one table reader: CSV, TSV or a spreadsheet, as a program or a person wrote it."""

import csv
import io
from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from scabscope.core.errors import InputError
from scabscope.io import cells, workbooks
from scabscope.io.headers import Expected, Header, find_header, trimmed, without_summaries
from scabscope.io.long_tables import widened
from scabscope.io.ratings import kind_of
from scabscope.io.sheets import Sheet
from scabscope.io.text import decoded

if TYPE_CHECKING:
    import pandas as pd

Source: TypeAlias = "Path | pd.DataFrame"
MAX_ROWS = 1_000_000
MAX_MB = 200


def read_sheet(table: Source, expected: Expected = (), name: str | None = None) -> Sheet:
    return only_sheet(read_sheets(table, expected, name))


def only_sheet(sheets: list[Sheet], option: str = "--sheet") -> Sheet:
    if len(sheets) > 1:
        names = ", ".join(sheet.name for sheet in sheets)
        raise InputError(
            f"{sheets[0].file} has several sheets that fit: {names}. Choose one with {option} NAME."
        )
    return sheets[0]


def read_sheets(table: Source, expected: Expected = (), name: str | None = None) -> list[Sheet]:
    """The sheet of that name, or else all that could be meant.

    `expected` are likely column names, which tell the header from a title and one sheet from another.
    """
    is_workbook = isinstance(table, Path) and table.suffix.casefold() in workbooks.SUFFIXES
    if name is not None and not is_workbook:
        origin = table if isinstance(table, Path) else "The table"
        raise InputError(f"{origin} is not a workbook, so it has no sheet {name}.")
    if not isinstance(table, Path):
        values = table.astype(object).where(table.notna(), None).to_numpy().tolist()
        rows = [list(map(cells.as_text, row)) for row in (table.columns, *values)]
        empty = Sheet("The table", {}, [], frozenset("."))
        return [_filled(empty, rows, Header(trimmed(rows[0]), {}, fit=0, end=1), expected)]
    if not table.is_file():
        raise InputError(f"{table} is not a file.")
    if table.stat().st_size > MAX_MB * 10**6:
        raise InputError(f"{table} is larger than the limit of {MAX_MB} MB for a table.")
    if is_workbook:
        return _from_workbook(table, expected, name)
    text, guess = decoded(table)
    rows, separator = _separated(table, text, expected)
    seen = cells.decimal_marks(set(chain.from_iterable(rows[:2000])))
    marks = frozenset(seen or ("," if separator == ";" and _has_commas(rows) else ""))
    note = f"{table.name} is read as {guess}. If its names look wrong, save it as UTF-8."
    empty = Sheet(str(table), {}, [], marks, notes=(note,) if guess else ())
    return [_filled(empty, rows, find_header(rows, expected), expected)]


def _from_workbook(path: Path, expected: Expected, name: str | None) -> list[Sheet]:
    worksheets = {sheet.name: sheet for sheet in workbooks.read_workbook(path, MAX_ROWS + 1)}
    headers = {title: find_header(sheet.rows, expected) for title, sheet in worksheets.items()}
    fits = {
        title: headers[title].fit
        for title, sheet in worksheets.items()
        if sheet.is_visible and any(map(any, sheet.rows[headers[title].end :]))
    }
    chosen = [title for title, fit in fits.items() if fit == max(fits.values())]
    if name is not None:
        chosen = [title for title in worksheets if cells.folded(title) == cells.folded(name)]
        if not chosen:
            raise InputError(f"{path} has no sheet {name}. Its sheets are: {', '.join(worksheets)}.")
    if not chosen:
        raise InputError(f"{path} has no rows under a header.")
    unread = tuple(title for title, fit in fits.items() if fit and title not in chosen)
    note = f"Sheets of {path.name} that lack some of the columns are not read: {', '.join(unread)}."
    notes = (note,) if unread and name is None else ()
    book = Sheet(str(path), {}, [], frozenset("."), unread=unread, notes=notes)
    sheets = []
    for title in chosen:
        worksheet = worksheets[title]
        empty = replace(
            book, name=title if len(worksheets) > 1 else "", hides_percent=worksheet.hides_percent
        )
        _fill_merged(worksheet, headers[title])
        sheets.append(_filled(empty, worksheet.rows, headers[title], expected))
    return sheets


def _fill_merged(worksheet: workbooks.Worksheet, header: Header) -> None:
    """An entry or a site that spans several rows is that of each. A rating stays the one value that it is."""
    for top, bottom, column in worksheet.merged_down:
        if top >= header.end and column < len(header.names) and not kind_of(header.names[column]):
            rows = worksheet.rows[top : bottom + 1]
            for row in filter(any, rows[1:]):
                row[column] = rows[0][column]


def _has_commas(rows: list[list[str]]) -> bool:
    return any("," in text and cells.is_number(text) for row in rows[:2000] for text in row)


def _separated(path: Path, text: str, expected: Expected) -> tuple[list[list[str]], str]:
    def split(separator: str, count: int, *, strict: bool = False) -> list[list[str]]:
        lines = io.StringIO(text, newline=None)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            return list(islice(reader, count))
        except csv.Error as error:
            raise InputError(f"{path}, line {reader.line_num}: {error}. Look for a stray quote.") from error

    def fit(separator: str) -> tuple[int, ...]:
        """The right separator shows the expected header, and cuts most rows into as many cells."""
        rows = split(separator, 200)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return find_header(rows, expected).fit, widths.total() + max(widths.values(), default=0)

    separator = max("\t;,|", key=fit)
    # A quote that never closes would swallow the rest of the file.
    return split(separator, MAX_ROWS + 1, strict=text.count('"') % 2 == 1), separator


def _filled(empty: Sheet, rows: list[list[str]], header: Header, expected: Expected) -> Sheet:
    """The sheet with the rows under its header."""
    if len(rows) > MAX_ROWS:
        raise InputError(f"{empty.origin} has more than the limit of {MAX_ROWS:,} rows.")
    body = enumerate(map(trimmed, rows[header.end :]), start=header.end + 1)
    kept = {line: row for line, row in body if any(row) and row not in (header.names, ["```"])}
    if not kept:
        raise InputError(f"{empty.origin} has no rows under a header.")
    for line, row in kept.items():
        if any(row[len(header.names) :]):
            raise InputError(
                f"{empty.origin}, line {line} has more cells than the header. "
                "A cell that holds the separator needs quotes."
            )
    columns: dict[str, list[str]] = {}
    for index, name in enumerate(header.names):
        texts = cells.without_point_zero([row[index] if index < len(row) else "" for row in kept.values()])
        if name and columns.setdefault(name, texts) != texts:
            columns[f"{name} (2)"] = texts
    sheet = without_summaries(replace(empty, columns=columns, lines=list(kept), aliases=header.aliases))
    return widened(sheet, [item for item in expected if isinstance(item, str)])
