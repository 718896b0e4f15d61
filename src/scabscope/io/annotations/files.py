"""The one label model: a photo with its labels upright, as pixels for spikes or as boxes for heads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import areas
from scabscope.core.errors import naming
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.io.annotations.labelme import embedded_photo
from scabscope.io.annotations.names import LabelClass
from scabscope.io.annotations.rasters import Legend, read_values
from scabscope.io.annotations.shapes import Shape
from scabscope.io.images import Photo, upright

# In the order of painting, so that the order of drawing changes nothing.
_CLASS_OF = {
    LabelClass.IGNORE: IGNORE,
    LabelClass.SPIKE: HEALTHY,
    LabelClass.HEALTHY: HEALTHY,
    LabelClass.LESION: LESION,
    LabelClass.BACKGROUND: BACKGROUND,
}
_HEADS = (LabelClass.SPIKE, LabelClass.HEALTHY, LabelClass.LESION)


@dataclass(frozen=True, slots=True)
class Raster:
    """A mask file, and the EXIF turn that makes it upright."""

    path: Path
    turn: int = 1
    legend: Legend = field(default_factory=lambda: Legend({}))

    def values(self) -> Mask:
        return upright(self.legend.values(self.path), self.turn)

    def numbers(self) -> Mask:
        """Numbered from 1 up, with 0 for the background."""
        values = upright(read_values(self.path), self.turn)
        return np.searchsorted(np.unique(np.append(values, 0)), values).astype(np.uint16)


@dataclass(frozen=True, slots=True, eq=False)
class LabelledFile:
    """Shapes are in pixels of the upright photo. `source` is their file; `image` may be a LabelMe file."""

    name: str
    image: Path
    size_wh: tuple[int, int]
    source: Path | None = None
    shapes: tuple[Shape, ...] = ()
    mask: Raster | None = None
    instances: Raster | None = None
    meanings: Mapping[str, LabelClass] = field(default_factory=dict)
    split: str | None = None
    image_id: object = None

    @property
    def paths(self) -> list[Path]:
        rasters = (raster.path for raster in (self.mask, self.instances) if raster)
        return [self.image, *filter(None, [self.source]), *rasters]

    def photo(self) -> Photo:
        return open_photo(self.image)

    def pixels(self, long_side_px: int | None = None) -> Rgb:
        with naming(self.image):
            return self.photo().pixels(long_side_px)

    def boxes(self) -> tuple[Floats, Mask]:
        """Each head's box, and whether it is scabbed."""
        shapes = self._heads()
        xyxy = self._clipped(shapes)
        scabbed = np.array([self.meanings[shape.name] is LabelClass.LESION for shape in shapes], bool)
        return xyxy[areas(xyxy) > 0], scabbed[areas(xyxy) > 0]

    def ignored_boxes(self) -> Floats:
        """Where a head, found or not, is neither right nor wrong."""
        shapes = [
            shape
            for shape in self.shapes
            if self.meanings[shape.name] is LabelClass.IGNORE
            or (shape.is_crowd and self.meanings[shape.name] in _HEADS)
        ]
        return self._clipped(shapes)

    def tissue(self) -> Mask | None:
        """1 on the heads' own pixels, where their outlines are known."""
        if self.mask:
            return (self.mask.numbers() > 0).view(np.uint8)
        if not (heads := self._heads()) or any(shape.is_box for shape in heads):
            return None
        return np.isin(self._painted()[0], (HEALTHY, LESION)).view(np.uint8)

    def read(self, long_side_px: int | None = None) -> LabelledPhoto:
        """Read the photo as `Photo.pixels` does, with a class and a spike number at each of its pixels."""
        rgb = self.pixels(long_side_px)
        classes, instances = self._masked(self.mask) if self.mask else self._painted()
        classes = cv2.resize(classes, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
        instances = cv2.resize(instances, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
        return LabelledPhoto(self.name, rgb, classes, _numbered(classes, instances))

    def _heads(self) -> list[Shape]:
        return [shape for shape in self.shapes if self.meanings[shape.name] in _HEADS and not shape.is_crowd]

    def _clipped(self, shapes: list[Shape]) -> Floats:
        xyxy: Floats = np.clip(np.reshape([shape.xyxy for shape in shapes], (-1, 4)), 0, self.size_wh * 2)
        return xyxy

    def _masked(self, mask: Raster) -> tuple[Mask, Mask]:
        values = mask.values()
        classes = np.zeros(values.shape, np.uint8)
        for value in np.unique(values).tolist():
            classes[values == value] = _CLASS_OF.get(self.meanings[mask.legend.name(value)], BACKGROUND)
        return classes, self.instances.numbers() if self.instances else np.zeros(values.shape, np.uint16)

    def _painted(self) -> tuple[Mask, Mask]:
        classes, instances = (np.zeros(self.size_wh[::-1], kind) for kind in (np.uint8, np.uint16))
        numbers: dict[object, int] = {}
        for meaning, value in _CLASS_OF.items():
            shapes = [shape for shape in self.shapes if self.meanings[shape.name] is meaning]
            for shape in sorted(shapes, key=lambda shape: (-areas(shape.xyxy), *shape.xyxy)):
                shape.fill(classes, value)
                if meaning is LabelClass.SPIKE or (shape.group is not None and meaning in _HEADS):
                    key = shape if shape.group is None else shape.group
                    shape.fill(instances, numbers.setdefault(key, len(numbers) + 1))
        return classes, instances


def open_photo(path: Path) -> Photo:
    return Photo(embedded_photo(path) if path.suffix.casefold() == ".json" else path)


def _numbered(classes: Mask, known: Mask) -> Mask:
    """Each piece of tissue without a spike number joins the spike it touches most, or is a spike itself."""
    tissue = (classes == HEALTHY) | (classes == LESION)
    known = known * tissue
    count, pieces = cv2.connectedComponents((tissue & (known == 0)).view(np.uint8))
    number_of = np.r_[0, int(known.max()) + np.arange(1, count)]
    beside = cv2.dilate(known, np.ones((3, 3), np.uint8))
    touching = (pieces > 0) & (beside > 0)
    pairs, lengths = np.unique([pieces[touching], beside[touching]], axis=1, return_counts=True)
    for piece, number in pairs.T[np.argsort(lengths, kind="stable")]:
        number_of[piece] = number
    numbered: Mask = known + number_of.astype(np.uint16)[pieces]
    return numbered
