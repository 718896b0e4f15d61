"""Find each photo's plot. Where the clues disagree or say nothing, the photo has none."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from scabscope.core.arrays import Rgb
from scabscope.core.results import MatchBy, Placement
from scabscope.io.cells import folded
from scabscope.io.flight import Tags
from scabscope.io.images import Photo
from scabscope.io.layout import Layout
from scabscope.io.metadata import PhotoMetadata, date_in, date_taken, nearby_path, qr_texts
from scabscope.io.sites import unread_sites
from scabscope.trials.path_ids import PathIds, day_words, names_among

_WORDS = {
    "exif": "Field Book's comment",
    "column": "the layout",
    "file": "the file name",
    "folder": "the folder",
    "qr": "a QR code",
}
_SMALL_CODE_PX = 2600


class Matcher:
    """With `only`, one kind of clue decides."""

    def __init__(self, layout: Layout, only: MatchBy = "auto") -> None:
        self.layout = layout
        self.only = only
        unread = unread_sites(layout.sheet)
        self._sheets = [layout.sheet.name, *unread] if unread else []
        self._ids = PathIds(layout.ids, trusting=only in ("file", "folder"))

    def clues(self, name: str, photo: Photo, rgb: Rgb) -> PhotoMetadata:
        """`rgb` are the photo's pixels at any size. A small code is looked for only if nothing else helps."""
        clues = PhotoMetadata.of(photo.tags)
        if self.only in ("auto", "qr"):
            clues = replace(
                clues, codes=qr_texts(rgb), searched=max(rgb.shape) >= min(_SMALL_CODE_PX, max(photo.size_wh))
            )
            if self.wants_more(name, photo.path, clues):
                return replace(clues, codes=qr_texts(photo.pixels(_SMALL_CODE_PX)), searched=True)
        return clues

    def wants_more(self, name: str, path: Path | None, clues: PhotoMetadata) -> bool:
        return self.only in ("auto", "qr") and not (clues.searched or self._candidates(name, path, clues))

    def place(self, name: str, path: Path | None, found: PhotoMetadata) -> Placement:
        """`name` is the photo's in the tables."""
        clues = self._candidates(name, path, found)
        day = found.taken or date_taken(Tags(), nearby_path(name, path))
        if not clues:
            return Placement(None, day, self._why_none(name, path, found))
        agreed = set.intersection(*clues.values())
        sheets = self._named_in_path(self._sheets, name, path)
        if sheets and self.layout.sheet.name not in sheets:
            return Placement(None, day, f"The path names the layout's sheet {sheets[0]}, which is not read.")
        if agreed and (sites := self._named_in_path(list(self.layout.sites), name, path)):
            at_site = {plot for site in sites for plot in agreed & self.layout.sites[site]}
            if not at_site:
                return Placement(None, day, f"The path names the site {sites[0]}, which has no such plot.")
            agreed = at_site
        if len(agreed) == 1:
            words = "" if day else day_words(nearby_path(name, path))
            return Placement(agreed.pop(), day, f"By {_WORDS[next(iter(clues))]}.", words)
        said = (f"{_WORDS[clue]} says {' or '.join(sorted(plots)[:5])}" for clue, plots in clues.items())
        remedy = " Put each site's photos in a folder of its name." if agreed and self.layout.sites else ""
        return Placement(None, day, f"Ambiguous: {'; '.join(said)}.{remedy}")

    def _why_none(self, name: str, path: Path | None, clues: PhotoMetadata) -> str:
        if clues.field_book_ids:
            return f"Field Book's plot {' or '.join(clues.field_book_ids)} is not in the layout."
        nearby = nearby_path(name, path)
        if self.only == "auto" and (doubtful := self._ids.doubtful(nearby, clues.taken)):
            return (
                f"The number in the {doubtful} name may be a date, a count or part of another id. "
                f"If it is the plot, give --match {doubtful}."
            )
        return "Nothing names a plot of the layout."

    def _named_in_path(self, names: Sequence[str], name: str, path: Path | None) -> list[str]:
        """Those in the nearest part of the path that has any. Above the given folder, they must be whole."""
        if not names or path is None:
            return []
        nearby = nearby_path(name, path)
        for part in (nearby.stem, *reversed(nearby.parent.parts)):
            if found := names_among(names, part):
                return found
        for folder in reversed(path.absolute().parent.parts):
            if found := names_among(names, folder, whole=True):
                return found
        return []

    def _candidates(self, name: str, path: Path | None, clues: PhotoMetadata) -> dict[str, set[str]]:
        """The plots that each clue allows. Where a plot is stated outright, names and codes are not asked."""
        if stated := self._usable(exif=self._exactly(clues.field_book_ids), column=self._listed(path)):
            return stated
        nearby = nearby_path(name, path)
        taken = clues.taken or date_in(str(nearby))
        return self._usable(
            file=self._ids.in_name(nearby.stem, taken),
            folder=self._ids.in_folders(nearby.parent.parts, taken),
            qr=self._coded(clues.codes),
        )

    def _usable(self, **clues: set[str]) -> dict[str, set[str]]:
        return {clue: plots for clue, plots in clues.items() if plots and self.only in ("auto", clue)}

    def _exactly(self, names: Sequence[str]) -> set[str]:
        """A name goes before a number, since a plot's number in a database may be another's in the field."""
        found = (self.layout.ids.get(folded(name)) for name in sorted(names, key=str.isdigit))
        return next(filter(None, found), set())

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
            for plot in self._exactly([text]) or self._ids.in_name(text.rpartition("/")[2][:300])
        }
