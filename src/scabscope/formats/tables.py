"""CSV that Excel opens correctly, and in which text stays text."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from scabscope.formats.atomic import replacing

if TYPE_CHECKING:
    import pandas as pd

Cell = str | int | float | None
_DTYPES = {str: "string", int: "Int64", float: "Float64"}
# A spreadsheet runs a cell that starts with one of these. The apostrophe itself is included,
# so that taking one leading apostrophe off always gives the text back.
_NEEDS_APOSTROPHE = tuple("=+-@\t\r'")


@dataclass(frozen=True, slots=True)
class Table:
    """Rows under typed columns. None is a value that could not be measured."""

    columns: dict[str, type]
    rows: Iterable[Sequence[Cell]]

    def write(self, path: Path) -> None:
        with (
            replacing(path) as draft,
            draft.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file,
        ):
            writer = csv.writer(file)
            writer.writerow(self.columns)
            writer.writerows(map(_written, row) for row in self.rows)

    def to_dataframe(self) -> "pd.DataFrame":
        import pandas as pd  # takes a quarter of a second, which the command line does not need to spend

        frame = pd.DataFrame(list(self.rows), columns=list(self.columns))
        return frame.astype({name: _DTYPES[kind] for name, kind in self.columns.items()})


def _written(cell: Cell) -> Cell:
    if isinstance(cell, str) and cell.startswith(_NEEDS_APOSTROPHE):
        return f"'{cell}"
    return f"{cell:.2f}" if isinstance(cell, float) else cell
