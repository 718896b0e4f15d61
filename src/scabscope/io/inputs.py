"""From what the user points at to a list of uniquely named inputs."""

import errno
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypeAlias

import numpy as np
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.companions import companions_among
from scabscope.io.images import Source

Given: TypeAlias = str | os.PathLike[str] | Source


@dataclass(frozen=True, slots=True)
class Inputs:
    """Photos by their name in the tables, and the paths that were passed over, with what each is."""

    photos: dict[str, Source] = field(default_factory=dict)
    passed_over: dict[Path, str] = field(default_factory=dict)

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
    """Search folders recursively, in name order, leaving out companions and what `is_output` accepts."""
    inputs = Inputs()
    seen = set[Path]()

    def search(path: Path, name: PurePosixPath) -> Iterator[tuple[PurePosixPath, Source]]:
        # The same file given twice is graded once, and a loop of folder links ends.
        is_folder = os.path.isdir(path)  # noqa: PTH112
        identity = path.resolve() if is_folder else path.parent.resolve() / path.name
        if identity in seen:
            return
        seen.add(identity)
        # A folder that cannot be listed is passed on as it is, and gets an error row like a bad file.
        if not (is_folder and os.access(path, os.R_OK)):
            yield name if name.parts else PurePosixPath(path.name), path
            return
        for entry in sorted(path.iterdir()):
            if is_housekeeping(entry.name):
                inputs.passed_over[entry] = "hidden or system file"
            elif is_output(entry):
                inputs.passed_over[entry] = "result or table of a run"
            else:
                yield from search(entry, name / entry.name)

    found: list[tuple[PurePosixPath, Source]] = []
    for position, item in enumerate(listed(given), start=1):
        if isinstance(item, np.ndarray | Image.Image):
            found.append((PurePosixPath(f"image-{position}"), item))
        else:
            found += search(_existing(item), PurePosixPath())
    companions = companions_among([source for _, source in found if isinstance(source, Path)])
    inputs.passed_over.update(companions)
    taken = Counter[str]()
    for name, source in found:
        if not (isinstance(source, Path) and source in companions):
            inputs.photos[unique_name(name, taken)] = source
    if companions and not inputs.photos:
        path, kind = next(iter(companions.items()))
        raise InputError(f"There is no colour photo in what was given, only files such as {path} ({kind}).")
    if not inputs.photos:
        raise InputError("There is no file in what was given.")
    return inputs


def _existing(item: object) -> Path:
    if not isinstance(item, str | os.PathLike):
        raise InputError(f"Give paths, RGB arrays or PIL images, not {type(item).__name__}.")
    path = Path(item)
    try:
        path.stat()
    except (FileNotFoundError, ValueError) as error:
        raise InputError(f"{path} does not exist.") from error
    except OSError as error:
        # A link to itself gets an error row, as it does inside a folder.
        if not (error.errno == errno.ELOOP and path.is_symlink()):
            raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    return path


def unique_name(name: PurePosixPath, taken: Counter[str]) -> str:
    """Number a name that is taken. Case is ignored, as the disk that holds the overlays may ignore it."""
    key, unique = str(name).casefold(), name
    while taken[str(unique).casefold()]:
        taken[key] += 1
        unique = name.with_name(f"{name.stem}~{taken[key]}{name.suffix}")
    taken[str(unique).casefold()] = 1
    return str(unique)
