"""Mask folders: a PNG of class numbers or colours for each photo."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from scabscope.core.arrays import Mask
from scabscope.core.errors import InputError
from scabscope.io.faults import explaining
from scabscope.io.images import open_image
from scabscope.io.text import read_text

# scabscope's own folders, then those that LabelMe's converter and CVAT write.
CLASS_FOLDERS = ("masks", "segmentationclass", "segmentationclasspng")
INSTANCE_FOLDERS = ("instances", "segmentationobject", "segmentationobjectpng")
LEGENDS = ("labelmap.txt", "class_names.txt")
_COLOURED = 1 << 24


@dataclass(frozen=True, slots=True)
class Legend:
    """The class name of each stored value. A value that is not listed goes by its number or colour."""

    names: dict[int, str]

    @classmethod
    def read(cls, path: Path | None) -> "Legend":
        if path is None:
            return cls({})
        with explaining(path, "as a list of classes"):
            lines = read_text(path).strip().splitlines()
            if path.name.casefold() == "class_names.txt":
                return cls(dict(enumerate(map(str.strip, lines))))
            rows = (line.split(":") for line in lines if line.strip() and not line.startswith("#"))
            return cls({_COLOURED + int.from_bytes(map(int, row[1].split(","))): row[0] for row in rows})

    def values(self, path: Path) -> Mask:
        return read_values(path, as_colours=max(self.names, default=0) >= _COLOURED)

    def name(self, value: int) -> str:
        return self.names.get(value, f"#{value - _COLOURED:06x}" if value >= _COLOURED else str(value))


def read_values(path: Path, *, as_colours: bool = False) -> Mask:
    """The stored numbers of a palette, 8-bit or 16-bit PNG, or a number for each colour."""
    try:
        with path.open("rb") as file:
            image = open_image(file)
            if image.format != "PNG":
                raise ValueError(f"it is a {image.format}")
            image = ImageOps.exif_transpose(image)
        values = np.asarray(image.convert("RGB") if as_colours or len(image.getbands()) > 1 else image)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} cannot be read as a PNG: {error}") from error
    if image.mode in ("RGBA", "LA"):
        # What was erased keeps its colour under the transparency.
        values = values * (np.asarray(image)[..., -1:] > 0)
    if values.ndim == 2:
        return 255 * values.astype(np.uint8) if values.dtype == bool else values
    if not as_colours and (values == values[..., :1]).all():
        return values[..., 0]
    colours: Mask = _COLOURED + values @ np.array([1 << 16, 1 << 8, 1], np.int32)
    return colours
