"""The long axis of a spike, and the upright view that it gives."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.imaging.warp import apply, rotation, translation, zoom_of

LENGTH_FILL = 0.84
WIDTH_FILL = 0.48
# Thin spikes are widened and stubby ones narrowed to fill the view, but only so far.
MAX_STRETCH = 1.7


def outline_xy(mask: Mask) -> Floats:
    """The corners of the outer edges of a mask that is not empty."""
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.concatenate(contours)[:, 0].astype(float)


@dataclass(frozen=True, slots=True)
class Axis:
    """A box along a shape's principal axis. Turning the image by `angle_rad` stands it upright."""

    centre_xy: tuple[float, float]
    angle_rad: float
    length_px: float
    width_px: float

    @classmethod
    def of(cls, mask: Mask, matrix: Floats | None = None) -> Self:
        """Fit a mask that is not empty, as it lies after the map `matrix`."""
        matrix = np.eye(3) if matrix is None else matrix
        moments = cv2.moments(mask.astype(np.uint8), binaryImage=True)
        spread = np.array([[moments["mu20"], moments["mu11"]], [moments["mu11"], moments["mu02"]]])
        (xx, xy), (_, yy) = matrix[:2, :2] @ spread @ matrix[:2, :2].T
        angle = float(np.arctan2(2 * xy, yy - xx) / 2)
        turn = rotation(angle)
        upright = apply(turn @ matrix, outline_xy(mask))
        low = upright.min(axis=0)
        high = upright.max(axis=0)
        x, y = apply(turn.T, (low + high) / 2)
        width, length = high - low + zoom_of(matrix)
        return cls((x, y), angle, length, width)

    @property
    def slenderness(self) -> float:
        return self.length_px / self.width_px

    def view(self, height_px: int, width_px: int, *, stretch: float = MAX_STRETCH) -> Floats:
        """The map into a view of this size that the shape fills, upright and centred."""
        along = LENGTH_FILL * height_px / self.length_px
        across = WIDTH_FILL * width_px / self.width_px
        zoom = np.diag([min(across, along * stretch), min(along, across * stretch), 1])
        to_origin = translation(-self.centre_xy[0], -self.centre_xy[1])
        middle = translation((width_px - 1) / 2, (height_px - 1) / 2)
        matrix: Floats = middle @ zoom @ rotation(self.angle_rad) @ to_origin
        return matrix
