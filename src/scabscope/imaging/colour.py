"""Colour apart from exposure, in the opponent plane ((R-G)/sqrt 2, (R+G-2B)/sqrt 6)."""

from typing import NamedTuple, Self

import numpy as np

from scabscope.core.arrays import Floats

_OPPONENT = np.array([[1, -1, 0], [1, 1, -2]]) / np.sqrt([[2], [6]])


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
        return cls(
            float(np.degrees(np.arctan2(yellow, red))), float(np.hypot(red, yellow)) / brightness, brightness
        )

    @property
    def rgb(self) -> Floats:
        hue = np.radians(self.hue_deg)
        rgb: Floats = self.brightness * (1 + self.chroma * np.array([np.cos(hue), np.sin(hue)]) @ _OPPONENT)
        return rgb
