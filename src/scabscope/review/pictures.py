"""The pictures that the page shows: a thumbnail, the whole photo reduced, and tiles of it in full detail."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

from scabscope.core.arrays import Rgb
from scabscope.core.errors import InputError
from scabscope.imaging.warp import resized, shrunk
from scabscope.io.images import Photo, jpeg
from scabscope.run.journal import stamp_of

TILE_PX = 1024
_THUMBNAIL_PX = 420
_REDUCED_PX = 1400
# A frame takes 150 MB, so it is decoded once however many of its tiles are asked for together.
_DECODING = Lock()


def thumbnail(path: Path) -> bytes:
    return jpeg(shrunk(Photo(path).pixels(_THUMBNAIL_PX), _THUMBNAIL_PX))


def reduced(path: Path) -> Rgb:
    return _reduced(path, tuple(stamp_of(path)))


def tile(path: Path, step: int, column: int, row: int) -> bytes:
    """`step` pixels of the original make one of the tile."""
    with _DECODING:
        rgb = _whole(path, tuple(stamp_of(path)))
        side_px = TILE_PX * step
    part = rgb[row * side_px : (row + 1) * side_px, column * side_px : (column + 1) * side_px]
    if not part.size:
        raise InputError("The photo has no such tile.")
    return jpeg(resized(part, *(max(side // step, 1) for side in part.shape[1::-1])), quality=88)


@lru_cache(maxsize=6)
def _reduced(path: Path, _stamp: tuple[int, ...]) -> Rgb:
    return Photo(path).pixels(_REDUCED_PX)


@lru_cache(maxsize=1)
def _whole(path: Path, _stamp: tuple[int, ...]) -> Rgb:
    return Photo(path).pixels()
