"""Tell that two files hold the same picture, whatever their tags say."""

import filecmp
import hashlib
import math
import os
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import Image

from scabscope.core.errors import PhotoError
from scabscope.imaging.warp import resized
from scabscope.io.images import Photo, Source, upright

_START_OF_IMAGE = b"\xff\xd8"
_START_OF_SCAN = b"\xff\xda"
_SAMPLE_BYTES = 2**15
_THUMBNAIL_PX = 96
# Saving a JPEG again moves no pixel of its thumbnail by this many levels, and another shot moves many.
_SAME_LEVELS = 16


def fingerprint(source: Source) -> str | None:
    """None where the source cannot be read. That of a JPEG leaves its tags out."""
    try:
        if isinstance(source, np.ndarray | Image.Image):
            digest = hashlib.sha256(source.tobytes())
        elif source.is_file():
            with source.open("rb") as file:
                scan = _sample_of_scan(file)
                file.seek(0)
                digest = hashlib.sha256(scan) if scan else hashlib.file_digest(file, "sha256")
        else:
            return None
    except (OSError, ValueError):
        return None
    return digest.hexdigest()[:24]


def pixel_fingerprint(path: Path) -> str | None:
    """Leaves out the tags of any format, at the cost of decoding the photo."""
    try:
        return fingerprint(Photo(path).pixels(8 * _THUMBNAIL_PX))
    except PhotoError:
        return None


def _sample_of_scan(file: BinaryIO) -> bytes | None:
    """Any change to a JPEG's pixels shifts all the bits after it, so both ends and the length will do."""
    if file.read(2) != _START_OF_IMAGE:
        return None
    while (segment := file.read(4))[:2] != _START_OF_SCAN:
        if len(segment) < 4 or segment[0] != 0xFF:
            return None
        file.seek(int.from_bytes(segment[2:]) - 2, os.SEEK_CUR)
    start = file.tell()
    first = file.read(_SAMPLE_BYTES)
    length = file.seek(0, os.SEEK_END) - start
    file.seek(start + max(length - _SAMPLE_BYTES, 0))
    return b"%d " % length + first + file.read()


class Likeness(NamedTuple):
    """How far one picture's pixels are from another's, at the EXIF `orientation` that fits best."""

    levels: float
    orientation: int

    @property
    def is_same(self) -> bool:
        return self.levels < _SAME_LEVELS


def likeness(earlier: Path, later: Path) -> Likeness:
    """Pictures of different sizes, and files that cannot be read, are infinitely far apart."""
    unlike = Likeness(math.inf, 1)
    photos = Photo(earlier), Photo(later)
    try:
        if filecmp.cmp(earlier, later, shallow=False):
            return Likeness(0, 1)
        before, after = (
            resized(photo.pixels(8 * _THUMBNAIL_PX), _THUMBNAIL_PX, _THUMBNAIL_PX) for photo in photos
        )
    except (OSError, PhotoError):
        return unlike
    fits = (
        Likeness(np.abs(upright(before, orientation).astype(int) - after).max(), orientation)
        for orientation in range(1, 9)
        if turned_size(photos[0].size_wh, orientation) == photos[1].size_wh
    )
    return min(fits, default=unlike)


def turned_size(size_wh: tuple[int, int], orientation: int) -> tuple[int, int]:
    return size_wh[::-1] if orientation > 4 else size_wh
