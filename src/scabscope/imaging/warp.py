"""Affine maps between pixel grids, as 3x3 matrices on pixel centres (OpenCV's convention)."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb

PADDING = (114, 114, 114)
Window = tuple[slice, slice]


def scaling(x: float, y: float) -> Floats:
    """The map that a resize by these factors applies."""
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def shifting(x_px: float, y_px: float) -> Floats:
    return np.array([[1, 0, x_px], [0, 1, y_px], [0, 0, 1]], dtype=float)


def turning(angle_rad: float) -> Floats:
    """A turn about the origin, clockwise on the screen."""
    cos, sin = np.cos(angle_rad), np.sin(angle_rad)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def apply(matrix: Floats, points_xy: Floats) -> Floats:
    moved: Floats = points_xy @ matrix[:2, :2].T + matrix[:2, 2]
    return moved


def window_around(points_xy: Floats, shape: tuple[int, ...], *, margin_px: float = 1) -> Window:
    """Rows and columns of an image that hold the points; empty where they all lie outside."""
    left, top = np.clip(np.floor(points_xy.min(axis=0) - margin_px), 0, shape[1::-1]).astype(int).tolist()
    right, bottom = (
        np.clip(np.ceil(points_xy.max(axis=0) + margin_px + 1), 0, shape[1::-1]).astype(int).tolist()
    )
    return slice(top, bottom), slice(left, right)


def warp_photo(rgb: Rgb, matrix: Floats, canvas: Rgb) -> Rgb:
    """Draw a photo onto `canvas`, in place and without aliasing however much it shrinks."""
    height, width = canvas.shape[:2]
    corners = np.array([[0, 0], [width, 0], [0, height], [width, height]])
    rows, columns = window_around(apply(np.linalg.inv(matrix), corners), rgb.shape, margin_px=4)
    source, matrix = rgb[rows, columns], matrix @ shifting(columns.start, rows.start)
    while min(source.shape[:2]) > 1 and np.linalg.det(matrix) ** 2 < 0.6**4:
        source, matrix = halve(source), matrix @ scaling(2, 2)
    if source.size:
        cv2.warpAffine(source, matrix[:2], (width, height), dst=canvas, borderMode=cv2.BORDER_TRANSPARENT)
    return canvas


def halve(rgb: Rgb) -> Rgb:
    """Average 2x2 blocks, OpenCV's fastest way to shrink. An odd last row or column is dropped."""
    height, width = rgb.shape[0] // 2, rgb.shape[1] // 2
    return cv2.resize(rgb[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)


def warp_labels(labels: Mask, matrix: Floats, shape: tuple[int, ...]) -> Mask:
    """Move labels without inventing any; what comes from outside is 0."""
    return cv2.warpAffine(labels, matrix[:2], shape[1::-1], flags=cv2.INTER_NEAREST)


def blank(height_px: int, width_px: int) -> Rgb:
    return np.full((height_px, width_px, 3), PADDING[0], np.uint8)


def letterbox(rgb: Rgb, *, long_side_px: int, multiple_px: int = 32) -> tuple[Rgb, Floats]:
    """Fit a photo, unstretched and centred, into sides that are a multiple. Also return the map."""
    height, width = rgb.shape[:2]
    scale = long_side_px / max(height, width)
    new_height, new_width = max(round(height * scale), 1), max(round(width * scale), 1)
    canvas = blank(new_height + -new_height % multiple_px, new_width + -new_width % multiple_px)
    top, left = (canvas.shape[0] - new_height) // 2, (canvas.shape[1] - new_width) // 2
    matrix = shifting(left, top) @ scaling(new_width / width, new_height / height)
    return warp_photo(rgb, matrix, canvas), matrix
