"""Photos beyond the boxed frames that a head model can learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2

from scabscope.core.arrays import Rgb
from scabscope.core.errors import InputError, naming
from scabscope.io.annotations.dataset import open_dataset
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.images import Photo
from scabscope.training.heads.assets import read_tile
from scabscope.training.heads.tile import Tile

_BACKGROUND_PX = 900


@dataclass(frozen=True, slots=True)
class ExtraPhotos:
    """Three folders, each of which may be left out.

    `spikes` is a data set of outlined close-ups. `backgrounds` holds photos without any wheat head.
    `originals` holds larger copies of training frames, under the same names.
    """

    spikes: Path | None = None
    backgrounds: Path | None = None
    originals: Path | None = None

    def closeups(self) -> Sequence[LabelledFile]:
        if self.spikes is None:
            return []
        dataset = open_dataset(self.spikes, "spikes")
        return dataset.part("train") or dataset.to_score(None)

    def paths(self) -> list[Path]:
        labelled = [path for file in self.closeups() for path in file.paths]
        return labelled + _photos_in(self.backgrounds) + _photos_in(self.originals)

    def read_backgrounds(self) -> list[Rgb]:
        return [_pixels(path, _BACKGROUND_PX) for path in _photos_in(self.backgrounds)]

    def read_originals(self, files: Sequence[LabelledFile]) -> list[Tile]:
        """Only those of training frames are read, so a copy of a held-out frame does no harm."""
        paths = {path.stem: path for path in _photos_in(self.originals)}
        tiles = [_enlarged(file, paths[file.image.stem]) for file in files if file.image.stem in paths]
        if self.originals and not tiles:
            raise InputError(f"No photo in {self.originals} has the name of a training frame.")
        return tiles


def _photos_in(folder: Path | None) -> list[Path]:
    if folder is None:
        return []
    paths = sorted(path for path in folder.rglob("*") if path.suffix.casefold() in (".jpg", ".jpeg", ".png"))
    if not paths:
        raise InputError(f"{folder} holds no JPEG or PNG photo.")
    return paths


def _pixels(path: Path, long_side_px: int | None = None) -> Rgb:
    with naming(path):
        return Photo(path).pixels(long_side_px)


def _enlarged(file: LabelledFile, original: Path) -> Tile:
    tile = read_tile(file)
    rgb = _pixels(original)
    zoom = len(rgb) / len(tile.rgb)
    if abs(zoom * tile.rgb.shape[1] - rgb.shape[1]) > zoom:
        raise InputError(f"{original} has another shape than {file.image}, so it is not a larger copy of it.")
    if tile.tissue is not None:
        tile.tissue = cv2.resize(tile.tissue, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    return replace(tile, rgb=rgb, boxes_xyxy=zoom * tile.boxes_xyxy)
