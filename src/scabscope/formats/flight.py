"""The size of a pixel on the ground, from a drone's tags."""

import math
import re
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from PIL.ExifTags import Base

_FULL_FRAME_MM = 36
_MM_PER_UNIT = {2: 25.4, 3: 10, 4: 1}
# Height above take-off or ground. GPS and absolute altitudes are above the sea, and no use for scale.
_HEIGHT = re.compile(
    rb"""(?:drone-dji:RelativeAltitude|sensefly:Height|Camera:AboveGroundAltitude)\s*(?:=\s*["']|>)\s*([-+]?\d+(?:\.\d+)?)(?:/([1-9]\d*))?"""
)


@dataclass(frozen=True, slots=True)
class Tags:
    exif: dict[int, Any] = field(default_factory=dict)
    xmp: bytes = b""


def ground_sample_mm(tags: Tags, size_wh: tuple[int, int]) -> float | None:
    """Millimetres a pixel for a camera that looks straight down; None where the tags do not tell."""
    found, view = _HEIGHT.search(tags.xmp), _view_width(tags.exif)
    height_m = float(found[1]) / float(found[2] or 1) if found else 0
    return 1000 * height_m * view / max(size_wh) if height_m > 0 and view else None


def _view_width(exif: dict[int, Any]) -> float | None:
    """The long side of the view at a distance of 1. Resizing a photo does not change it."""

    def number(tag: int) -> float:
        value = exif.get(tag)
        return float(value) if isinstance(value, Real) and 0 < float(value) < math.inf else 0

    if equivalent_mm := number(Base.FocalLengthIn35mmFilm):
        return _FULL_FRAME_MM / equivalent_mm
    sensor_px = max(number(Base.ExifImageWidth), number(Base.ExifImageHeight))
    unit_mm = _MM_PER_UNIT.get(int(number(Base.FocalPlaneResolutionUnit)) or 2, 0)
    focal = number(Base.FocalLength) * number(Base.FocalPlaneXResolution)
    return sensor_px * unit_mm / focal if focal else None
