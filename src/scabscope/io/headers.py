"""Find a table's header among titles and notes, and read it where it takes two rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import TypeAlias

from scabscope.io.sheets import header_key
from scabscope.io.tables import unescaped

# Each item is a column's name, or the several names that one column may have.
Expected: TypeAlias = Sequence[str | tuple[str, ...]]

_HEADER_WITHIN = 40
_UNIT = re.compile(r"[(\[].*[)\]]|%|pp[mb]|[cm]m|[mµu]g/k?g|days", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Header:
    """`fit` is how many of the expected columns it has, and `end` the index of the first row under it.

    A column under two rows is called by both, and by the lower alone in `aliases`.
    """

    names: list[str]
    aliases: dict[str, str]
    fit: int
    end: int


def find_header(rows: list[list[str]], expected: Expected) -> Header:
    """A title has few cells, so the header is the first wide row among those with the most expected names."""
    groups = [set(map(header_key, [item] if isinstance(item, str) else item)) for item in expected]

    def fit(names: Iterable[str]) -> int:
        keys = set(map(header_key, names))
        return sum(not keys.isdisjoint(group) for group in groups)

    top = [trimmed(row) for row in rows[: _HEADER_WITHIN + 2]] or [[]]
    widths = [sum(map(bool, row)) for row in top[:_HEADER_WITHIN]]
    start = max(range(len(widths)), key=lambda row: (fit(top[row]), widths[row] > 0.6 * max(widths)))
    names = top[start]
    aliases = dict[str, str]()
    end = start + 1
    if _spans_two_rows(top, start):
        names, aliases = _joined(top[start], top[start + 1])
        end += 1
    elif start and (_spans_two_rows(top, start - 1) or _groups_repeats(top[start - 1], names)):
        names, aliases = _joined(top[start - 1], names)
    elif end < len(top) and _holds_units(names, top[end]):
        end += 1
    return Header(names, aliases, fit([*names, *aliases]), end)


def trimmed(row: list[str]) -> list[str]:
    return [unescaped(text.strip().strip("\0")) for text in row]


def _first_filled(row: list[str]) -> int:
    return next((index for index, text in enumerate(row) if text), len(row))


def _spans_two_rows(rows: list[list[str]], start: int) -> bool:
    """The first column's name is merged down over both rows, and another is merged across several columns."""
    if start + 2 >= len(rows):
        return False
    upper, lower, body = rows[start : start + 3]
    first = _first_filled(upper)
    is_merged_across = any(below and not above for above, below in zip_longest(upper, lower))
    return _first_filled(body) == first < _first_filled(lower) and is_merged_across


def _groups_repeats(upper: list[str], lower: list[str]) -> bool:
    """Whether the row above tells apart names that repeat, as two dates do over `inc, sev, inc, sev`."""
    names = list(filter(None, lower))
    joined = list(filter(None, _joined(upper, lower)[0]))
    return len(set(names)) < len(names) == len(set(joined))


def _holds_units(header: list[str], row: list[str]) -> bool:
    units = ["" if text == "-" else text for text in row]
    return _first_filled(units) > _first_filled(header) and all(map(_UNIT.fullmatch, filter(None, units)))


def _joined(upper: list[str], lower: list[str]) -> tuple[list[str], dict[str, str]]:
    """A merged cell has its text in its first column only."""
    group = ""
    counts = Counter(lower)
    names = []
    aliases = {}
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or group
        if below and not _UNIT.fullmatch(below):
            names.append(f"{group} {below}".strip())
            if group and counts[below] == 1:
                aliases[below] = names[-1]
        else:
            names.append(above)
    return names, aliases
