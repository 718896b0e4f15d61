"""Numbers and dates as people type them. A column is read as a whole, since one cell can be ambiguous."""

import math
import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

# Among names these are North Dakota, North America or a treatment, and no missing values.
_ALSO_NAMES = {"na", "nd", "none"}
MISSING = _ALSO_NAMES | {"", "n/a", "n.a.", "nan", "#n/a", "null", "n.d.", ".", "-", "--", "\u2013", "\u2014"}
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_GROUPED = {mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}([{mark}]\d{{3}})+") for mark in ",."}
_TWO_SMALL_NUMBERS = re.compile(r"(\d{1,2})([-/. ])\s*(\d{1,2})(?!\d)")
_SUMMARY = re.compile(
    r"((grand|trial|overall|nursery|test|site|checks?) )?(means?|average|(sub)?total|sum)\W*"
    r"|c\.?v\W*|lsd([\W\d].*)?|mittelwert|summe|gesamt|moyenne|promedio|平均值?|合计"
)
_EXCEL_DAY_ZERO = date(1899, 12, 30)
# From 1982 to 2064, which no count of days in a season reaches.
_SERIAL_DATE = re.compile(r"([3-5]\d{4})([.,]\d+)?")


class CellError(ValueError):
    """Holds the cell's text, and what is wrong with it."""


def _present(texts: Iterable[str]) -> list[str]:
    return [text for text in dict.fromkeys(texts) if text.casefold() not in MISSING]


def missing_among_names(texts: Iterable[str]) -> set[str]:
    """The texts that stand for no name. `NA` is one of them only among numbers, or where it stands alone."""
    distinct = set(texts)
    missing = {text for text in distinct if text.casefold() in MISSING}
    names = {text for text in missing if text.casefold() in _ALSO_NAMES}
    others = distinct - missing
    has_names = not all(map(is_number, others)) if others else bool(names - {"NA"})
    return missing - names if has_names else missing


def is_date_number(text: str) -> bool:
    """Whether a number is a date: 20260618, or Excel's count of days, 46191."""
    return (len(text) == 8 and text.isdigit()) or bool(_SERIAL_DATE.fullmatch(text))


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_bare(text).replace(",", ".")))


def is_zero(text: str) -> bool:
    return is_number(text) and not float(_bare(text).replace(",", "."))


def _bare(text: str) -> str:
    if _NUMBER.fullmatch(text):
        return text
    return re.sub(r"\s*%$|(?<=\d)[\s'](?=\d{3}\b)", "", folded(text)).replace("\u2212", "-")


def decimal_marks(texts: Iterable[str]) -> set[str]:
    """The marks that some cell shows to be decimal, since they cannot be grouping its thousands."""
    numbers = (_bare(text) for text in texts if ("," in text or "." in text) and is_number(text))
    return {mark for text in numbers for mark in ",." if mark in text and not _GROUPED[mark].fullmatch(text)}


def parse_numbers(texts: Iterable[str], marks: set[str]) -> dict[str, float]:
    """`marks` are those known to be decimal in this table. Missing values are left out."""
    numbers = {}
    for text in _present(texts):
        bare = _bare(text)
        if "," in bare and "." in bare:
            bare = bare.replace(min(",.", key=bare.rindex), "")
        elif _GROUPED[","].fullmatch(bare) and "," not in marks:
            if not marks:
                raise CellError(text, "could have a decimal comma or a thousands comma. Use a decimal point")
            bare = bare.replace(",", "")
        elif _GROUPED["."].fullmatch(bare) and marks == {","}:
            raise CellError(text, "has a point, among numbers with a decimal comma. Use one decimal mark")
        if not _NUMBER.fullmatch(bare := bare.replace(",", ".")) or not abs(float(bare)) < 1e15:
            raise CellError(text, "is not a number. Leave the cell empty if the value is missing")
        numbers[text] = float(bare)
    return numbers


def parse_dates(texts: Iterable[str], year: int | None) -> dict[str, date]:
    """`year` is for dates that lack one. Missing values are left out."""
    present = _present(texts)
    starts = {text: found for text in present if (found := _TWO_SMALL_NUMBERS.match(text))}
    day_first = any(int(found[1]) > 12 or found[2] == "." for found in starts.values())
    month_first = any(int(found[3]) > 12 for found in starts.values())
    if day_first == month_first:
        for text, found in starts.items():
            if int(found[1]) != int(found[3]):
                raise CellError(text, "could be day/month or month/day. Write dates as 2026-06-18")
    return {text: _date(text, text in starts and day_first, year) for text in present}


def _date(text: str, day_first: bool, year: int | None) -> date:
    if serial := _SERIAL_DATE.fullmatch(text):
        return _EXCEL_DAY_ZERO + timedelta(int(serial[1]))
    try:
        # What differs between two readings was not in the text, but came from the default.
        defaults = (datetime(year or 2000, 1, 1), datetime(year or 2004, 3, 3))
        days = {parser.parse(text, default=day, dayfirst=day_first, ignoretz=True).date() for day in defaults}
    except (ValueError, OverflowError) as error:
        raise CellError(text, "is not a date. Write dates as 2026-06-18") from error
    if len(days) > 1 or (is_number(text) and not is_date_number(text)):
        raise CellError(text, "is not a whole date. Write dates as 2026-06-18")
    return days.pop()


def is_summary(text: str) -> bool:
    """Whether this heads one of the rows that people put under a table."""
    return bool(_SUMMARY.fullmatch(folded(text)))


def as_text(value: object) -> str:
    """A spreadsheet's or data frame's cell, as it would have been typed."""
    if isinstance(value, float):
        return "" if math.isnan(value) else f"{value:.15g}"
    return "" if value is None else str(value).removesuffix(" 00:00:00")


def without_point_zero(texts: list[str]) -> list[str]:
    """pandas writes plot 101 as 101.0 where its column has a gap."""
    if all(re.fullmatch(r"\d+\.0", text) for text in texts if text):
        return [text.removesuffix(".0") for text in texts]
    return texts


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
