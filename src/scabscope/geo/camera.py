"""Put a frame's pixels on the ground, from its tags."""

import math
from dataclasses import dataclass
from typing import Literal, Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.geo.earth import in_degrees
from scabscope.imaging.warp import apply
from scabscope.io.flight import LIKE_DJI, Tags
from scabscope.io.images import upright_shares

MAX_TILT_DEG = 15
USUAL_CANOPY_M = 0.8
_MIN_CLEARANCE_M = 0.3
_YAW_DOUBT_DEG = 25
# A gimbal points about a degree amiss, and the compass a few.
_POINTING_ERROR = 0.02


class NotMappedError(Exception):
    """Says why a frame cannot be put on the ground. It is still counted."""


@dataclass(frozen=True, slots=True)
class Flight:
    """What the user knows better than the tags. Heights are above the soil."""

    canopy_m: float = USUAL_CANOPY_M
    height_m: float | None = None
    gsd_mm: float | None = None
    yaw: Literal["gimbal", "flight"] = "gimbal"
    assume_nadir: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.canopy_m <= 3:
            raise InputError(f"The canopy's height must be from 0 to 3 metres, not {self.canopy_m}.")
        if self.height_m is not None and not self.canopy_m + _MIN_CLEARANCE_M <= self.height_m < 1000:
            raise InputError(f"A camera at {self.height_m} m is not above a canopy of {self.canopy_m} m.")
        if self.yaw not in ("gimbal", "flight"):
            raise InputError(f"The yaw is that of the gimbal or of the flight, not {self.yaw}.")


@dataclass(frozen=True, slots=True, eq=False)
class Camera:
    """`height_m` is above the heads. `to_world` turns right, down and forward into north, east and down."""

    position: tuple[float, float]
    height_m: float
    error_m: float
    to_stored: Floats
    intrinsics: Floats
    distortion: Floats
    to_world: Floats
    note: str

    @classmethod
    def of(cls, tags: Tags, size_wh: tuple[int, int], flight: Flight) -> Self:
        if (position := tags.longitude_latitude) is None:
            cause = ": its position tags are incomplete, or say that there was no fix"
            raise NotMappedError(f"It has no GPS position{cause if tags.has_position_tags else ''}.")
        if tags.is_cropped(size_wh):
            raise NotMappedError("It was cropped after it was taken, so its tags no longer fit it.")
        if tags.is_zoom_unclear and not flight.gsd_mm:
            raise NotMappedError(
                f"It has a digital zoom of {tags.zoom:g}, which its focal length may or may not include. "
                "Give --gsd-mm."
            )
        to_world, note = _attitude(tags, flight)
        if (tilt_deg := math.degrees(math.acos(min(to_world[2, 2], 1)))) > MAX_TILT_DEG:
            raise NotMappedError(f"It is oblique: the camera looks {tilt_deg:.0f}° away from straight down.")
        if not (view_width := tags.view_width(size_wh)):
            raise NotMappedError("Its tags give no focal length.")
        # Angles and lens data describe the frame as it was stored, before any EXIF turn.
        stored_wh = size_wh[:: -1 if tags.orientation > 4 else 1]
        to_upright = np.diag([*size_wh, 1]) @ upright_shares(tags.orientation)
        to_stored = np.diag([*stored_wh, 1]) @ np.linalg.inv(to_upright)
        focal_px = max(size_wh) / view_width
        middle = np.divide(stored_wh, 2)
        distortion = np.zeros(5)
        focal_xy = np.array([focal_px, focal_px])
        if lens := tags.lens:
            focal_xy, shift = np.reshape(lens[:4], (2, 2)) * max(size_wh) / tags.used_px(size_wh)
            middle = middle + shift
            distortion = np.array(lens[4:])
        intrinsics = np.array([[focal_xy[0], 0, middle[0]], [0, focal_xy[1], middle[1]], [0, 0, 1]])
        height_m = flight.gsd_mm * focal_xy[0] / 1000 if flight.gsd_mm else _above_heads_m(tags, flight)
        error_m = math.hypot(tags.position_error_m, _POINTING_ERROR * height_m)
        camera = cls(position, float(height_m), error_m, to_stored, intrinsics, distortion, to_world, note)
        if not np.all(camera._rays(outline_xy(size_wh))[:, 2] > 0.2):
            raise NotMappedError("Its view reaches almost to the horizon.")
        return camera

    @property
    def gsd_mm(self) -> float:
        return float(1000 * self.height_m / self.intrinsics[0, 0])

    def on_ground(self, points_xy: Floats) -> Floats:
        """The longitude and latitude of points of the upright frame, at the height of the heads."""
        rays = self._rays(points_xy)
        east_north_m = self.height_m * rays[:, [1, 0]] / rays[:, 2:]
        return in_degrees(east_north_m, self.position)

    def _rays(self, points_xy: Floats) -> Floats:
        """Directions as north, east and down, of length 1."""
        if not len(points_xy):
            return np.zeros((0, 3))
        stored = apply(self.to_stored, points_xy.astype(float))
        until = (cv2.TERM_CRITERIA_COUNT, 30, 0)
        flat = cv2.undistortImagePoints(stored[:, None], self.intrinsics, self.distortion, None, until)
        to_rays = self.to_world @ np.linalg.inv(self.intrinsics)
        rays = np.column_stack([flat.reshape(-1, 2), np.ones(len(stored))]) @ to_rays.T
        directions: Floats = rays / np.linalg.norm(rays, axis=1, keepdims=True)
        return directions


