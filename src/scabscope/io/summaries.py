"""The rows of means, extremes and errors that people put under a table."""

import re
from collections import Counter

from scabscope.io import cells
from scabscope.io.sheets import Sheet

# These may also be a state, a variety or a treatment, so they count only at the foot.
_STATISTIC = re.compile(
    r"(min|max)(imum)?|median|mode|range|count|n|s\.?[de]\.?[md]?|(std|st|standard)\W*(dev\w*|err\w*)?\.?"
    r"|var(iance)?|avg|overall|h\^?2|r\^?2|heritability|repeatability|[pf]\W*value|hsd|mse"
)
_NOTED_AT_MOST = 8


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
    return sheet.rows([row for row in range(len(sheet)) if row not in summaries]).noting(note)


def _label(row: tuple[str, ...]) -> str:
    """A summary starts with a word, and goes on with numbers only."""
    filled = [text for text in row if text.casefold() not in cells.MISSING]
    return (
        filled[0]
        if filled and not cells.is_number(filled[0]) and all(map(cells.is_number, filled[1:]))
        else ""
    )


def _is_statistic(label: str) -> bool:
    return bool(_STATISTIC.fullmatch(re.sub(r"\s*(\(.*\)|:)$", "", cells.folded(label))))


def _may_be_variety(sheet: Sheet, row: int, label: str) -> bool:
    """Max is a wheat too. It is taken for one where its row is as complete as the row above."""
    is_complete = all(texts[row] or not texts[row - 1] for texts in sheet.columns.values())
    return cells.folded(label) == "max" and is_complete
