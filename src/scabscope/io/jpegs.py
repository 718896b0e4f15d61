"""Decode a JPEG if it has all its pixels, whatever else is odd about it."""

import math
import re
from collections.abc import Iterator

import simplejpeg

from scabscope.core.arrays import Rgb

_START = b"\xff\xd8"
_END = b"\xff\xd9"
_SCAN = 0xDA
_PROGRESSIVE = 0xC2
_TABLES = (0xC4, 0xDB, 0xDD)
_JFIF = _FIRST_METADATA = 0xE0
_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
# A copy that failed leaves zeros, which would decode into pixels without a complaint.
_BLANK = bytes(256)


def decode_jpeg(data: bytes, size_wh: tuple[int, int], shrink: int) -> Rgb:
    """Straight into an array and shrunk on the way, several times as fast as Pillow on a large frame."""
    width, height = (math.ceil(side / shrink) for side in size_wh)
    options = {"min_width": width, "min_height": height, "fastupsample": True}
    try:
        rgb: Rgb = simplejpeg.decode_jpeg(data, **options)
    except ValueError:
        rgb = simplejpeg.decode_jpeg(mended(data), strict=False, **options)
    return rgb


def mended(data: bytes) -> bytes:
    """Without what the decoder would complain of. Raises ValueError if pixels are lost."""
    segments = list(_segments(data))
    # The decoder stops at its first complaint, so one about metadata would hide one about pixels.
    bare = b"".join(segment for segment in segments if segment[1] < _FIRST_METADATA)
    try:
        simplejpeg.decode_jpeg(_START + bare + _END, min_width=1, min_height=1)
    except ValueError as error:
        if "extraneous bytes" not in str(error):
            raise ValueError(f"truncated or corrupt ({error})") from error
    return _START + b"".join(segment for segment in segments if segment[1] != _JFIF) + _END


def _segments(data: bytes) -> Iterator[bytes]:
    """Each marker with its content, up to the end of the last scan."""
    end = len(_START)
    kinds = set[int]()
    while marker := _MARKER.search(data, end):
        kind = marker[0][1]
        if _SCAN in kinds and kind not in (_SCAN, *_TABLES):
            return
        kinds.add(kind)
        end = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        segment = data[marker.start() : end]
        if kind == _SCAN:
            if _PROGRESSIVE not in kinds and len(segment) > 5:
                # Some phones write nonsense in these three fields, which only a progressive scan uses.
                segment = segment[:-3] + b"\x00\x3f\x00"
            following = _MARKER.search(data, end)
            scan, blank, _ = data[end : following.start() if following else None].partition(_BLANK)
            segment += scan + blank[:4]
        yield segment
