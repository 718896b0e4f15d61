"""A picture and its labels, built up by pasting sprites."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND
from scabscope.synthetic.sprite import Sprite, over, scaled

_Window = tuple[slice, slice]


@dataclass(frozen=True, slots=True)
class Shadow:
    """A drop shadow in scene pixels; `blur_px` is a standard deviation and `strength` runs from 0 to 1."""

    offset_xy_px: tuple[float, float]
    blur_px: float
    strength: float

    @classmethod
    def random(cls, rng: Rng, scale_px: float) -> Self:
        """Draw a shadow for an object about `scale_px` long lying on the backdrop."""
        turn, reach_px = rng.uniform(0, 2 * np.pi), scale_px * rng.uniform(0.008, 0.06)
        offset = (float(reach_px * np.cos(turn)), float(reach_px * np.sin(turn)))
        return cls(offset, reach_px * rng.uniform(0.15, 0.7), rng.uniform(0.2, 0.65))

    @property
    def reach_px(self) -> float:
        """How far beyond its object the shadow can fall."""
        return max(map(abs, self.offset_xy_px)) + 3 * self.blur_px


class Scene:
    """Pixels, classes and spike numbers that stay in step. The arrays passed in are copied."""

    def __init__(self, rgb: Rgb, classes: Mask | None = None, instances: Mask | None = None) -> None:
        blank = np.zeros(rgb.shape[:2], np.uint8)
        self.rgb: Rgb = rgb.copy()
        self.classes: Mask = np.array(blank if classes is None else classes, np.uint8, order="C")
        self.instances: Mask = np.array(blank if instances is None else instances, np.uint8, order="C")

    def paste(self, sprite: Sprite, matrix: Floats, *, shadow: Shadow | None = None) -> None:
        """Lay a sprite on top, through a 2x3 affine map from its pixels to the scene's."""
        local = np.array(matrix, np.float64)
        window = _footprint(local, sprite.classes.shape, self.classes.shape, shadow.reach_px if shadow else 0)
        below = self.rgb[window]
        if not below.size:
            return
        local[:, 2] -= (window[1].start, window[0].start)
        size = (below.shape[1], below.shape[0])
        rgba = _warp_smoothly(sprite.rgba, local, size)
        alpha = cv2.extractChannel(rgba, 3)
        self._label(window, cv2.warpAffine(sprite.classes, local, size, flags=cv2.INTER_NEAREST), alpha)
        self.rgb[window] = over(rgba, scaled(below, _light_left(alpha, shadow)) if shadow else below)

    def _label(self, window: _Window, pasted: Mask, alpha: Mask) -> None:
        classes, instances = self.classes[window], self.instances[window]
        body_px, number = cv2.countNonZero(pasted), int(self.instances.max()) + 1
        if body_px and number > 255:
            raise ValueError("A scene holds at most 255 spikes.")
        if classes.any():
            # Opening drops awns, which are thin beside their own body, and keeps stems and props.
            kernel = np.ones((max(int(0.035 * body_px**0.5), 3) | 1,) * 2, np.uint8)
            hidden = cv2.morphologyEx(alpha, cv2.MORPH_OPEN, kernel) > 127
            classes[hidden], instances[hidden] = BACKGROUND, 0
        if body_px:
            body = pasted != BACKGROUND
            np.copyto(classes, pasted, where=body)
            instances[body] = number


def _footprint(matrix: Floats, source: tuple[int, ...], target: tuple[int, ...], pad_px: float) -> _Window:
    """Return the part of the target image that the mapped source image can touch."""
    corners = matrix @ np.array(
        [[-1, source[1], -1, source[1]], [-1, -1, source[0], source[0]], [1, 1, 1, 1]]
    )
    left, top = np.clip(corners.min(axis=1) - pad_px - 1, 0, target[1::-1]).astype(int).tolist()
    right, bottom = np.clip(corners.max(axis=1) + pad_px + 2, 0, target[1::-1]).astype(int).tolist()
    return slice(top, bottom), slice(left, right)


def _warp_smoothly(rgba: Rgb, matrix: Floats, size: tuple[int, int]) -> Rgb:
    # warpAffine reads four pixels whatever the scale, so thin awns would break into dots.
    while abs(np.linalg.det(matrix[:, :2])) < 0.6**2 and min(rgba.shape[:2]) > 1:
        rows, columns = rgba.shape[0] // 2, rgba.shape[1] // 2
        rgba = cv2.resize(rgba[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)
        matrix = matrix @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]])
    return cv2.warpAffine(rgba, matrix, size, flags=cv2.INTER_LINEAR)


def _light_left(alpha: Mask, shadow: Shadow) -> Mask:
    x, y = shadow.offset_xy_px
    moved = cv2.warpAffine(alpha, np.array([[1.0, 0, x], [0, 1, y]]), alpha.shape[::-1])
    box = (int(2.45 * shadow.blur_px) | 1,) * 2
    return 255 - cv2.convertScaleAbs(cv2.blur(cv2.blur(moved, box), box), alpha=shadow.strength)
