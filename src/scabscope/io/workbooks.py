"""The sheets of an Excel or OpenDocument workbook, as rows of text."""

import fnmatch
import io
import re
import warnings
import zipfile
from dataclasses import dataclass
from pathlib import Path

from scabscope.core.errors import InputError
from scabscope.io import cells
from scabscope.io.faults import explaining

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_MAX_CELLS = 30_000_000
_MAX_UNZIPPED_MB = 400
_FILLED_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*>')
# Excel's built-in formats 9 and 10 are percentages.
_PERCENT_STYLE = re.compile(rb'numFmtId="(9|10)"|formatCode="[^"]*%')


@dataclass(frozen=True, slots=True)
class Worksheet:
    """With `hides_percent`, a cell that shows 12 % may be here as 0.12.

    `merged_down` has the first row, the last row and the column of each cell that spans several rows.
    """

    name: str
    rows: list[list[str]]
    is_visible: bool
    hides_percent: bool
    merged_down: list[tuple[int, int, int]]


def read_workbook(path: Path, max_rows: int) -> list[Worksheet]:
    import python_calamine

    with explaining(path, "as a spreadsheet"):
        parts = _parts(path)
        _refuse_vast(path, parts)
    has_styles = "xl/styles.xml" in parts
    is_plain_ods = "content.xml" in parts and b'value-type="percentage"' not in parts["content.xml"]
    hides_percent = not (has_styles or is_plain_ods)
    tells_merges = "content.xml" not in parts
    sheets = []
    try:
        with python_calamine.CalamineWorkbook.from_path(path) as book:
            for about in book.sheets_metadata:
                if about.typ != python_calamine.SheetTypeEnum.WorkSheet:
                    continue
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=tells_merges)
                grid = sheet.to_python(skip_empty_area=False, nrows=max_rows)
                rows = [list(map(cells.as_text, row)) for row in grid]
                is_visible = about.visible == python_calamine.SheetVisibleEnum.Visible
                merges = sheet.merged_cell_ranges if tells_merges else []
                down = [(top, bottom, left) for (top, left), (bottom, _) in merges if bottom > top]
                sheets.append(Worksheet(about.name, rows, is_visible, hides_percent, down))
    except python_calamine.CalamineError as error:
        raise InputError(f"{path} cannot be read as a spreadsheet: {error}.") from error
    if _PERCENT_STYLE.search(parts.get("xl/styles.xml", b"")):
        with explaining(path, "as a spreadsheet"):
            _show_percentages(path, sheets)
    return sheets


def _parts(path: Path) -> dict[str, bytes]:
    if not zipfile.is_zipfile(path):
        return {}
    with zipfile.ZipFile(path) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MAX_UNZIPPED_MB * 10**6:
            raise InputError(f"{path} is larger than the limit of {_MAX_UNZIPPED_MB} MB when it is unzipped.")
        return {name: archive.read(name) for name in fnmatch.filter(archive.namelist(), "*.xml")}


def _refuse_vast(path: Path, parts: dict[str, bytes]) -> None:
    """Each sheet is laid out in memory as far as its furthest cell."""
    for name in fnmatch.filter(parts, "xl/worksheets/*"):
        height = 0
        column_names = set[bytes]()
        for cell in _FILLED_CELL.finditer(parts[name]):
            height = max(height, int(cell[2]))
            column_names.add(cell[1])
        width = max(map(_column_number, column_names), default=0)
        if height * width > _MAX_CELLS:
            raise InputError(
                f"{path} has a sheet that reaches row {height:,} and column {width:,}, past the limit of "
                f"{_MAX_CELLS:,} cells. If a stray cell lies far out from the table, delete it."
            )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _show_percentages(path: Path, sheets: list[Worksheet]) -> None:
    """Excel stores 12 % as 0.12. Only the cell's format tells, and the fast reader does not give formats."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True)
        for sheet in filter(lambda sheet: sheet.rows, sheets):
            formatted = book[sheet.name].iter_rows(max_row=len(sheet.rows), max_col=len(sheet.rows[0]))
            for texts, row in zip(sheet.rows, formatted, strict=False):
                for index, cell in enumerate(row):
                    if type(cell.value) in (int, float) and _is_percent(cell.number_format):
                        texts[index] = f"{cells.as_text(100.0 * cell.value)}%"


def _is_percent(number_format: str) -> bool:
    """A quoted or escaped percent sign is only printed, and does not scale the number."""
    return "%" in number_format and "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)
