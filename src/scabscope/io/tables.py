"""CSV that Excel opens correctly, and in which text stays text."""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from scabscope.io.atomic import atomic_write

if TYPE_CHECKING:
    import pandas as pd

Cell: TypeAlias = str | int | float | None
Row: TypeAlias = Mapping[str, Cell]
_DTYPES = {str: "string", int: "Int64", float: "Float64"}
# A spreadsheet runs a cell that starts with one of these. The apostrophe itself is included,
# so that taking one leading apostrophe off always gives the text back.
_NEEDS_APOSTROPHE = tuple("=+-@\t\r'")
# A layout's own columns are copied as text, and may hold longitudes.
_NEGATIVE_NUMBER = re.compile(r"-[0-9]*[.,]?[0-9]+([eE][+-]?[0-9]+)?")


@dataclass(frozen=True, slots=True)
class Table:
    """Rows by column name. A cell that is None or left out could not be measured.

    Keys beyond the columns are ignored. Rows that are too many to hold may be an iterator, for one use.
    """

    columns: Mapping[str, type]
    rows: Iterable[Mapping[str, Any]]
    decimals: int = 2
    decimals_of: Mapping[str, int] = field(default_factory=dict)

    def with_columns(self, columns: Mapping[str, type], cells_of: Callable[[Row], Row]) -> Self:
        rows = [{**row, **cells_of(row)} for row in self.rows]
        return replace(self, columns={**self.columns, **columns}, rows=rows)

    def without(self, names: Collection[str]) -> Self:
        return replace(self, columns={name: kind for name, kind in self.columns.items() if name not in names})

    def write(self, path: Path) -> None:
        formats = [(name, self._format(name)) for name in self.columns]
        with (
            atomic_write(path) as draft,
            draft.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file,
        ):
            writer = csv.writer(file)
            writer.writerow(map(escaped, self.columns))
            writer.writerows(
                ["" if (cell := row.get(name)) is None else written(cell) for name, written in formats]
                for row in self.rows
            )

    def to_dataframe(self) -> "pd.DataFrame":
        import pandas as pd  # takes a quarter of a second, which the command line does not need to spend

        frame = pd.DataFrame([list(map(row.get, self.columns)) for row in self.rows], columns=[*self.columns])
        return frame.astype({name: _DTYPES[kind] for name, kind in self.columns.items()})

    def _format(self, name: str) -> Callable[[Any], str]:
        if self.columns[name] is float:
            return f"{{:z.{self.decimals_of.get(name, self.decimals)}f}}".format
        return escaped if self.columns[name] is str else str


def write_workbook(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        # Without this, text in braces would still become an array formula.
        sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell) if cell[2] else 0)
        for index, cells in enumerate(rows):
            sheet.write_row(index, 0, cells)


def unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and text.startswith(_NEEDS_APOSTROPHE, 1) else text


def escaped(text: str) -> str:
    could_run = text.startswith(_NEEDS_APOSTROPHE) and not _NEGATIVE_NUMBER.fullmatch(text)
    return f"'{text}" if could_run else text
