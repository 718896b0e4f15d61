"""Colour apart from exposure, and LWSDNet's contrast step."""

from typing import NamedTuple, Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb

# The opponent plane: (R-G)/sqrt 2 and (R+G-2B)/sqrt 6.
_OPPONENT = np.array([[1, -1, 0], [1, 1, -2]]) / np.sqrt([[2], [6]])
# Cubing uint8 pixels would wrap around; a table of the 256 levels is exact.
_CUBES = np.arange(256, dtype=float) ** 3


class Tint(NamedTuple):
    """Hue is 30 degrees for red, 90 for yellow and 150 for green; chroma is relative to brightness."""

    hue_deg: float
    chroma: float
    brightness: float

    @classmethod
    def of(cls, rgb: Floats) -> Self:
        """Describe one RGB colour."""
        red, yellow = _OPPONENT @ rgb
        brightness = max(float(np.mean(rgb)), 1)
        hue_deg = float(np.degrees(np.arctan2(yellow, red)))
        return cls(hue_deg, float(np.hypot(red, yellow)) / brightness, brightness)

    @property
    def rgb(self) -> Floats:
        hue = np.radians(self.hue_deg)
        rgb: Floats = self.brightness * (1 + self.chroma * np.array([np.cos(hue), np.sin(hue)]) @ _OPPONENT)
        return rgb


def greenness(rgb: Rgb | Floats) -> Mask:
    """The pixels whose green is clearly their strongest channel, as on living leaves."""
    red, green, blue = np.moveaxis(rgb.astype(np.float32), -1, 0)
    living: Mask = (green > 1.02 * red) & (green > 1.05 * blue)
    return living


def is_grey(rgb: Rgb) -> bool:
    """Whether a picture has no colour at all, judged on a grid of its pixels."""
    step = max(rgb.shape) // 64 + 1
    return bool(np.ptp(rgb[::step, ::step].reshape(-1, 3).T.copy(), axis=0).max() <= 2)


def cubic_contrast(rgb: Rgb) -> Rgb:
    """Cube each channel, then stretch it to 0-255 (equations 7 and 8). A flat channel stays as it is."""
    channels = []
    for channel in cv2.split(rgb):
        low, high = _CUBES[[channel.min(), channel.max()]]
        table = 255 * np.clip((_CUBES - low) / (high - low), 0, 1) if high > low else np.arange(256)
        channels.append(cv2.LUT(channel, np.rint(table).astype(np.uint8)))
    return cv2.merge(channels)
