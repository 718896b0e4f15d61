"""Find each photo's plot. Where the clues disagree or say nothing, the photo has none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from scabscope.core.arrays import Rgb
from scabscope.core.results import Clue, Placement
from scabscope.formats.cells import folded
from scabscope.formats.clues import DATE_IN_NAME, Clues, date_taken, nearby_path, qr_texts
from scabscope.formats.flight import Tags
from scabscope.formats.images import Photo
from scabscope.formats.layout import Layout

_WORDS = {
    "exif": "Field Book's comment",
    "column": "the layout",
    "file": "the file name",
    "folder": "the folder",
    "qr": "a QR code",
}
_SMALL_CODE_PX = 2600
_WORD, _LETTER = re.compile(r"[^\W_]+|\S"), re.compile(r"[^\W\d_]")
_PLOT = re.compile(r"(?<![^\W_])plot[\s_#-]*")


@dataclass(frozen=True, slots=True)
class Matcher:
    """With `only`, one kind of clue decides."""

    layout: Layout
    only: Clue = "auto"

    def clues(self, name: str, photo: Photo, rgb: Rgb) -> Clues:
        """`rgb` are the photo's pixels at any size. A small code is looked for only if nothing else helps."""
        clues = Clues.of(photo.tags)
        if self.only in ("auto", "qr"):
            clues = replace(
                clues, codes=qr_texts(rgb), searched=max(rgb.shape) >= min(_SMALL_CODE_PX, max(photo.size_wh))
            )
            if self.wants_more(name, photo.path, clues):
                return replace(clues, codes=qr_texts(photo.pixels(_SMALL_CODE_PX)), searched=True)
        return clues

    def wants_more(self, name: str, path: Path | None, clues: Clues) -> bool:
        return self.only in ("auto", "qr") and not (clues.searched or self._candidates(name, path, clues))

    def place(self, name: str, path: Path | None, found: Clues) -> Placement:
        """`name` is the photo's in the tables."""
        clues = self._candidates(name, path, found)
        day = found.taken or date_taken(Tags(), nearby_path(name, path))
        if not clues:
            unknown = f"Field Book's plot {' or '.join(found.field_book_ids)} is not in the layout."
            return Placement(
                None, day, unknown if found.field_book_ids else "Nothing names a plot of the layout."
            )
        if len(agreed := set.intersection(*clues.values())) == 1:
            return Placement(agreed.pop(), day, f"By {_WORDS[next(iter(clues))]}.")
        said = (f"{_WORDS[clue]} says {' or '.join(sorted(plots)[:5])}" for clue, plots in clues.items())
        return Placement(None, day, f"Ambiguous: {'; '.join(said)}.")

    def _candidates(self, name: str, path: Path | None, clues: Clues) -> dict[str, set[str]]:
        """The plots that each clue allows. Where a plot is stated outright, names and codes are not asked."""
        if stated := self._usable(exif=self._exactly(clues.field_book_ids), column=self._listed(path)):
            return stated
        nearby = nearby_path(name, path)
        *folders, file = DATE_IN_NAME.sub(self._unless_id, str(nearby.parent / nearby.stem)).split("/")
        if self.only == "auto":
            folders = [_without_year(folder, clues.taken) for folder in folders]
        in_folder = next(filter(None, map(self._within, reversed(folders))), set())
        return self._usable(file=self._within(file), folder=in_folder, qr=self._coded(clues.codes))

    def _usable(self, **clues: set[str]) -> dict[str, set[str]]:
        return {clue: plots for clue, plots in clues.items() if plots and self.only in ("auto", clue)}

    def _unless_id(self, day: re.Match[str]) -> str:
        """The 18 of 2026-06-18 is no plot, but an id may look like a date or hold one."""
        if max(self.layout.id_lengths, default=0) < len(day[0]):
            return "#"
        start = day.string.rfind("/", 0, day.start()) + 1
        ends = (end for _, end in self._spans(folded(day.string[start:]).partition("/")[0]))
        return day[0] if start + max(ends, default=0) >= day.end() else "#"

    def _exactly(self, names: Sequence[str]) -> set[str]:
        return next(filter(None, (self.layout.ids.get(folded(name)) for name in names)), set())

    def _listed(self, path: Path | None) -> set[str]:
        """The layout may give the name alone, with or without its suffix, or with some of its folders."""
        if path is None or not self.layout.photos:
            return set()
        names = (
            folded("/".join([*path.absolute().parts[start:-1], last]))
            for start in range(len(path.absolute().parts))
            for last in (path.name, path.stem)
        )
        return next(filter(None, map(self.layout.photos.get, names)), set())

    def _coded(self, texts: Sequence[str]) -> set[str]:
        return {
            plot
            for text in texts
            for plot in self._exactly([text]) or self._within(text.rpartition("/")[2][:300])
        }

    def _within(self, text: str) -> set[str]:
        """The plots named in a text.

        An id inside a longer one does not count, nor does any after a leading one.
        """
        spans = list(self._spans(text := folded(text)))
        outer = [a for a in spans if not any(b != a and b[0] <= a[0] and a[1] <= b[1] for b in spans)]
        leading = [
            span
            for span in outer
            if span[0] == 0 and text[span[1] : span[1] + 1] == "_" and not text[: span[1]].isdigit()
        ]
        return {plot for start, end in leading or outer for plot in self.layout.ids[text[start:end]]}

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        """A bare number counts only at the start or after `plot`, since IMG_0101 is not plot 0101."""
        words = [word.span() for word in _WORD.finditer(text)]
        named, ends = {0, *(word.end() for word in _PLOT.finditer(text))}, {end for _, end in words}
        for start in named.union(start for start, _ in words):
            for end in ends.intersection(start + length for length in self.layout.id_lengths):
                name = text[start:end]
                if name in self.layout.ids and (start in named or _LETTER.search(name)):
                    yield start, end


def _without_year(folder: str, taken: date | None) -> str:
    """`2026 nursery` is not plot 2026, and neither is `2026` for a photo of that year."""
    return "#" if taken and folder == str(taken.year) else re.sub(r"^20\d\d(?=[\s_-]+\D)", "#", folder)
