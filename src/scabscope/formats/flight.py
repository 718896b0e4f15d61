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
_HEIGHT = b"drone-dji:RelativeAltitude|sensefly:Height|Camera:AboveGroundAltitude"


@dataclass(frozen=True, slots=True)
class Tags:
    """Numbers that are absent, or not positive, read as 0."""

    exif: dict[int, Any] = field(default_factory=dict)
    xmp: bytes = b""

    def in_exif(self, tag: int) -> float:
        value = self.exif.get(tag)
        return float(value) if isinstance(value, Real) and 0 < float(value) < math.inf else 0

    def in_xmp(self, names: bytes) -> float:
        """An attribute or element that holds a decimal or a fraction."""
        found = re.search(
            rb"""(?:%b)\s*(?:=\s*["']|>)\s*\+?(\d+(?:\.\d+)?)(?:/([1-9]\d*))?""" % names, self.xmp
        )
        return float(found[1]) / float(found[2] or 1) if found else 0


def ground_sample_mm(tags: Tags, size_wh: tuple[int, int]) -> float | None:
    """Millimetres a pixel for a camera that looks straight down; None where the tags do not tell."""
    return 1000 * tags.in_xmp(_HEIGHT) * _view_width(tags) / max(size_wh) or None


def _view_width(tags: Tags) -> float:
    """The long side of the view at a distance of 1. Resizing a photo does not change it."""
    if equivalent_mm := tags.in_exif(Base.FocalLengthIn35mmFilm):
        return _FULL_FRAME_MM / equivalent_mm
    if focal_px := tags.in_xmp(b"drone-dji:CalibratedFocalLength"):
        return 2 * tags.in_xmp(b"drone-dji:CalibratedOpticalCenterX") / focal_px
    sensor_px = max(tags.in_exif(Base.ExifImageWidth), tags.in_exif(Base.ExifImageHeight))
    unit_mm = _MM_PER_UNIT.get(int(tags.in_exif(Base.FocalPlaneResolutionUnit)) or 2, 0)
    focal = tags.in_exif(Base.FocalLength) * tags.in_exif(Base.FocalPlaneXResolution)
    return sensor_px * unit_mm / focal if focal else 0
