"""Class masks as PNG, and the folders that pair them with photos."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scabscope.core.arrays import Mask
from scabscope.core.errors import InputError, PhotoError
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.formats.images import Photo
from scabscope.formats.inputs import is_housekeeping

# Blue and orange stay apart for colour-blind eyes, and both stand out from a green spike.
COLOURS = {BACKGROUND: (0, 0, 0), HEALTHY: (0, 190, 255), LESION: (255, 70, 20)}
_LEGEND = "0 background, 1 healthy, 2 lesion, 255 ignore"


def write_mask(path: Path, classes: Mask) -> None:
    image = Image.fromarray(classes)
    image.putpalette([value for colour in COLOURS.values() for value in colour])
    image.save(path, "PNG", bits=8, compress_level=1)


def _read_values(path: Path, size_wh: tuple[int, int]) -> Mask:
    """The stored numbers of a palette, 8-bit or 16-bit PNG."""
    try:
        with Image.open(path) as image:
            values = np.asarray(image)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} cannot be read: {error}") from error
    if values.ndim == 3:
        if (values[..., :3] != values[..., :1]).any():
            raise InputError(
                f"{path} holds colours. Save it as a palette or grey PNG of numbers ({_LEGEND})."
            )
        values = values[..., 0]
    if values.shape[::-1] != size_wh:
        raise InputError(f"{path} measures {values.shape[::-1]}, but its photo, upright, {size_wh}.")
    return values.astype(np.uint16)


@dataclass(frozen=True, slots=True)
class MaskedFile:
    """The files of one labelled photo."""

    image: Path
    mask: Path
    instances: Path | None

    def read(self, long_side_px: int | None = None) -> LabelledPhoto:
        """Read the photo as `Photo.pixels` does, with its labels at the same size."""
        photo = Photo(self.image)
        try:
            rgb = photo.pixels(long_side_px)
        except PhotoError as error:
            raise InputError(f"{self.image}: {error}") from error
        classes = _read_values(self.mask, photo.size_wh)
        if unknown := set(np.flatnonzero(np.bincount(classes.ravel())).tolist()) - {*COLOURS, IGNORE}:
            raise InputError(f"{self.mask} holds the values {sorted(unknown)[:8]}; masks use {_LEGEND}.")
        spikes = (classes == HEALTHY) | (classes == LESION)
        if self.instances:
            instances = _read_values(self.instances, photo.size_wh) * spikes
        else:
            instances = cv2.connectedComponents(spikes.view(np.uint8), ltype=cv2.CV_16U)[1]
        classes, instances = (
            cv2.resize(labels, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            for labels in (classes.astype(np.uint8), instances)
        )
        return LabelledPhoto(self.image.name, rgb, classes, instances)


class MaskFolder:
    """`images/`, `masks/` and optionally `instances/`, each flat or with one folder a split."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._folders = _entries(root)
        if not {"images", "masks"} <= self._folders.keys():
            raise InputError(f"{root} is not a mask folder: it needs images/ and masks/ inside it.")
        images = _entries(self._folders["images"])
        self.splits = [name for name, path in images.items() if path.is_dir()]
        if self.splits and (loose := [path for path in images.values() if path.is_file()]):
            raise InputError(f"{loose[0]} lies beside the split folders. Move it into one of them.")

    def files(self, split: str | None) -> list[MaskedFile]:
        """The labelled photos of one split; a flat folder has the one split None."""
        if split.casefold() not in self.splits if split else self.splits:
            found = f"its splits are {', '.join(self.splits)}" if self.splits else "it is not split"
            raise InputError(f"{self.root} has no split '{split}'; {found}.")
        images, masks, instances = (self._listing(kind, split) for kind in ("images", "masks", "instances"))
        if not images:
            raise InputError(f"There is no photo in {self._folders['images'] / (split or '')}.")
        files = [
            MaskedFile(
                image,
                _partner(image, masks, "masks"),
                _partner(image, instances, "instances") if instances else None,
            )
            for image in images.values()
        ]
        _refuse_binary_masks(files)
        return files

    def _listing(self, kind: str, split: str | None) -> dict[str, Path]:
        entries = _entries(self._folders.get(kind))
        return _entries(entries.get(split.casefold())) if split else entries


def _refuse_binary_masks(files: list[MaskedFile]) -> None:
    """Many tools write 255 for the object. Read as ignored pixels, such masks would label nothing."""
    ignoring = None
    for file in files:
        photo = file.read()
        if photo.instances.any():
            return
        ignoring = file.mask if photo.classes.any() else ignoring
    if ignoring:
        raise InputError(f"{ignoring} and the masks beside it hold only 0 and 255. Masks use {_LEGEND}.")


def _entries(folder: Path | None) -> dict[str, Path]:
    """A folder's entries by their name in lower case."""
    paths = sorted(folder.iterdir()) if folder and folder.is_dir() else []
    entries: dict[str, Path] = {}
    for path in paths:
        if not is_housekeeping(path.name) and entries.setdefault(path.name.casefold(), path) != path:
            raise InputError(f"{path} differs from a name beside it only in letter case. Rename one of them.")
    return entries


def _partner(image: Path, labels: dict[str, Path], kind: str) -> Path:
    for name in (f"{image.name}.png", f"{image.stem}.png"):
        if path := labels.get(name.casefold()):
            return path
    raise InputError(f"{image} has no {image.stem}.png in {kind}/.")
