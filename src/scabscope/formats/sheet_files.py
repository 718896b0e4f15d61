"""The one table reader: CSV, TSV or a spreadsheet, as a program or a person wrote it."""

import csv
import fnmatch
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from scabscope.core.errors import InputError
from scabscope.formats import cells
from scabscope.formats.faults import explaining
from scabscope.formats.sheets import Sheet, header_key
from scabscope.formats.tables import unescaped

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS, MAX_MB = 1_000_000, 200
_MAX_CELLS = 30_000_000
_SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_HEADER_WITHIN = 40


def read_sheet(table: "Path | pd.DataFrame", expected: Iterable[str] = ()) -> Sheet:
    """`expected` are likely column names, which tell the header from a title and one sheet from another."""
    keys = set(map(header_key, expected))
    if not isinstance(table, Path):
        values = table.astype(object).where(table.notna(), None).to_numpy().tolist()
        rows = [list(map(cells.as_text, row)) for row in (table.columns, *values)]
        return _under_header("The table", rows, 0, frozenset("."))
    if not table.is_file():
        raise InputError(f"{table} is not a file.")
    if table.stat().st_size > MAX_MB * 10**6:
        raise InputError(f"{table} is larger than the limit of {MAX_MB} MB for a table.")
    if table.suffix.casefold() in _SPREADSHEETS:
        rows, marks = (
            max(_sheets(table), key=lambda rows: (_header(rows, keys)[0], bool(rows))),
            frozenset("."),
        )
    else:
        rows, separator = _separated(table, keys)
        seen = cells.decimal_marks(set(chain.from_iterable(rows[:2000])))
        marks = frozenset(seen or ("," if separator == ";" and _has_commas(rows) else ""))
    if len(rows) > MAX_ROWS:
        raise InputError(f"{table} has more than the limit of {MAX_ROWS:,} rows.")
    return _under_header(str(table), rows, _header(rows, keys)[1], marks)


def _has_commas(rows: list[list[str]]) -> bool:
    return any("," in text and cells.is_number(text) for row in rows[:2000] for text in row)


def _refuse_vast(path: Path) -> None:
    """A workbook is unzipped whole, and each sheet laid out as far as its furthest cell."""
    if not zipfile.is_zipfile(path):
        return
    with explaining(path, "as a spreadsheet"), zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > 2 * MAX_MB * 10**6:
            raise InputError(f"{path} is larger than the limit of {2 * MAX_MB} MB when it is unzipped.")
        for name in fnmatch.filter(archive.namelist(), "xl/worksheets/*.xml"):
            rows = letters = 0
            for cell in re.finditer(rb'<c r="([A-Z]+)(\d+)"[^>/]*>', archive.read(name)):
                rows, letters = max(rows, int(cell[2])), max(letters, len(cell[1]))
            if rows * 26**letters > _MAX_CELLS:
                raise InputError(
                    f"{path} has a cell far out from the table, past the limit of a sheet's size. Delete it."
                )


def _sheets(path: Path) -> list[list[list[str]]]:
    import python_calamine

    _refuse_vast(path)
    try:
        with python_calamine.CalamineWorkbook.from_path(path) as book:
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
            grids = [sheet.to_python(skip_empty_area=False, nrows=MAX_ROWS + 1) for sheet in sheets]
    except python_calamine.CalamineError as error:
        raise InputError(f"{path} cannot be read as a spreadsheet: {error}.") from error
    return [[list(map(cells.as_text, row)) for row in grid] for grid in grids] or [[]]


def _separated(path: Path, keys: set[str]) -> tuple[list[list[str]], str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise InputError(
            f"{path} is not UTF-8 text. Save it as 'CSV UTF-8', or as an Excel workbook."
        ) from error

    def split(separator: str, count: int, *, strict: bool = False) -> list[list[str]]:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            return list(islice(reader, count))
        except csv.Error as error:
            raise InputError(
                f"{path}, line {reader.line_num}: {error}. Look for a stray quote mark."
            ) from error

    def fit(separator: str) -> tuple[int, ...]:
        """The right separator shows the expected header, and cuts most rows into as many cells."""
        rows = split(separator, 200)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return _header(rows, keys)[0], widths.total() + max(widths.values(), default=0)

    separator = max("\t;,|", key=fit)
    # A quote that never closes would swallow the rest of the file.
    return split(separator, MAX_ROWS + 1, strict=text.count('"') % 2 == 1), separator


def _header(rows: list[list[str]], keys: set[str]) -> tuple[int, int]:
    """How many expected names the header has, and its row. A title has few cells, and data has numbers."""
    filled = [[text for text in map(str.strip, row) if text] for row in rows[:_HEADER_WITHIN]]
    widest = max(map(len, filled), default=0)
    fits = [(len(keys.intersection(map(header_key, row))), len(row) > 0.6 * widest) for row in filled]
    return (max(fits)[0], fits.index(max(fits))) if fits else (0, 0)


def _under_header(origin: str, rows: list[list[str]], start: int, marks: frozenset[str]) -> Sheet:
    header, *body = ([unescaped(text.strip()) for text in row] for row in rows[start:] or [[]])
    kept = [(line, row) for line, row in enumerate(body, start=start + 2) if any(row) and row != header]
    if not kept:
        raise InputError(f"{origin} has no rows under a header.")
    for line, row in kept:
        if any(row[len(header) :]):
            raise InputError(
                f"{origin}, line {line} has more cells than the header. "
                "A cell that holds the separator needs quotes."
            )
    columns: dict[str, list[str]] = {}
    for index, name in enumerate(header):
        texts = [row[index] if index < len(row) else "" for _, row in kept]
        if name and columns.setdefault(name, texts) != texts:
            columns[f"{name} (2)"] = texts
    return Sheet(origin, columns, [line for line, _ in kept], marks)