def outline_xy(size_wh: tuple[int, int], steps: int = 4) -> Floats:
    """A frame's edge, clockwise from the top left, with several points a side since a lens bends it."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]) * size_wh
    return np.linspace(corners[:-1], corners[1:], steps, endpoint=False, axis=1).reshape(-1, 2)


def _above_heads_m(tags: Tags, flight: Flight) -> float:
    if (height_m := flight.height_m or tags.height_m) is None:
        raise NotMappedError("Its tags give no height above the ground. Give --height-m.")
    if not flight.canopy_m + _MIN_CLEARANCE_M <= height_m < 1000:
        raise NotMappedError(
            f"Its tagged height, {height_m:g} m, cannot be right above this canopy. Give --height-m."
        )
    return height_m - flight.canopy_m


def _attitude(tags: Tags, flight: Flight) -> tuple[Floats, str]:
    """Straight down is a pitch of -90 for DJI and Skydio, and of 0 for senseFly and Pix4D."""
    # Skydio gives the same three names to the aircraft's angles, and to those of another convention.
    skydio = tags.within("drone-skydio:CameraOrientationNED")
    gimbal = skydio if skydio.xmp else tags
    yaw, pitch, roll = (
        gimbal.in_xmp(f"{LIKE_DJI}:Gimbal{axis}Degree" if gimbal is tags else f"drone-skydio:{axis}")
        for axis in ("Yaw", "Pitch", "Roll")
    )
    heading = tags.in_xmp(f"{LIKE_DJI}:FlightYawDegree")
    # Some gimbals report three zeros wherever they point.
    if pitch is not None and (yaw or pitch or roll):
        if yaw is not None and (flight.yaw == "gimbal" or heading is None):
            apart = abs((yaw + (roll or 0) - (yaw if heading is None else heading) + 180) % 360 - 180)
            doubt = f" The flight's yaw differs by {apart:.0f}°; if the map is turned, give --yaw flight."
            return _rotation(yaw, pitch, roll or 0), "By the gimbal's yaw." + doubt * (apart > _YAW_DOUBT_DEG)
        if heading is not None:
            return _rotation(heading, pitch, 0), "By the flight's yaw."
    yaw = tags.in_xmp("Camera:Yaw|sensefly:Heading")
    pitch = tags.in_xmp("Camera:Pitch|sensefly:PitchAngle")
    roll = tags.in_xmp("Camera:Roll|sensefly:RollAngle")
    if yaw is not None and pitch is not None:
        # Some of Autel's cameras put DJI's pitch into Pix4D's tag. No gimbal looks that far backwards.
        if pitch < -45 and b"autel" in tags.xmp.lower():
            return _rotation(yaw, pitch, roll or 0), "By the camera's yaw."
        return _body(yaw, pitch, roll or 0) @ _rotation(0, -90, 0), "By the camera's yaw."
    if (heading := yaw if heading is None else heading) is None:
        raise NotMappedError("Its tags give no direction.")
    if not flight.assume_nadir:
        raise NotMappedError("Its tags give no camera angle. If it looks straight down, give --assume-nadir.")
    return _rotation(heading, -90, 0), "By the flight's yaw, taken to look straight down."


def _rotation(yaw_deg: float, pitch_deg: float, roll_deg: float) -> Floats:
    """For a camera that looks along its body. Straight down, a roll of 180° is thus a half turn in yaw."""
    return _body(yaw_deg, pitch_deg, roll_deg)[:, [1, 2, 0]]


def _body(yaw_deg: float, pitch_deg: float, roll_deg: float) -> Floats:
    """From forward, right and down to north, east and down."""
    turns = np.diag(np.radians([roll_deg, pitch_deg, yaw_deg]))
    roll, pitch, yaw = (cv2.Rodrigues(turn)[0] for turn in turns)
    matrix: Floats = yaw @ pitch @ roll
    return matrix
