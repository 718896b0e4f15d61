"""Find each photo's plot. Where the clues disagree or say nothing, the photo has none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from scabscope.core.arrays import Rgb
from scabscope.core.errors import InputError
from scabscope.core.results import Clue, Placement
from scabscope.formats.cells import folded
from scabscope.formats.clues import DATE_IN_NAME, date_taken, field_book_ids, nearby_path, qr_texts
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
_MAX_ID_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Matcher:
    """With `only`, one kind of clue decides."""

    layout: Layout
    only: Clue = "auto"

    def __post_init__(self) -> None:
        if self.only not in get_args(Clue):
            raise InputError(f"Plots are found by one of {', '.join(get_args(Clue))}, not by {self.only}.")

    def place(self, name: str, photo: Photo, rgb: Rgb | None) -> Placement:
        """`name` is the photo's in the tables, and `rgb` its pixels at any size, if it could be read."""
        path, stated = nearby_path(name, photo.path), field_book_ids(photo.tags)
        clues = self._usable(exif=self._exactly(stated), column=self._listed(photo.path))
        if not clues:
            *folders, file = DATE_IN_NAME.sub(self._unless_id, str(path.parent / path.stem)).split("/")
            in_folder = next(filter(None, map(self._within, reversed(folders))), set())
            clues = self._usable(file=self._within(file), folder=in_folder)
            if rgb is not None and self.only in ("auto", "qr"):
                clues |= self._usable(qr=self._coded(rgb))
                if not clues and max(rgb.shape) < min(_SMALL_CODE_PX, max(photo.size_wh)):
                    clues = self._usable(qr=self._coded(photo.pixels(_SMALL_CODE_PX)))
        day = date_taken(photo.tags, path)
        if not clues:
            unknown = f"Field Book's plot {' or '.join(stated)} is not in the layout."
            return Placement(None, day, unknown if stated else "Nothing names a plot of the layout.")
        if len(agreed := set.intersection(*clues.values())) == 1:
            return Placement(agreed.pop(), day, f"By {_WORDS[next(iter(clues))]}.")
        said = (f"{_WORDS[clue]} says {' or '.join(sorted(plots)[:5])}" for clue, plots in clues.items())
        return Placement(None, day, f"Ambiguous: {'; '.join(said)}.")

    def _usable(self, **clues: set[str]) -> dict[str, set[str]]:
        return {clue: plots for clue, plots in clues.items() if plots and self.only in ("auto", clue)}

    def _unless_id(self, day: re.Match[str]) -> str:
        """The 18 of 2026-06-18 is no plot, but an id may look like a date or hold one."""
        start = day.string.rfind("/", 0, day.start()) + 1
        ends = (end for _, end in self._spans(folded(day.string[start:]).partition("/")[0]))
        return day[0] if start + max(ends, default=0) >= day.end() else "#"

    def _exactly(self, names: list[str]) -> set[str]:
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

    def _coded(self, rgb: Rgb) -> set[str]:
        texts = qr_texts(rgb)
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
        words = [word.span() for word in re.finditer(r"[^\W_]+|\S", text)]
        named = {0, *(word.end() for word in re.finditer(r"(?<![^\W_])plot[\s_#-]*", text))}
        for start in {*named, *(start for start, _ in words)}:
            for _, end in words:
                name = text[start:end] if end - start <= _MAX_ID_LENGTH else ""
                if name in self.layout.ids and (start in named or re.search(r"[^\W\d_]", name)):
                    yield start, end
