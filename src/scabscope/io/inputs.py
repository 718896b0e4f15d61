"""From what the user points at to a list of uniquely named inputs."""

import errno
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import TypeAlias

import numpy as np
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.images import Source, band_tags

Given: TypeAlias = str | os.PathLike[str] | Source
# Companions are what cameras, drones and mapping programs write beside a photo. They are not measured.
# Each is matched against the whole of a name, in lower case.
_BY_NAME = {
    "pyramid or mask file": r".*\.(ovr|msk|rrd|aux)",
    "band file": r".*_ms_(b|g|r|re|nir)\.tif|.*_\d{4}_(gre|red|reg|nir)\.tif",
    "thermal or index picture": r"dji_(\d{14}_)?\d{4}_[tf]\.jpg",
    "sidecar": r"""
        .*\.(aae|xmp|thm|scr|lrv|lrf|srt|pp3|dop)
        | .*\.(tfw|tifw|tiffw|jgw|pgw|wld|prj|qml|qmd|aux\.xml)
        | .*\.(mrk|obs|nav|rtk|pbk) | .*_(ppkraw|eventlog)\.(bin|sig) | (diag|paramlog)\d*\.dat
        | .*\.(jpe?g|heic|png|tiff?)(\..*)?\.(json|xml) | .*zone\.identifier
    """,
}
# A Pixel phone ends the two names of a pair differently, as .RAW-01.COVER.jpg and .RAW-02.ORIGINAL.dng.
_SHOT = r"(.*?)(?:\.raw-\d+\..*)?\."
_PHOTO = re.compile(_SHOT + "(?:jpe?g|heic|heif|hif|png|tiff?|webp|bmp|mpo)")
# The first group is the name of the photo that must lie beside it.
_BESIDE_A_PHOTO = {
    "RAW file beside its photo": _SHOT + "(?:dng|cr[23w]|nef|nrw|arw|raf|orf|rw2|pef|srw|gpr|iiq)",
    "sidecar": _SHOT + "(?:mov|mp4|json|xml)",
}
_SYSTEM_NAMES = {
    "thumbs.db",
    "desktop.ini",
    "__macosx",
    "@eadir",
    "$recycle.bin",
    "system volume information",
}
_NUMBERED_BAND = re.compile(r"dji_\d{4}|img_\d{4}_\d\d?|.*[_ -](blue|green|red|red[_ -]?edge|nir)")


@dataclass(frozen=True, slots=True)
class Inputs:
    """Photos by their name in the tables, and the paths that were passed over, with what each is."""

    photos: dict[str, Source] = field(default_factory=dict)
    passed_over: dict[Path, str] = field(default_factory=dict)

    @property
    def paths(self) -> list[Path]:
        return [source for source in self.photos.values() if isinstance(source, Path)]


def is_housekeeping(name: str) -> bool:
    """Whether this is a hidden entry, or one that an operating system or Excel leaves among photos."""
    return name.startswith((".", "~$")) or name.casefold() in _SYSTEM_NAMES


def is_free(folder: Path) -> bool:
    """Whether nothing of the user's is at this path."""
    if folder.is_dir():
        return all(is_housekeeping(path.name) for path in folder.iterdir())
    return not folder.exists()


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
    companions = _companions_among([source for _, source in found if isinstance(source, Path)])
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
    key = str(name).casefold()
    unique = name
    while taken[str(unique).casefold()]:
        taken[key] += 1
        unique = name.with_name(f"{name.stem}~{taken[key]}{name.suffix}")
    taken[str(unique).casefold()] = 1
    return str(unique)


def _companions_among(paths: Sequence[Path]) -> dict[Path, str]:
    """What each companion is. A RAW file or video without its photo is none, and so gets an error row."""
    shots = {path: _PHOTO.fullmatch(path.name.casefold()) for path in paths}
    photos = {(path.absolute().parent, found[1]) for path, found in shots.items() if found}
    companions = {path: kind for path in paths if (kind := _kind(path, photos))}
    heics = {path.with_suffix("") for path in paths if path.suffix.casefold() in (".heic", ".heif", ".hif")}
    for path in paths:
        if path.suffix.casefold() in (".jpg", ".jpeg") and path.with_suffix("") in heics:
            companions.setdefault(path, "JPEG copy beside its HEIC")
    return companions


def _kind(path: Path, photos: set[tuple[Path, str]]) -> str | None:
    name = path.name.casefold()
    folder = path.absolute().parent
    for kind, pattern in _BY_NAME.items():
        if re.fullmatch(pattern, name, re.VERBOSE):
            return kind
    for kind, pattern in _BESIDE_A_PHOTO.items():
        if (found := re.fullmatch(pattern, name)) and (folder, found[1]) in photos:
            return kind
    if (found := re.match(r"img_e(\d{4})\.", name)) and (folder, f"img_{found[1]}") in photos:
        return "edited copy beside its original"
    is_tiff = name.endswith((".tif", ".tiff"))
    if is_tiff and (tags := band_tags(path)):
        is_named = tags.names_a_band or _NUMBERED_BAND.fullmatch(path.stem.casefold())
        return "band file" if is_named else None
    return None
