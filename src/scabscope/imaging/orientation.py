"""One way up for a picture, however it was turned or mirrored."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb
from scabscope.imaging.warp import translation


def standard_way_up(rgb: Rgb) -> tuple[Rgb, Floats]:
    """Lay a picture wider than tall, with its brightness towards the top left. Also return the map.

    A network answers a little differently to each of the eight ways; this makes it always see the same one.
    """
    matrix, (height, width) = np.eye(3), rgb.shape[:2]
    green = cv2.extractChannel(rgb, 1)
    lean_x, lean_y = (
        _lean(cv2.reduce(green, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel()) for axis in (0, 1)
    )
    if lean_x > 0:
        rgb, matrix = cv2.flip(rgb, 1), translation(width - 1, 0) @ np.diag([-1, 1, 1])
    if lean_y > 0:
        rgb, matrix = cv2.flip(rgb, 0), translation(0, height - 1) @ np.diag([1, -1, 1]) @ matrix
    if (height, abs(lean_y)) > (width, abs(lean_x)):
        rgb, matrix = cv2.transpose(rgb), matrix[[1, 0, 2]]
    return rgb, matrix


def _lean(profile: Floats) -> float:
    return float(profile @ (np.arange(len(profile)) - (len(profile) - 1) / 2))
