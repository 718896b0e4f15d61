"""LWSDNet's contrast step."""

import cv2
import numpy as np

from scabscope.core.arrays import Rgb

# Cubing uint8 pixels would wrap around; a table of the 256 levels is exact.
_CUBES = np.arange(256, dtype=float) ** 3


def cubic_contrast(rgb: Rgb) -> Rgb:
    """Cube each channel, then stretch it to 0-255 (equations 7 and 8). A flat channel stays as it is."""
    channels = []
    for channel in cv2.split(rgb):
        low, high = _CUBES[[channel.min(), channel.max()]]
        table = 255 * np.clip((_CUBES - low) / (high - low), 0, 1) if high > low else np.arange(256)
        channels.append(cv2.LUT(channel, np.rint(table).astype(np.uint8)))
    return cv2.merge(channels)
