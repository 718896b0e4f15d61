"""The plot ids in the names of files and folders, told from the other numbers that such names hold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import PurePosixPath
from typing import TypeAlias

from scabscope.io.cells import folded
from scabscope.io.metadata import RECENT_YEARS

_Span: TypeAlias = tuple[int, int]


def _words(pattern: str) -> re.Pattern[str]:
    """Unlike `\\b`, this takes an underscore for a gap between words."""
    return re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W_])")


_DAY = r"(?:[0-2]?\d|3[01])"
_MONTH = r"(?:0?[1-9]|1[0-2])"
_YEAR = r"(?:19|20)\d\d"
_MONTH_NAME = (
    r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|avr|juin|juil|abr|ago)"
    r"(?:uary?|ruary?|ch|z|il|e|[iy]|io|o|let|ust|t|tember|ober|ember)?"
)
_GAP = r"[-_., ]+"
_AGES = r"d[pa][aifhps]|[hw][pa]i|days?|weeks?|wks?|g?dd|tagen?|jours?|d[ií]as?"
_COUNTED = rf"{_AGES}|hours?|hrs?|[ap]m|uhr"
# Never a plot. The order matters, since each pattern sees only what those before it have left.
_CERTAIN = [
    _words(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"),
    _words(r"(?:img|dsc[fn]?|dji|pxl|mvimg)[-_]?e?\d+(?:_\d+)*"),
    _words(rf"{_YEAR}([-_. ]?)(?:0[1-9]|1[0-2])\1[0-3]\d(?:t[\d_.+-]+z?|[-_ ]\d{{6}})?"),
    _words(rf"{_YEAR}([-_. ]){_MONTH}\1{_DAY}"),
    _words(rf"{_MONTH_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}|{_DAY}{_GAP}{_MONTH_NAME}{_GAP}{_YEAR}"),
    _words(rf"{_DAY}([-_. ]){_DAY}\1{_YEAR}"),
    _words(r"\d\d?([-.])\d\d?\1\d\d"),
    _words(r"\d\d?([_ ])\d\d?\1\d\d"),
    _words(rf"\d+[-_ ]+(?:{_COUNTED})(?![-_ ]\d\d?$)"),
]
# A plot only after the word `plot`, or where the user says that names hold plots.
_LIKELY = [
    _words(rf"{_DAY}{_GAP}{_MONTH_NAME}"),
    _words(rf"{_DAY}(?:[-.][0-5]?\d|[_ ][0-5]\d)"),
    _words(rf"{_YEAR}{_GAP}(?:{_MONTH_NAME}|\d\d)"),
    # What Canon, Fujifilm, Kodak and Panasonic call their folders and files.
    _words(r"\d{3}_+(?:pana|fuji|\d{4})|\d{3}___\d\d"),
    # A trial's number and then its plot's, or several plots.
    _words(r"\d+[-_.,+& ][1-9]\d{2,3}"),
]
_WORD = re.compile(r"[^\W_]+|\S")
_LETTER = re.compile(r"[^\W\d_]")
_PLOT = re.compile(r"(?<![^\W_])plot[\s_#-]*")
_WORD_OR_NUMBER = re.compile(r"[^\W_]")
_COPY = re.compile(r"\(\d+\)$")
_DIGITS = re.compile(r"\d{1,5}")
# Field Book writes an underscore for each character that a file's name cannot hold.
_NOT_IN_NAMES = re.compile(r"""[|?*<>"\\/:';]""")
_BLANK = "\0"
# Numbers up to this one also count days, replicates and the steps of a workflow, as in `2 edited`.
_SMALL = 100
# Words that tell one day of photographing from another, without giving a whole date.
_DAY_WORDS = _words(
    rf"\d+[-_ ]*(?:{_AGES})|(?:{_AGES})[-_ ]*\d+|{_DAY}(?:{_GAP})?{_MONTH_NAME}(?:{_GAP}{_DAY})?"
    rf"|{_MONTH_NAME}(?:{_GAP})?{_DAY}|{_DAY}([-_.]){_DAY}\1{_YEAR}"
)
_DAY_NUMBERS = _words(rf"{_DAY}([-_. ]){_DAY}\1\d\d|^{_DAY}[-_.]{_DAY}$")


