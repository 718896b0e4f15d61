"""A drawn field as a drone would bring it home: tagged frames, or one mosaic."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from scabscope.core.arrays import Floats, Rgb
from scabscope.geo.earth import metres_per_degree
from scabscope.imaging.warp import apply, rotation, translation

_FOCAL_PX, _CANOPY_M = 4000, 0.8


@dataclass(frozen=True, slots=True, eq=False)
class DrawnField:
    """A picture with north at the top, and its top left corner at `origin`, in longitude and latitude."""

    rgb: Rgb
    origin: tuple[float, float] = (-93.18, 44.99)
    gsd_mm: float = 0.75

    def degrees(self, points_xy: Floats) -> Floats:
        points: Floats = self.origin + points_xy * (1, -1) * self.gsd_mm / 1000 / metres_per_degree(
            self.origin[1]
        )
        return points

    def write_frame(
        self,
        path: Path,
        middle_xy: tuple[float, float],
        yaw_deg: float,
        size_wh: tuple[int, int],
        *,
        rtk: bool = True,
    ) -> Floats:
        """Write a JPEG with DJI's tags, and return its corners in the field.

        Beyond the field is bare soil.
        """
        to_field = (
            translation(*middle_xy) @ rotation(np.radians(yaw_deg)) @ translation(*np.divide(size_wh, -2))
        )
        on_pixels = translation(-0.5, -0.5) @ to_field @ translation(0.5, 0.5)
        flags = cv2.WARP_INVERSE_MAP | cv2.INTER_CUBIC
        rgb = cv2.warpAffine(self.rgb, on_pixels[:2], size_wh, flags=flags, borderValue=(60, 48, 36))
        longitude, latitude = self.degrees(np.array(middle_xy))
        tags = {
            "GpsLongitude": longitude,
            "GpsLatitude": latitude,
            "RelativeAltitude": _FOCAL_PX * self.gsd_mm / 1000 + _CANOPY_M,
            "GimbalYawDegree": yaw_deg,
            "GimbalPitchDegree": -90,
            "FlightYawDegree": yaw_deg,
            "CalibratedFocalLength": _FOCAL_PX,
            "CalibratedOpticalCenterX": max(size_wh) / 2,
            "RtkFlag": 50 * rtk,
        }
        listed = " ".join(f'drone-dji:{name}="{value:+.9f}"' for name, value in tags.items())
        (exif := Image.Exif()).get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = (
            "2026:06:21 11:00:00"
        )
        Image.fromarray(rgb).save(path, quality=94, exif=exif, xmp=f"<rdf:Description {listed}/>".encode())
        return apply(to_field, np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size_wh)
