"""Larger copies of the training frames, in which the second look sees heads in full detail."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2

from scabscope.core.errors import InputError
from scabscope.io.annotations.files import LabelledFile
from scabscope.training.extras import photos_in, read_pixels
from scabscope.training.heads.assets import read_tile
from scabscope.training.heads.tile import Tile


def read_originals(folder: Path | None, files: Sequence[LabelledFile]) -> list[Tile]:
    """Only those of training frames are read, so a copy of a held-out frame does no harm."""
    paths = {path.stem: path for path in photos_in(folder)}
    tiles = [_enlarged(file, paths[file.image.stem]) for file in files if file.image.stem in paths]
    if folder and not tiles:
        raise InputError(f"No photo in {folder} has the name of a training frame.")
    return tiles


def _enlarged(file: LabelledFile, original: Path) -> Tile:
    tile = read_tile(file)
    rgb = read_pixels(original)
    zoom = len(rgb) / len(tile.rgb)
    if abs(zoom * tile.rgb.shape[1] - rgb.shape[1]) > zoom:
        raise InputError(f"{original} has another shape than {file.image}, so it is not a larger copy of it.")
    if tile.tissue is not None:
        tile.tissue = cv2.resize(tile.tissue, rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT)
    return replace(tile, rgb=rgb, boxes_xyxy=zoom * tile.boxes_xyxy)
