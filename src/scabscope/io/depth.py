"""Sixteen bits to eight. Cameras often store values of 10, 12 or 14 bits in them, without saying so."""

import cv2

from scabscope.core.arrays import Mask, Rgb

_FULL = 0xFFFF
# Resampling a mosaic can overshoot the sensor's range a little.
_OVERSHOOT = 1.1


def white_level(samples: Mask, stated: int = _FULL) -> int:
    """The value that stands for white: the one that the file states, or that of the fewest bits that do."""
    # The largest value also fills empty borders, whatever the depth.
    brightest = int(samples.max(initial=0, where=samples != _FULL))
    levels = [stated] if 0 < stated < _FULL else []
    levels += [2**bits - 1 for bits in (8, 10, 12, 14, 16)]
    return next(level for level in levels if brightest <= _OVERSHOOT * level)


def to_8_bits(pixels: Mask, white: int) -> Rgb:
    return cv2.convertScaleAbs(pixels, alpha=255 / white)
