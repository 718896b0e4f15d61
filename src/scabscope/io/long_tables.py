"""Field Book's database export has a row for each value. It is turned into a table with a column a trait."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from typing import TypeAlias

from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.sheets import Sheet, header_key

# The day of a rating, and how many of the same trait and plot came before it on that day.
_Visit: TypeAlias = tuple[date | None, int]
_TIME = re.compile(r"[ T]\d+:\d\d.*")
_MAX_CELLS = 30_000_000


def widened(sheet: Sheet, named: Collection[str]) -> Sheet:
    """`named` are the columns and traits that are asked for. A table that is not long stays as it is."""
    trait = sheet.find("trait")
    value = sheet.find("value")
    keys = set(map(header_key, named))
    if not (trait and value) or "trait" in keys:
        return sheet
    traits = list(filter(None, dict.fromkeys(sheet.names(trait))))
    if "value" not in keys:
        return _pivoted(sheet, trait, value, {name for name in traits if header_key(name) in keys})
    if len(traits) > 1:
        raise InputError(
            f"The column {value} of {sheet.origin} holds several traits. "
            f"Name one of them in its place: {', '.join(traits[:60])}."
        )
    return sheet


def _pivoted(sheet: Sheet, trait: str, value: str, asked: set[str]) -> Sheet:
    """A plot gets a row for each rating of the asked traits. Traits taken once join its last row."""
    headers = list(sheet.columns)
    stamp = sheet.find("timestamp")
    # After the trait, Field Book describes the single value: its `location` is where the phone was.
    described = headers[: headers.index(trait)] if stamp else headers
    described = [header for header in described if header not in (trait, value, stamp)]
    days: list[date | None] = [None] * len(sheet)
    if stamp:
        stamps = [_TIME.sub("", text) for text in sheet.columns[stamp]]
        days = replace(sheet, columns={stamp: stamps}).dates(stamp)
    traits = sheet.names(trait)
    rows_of = defaultdict[tuple[str, ...], list[int]](list)
    for row in sorted(range(len(sheet)), key=lambda row: days[row] or date.min):
        if traits[row]:
            rows_of[tuple(sheet.columns[header][row] for header in described)].append(row)
    counts = Counter((plot, traits[row]) for plot, rows in rows_of.items() for row in rows)
    repeated = asked & {name for (_, name), count in counts.items() if count > 1}
    plots = sorted(rows_of.values(), key=min)
    ratings = [rating for rows in plots for rating in _ratings(rows, traits, days, repeated)]
    if not ratings or len(ratings) * len(set(traits)) > _MAX_CELLS:
        return sheet
    leads = [next((one[name] for name in one if name in asked), min(one.values())) for one in ratings]
    wide = replace(sheet, columns={header: sheet.columns[header] for header in described}).rows(leads)
    if stamp and not wide.find("date"):
        wide.columns["date"] = [str(days[row] or "") for row in leads]
        wide = replace(wide, aliases={stamp: "date"})
    sources = {}
    for name in filter(None, dict.fromkeys(traits)):
        rows = [rating.get(name) for rating in ratings]
        header = f"{name} (2)" if name in wide.columns else name
        wide.columns[header] = ["" if row is None else sheet.columns[value][row] for row in rows]
        sources[header] = (sheet, rows)
    return replace(wide, sources=sources)


def _ratings(
    rows: list[int], traits: list[str], days: list[date | None], repeated: set[str]
) -> list[dict[str, int]]:
    """For each rating of one plot, the row of each trait. `rows` are in the order of their days."""
    seen = Counter[tuple[str, date | None]]()
    visits = dict[int, _Visit]()
    by_visit = defaultdict[_Visit, dict[str, int]](dict)
    for row in rows:
        visits[row] = (days[row], seen[traits[row], days[row]])
        seen[traits[row], days[row]] += 1
        if traits[row] in repeated:
            by_visit[visits[row]][traits[row]] = row
    ratings = list(by_visit.values()) or [{}]
    for row in reversed(rows):
        if header_key(traits[row]) in map(header_key, (*columns.FLOWERING, *columns.FLOWERING_DAY)):
            for rating in ratings:
                rating.setdefault(traits[row], row)
        elif traits[row] not in repeated:
            by_visit.get(visits[row], ratings[-1]).setdefault(traits[row], row)
    return ratings
