"""The files of a data folder, and which of them belong together."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from scabscope.core.errors import InputError
from scabscope.io.annotations.rasters import CLASS_FOLDERS, INSTANCE_FOLDERS
from scabscope.io.inputs import is_housekeeping

_PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".heic", ".heif", ".bmp", ".mpo")
_SPLITS = {"train": "train", "training": "train", "val": "val", "valid": "val", "validation": "val"}
_SPLITS |= {"test": "test", "testing": "test"}


def split_named(name: str) -> str | None:
    """`Valid` and `val2017` are both `val`."""
    return _SPLITS.get(name.casefold().rstrip("0123456789"))


class Tree:
    """Every file under a folder. Names match in any letter case."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = list[Path]()
        seen = set[str]()
        for folder, folders, names in os.walk(root, followlinks=True):
            # Models hold pictures of their training data, and may be kept beside it.
            is_model = "weights.safetensors" in names or "unfinished" in folders
            if is_model or os.path.realpath(folder) in seen:
                folders.clear()
                continue
            seen.add(os.path.realpath(folder))
            folders[:] = sorted(name for name in folders if not is_housekeeping(name))
            self.files += [Path(folder, name) for name in sorted(names) if not is_housekeeping(name)]
        self._by_place = {(path.parent, path.name.casefold()): path for path in self.files}
        pictures = self.with_suffix(*_PHOTO_SUFFIXES)
        self.masks = [path for path in pictures if self.is_under(path, CLASS_FOLDERS)]
        self.instances = [path for path in pictures if self.is_under(path, INSTANCE_FOLDERS)]
        rasters = {*self.masks, *self.instances}
        self.photos = [
            path
            for path in pictures
            if path not in rasters and not any(name.endswith("visualization") for name in self.folders(path))
        ]
        self._by_name = defaultdict[str, list[Path]](list)
        self._by_stem = defaultdict[str, list[Path]](list)
        for photo in self.photos:
            self._by_name[photo.name.casefold()].append(photo)
            self._by_stem[photo.stem.casefold()].append(photo)

    def with_suffix(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.casefold() in suffixes]

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def folders(self, path: Path) -> list[str]:
        return self.name(path).casefold().split("/")[:-1]

    def is_under(self, path: Path, folders: Iterable[str]) -> bool:
        return not set(self.folders(path)).isdisjoint(folders)

    def split(self, path: Path) -> str | None:
        """The split that a file's folders name."""
        return next(filter(None, map(split_named, self.folders(path))), None)

    def nearest(self, path: Path, names: Sequence[str]) -> Path | None:
        """A file with one of these names, beside `path` or else in the nearest folder above."""
        folders = path.parents[: len(self.folders(path)) + 1]
        places = (self._by_place.get((folder, name)) for folder in folders for name in names)
        return next(filter(None, places), None)

    def has_photo(self, name: str) -> bool:
        return name.casefold() in self._by_stem or name.casefold() in self._by_name

    def photo_for(self, source: Path, names: Iterable[str], subset: str = "") -> Path | None:
        """The photo that a label file means. Of several with its name, that whose folders agree best."""
        written = [PureWindowsPath(name.casefold()) for name in map(str, names) if name]
        folders = {*self.folders(source), *(part for name in written for part in name.parts[:-1])}
        split = split_named(subset) or self.split(source)

        def fit(photo: Path) -> tuple[int, ...]:
            own = set(self.folders(photo))
            return (
                photo.parent == source.parent and len(written[0].parts) == 1,
                bool(split) and self.split(photo) == split,
                len(own & folders),
                any(photo.name.casefold() == name.name for name in written),
                -len(own - folders - {"images", "jpegimages"}),
            )

        for name in written:
            lookups = (self._by_name, name.name), (self._by_stem, name.name), (self._by_stem, name.stem)
            # The last lookup is for photos that were converted after labelling.
            usable = lookups if name.suffix in _PHOTO_SUFFIXES else lookups[:2]
            if photos := next(filter(None, (index.get(key) for index, key in usable)), None):
                best, *others = sorted(photos, key=fit, reverse=True)
                if others and fit(others[0]) == fit(best):
                    raise InputError(f"{source} fits both {best} and {others[0]}. Rename one of the photos.")
                return best
        return None
