"""Affine maps between pixel grids, as 3x3 matrices on pixel centres (OpenCV's convention)."""

import math

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb

PADDING = (114, 114, 114)
Window = tuple[slice, slice]


def scaling(x: float, y: float) -> Floats:
    """The map that a resize by these factors applies."""
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def translation(x_px: float, y_px: float) -> Floats:
    return np.array([[1, 0, x_px], [0, 1, y_px], [0, 0, 1]], dtype=float)


def rotation(angle_rad: float) -> Floats:
    """A turn about the origin, clockwise on the screen."""
    cos = math.cos(angle_rad)
    sin = math.sin(angle_rad)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def zoom_of(matrix: Floats) -> float:
    """By how much a map lengthens things, on average."""
    (a, b), (c, d) = matrix[:2, :2].tolist()
    return math.sqrt(abs(a * d - b * c))


def apply(matrix: Floats, points_xy: Floats) -> Floats:
    moved: Floats = points_xy @ matrix[:2, :2].T + matrix[:2, 2]
    return moved


def warp_photo(rgb: Rgb, matrix: Floats, canvas: Rgb) -> Rgb:
    """Draw a photo onto `canvas`, in place and without aliasing however much it shrinks."""
    height, width = canvas.shape[:2]
    rows, columns = footprint(np.linalg.inv(matrix), canvas.shape, rgb.shape, margin_px=4)
    source, matrix = preshrunk(rgb[rows, columns], matrix @ translation(columns.start, rows.start))
    if source.size:
        cv2.warpAffine(source, matrix[:2], (width, height), dst=canvas, borderMode=cv2.BORDER_TRANSPARENT)
    return canvas


def preshrunk(image: Rgb, matrix: Floats) -> tuple[Rgb, Floats]:
    """Halve an image until the rest of the map is mild, and return that rest.

    Bilinear sampling reads four pixels whatever the scale, so it would break thin awns into dots.
    """
    while min(image.shape[:2]) > 1 and zoom_of(matrix) < 0.6:
        height = image.shape[0] // 2
        width = image.shape[1] // 2
        image = cv2.resize(image[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
        matrix = matrix @ scaling(2, 2)
    return image, matrix


def footprint(
    matrix: Floats, source: tuple[int, ...], target: tuple[int, ...], *, margin_px: float = 1
) -> Window:
    """The part of an image of shape `target` that one of shape `source` is mapped onto; it may be empty."""
    corners = apply(matrix, np.array([[-1, -1], [source[1], -1], [-1, source[0]], source[1::-1]]))
    bounds = np.floor(corners.min(axis=0) - margin_px), np.ceil(corners.max(axis=0) + margin_px + 1)
    (left, top), (right, bottom) = np.clip(bounds, 0, target[1::-1]).astype(int).tolist()
    return slice(top, bottom), slice(left, right)


def warp_labels(labels: Mask, matrix: Floats, shape: tuple[int, ...]) -> Mask:
    """Move labels without inventing any; what comes from outside is 0."""
    return cv2.warpAffine(labels, matrix[:2], shape[1::-1], flags=cv2.INTER_NEAREST)


def blank(height_px: int, width_px: int) -> Rgb:
    return np.full((height_px, width_px, 3), PADDING[0], np.uint8)


def letterbox(rgb: Rgb, *, long_side_px: int, multiple_px: int = 32) -> tuple[Rgb, Floats]:
    """Fit a photo, unstretched and centred, into sides that are a multiple. Also return the map."""
    height, width = rgb.shape[:2]
    scale = long_side_px / max(height, width)
    new_height = max(round(height * scale), 1)
    new_width = max(round(width * scale), 1)
    rows = -new_height % multiple_px
    columns = -new_width % multiple_px
    top = rows // 2
    left = columns // 2
    small = resized(rgb, new_width, new_height)
    margins = top, rows - top, left, columns - left
    picture = cv2.copyMakeBorder(small, *margins, cv2.BORDER_CONSTANT, value=PADDING)
    return picture, translation(left, top) @ scaling(new_width / width, new_height / height)


def shrunk(rgb: Rgb, long_side_px: int) -> Rgb:
    """A picture that is no larger stays as it is."""
    zoom = min(long_side_px / max(rgb.shape[:2]), 1)
    return resized(rgb, *(max(round(side * zoom), 1) for side in rgb.shape[1::-1]))


def resized(rgb: Rgb, width_px: int, height_px: int) -> Rgb:
    """Resize without aliasing, several times as fast as OpenCV's area method and true to half a pixel."""
    if rgb.shape[:2] == (height_px, width_px):
        return rgb
    small, _ = preshrunk(rgb, scaling(width_px / rgb.shape[1], height_px / rgb.shape[0]))
    return cv2.resize(small, (width_px, height_px))