class PathIds:
    """`ids` lead from a folded id to its plots. With `trusting`, doubtful numbers are taken for plots."""

    def __init__(self, ids: Mapping[str, set[str]], *, trusting: bool) -> None:
        self._plots = dict[str, set[str]]()
        for name, plots in ids.items():
            self._plots.setdefault(_spelled(name), set()).update(plots)
        self._lengths = set(map(len, self._plots))
        self._shapes = set(map(_shape, self._plots))
        self._trusting = trusting

    def in_name(self, stem: str, taken: date | None = None) -> set[str]:
        return self._in_text(_spelled(stem), self._trusting, taken=taken)

    def in_folders(self, folders: Sequence[str], taken: date | None) -> set[str]:
        """The plots in the nearest folder that names any."""
        return self._in_folders(folders, taken, self._trusting)

    def doubtful(self, path: PurePosixPath, taken: date | None) -> str | None:
        """`file` or `folder`, if that name would give a plot to one who trusts its numbers."""
        if self._in_text(_spelled(path.stem), trusting=True):
            return "file"
        return "folder" if self._in_folders(path.parent.parts, taken, trusting=True) else None

    def _in_folders(self, folders: Sequence[str], taken: date | None, trusting: bool) -> set[str]:
        names = list(map(_spelled, folders))
        calendar = set() if trusting else _calendar_folders(names, taken)
        for index, name in reversed(list(enumerate(names))):
            is_cameras = index > 0 and names[index - 1] == "dcim" and re.fullmatch(r"\d{3}\w{5}", name)
            if index in calendar or is_cameras:
                continue
            if plots := self._in_text(name, trusting, is_folder=True, taken=taken):
                return plots
            if name.isdecimal() and int(name) > _SMALL and len(name) < 6 and not _is_year(name, taken):
                # This is a plot that the layout lacks, so the folder above it is its replicate or block.
                return self._lettered(names[:index])
        return set()

    def _lettered(self, names: list[str]) -> set[str]:
        lettered = filter(_LETTER.search, reversed(names))
        return next(filter(None, (self._in_text(name, False, is_folder=True) for name in lettered)), set())

    def _in_text(
        self, text: str, trusting: bool, is_folder: bool = False, taken: date | None = None
    ) -> set[str]:
        """An id inside a longer one does not count, nor does any after a leading one."""
        spans = list(self._spans(text))
        if not spans:
            return set()
        certain, rest = _blanked(text, _CERTAIN)
        likely, _ = _blanked(rest, _LIKELY)
        after_plot = {word.end() for word in _PLOT.finditer(text)}

        def is_plot(span: _Span) -> bool:
            start, end = span
            if _LETTER.search(text[start:end]):
                return not any(_holds(other, span) and other != span for other in certain)
            if any(_cuts(other, span) for other in certain):
                return False
            if start in after_plot or (start == 0 and trusting):
                return True
            if start or any(_cuts(other, span) for other in likely):
                return False
            if not (text[:end].isdecimal() and _WORD_OR_NUMBER.search(_COPY.sub("", rest[end:]))):
                return True
            return not (_is_year(text[:end], taken) or (is_folder and int(text[:end]) <= _SMALL))

        spans = [span for span in filter(is_plot, spans) if trusting or not self._starts_other_id(rest, span)]
        outer = [span for span in spans if not any(other != span and _holds(other, span) for other in spans)]
        first = [end for start, end in outer if start == 0]
        leading = [(0, end) for end in first if text.startswith("_", end) and not text[:end].isdigit()]
        return {plot for start, end in leading or outer for plot in self._plots[text[start:end]]}

    def _spans(self, text: str) -> Iterator[_Span]:
        """Where ids stand as whole words."""
        words = [word.span() for word in _WORD.finditer(text)]
        ends = {end for _, end in words}
        for start in {start for start, _ in words} | {word.end() for word in _PLOT.finditer(text)}:
            for end in ends.intersection(start + length for length in self._lengths):
                if text[start:end] in self._plots:
                    yield start, end

    def _starts_other_id(self, text: str, span: _Span) -> bool:
        """Where the layout has ids like 1:2, the 3 of `3_1` is part of such an id, even one that it lacks."""
        start, end = span
        longer = (text[start : word.end()] for word in _WORD.finditer(text, end))
        return any(_shape(name) in self._shapes for name in longer)


