"""What every reader gives: the named shapes that were drawn on a photo."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import ArrayLike

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import centres
from scabscope.imaging.warp import apply, rotation

_CIRCLE = np.exp(2j * np.pi * np.arange(72) / 72)
IGNORED = "ignore"
TURN_KEYS = ("rotation", "angle", "direction", "theta")


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    """Coordinates have the photo's corner at 0, 0.

    Each of `parts` is an outline followed by its holes; an upright box has none.
    Shapes of one `group` belong to one spike. A crowd holds many heads that were not told apart.
    """

    name: str
    xyxy: Floats
    parts: tuple[tuple[Floats, ...], ...] = ()
    group: object = None
    is_box: bool = False
    is_crowd: bool = False

    def __post_init__(self) -> None:
        rings = [ring for part in self.parts for ring in part]
        if not all(np.all(np.abs(points) < 1e6) for points in (self.xyxy, *rings)):
            raise ValueError(f"a shape named {self.name!r} has a coordinate that is no usable number")

    @classmethod
    def box(cls, name: object, corners: ArrayLike, group: object = None) -> Self:
        """From two opposite corners, or all four."""
        return cls(str(name), _bounds(_points(corners)), (), group, is_box=True)

    @classmethod
    def polygon(cls, name: object, *outlines: ArrayLike, group: object = None) -> Self:
        rings = list(map(_points, outlines))
        return cls(str(name), _bounds(np.vstack(rings)), tuple((ring,) for ring in rings), group)

    @classmethod
    def bitmap(cls, name: object, pixels: Mask, corner_xy: ArrayLike = (0, 0), group: object = None) -> Self:
        """As rings through the middles of its edge pixels, which fill back to exactly the same pixels."""
        inside = np.ascontiguousarray(pixels > 0).view(np.uint8)
        contours, _ = cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        if not contours:
            return cls.arealess(name)
        rings = tuple(contour[:, 0] + np.add(corner_xy, 0.5) for contour in contours)
        return cls(str(name), _bounds(np.vstack(rings)) + np.repeat([-0.5, 0.5], 2), (rings,), group)

    @classmethod
    def arealess(cls, name: object) -> Self:
        """A point or a line, which is counted and left out."""
        return cls(str(name), np.zeros(4))

    @property
    def has_area(self) -> bool:
        return bool(np.all(self.xyxy[2:] > self.xyxy[:2]))

    def mapped(self, matrix: Floats) -> Self:
        """After a map that keeps boxes upright."""
        parts = tuple(tuple(apply(matrix, ring) for ring in part) for part in self.parts)
        return replace(self, xyxy=_bounds(apply(matrix, self.xyxy.reshape(2, 2))), parts=parts)

    def rotated(self, angle_deg: float) -> Self:
        """A box or an ellipse, turned clockwise about its middle."""
        if not angle_deg % 360:
            return self
        outline = self.parts[0][0] if self.parts else self.xyxy[[[0, 1], [2, 1], [2, 3], [0, 3]]]
        middle = centres(self.xyxy)
        outline = apply(rotation(np.radians(angle_deg)), outline - middle) + middle
        return replace(self, xyxy=_bounds(outline), parts=((outline,),))

    def fill(self, canvas: Mask, value: int) -> None:
        if not self.parts:
            left, top, right, bottom = np.maximum(self.xyxy.round(), 0).astype(int)
            canvas[top:bottom, left:right] = value
        for part in self.parts:
            cv2.fillPoly(canvas, [np.floor(ring + 1e-3).astype(np.int32) for ring in part], value)


def refuse_turn(name: str, fields: Mapping[str, Any]) -> None:
    """Outside the formats that define one, an angle has no known unit, direction or pivot."""
    for key in TURN_KEYS:
        if float(fields.get(key) or 0):
            raise ValueError(
                f"a shape named {name!r} has the {key} {fields[key]}, which tools mean in different ways. "
                "Export it as a plain polygon"
            )


def ellipse(centre_xy: ArrayLike, radius_x: float, radius_y: float) -> Floats:
    outline: Floats = np.column_stack([radius_x * _CIRCLE.real, radius_y * _CIRCLE.imag]) + centre_xy
    return outline


def _points(values: ArrayLike) -> Floats:
    return np.asarray(values, float).reshape(-1, 2)


def _bounds(points: Floats) -> Floats:
    return np.concatenate([points.min(axis=0), points.max(axis=0)])


@dataclass(frozen=True, slots=True, eq=False)
class Annotation:
    """The shapes of one photo, as one label file has them.

    `size_wh` is the size that the labelling tool saw: (1, 1) where coordinates are shares, and
    (0, 0) where it is not stated. `names` are what the photo may be called, the likeliest first.
    """

    source: Path
    names: tuple[str, ...]
    size_wh: tuple[int, int]
    shapes: list[Shape] = field(default_factory=list)
    subset: str = ""
    has_pixels: bool = False
    image_id: object = None
