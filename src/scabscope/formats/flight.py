"""A drone's tags: where its camera was, which way it looked, and how wide."""

import math
import re
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from PIL.ExifTags import GPS, Base

_FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
_MM_PER_UNIT = {2: 25.4, 3: 10, 4: 1}
# Height above take-off or ground. GPS and absolute altitudes are above the sea, and no use for scale.
_HEIGHT = "drone-dji:RelativeAltitude|sensefly:Height|Camera:AboveGroundAltitude"
_NUMBER = rb"([+-]?\d{1,12}(?:\.\d+)?(?:[eE][+-]?\d{1,2})?)(?:/([1-9]\d{0,15}))?"
_RTK_FIXED = 50
ORDINARY_GPS_M = 3.0


@dataclass(frozen=True, slots=True)
class Tags:
    """`orientation` is the EXIF turn that made the photo upright."""

    exif: dict[int, Any] = field(default_factory=dict)
    xmp: bytes = b""
    gps: dict[int, Any] = field(default_factory=dict)
    orientation: int = 1

    def in_exif(self, tag: int) -> float:
        """A number that is absent, or not positive, reads as 0."""
        value = self.exif.get(tag)
        return float(value) if isinstance(value, Real) and 0 < float(value) < math.inf else 0

    def text(self, names: str) -> bytes:
        """The first XMP attribute or element with one of these names, which are joined by `|`."""
        found = re.search(rb"""[\s<](?:%b)\s*(?:=\s*["']|>)([^"'<]*)""" % names.encode(), b" " + self.xmp)
        return found[1].strip() if found else b""

    def in_xmp(self, names: str) -> float | None:
        """A signed decimal or fraction."""
        found = re.match(_NUMBER, self.text(names))
        return float(found[1]) / float(found[2] or 1) if found else None

    @property
    def height_m(self) -> float | None:
        return self.in_xmp(_HEIGHT)

    @property
    def longitude_latitude(self) -> tuple[float, float] | None:
        """Older DJI cameras misspell their longitude. A receiver without a fix writes 0, 0."""
        in_xmp = (
            self.in_xmp("drone-dji:(?:GpsLongtitude|GpsLongitude|Longitude)|sensefly:Longitude"),
            self.in_xmp("drone-dji:(?:GpsLatitude|Latitude)|sensefly:Latitude"),
        )
        in_exif = (
            self._degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef, "W"),
            self._degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef, "S"),
        )
        for east, north in (in_xmp, in_exif):
            if (
                east is not None
                and north is not None
                and (east or north)
                and abs(east) <= 180
                and abs(north) < 84
            ):
                return east, north
        return None

    @property
    def position_error_m(self) -> float:
        """Only RTK with a fix, or an accuracy that the camera states, is better than ordinary GPS."""
        if self.in_xmp("drone-dji:RtkFlag") == _RTK_FIXED:
            return math.hypot(*(self.in_xmp(f"drone-dji:RtkStd{axis}") or 0.02 for axis in ("Lon", "Lat")))
        return abs(self.in_xmp("Camera:GPSXYAccuracy") or ORDINARY_GPS_M)

    def view_width(self, size_wh: tuple[int, int]) -> float:
        """The long side of the view at a distance of 1, or 0 if unknown.

        Resizing a photo does not change it.
        """
        if (focal_px := self.in_xmp("drone-dji:CalibratedFocalLength") or 0) > 0 and self.sensor_px:
            return self.sensor_px / focal_px
        if equivalent_mm := self.in_exif(Base.FocalLengthIn35mmFilm):
            # The equivalence holds for the sensor's diagonal, and a 16:9 frame is cut from a 4:3 one.
            aspect = 3 / 2 if abs(max(size_wh) / min(size_wh) - 3 / 2) < 0.05 else 4 / 3
            return _FULL_FRAME_DIAGONAL_MM * aspect / math.hypot(aspect, 1) / equivalent_mm
        unit_mm = _MM_PER_UNIT.get(int(self.in_exif(Base.FocalPlaneResolutionUnit)) or 2, 0)
        focal = self.in_exif(Base.FocalLength) * self.in_exif(Base.FocalPlaneXResolution)
        return self.sensor_px * unit_mm / focal if focal else 0

    @property
    def sensor_px(self) -> float:
        """The long side of the frame as it was taken."""
        stated = max(self.in_exif(Base.ExifImageWidth), self.in_exif(Base.ExifImageHeight))
        return 2 * abs(self.in_xmp("drone-dji:CalibratedOpticalCenterX") or 0) or stated

    @property
    def lens(self) -> list[float] | None:
        """fx, fy, cx, cy (from the middle), k1, k2, p1, p2 and k3, if the frame is still distorted."""
        numbers = [
            float(found[0])
            for found in re.findall(_NUMBER, self.text("drone-dji:DewarpData").rpartition(b";")[2])
        ]
        usable = len(numbers) == 9 and min(numbers[:2]) > 0 and self.sensor_px
        return numbers if usable and self.in_xmp("drone-dji:DewarpFlag") == 0 else None

    def _degrees(self, tag: int, side_tag: int, negative: str) -> float | None:
        parts = self.gps.get(tag)
        if not (isinstance(parts, tuple) and parts and all(isinstance(part, Real) for part in parts)):
            return None
        degrees = sum(float(part) / 60**power for power, part in enumerate(parts[:3]))
        return -degrees if str(self.gps.get(side_tag, "")).upper().startswith(negative) else degrees


def ground_sample_mm(tags: Tags, size_wh: tuple[int, int]) -> float | None:
    """Millimetres a pixel at the soil, looking straight down; None where the tags do not tell."""
    return 1000 * max(tags.height_m or 0, 0) * tags.view_width(size_wh) / max(size_wh) or None
