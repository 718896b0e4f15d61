"""A cut-out that can be pasted into a scene."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb


@dataclass(frozen=True, slots=True)
class Sprite:
    """Premultiplied uint8 RGBA and a class a pixel; only a spike's body is not background."""

    rgba: Rgb
    classes: Mask

    def __post_init__(self) -> None:
        if self.rgba.shape != (*self.classes.shape, 4):
            raise ValueError(f"RGBA of shape {self.rgba.shape} does not fit classes of {self.classes.shape}.")

    @classmethod
    def unlabelled(cls, rgba: Rgb) -> Self:
        """Wrap something that is not a spike."""
        return cls(rgba, np.zeros(rgba.shape[:2], np.uint8))

    def lit(self, gain: float) -> Self:
        """The same thing in brighter or dimmer light."""
        return type(self)(cv2.transform(self.rgba, np.diag([gain, gain, gain, 1])), self.classes)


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
