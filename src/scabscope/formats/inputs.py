"""From what the user points at to a list of uniquely named inputs."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypeAlias

import numpy as np
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.formats.images import Source

Given: TypeAlias = str | os.PathLike[str] | Source


@dataclass(frozen=True, slots=True)
class Inputs:
    """Photos by their name in the tables, and the paths that were passed over."""

    photos: dict[str, Source] = field(default_factory=dict)
    passed_over: list[Path] = field(default_factory=list)

    @property
    def paths(self) -> list[Path]:
        return [source for source in self.photos.values() if isinstance(source, Path)]


def is_housekeeping(name: str) -> bool:
    """Whether this is a hidden entry, or one that an operating system leaves among photos."""
    return name.startswith(".") or name.casefold() in ("thumbs.db", "desktop.ini", "__macosx", "@eadir")


def is_free(folder: Path) -> bool:
    """Whether nothing of the user's is at this path."""
    return not folder.exists() or (
        folder.is_dir() and all(is_housekeeping(path.name) for path in folder.iterdir())
    )


def listed(given: Given | Iterable[Given]) -> list[Given]:
    if isinstance(given, str | os.PathLike | np.ndarray | Image.Image) or not isinstance(given, Iterable):
        return [given]
    return list(given)


def find_inputs(given: Given | Iterable[Given], *, is_output: Callable[[Path], bool]) -> Inputs:
    """Search folders recursively, in name order, leaving out the paths that `is_output` accepts."""
    inputs, seen, taken = Inputs(), set[str](), Counter[str]()

    def search(path: Path, name: PurePosixPath) -> Iterator[tuple[PurePosixPath, Source]]:
        # The same file given twice is graded once, and a loop of folder links ends.
        identity = os.path.realpath(path) if path.is_dir() else os.path.abspath(path)  # noqa: PTH100
        if identity in seen:
            return
        seen.add(identity)
        # A folder that cannot be listed is passed on as it is, and gets an error row like a bad file.
        if not (path.is_dir() and os.access(path, os.R_OK)):
            yield name if name.parts else PurePosixPath(path.name), path
            return
        for entry in sorted(path.iterdir()):
            if is_housekeeping(entry.name) or is_output(entry):
                inputs.passed_over.append(entry)
            else:
                yield from search(entry, name / entry.name)

    for position, item in enumerate(listed(given), start=1):
        found: Iterable[tuple[PurePosixPath, Source]]
        if isinstance(item, np.ndarray | Image.Image):
            found = [(PurePosixPath(f"image-{position}"), item)]
        else:
            found = search(_existing(item), PurePosixPath())
        for name, source in found:
            inputs.photos[_unique(name, taken)] = source
    if not inputs.photos:
        raise InputError("There is no file in what was given.")
    return inputs


def _existing(item: object) -> Path:
    if not isinstance(item, str | os.PathLike):
        raise InputError(f"Give paths, RGB arrays or PIL images, not {type(item).__name__}.")
    if not (path := Path(item)).exists():
        raise InputError(f"{path} does not exist.")
    return path


def _unique(name: PurePosixPath, taken: Counter[str]) -> str:
    """Number a name that is taken. Case is ignored, as the disk that holds the overlays may ignore it."""
    key, unique = str(name).casefold(), name
    while taken[str(unique).casefold()]:
        taken[key] += 1
        unique = name.with_name(f"{name.stem}~{taken[key]}{name.suffix}")
    taken[str(unique).casefold()] = 1
    return str(unique)