def names_among(names: Sequence[str], part: str, *, whole: bool = False) -> list[str]:
    """The names in one part of a path, however they are spaced. A longer one hides those within it."""
    words = re.findall(r"[^\W_]+", folded(part))
    runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    keys = {name: re.sub(r"[\W_]", "", folded(name)) for name in names}
    # A site that is a number, such as a year, would be found in any date.
    found = {key for key in keys.values() if key in runs and not (whole or key.isdigit())}
    found |= {"".join(words)}.intersection(keys.values())
    longest = {key for key in found if not any(key != other and key in other for other in found)}
    return [name for name, key in keys.items() if key in longest]


def day_words(path: PurePosixPath) -> str:
    """What the nearest part of a path says of its day, such as `14 dpi`. A file's numbers may be a time."""
    folders = map(folded, reversed(path.parent.parts))
    found = [_DAY_WORDS.search(folded(path.stem))]
    found += [_DAY_WORDS.search(folder) or _DAY_NUMBERS.search(folder) for folder in folders]
    return next((" ".join(re.findall(r"\d+|[^\W\d_]+", words[0])) for words in found if words), "")


def _spelled(text: str) -> str:
    return _NOT_IN_NAMES.sub("_", folded(text))


def _shape(name: str) -> str:
    return _DIGITS.sub("0", name)


def _blanked(text: str, patterns: list[re.Pattern[str]]) -> tuple[list[_Span], str]:
    """Where the patterns match, and the text with those places blanked out."""
    spans = []
    for pattern in patterns:
        spans += [found.span() for found in pattern.finditer(text)]
        text = pattern.sub(lambda found: _BLANK * len(found[0]), text)
    return spans, text


def _holds(outer: _Span, inner: _Span) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _cuts(other: _Span, span: _Span) -> bool:
    """An id may look like a date or hold one, but may not share only some of its numbers with one."""
    return other[0] < span[1] and span[0] < other[1] and not _holds(span, other)


def _is_year(name: str, taken: date | None) -> bool:
    """A season may be called by the year before or after its photos."""
    years = range(taken.year - 1, taken.year + 2) if taken else RECENT_YEARS
    return len(name) == 4 and name.isdecimal() and int(name) in years


def _calendar_folders(names: list[str], taken: date | None) -> set[int]:
    """The indices of folders such as 2026/6/21, June/21 or 06/21."""
    found = {index for index, name in enumerate(names) if _is_year(name, taken)}
    for index, name in enumerate(names):
        follows_year = index > 0 and _is_year(names[index - 1], taken) and re.fullmatch(_MONTH, name)
        is_named = re.fullmatch(rf"(\d+{_GAP})?{_MONTH_NAME}({_GAP}{_YEAR})?|{_YEAR}{_GAP}{_MONTH}", name)
        is_day_next = index + 1 < len(names) and re.fullmatch(_DAY, names[index + 1])
        month_and_day = (int(name), int(names[index + 1])) if is_day_next and name.isdecimal() else None
        is_taken = taken and month_and_day in ((taken.month, taken.day), (taken.day, taken.month))
        if follows_year or is_taken or (is_named and not re.match(_DAY + _GAP, name)):
            found.update([index, index + 1] if is_day_next else [index])
    return found
