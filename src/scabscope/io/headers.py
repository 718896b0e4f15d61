"""What stands round a table's rows: titles and a header above, and means or errors below."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import TypeAlias

from scabscope.io import cells
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.tables import unescaped

# Each item is a column's name, or the several names that one column may have.
Expected: TypeAlias = Sequence[str | tuple[str, ...]]

_HEADER_WITHIN = 40
_UNIT = re.compile(r"[(\[].*[)\]]|%|pp[mb]|[cm]m|[mµu]g/k?g|days", re.IGNORECASE)
# These may also be a state, a variety or a treatment, so they count only at the foot.
_STATISTIC = re.compile(
    r"(min|max)(imum)?|median|mode|range|count|n|s\.?[de]\.?[md]?|(std|st|standard)\W*(dev\w*|err\w*)?\.?"
    r"|var(iance)?|avg|overall|h\^?2|r\^?2|heritability|repeatability|[pf]\W*value|hsd|mse"
    r"|.*(%|\b(means?|average|avg|std|error|deviation|reps|replicat\w+|significance)\b).*"
)
_NOTED_AT_MOST = 8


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


def without_summaries(sheet: Sheet) -> Sheet:
    """The other rows, with a note on those left out."""
    labels = [_label(row) for row in zip(*sheet.columns.values(), strict=True)]
    summaries = {row for row, label in enumerate(labels) if label and cells.is_summary(label)}
    counts = Counter(labels)
    foot = []
    for row in reversed(range(1, len(labels))):
        if row in summaries or (counts[labels[row]] == 1 and _is_statistic(labels[row])):
            foot.append(row)
        elif not sheet.is_remark(row):
            break
    if len(foot) == 1 and _may_be_variety(sheet, foot[0], labels[foot[0]]):
        foot.clear()
    summaries.update(foot)
    if not summaries or len(summaries) == len(sheet):
        return sheet
    named = [f"{labels[row]} on line {sheet.lines[row]}" for row in sorted(summaries)[:_NOTED_AT_MOST]]
    more = ", and more" if len(summaries) > len(named) else ""
    note = f"Summary rows of {sheet.origin} are left out: {', '.join(named)}{more}."
    kept = sheet.rows([row for row in range(len(sheet)) if row not in summaries])
    return replace(kept, notes=(*sheet.notes, note))


def _label(row: tuple[str, ...]) -> str:
    """A summary starts with a word, and goes on with numbers only."""
    filled = [text.lstrip("<> ") for text in row if text.casefold() not in cells.MISSING]
    is_labelled = filled and not cells.is_number(filled[0]) and all(map(cells.is_number, filled[1:]))
    return filled[0] if is_labelled else ""


def _is_statistic(label: str) -> bool:
    return bool(_STATISTIC.fullmatch(re.sub(r"\s*(\(.*\)|:)$", "", cells.folded(label))))


def _may_be_variety(sheet: Sheet, row: int, label: str) -> bool:
    """Max is a wheat too. It is taken for one where its row is as complete as the row above."""
    is_complete = all(texts[row] or not texts[row - 1] for texts in sheet.columns.values())
    return cells.folded(label) == "max" and is_complete
