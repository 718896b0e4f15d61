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
_HEIGHT = "drone(?:-dji|-skydio)?:RelativeAltitude|sensefly:Height|Camera:AboveGroundAltitude"
# Autel's newer cameras write DJI's tags, some under the prefix `drone`.
LIKE_DJI = "drone(?:-dji)?"
_WITH_POSITION = f"(?:{LIKE_DJI}|drone-skydio|sensefly)"
_LONGITUDE = f"{_WITH_POSITION}:(?:Gps)?Longt?itude"
_LATITUDE = f"{_WITH_POSITION}:(?:Gps)?Latitude"
_NUMBER = rb"([+-]?\d{1,12}(?:\.\d+)?(?:[eE][+-]?\d{1,2})?)(?:/([1-9]\d{0,15}))?"
_RTK_FIXED = 50
ORDINARY_GPS_M = 3.0
# Long side over short, of the frames that cameras write. Any other shape was cut afterwards.
_CAMERA_SHAPES = (1, 4 / 3, 3 / 2, 16 / 9)
_ONE_INCH_SENSOR_WH = 5472, 3648


@dataclass(frozen=True, slots=True)
class Tags:
    """`orientation` is the EXIF turn that made the photo upright."""

    exif: dict[int, Any] = field(default_factory=dict)
    xmp: bytes = b""
    gps: dict[int, Any] = field(default_factory=dict)
    orientation: int = 1

    def in_exif(self, tag: int) -> float:
        """A number that is absent, or not positive, reads as 0."""
        return _positive(self.exif.get(tag))

    def text(self, names: str) -> bytes:
        """The first XMP attribute or element with one of these names, which are joined by `|`."""
        found = re.search(rb"""[\s<](?:%b)\s*(?:=\s*["']|>)([^"'<]*)""" % names.encode(), b" " + self.xmp)
        return found[1].strip() if found else b""

    def in_xmp(self, names: str) -> float | None:
        """A signed decimal or fraction."""
        found = re.fullmatch(_NUMBER, self.text(names))
        return float(found[1]) / float(found[2] or 1) if found else None

    def within(self, name: str) -> "Tags":
        """The fields of the XMP structure of this name."""
        structure = self.xmp.partition(f"<{name}".encode())[2]
        return Tags(xmp=structure.partition(f"</{name}".encode())[0].partition(b"/>")[0])

    @property
    def height_m(self) -> float | None:
        return self.in_xmp(_HEIGHT)

    @property
    def names_a_band(self) -> bool:
        """Whether a multispectral camera says that this is one of its bands."""
        return b":BandName" in self.xmp

    @property
    def longitude_latitude(self) -> tuple[float, float] | None:
        """Older DJI cameras misspell their longitude. A receiver without a fix writes 0, or says so."""
        if _letter(self.gps.get(GPS.GPSStatus)) == "V" or self.text(f"{LIKE_DJI}:GpsStatus") == b"Invalid":
            return None
        in_xmp = self.in_xmp(_LONGITUDE), self.in_xmp(_LATITUDE)
        in_exif = (
            self._degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef, {"E": 1, "W": -1}),
            self._degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef, {"N": 1, "S": -1}),
        )
        for east, north in (in_xmp, in_exif):
            if east and north and abs(east) <= 180 and abs(north) < 84:
                return east, north
        return None

    @property
    def has_position_tags(self) -> bool:
        in_exif = GPS.GPSLongitude in self.gps or GPS.GPSLatitude in self.gps
        return in_exif or bool(self.text(f"{_LONGITUDE}|{_LATITUDE}"))

    @property
    def position_error_m(self) -> float:
        """Only RTK with a fix, or an accuracy that the camera states, is better than ordinary GPS."""
        spread_m = math.hypot(*(self.in_xmp(f"{LIKE_DJI}:RtkStd{axis}") or 0.02 for axis in ("Lon", "Lat")))
        if self.in_xmp(f"{LIKE_DJI}:RtkFlag") == _RTK_FIXED:
            return spread_m
        # A phone's own estimate is believed only where it is the worse.
        usual_m = max(ORDINARY_GPS_M, spread_m, _positive(self.gps.get(GPS.GPSHPositioningError)))
        return abs(self.in_xmp("Camera:GPSXYAccuracy") or usual_m)

    @property
    def zoom(self) -> float:
        """The digital zoom. Cameras write 0 or 1 for none."""
        stated = self.in_xmp(f"(?:exif|{LIKE_DJI}):DigitalZoomRatio") or 1
        return max(self.in_exif(Base.DigitalZoomRatio), stated, 1)

    @property
    def is_zoom_unclear(self) -> bool:
        """Some makers count digital zoom into the EXIF focal length, and others do not."""
        return self.zoom > 1.005 and not self._calibrated_px

    def is_cropped(self, size_wh: tuple[int, int]) -> bool:
        """Whether the frame was cut after it was taken, so that its middle and its width are not known."""
        if self.text("crs:HasCrop").lower() == b"true":
            return True
        if taken := _shape(self._taken_wh):
            shapes: tuple[float, ...] = (taken,)
        elif sensor := _shape(self._calibrated_wh):
            shapes = (sensor, *_CAMERA_SHAPES)
        else:
            return False
        return not any(math.isclose(_shape(size_wh), shape, rel_tol=0.01) for shape in shapes)

    def view_width(self, size_wh: tuple[int, int]) -> float:
        """The long side of the view at a distance of 1, or 0 if unknown. Resizing does not change it."""
        if self._calibrated_px:
            return self.used_px(size_wh) / self._calibrated_px
        if equivalent_mm := self.in_exif(Base.FocalLengthIn35mmFilm):
            # The equivalence holds for the diagonal of the whole sensor, which is 3:2 or 4:3.
            taken_wh = self._taken_wh if min(self._taken_wh) else size_wh
            is_one_inch = max(taken_wh) == _ONE_INCH_SENSOR_WH[0] or min(taken_wh) == _ONE_INCH_SENSOR_WH[1]
            sensor = 3 / 2 if is_one_inch or abs(_shape(size_wh) - 3 / 2) < 0.05 else 4 / 3
            width_mm = _FULL_FRAME_DIAGONAL_MM * min(sensor, _shape(size_wh)) / math.hypot(sensor, 1)
            return width_mm / equivalent_mm
        unit_mm = _MM_PER_UNIT.get(int(self.in_exif(Base.FocalPlaneResolutionUnit)) or 2, 0)
        focal = self.in_exif(Base.FocalLength) * self.in_exif(Base.FocalPlaneXResolution)
        return self.sensor_px * unit_mm / focal if focal else 0

    def used_px(self, size_wh: tuple[int, int]) -> float:
        """The pixels of the sensor along the frame's long side.

        A frame that is squarer than the sensor leaves out its ends, and digital zoom its edges.
        """
        sensor = _shape(self._calibrated_wh) or _shape(size_wh)
        return self.sensor_px * min(_shape(size_wh) / sensor, 1) / self.zoom

    @property
    def sensor_px(self) -> float:
        """The long side of the sensor or, where that is not stated, of the frame as it was taken."""
        return max(self._calibrated_wh) or max(self._taken_wh)

    @property
    def lens(self) -> list[float] | None:
        """fx, fy, cx, cy (from the middle), k1, k2, p1, p2 and k3, if the frame is still distorted."""
        listed = self.text("drone-dji:DewarpData").rpartition(b";")[2]
        numbers = [float(found[0]) for found in re.findall(_NUMBER, listed)]
        usable = len(numbers) == 9 and min(numbers[:2]) > 0 and self.sensor_px
        return numbers if usable and self.in_xmp("drone-dji:DewarpFlag") == 0 else None

    @property
    def _taken_wh(self) -> tuple[float, ...]:
        return self.in_exif(Base.ExifImageWidth), self.in_exif(Base.ExifImageHeight)

    @property
    def _calibrated_wh(self) -> tuple[float, ...]:
        return tuple(2 * abs(self.in_xmp(f"drone-dji:CalibratedOpticalCenter{axis}") or 0) for axis in "XY")

    @property
    def _calibrated_px(self) -> float:
        """The focal length in pixels of the sensor, or 0."""
        return _positive(self.in_xmp("drone-dji:CalibratedFocalLength")) if self.sensor_px else 0

    def _degrees(self, tag: int, side_tag: int, signs: dict[str, int]) -> float | None:
        """None without the side of the earth, where a guess could put a field on another continent."""
        parts = self.gps.get(tag)
        sign = signs.get(_letter(self.gps.get(side_tag)))
        if not (sign and isinstance(parts, tuple) and all(isinstance(part, Real) for part in parts)):
            return None
        return sign * sum(abs(float(part)) / 60**power for power, part in enumerate(parts[:3]))


def _positive(value: object) -> float:
    return float(value) if isinstance(value, Real) and 0 < float(value) < math.inf else 0


def _letter(value: object) -> str:
    return (value.decode("latin-1") if isinstance(value, bytes) else str(value or ""))[:1].upper()


def _shape(size_wh: tuple[float, ...]) -> float:
    """The long side over the short, or 0 if one is not known."""
    return max(size_wh) / min(size_wh) if min(size_wh) else 0


def ground_sample_mm(tags: Tags, size_wh: tuple[int, int]) -> float | None:
    """Millimetres a pixel at the soil, looking straight down; None where the tags do not tell."""
    if tags.is_zoom_unclear or tags.is_cropped(size_wh):
        return None
    return 1000 * max(tags.height_m or 0, 0) * tags.view_width(size_wh) / max(size_wh) or None
