"""A wheat canopy from above, whose heads and their health are known, and a drone's frames of it."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.geo.earth import in_degrees
from scabscope.imaging.axis import Axis, outline_xy
from scabscope.imaging.warp import apply, rotation, scaling, translation
from scabscope.synthetic.props import draw_prop, paint_leaf
from scabscope.synthetic.scene import Scene, Shadow, Sprite
from scabscope.synthetic.spike import draw_spike

_DRAWN_PX = 130
_KINDS = 24
_FOCAL_PX = 4000
_CANOPY_M = 0.8


@dataclass(frozen=True, slots=True, eq=False)
class Canopy:
    rgb: Rgb
    boxes_xyxy: Floats
    is_scabbed: Mask


def draw_canopy(
    rng: Rng, *, height_px: int, width_px: int, head_px: float = 40, incidence: float = 0.15
) -> Canopy:
    """Scab gathers around one hot spot. `head_px` is about the root of a head's box area."""
    scene = Scene(draw_foliage(rng, height_px, width_px, head_px))
    pitch_px = 2.1 * head_px
    grid = np.mgrid[
        pitch_px * 0.7 : width_px - pitch_px / 2 : pitch_px,
        pitch_px * 0.7 : height_px - pitch_px / 2 : pitch_px,
    ]
    places = grid.reshape(2, -1).T + rng.uniform(-0.36, 0.36, (grid[0].size, 2)) * pitch_px
    hot_spot = rng.uniform(0.25, 0.75, 2) * (width_px, height_px)
    distance = np.hypot(*(places - hot_spot).T) / max(width_px, height_px)
    risk = 0.12 + np.exp(-((distance / 0.2) ** 2))
    is_scabbed = rng.random(len(places)) < incidence * risk / risk.mean()

    healthy = [draw_spike(rng, length_px=_DRAWN_PX, lesion_share=0) for _ in range(_KINDS)]
    shares = (rng.choice([0.5, 0.75, 1]) for _ in range(_KINDS // 2))
    sick = [draw_spike(rng, length_px=_DRAWN_PX, lesion_share=share) for share in shares]
    boxes = []
    for place, scabbed in zip(places, is_scabbed, strict=True):
        kinds = sick if scabbed else healthy
        boxes.append(_stand(rng, scene, kinds[rng.integers(len(kinds))], place, head_px))
    rgb = cv2.GaussianBlur(scene.rgb, (0, 0), 0.5)
    return Canopy(rgb, np.clip(boxes, 0, (width_px, height_px) * 2), is_scabbed)


def _stand(rng: Rng, scene: Scene, spike: Sprite, place_xy: Floats, head_px: float) -> Floats:
    """Paste a head that leans any way and is foreshortened, and return its box."""
    zoom = 1.75 * head_px / _DRAWN_PX
    centred = translation(*np.negative(Axis.of(spike.classes).centre_xy))
    pose = translation(*place_xy) @ rotation(rng.uniform(0, 2 * np.pi))
    matrix = pose @ scaling(1.45 * zoom, zoom * rng.uniform(0.6, 1)) @ centred
    shadow = Shadow((0.08 * head_px,) * 2, 0.08 * head_px, 0.5)
    scene.paste(Sprite.unlabelled(spike.rgba).lit(rng.uniform(1.1, 1.35)), matrix, shadow=shadow)
    outline = apply(matrix, outline_xy(spike.classes))
    return np.concatenate([outline.min(axis=0), outline.max(axis=0) + 1])


def draw_foliage(rng: Rng, height_px: int, width_px: int, head_px: float) -> Rgb:
    """Leaves in layers over dark soil, each layer in more light than the one below."""
    scene = Scene(np.full((height_px, width_px, 3), (34, 28, 20), np.uint8))
    leaves = [draw_prop(rng, size_px=int(4 * head_px), painter=paint_leaf) for _ in range(2 * _KINDS)]
    leaves = sorted(leaves, key=lambda leaf: -np.subtract(*cv2.mean(leaf.rgba)[1::-1]))[:_KINDS]
    for light in np.linspace(0.25, 0.95, int(3 * height_px * width_px / head_px**2)):
        leaf = leaves[rng.integers(len(leaves))]
        matrix = translation(*rng.random(2) * (width_px, height_px)) @ rotation(rng.uniform(0, 2 * np.pi))
        scene.paste(leaf.lit(light), matrix @ translation(*-np.array(leaf.classes.shape[::-1]) / 2))
    return scene.rgb


@dataclass(frozen=True, slots=True, eq=False)
class DrawnField:
    """A picture with north at the top, and its top left corner at `origin`, in longitude and latitude."""

    rgb: Rgb
    origin: tuple[float, float] = (-93.18, 44.99)
    gsd_mm: float = 0.75

    def degrees(self, points_xy: Floats) -> Floats:
        return in_degrees(points_xy * (1, -1) * self.gsd_mm / 1000, self.origin)

    def write_frame(
        self,
        path: Path,
        middle_xy: tuple[float, float],
        yaw_deg: float,
        size_wh: tuple[int, int],
        *,
        rtk: bool = True,
    ) -> Floats:
        """Write a JPEG with DJI's tags, and return its corners in the field. Beyond that is bare soil."""
        centred = translation(*np.divide(size_wh, -2))
        to_field = translation(*middle_xy) @ rotation(np.radians(yaw_deg)) @ centred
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
        exif = Image.Exif()
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2026:06:21 11:00:00"
        Image.fromarray(rgb).save(path, quality=94, exif=exif, xmp=f"<rdf:Description {listed}/>".encode())
        return apply(to_field, np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size_wh)
