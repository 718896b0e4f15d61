"""Data folders: `images/` beside folders of labels, each flat or with one folder a split."""

from pathlib import Path

from scabscope.core.errors import InputError
from scabscope.formats.inputs import is_housekeeping


class SplitFolder:
    """Names match in any letter case."""

    def __init__(self, root: Path, *, needs: str) -> None:
        self.root = root
        self.entries = _entries(root)
        if not {"images", needs} <= self.entries.keys():
            raise InputError(f"{root} needs the folders images/ and {needs}/ inside it.")
        images = _entries(self.entries["images"])
        self.splits = [name for name, path in images.items() if path.is_dir()]
        if self.splits and (loose := [path for path in images.values() if path.is_file()]):
            raise InputError(f"{loose[0]} lies beside the split folders. Move it into one of them.")

    def default(self, split: str) -> str | None:
        """This split, or in a flat folder None, which stands for all of it."""
        return split if self.splits else None

    def images(self, split: str | None) -> list[Path]:
        if split and split.casefold() not in self.splits:
            found = f"its splits are {', '.join(self.splits)}" if self.splits else "it is not split"
            raise InputError(f"{self.root} has no split '{split}'; {found}.")
        if not (images := self.listing("images", split)):
            raise InputError(f"There is no photo in {self.entries['images'] / (split or '')}.")
        return list(images.values())

    def listing(self, kind: str, split: str | None) -> dict[str, Path]:
        """The files of one kind and split, by their name in lower case."""
        entries = _entries(self.entries.get(kind))
        return _entries(entries.get(split.casefold())) if split else entries


def partner(image: Path, listing: dict[str, Path], suffix: str) -> Path | None:
    """The label file of a photo: for `a.jpg`, either `a.jpg.png` or `a.png`."""
    return listing.get(f"{image.name}{suffix}".casefold()) or listing.get(f"{image.stem}{suffix}".casefold())


def _entries(folder: Path | None) -> dict[str, Path]:
    paths = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    entries: dict[str, Path] = {}
    for path in paths:
        if not is_housekeeping(path.name) and entries.setdefault(path.name.casefold(), path) != path:
            raise InputError(f"{path} differs from a name beside it only in letter case. Rename one of them.")
    return entries
