"""The one table reader: CSV, TSV or a spreadsheet, as a program or a person wrote it."""

import csv
import fnmatch
import io
import math
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.formats import cells
from scabscope.formats.faults import explaining
from scabscope.formats.tables import Table, unescaped

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS, MAX_MB = 1_000_000, 200
_MAX_CELLS = 30_000_000
_SPREADSHEETS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_HEADER_WITHIN = 40
_T = TypeVar("_T")


def header_key(name: str) -> str:
    """`Plot ID`, `plot_id` and `PlotID` are the same column."""
    return re.sub(r"[\s_.\-]+", "", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True, slots=True)
class Sheet:
    """Columns of text under their headers. `lines` has each row's line in the file, for messages."""

    origin: str
    columns: dict[str, list[str]]
    lines: Sequence[int]
    decimal_marks: frozenset[str] = frozenset()
    # For a column that was joined on: the table it came from, and each row's row there.
    sources: Mapping[str, tuple["Sheet", Sequence[int | None]]] = field(default_factory=dict)
    unit: str = "line"

    @classmethod
    def of(cls, origin: str, table: Table) -> "Sheet":
        rows = [list(map(cells.as_text, row)) for row in table.rows]
        columns = {name: [row[index] for row in rows] for index, name in enumerate(table.columns)}
        return cls(origin, columns, range(2, len(rows) + 2), frozenset("."))

    def __len__(self) -> int:
        return len(self.lines)

    def find(self, *names: str) -> str | None:
        """The header of the first of these columns that the table has."""
        for name in names:
            if name in self.columns:
                return name
            if alike := [header for header in self.columns if header_key(header) == header_key(name)]:
                if any(self.columns[other] != self.columns[alike[0]] for other in alike):
                    raise InputError(f"{self.origin} has several columns called {name}: {', '.join(alike)}.")
                return alike[0]
        return None

    def header(self, *names: str) -> str:
        if (header := self.find(*names)) is None:
            raise InputError(
                f"{self.origin} has no column {' or '.join(map(repr, names))}. "
                f"Its columns are: {', '.join(islice(self.columns, 60))}."
            )
        if f"{header} (2)" in self.columns:
            raise InputError(f"{self.origin} has two columns called {header}. Rename one of them.")
        return header

    def texts(self, name: str) -> list[str]:
        return self.columns[self.header(name)]

    def names(self, name: str) -> list[str]:
        """Texts that stand for things, so that `byrd` and `Byrd` are the same."""
        texts = self.texts(name)
        return list(map(cells.spellings(texts).__getitem__, texts))

    def labels(self, name: str) -> list[str]:
        """As `names`; but a column that is called a date holds dates, which are spelled as 2026-06-18."""
        if re.search(r"(^|[^a-z])[dD]ate|Date|DATE", name) and not self.holds_numbers(name):
            return [day.isoformat() if day else "" for day in self.dates(name)]
        return self.names(name)

    def numbers(self, name: str) -> Floats:
        """NaN where a value is missing."""
        table = self.sources.get(self.header(name), (self,))[0]
        marks = cells.decimal_marks(set(self.texts(name))) or set(table.decimal_marks)
        return np.array(self._parsed(name, lambda texts: cells.parse_numbers(texts, marks), math.nan), float)

    def dates(self, name: str, year: int | None = None) -> list[date | None]:
        return self._parsed(name, lambda texts: cells.parse_dates(texts, year), None)

    def holds_numbers(self, name: str) -> bool:
        """Whether a column holds plain numbers, such as days, and not dates like 20260618."""
        present = (text for text in set(self.texts(name)) if text.casefold() not in cells.MISSING)
        return all(cells.is_number(text) and len(text) != 8 for text in present)

    def rows(self, chosen: Sequence[int]) -> "Sheet":
        columns = {name: [texts[row] for row in chosen] for name, texts in self.columns.items()}
        sources = {
            name: (table, [rows[row] for row in chosen]) for name, (table, rows) in self.sources.items()
        }
        return replace(self, columns=columns, lines=[self.lines[row] for row in chosen], sources=sources)

    def is_remark(self, row: int) -> bool:
        """Whether a row is a sentence under or within the table, alone in its first cell."""
        first, *others = self.columns.values()
        return first[row].count(" ") > 1 and bool(others) and not any(texts[row] for texts in others)

    def place(self, row: int) -> str:
        return f"{self.origin}, {self.unit} {self.lines[row]}"

    def _parsed(self, name: str, parse: Callable[[list[str]], Mapping[str, _T]], missing: _T) -> list[_T]:
        texts = self.texts(name)
        try:
            values = parse(texts)
        except cells.CellError as error:
            text, cause = error.args
            table, rows = self.sources.get(self.header(name), (self, range(len(self))))
            place = table.place(rows[texts.index(text)] or 0)
            raise InputError(f"{place}, column {name}: {text[:60]!r} {cause}.") from error
        return [values.get(text, missing) for text in texts]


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
