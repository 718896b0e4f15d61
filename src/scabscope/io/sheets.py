"""A table that was read: columns of text, found by name and parsed on demand."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice
from typing import TypeVar

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.io import cells
from scabscope.io.tables import Table

_T = TypeVar("_T")


def header_key(name: str) -> str:
    """`Plot ID`, `plot_id` and `PlotID` are the same column."""
    return re.sub(r"[\s_.\-]+", "", unicodedata.normalize("NFKC", name).casefold())


@dataclass(frozen=True, slots=True)
class Sheet:
    """Columns of text under their headers. `lines` has each row's line in the file, for messages."""

    file: str
    columns: dict[str, list[str]]
    lines: Sequence[int | str]
    decimal_marks: frozenset[str] = frozenset()
    # For a column that was joined on: the table it came from, and each row's row there.
    sources: Mapping[str, tuple["Sheet", Sequence[int | None]]] = field(default_factory=dict)
    unit: str = "line"
    # In a workbook of several sheets: this one's name, and those of others with some of the columns.
    name: str = ""
    unread: tuple[str, ...] = ()
    # Whether a cell that shows 12 % may have been read as 0.12.
    hides_percent: bool = False
    # Further names of columns, and what was left out or assumed in reading.
    aliases: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, origin: str, table: Table) -> "Sheet":
        rows = [[cells.as_text(row.get(name)) for name in table.columns] for row in table.rows]
        columns = {name: [row[index] for row in rows] for index, name in enumerate(table.columns)}
        return cls(origin, columns, range(2, len(rows) + 2), frozenset("."))

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def origin(self) -> str:
        return f"{self.file} (sheet {self.name})" if self.name else self.file

    def find(self, *names: str) -> str | None:
        """The header of the first of these columns that the table has."""
        for name in names:
            if name in self.columns:
                return name
            if alike := [header for header in self.columns if header_key(header) == header_key(name)]:
                if any(self.columns[other] != self.columns[alike[0]] for other in alike):
                    raise InputError(f"{self.origin} has several columns called {name}: {', '.join(alike)}.")
                return alike[0]
            for alias, header in self.aliases.items():
                if header_key(alias) == header_key(name) and header in self.columns:
                    return header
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
        """Texts that stand for things, so that `byrd` and `Byrd` are the same, spelled as it first was."""
        first = dict[str, str]()
        spelled = {
            text: first.setdefault(cells.folded(text), text) for text in dict.fromkeys(self.texts(name))
        }
        return [spelled[text] for text in self.texts(name)]

    def blanks(self, name: str) -> list[bool]:
        """The rows that have nothing in a column of names."""
        missing = cells.missing_among_names(self.texts(name))
        return [text in missing for text in self.texts(name)]

    def labels(self, name: str) -> list[str]:
        """As `names`; but a column that is called a date holds dates, which are spelled as 2026-06-18."""
        if re.search(r"(^|[^a-z])[dD]ate|Date|DATE", name) and not self.holds_numbers(name):
            return [day.isoformat() if day else "" for day in self.dates(name)]
        return self.names(name)

    def numbers(self, name: str) -> Floats:
        """NaN where a value is missing."""
        marks = cells.decimal_marks(set(self.texts(name))) or set(self.table_of(name).decimal_marks)
        return np.array(self._parsed(name, lambda texts: cells.parse_numbers(texts, marks), math.nan), float)

    def dates(self, name: str, year: int | None = None) -> list[date | None]:
        return self._parsed(name, lambda texts: cells.parse_dates(texts, year), None)

    def holds_numbers(self, name: str) -> bool:
        """Whether a column holds plain numbers, such as days, and not dates like 20260618 or 46191."""
        present = (text for text in set(self.texts(name)) if text.casefold() not in cells.MISSING)
        return all(cells.is_number(text) and not cells.is_date_number(text) for text in present)

    def rows(self, chosen: Sequence[int]) -> "Sheet":
        columns = {name: [texts[row] for row in chosen] for name, texts in self.columns.items()}
        sources = {
            name: (table, [rows[row] for row in chosen]) for name, (table, rows) in self.sources.items()
        }
        return replace(self, columns=columns, lines=[self.lines[row] for row in chosen], sources=sources)

    def first_cell(self, row: int) -> str:
        return next(iter(self.columns.values()))[row]

    def is_remark(self, row: int) -> bool:
        """Whether a row is a sentence under or within the table, alone in its first cell."""
        first, *others = self.columns.values()
        return first[row].count(" ") > 1 and bool(others) and not any(texts[row] for texts in others)

    def place(self, row: int) -> str:
        return f"{self.origin}, {self.unit} {self.lines[row]}"

    def table_of(self, name: str) -> "Sheet":
        """The table that a column came from."""
        return self.sources.get(self.header(name), (self,))[0]

    def refusal(self, name: str, row: int, cause: str) -> InputError:
        """The error for one cell, with its line in the table that it came from."""
        table, rows = self.sources.get(self.header(name), (self, range(len(self))))
        place = table.place(rows[row] or 0)
        return InputError(f"{place}, column {name}: {self.texts(name)[row][:60]!r} {cause}.")

    def _parsed(self, name: str, parse: Callable[[list[str]], Mapping[str, _T]], missing: _T) -> list[_T]:
        texts = self.texts(name)
        try:
            values = parse(texts)
        except cells.CellError as error:
            text, cause = error.args
            raise self.refusal(name, texts.index(text), cause) from error
        return [values.get(text, missing) for text in texts]
