"""A picture and its labels, built up by pasting sprites."""

from dataclasses import dataclass, field, replace
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND
from scabscope.imaging.warp import Window, footprint, preshrunk, translation, warp_labels


@dataclass(frozen=True, slots=True)
class Sprite:
    """Premultiplied uint8 RGBA and a class a pixel; only a spike's body is not background."""

    rgba: Rgb
    classes: Mask
    # A drawn spike knows the middle of each of its spikelets, also of the hidden ones.
    spikelet_xy: Floats = field(default_factory=lambda: np.zeros((0, 2)))

    def __post_init__(self) -> None:
        if self.rgba.shape != (*self.classes.shape, 4):
            raise ValueError(f"RGBA of shape {self.rgba.shape} does not fit classes of {self.classes.shape}.")

    @classmethod
    def unlabelled(cls, rgba: Rgb) -> Self:
        """Wrap something that is not a spike."""
        return cls(rgba, np.zeros(rgba.shape[:2], np.uint8))

    def lit(self, gain: float) -> Self:
        """The same thing in brighter or dimmer light."""
        return replace(self, rgba=cv2.transform(self.rgba, np.diag([gain, gain, gain, 1])))


def to_bytes(levels: Floats) -> Rgb:
    """Round and clip 0-255 levels."""
    return np.clip(levels + 0.5, 0, 255).astype(np.uint8)


def scaled(image: Rgb, gain: Mask) -> Rgb:
    """Multiply every channel by a uint8 plane in which 255 means one."""
    return cv2.multiply(image, cv2.merge([gain] * image.shape[2]), scale=1 / 255)


def over(top: Rgb, below: Rgb) -> Rgb:
    """Lay premultiplied RGBA on an RGB or RGBA image of the same size."""
    colour = top if below.shape[2] == 4 else cv2.cvtColor(top, cv2.COLOR_RGBA2RGB)
    return cv2.add(colour, scaled(below, 255 - cv2.extractChannel(top, 3)))


@dataclass(frozen=True, slots=True)
class Shadow:
    """A drop shadow in scene pixels; `blur_px` is a standard deviation and `strength` runs from 0 to 1."""

    offset_xy_px: tuple[float, float]
    blur_px: float
    strength: float

    @classmethod
    def random(cls, rng: Rng, scale_px: float) -> Self:
        """Draw a shadow for an object about `scale_px` long lying on the backdrop."""
        turn = rng.uniform(0, 2 * np.pi)
        reach_px = scale_px * rng.uniform(0.008, 0.06)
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
        """Lay a sprite on top, through an affine map from its pixels to the scene's."""
        reach_px = shadow.reach_px if shadow else 0
        window = footprint(matrix, sprite.classes.shape, self.classes.shape, margin_px=reach_px + 1)
        below = self.rgb[window]
        if not below.size:
            return
        local = translation(-window[1].start, -window[0].start) @ np.vstack([matrix[:2], [0, 0, 1]])
        small, rest = preshrunk(sprite.rgba, local)
        rgba = cv2.warpAffine(small, rest[:2], below.shape[1::-1])
        alpha = cv2.extractChannel(rgba, 3)
        self._label(window, warp_labels(sprite.classes, local, below.shape), alpha)
        self.rgb[window] = over(rgba, scaled(below, _light_left(alpha, shadow)) if shadow else below)

    def _label(self, window: Window, pasted: Mask, alpha: Mask) -> None:
        classes = self.classes[window]
        instances = self.instances[window]
        body_px = cv2.countNonZero(pasted)
        number = int(self.instances.max()) + 1 if body_px else 0
        if number > 255:
            raise ValueError("A scene holds at most 255 spikes.")
        if classes.any():
            # Opening drops awns, which are thin beside their own body, and keeps stems and props.
            kernel = np.ones((max(int(0.035 * body_px**0.5), 3) | 1,) * 2, np.uint8)
            hidden = cv2.morphologyEx(alpha, cv2.MORPH_OPEN, kernel) > 127
            classes[hidden] = BACKGROUND
            instances[hidden] = 0
        if body_px:
            body = pasted != BACKGROUND
            np.copyto(classes, pasted, where=body)
            instances[body] = number


def _light_left(alpha: Mask, shadow: Shadow) -> Mask:
    x, y = shadow.offset_xy_px
    moved = cv2.warpAffine(alpha, np.array([[1.0, 0, x], [0, 1, y]]), alpha.shape[::-1])
    box = (int(2.45 * shadow.blur_px) | 1,) * 2
    return 255 - cv2.convertScaleAbs(cv2.blur(cv2.blur(moved, box), box), alpha=shadow.strength)
