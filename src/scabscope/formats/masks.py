"""Class masks as PNG, and the folders that pair them with photos."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scabscope.core.arrays import Mask
from scabscope.core.errors import InputError, naming
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.formats.images import Photo
from scabscope.formats.splits import SplitFolder, partner

# Blue and orange stay apart for colour-blind eyes, and both stand out from a green spike.
COLOURS = {BACKGROUND: (0, 0, 0), HEALTHY: (0, 190, 255), LESION: (255, 70, 20)}
_LEGEND = "0 background, 1 healthy, 2 lesion, 255 ignore"


def write_mask(path: Path, classes: Mask) -> None:
    image = Image.fromarray(classes)
    image.putpalette([value for colour in COLOURS.values() for value in colour])
    image.save(path, "PNG", bits=8, compress_level=1)


def read_values(path: Path, size_wh: tuple[int, int]) -> Mask:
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
        with naming(self.image):
            rgb = photo.pixels(long_side_px)
        classes = read_values(self.mask, photo.size_wh)
        if unknown := set(np.flatnonzero(np.bincount(classes.ravel())).tolist()) - {*COLOURS, IGNORE}:
            raise InputError(f"{self.mask} holds the values {sorted(unknown)[:8]}; masks use {_LEGEND}.")
        spikes = (classes == HEALTHY) | (classes == LESION)
        if self.instances:
            instances = read_values(self.instances, photo.size_wh) * spikes
        else:
            instances = cv2.connectedComponents(spikes.view(np.uint8), ltype=cv2.CV_16U)[1]
        classes, instances = (
            cv2.resize(labels, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
            for labels in (classes.astype(np.uint8), instances)
        )
        return LabelledPhoto(self.image.name, rgb, classes, instances)


def masked_files(folder: SplitFolder, split: str | None) -> list[MaskedFile]:
    """The photos of one split, each with its file in `masks/` and, if it is used, in `instances/`."""
    images = folder.images(split)
    masks, instances = (folder.listing(kind, split) for kind in ("masks", "instances"))
    files = [
        MaskedFile(
            image,
            _required(image, masks, "masks"),
            _required(image, instances, "instances") if instances else None,
        )
        for image in images
    ]
    _refuse_binary_masks(files)
    return files


def _required(image: Path, listing: dict[str, Path], kind: str) -> Path:
    if not (path := partner(image, listing, ".png")):
        raise InputError(f"{image} has no {image.stem}.png in {kind}/.")
    return path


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
