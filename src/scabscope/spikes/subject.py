"""Which spike a photo was taken of."""

from math import dist, exp

import cv2
import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.spikes.result import Outlined, PhotoResult

# As a share of the photo's sides: a spike this far from the middle loses two fifths of its weight.
_CENTRE_REACH = 0.3
_EDGE_SHARE = 0.004
_CUT_OFF_WEIGHT = 0.5


def only_subject(result: PhotoResult, rgb: Rgb) -> PhotoResult:
    """With every spike but the subject left out. `rgb` is a reduced copy of the photo."""
    found = list(result.found)
    if len(found) > 1:
        subject = max(found, key=lambda spike: _prominence(spike, rgb, result.size_wh))
        found.sort(key=lambda spike: spike is not subject)
    return result.holding(found, one_spike=True)


def _prominence(spike: Outlined, rgb: Rgb, size_wh: tuple[int, int]) -> float:
    """A photographer has the subject large, sharp, near the middle and whole."""
    corners = np.reshape(spike.box_xyxy, (2, 2)) / size_wh
    off_centre = dist(corners.mean(axis=0), (0.5, 0.5))
    is_whole = corners.min() > _EDGE_SHARE and corners.max() < 1 - _EDGE_SHARE
    weight = exp(-((off_centre / _CENTRE_REACH) ** 2) / 2) * (1 if is_whole else _CUT_OFF_WEIGHT)
    return spike.spike_px * weight * _sharpness(spike, rgb, size_wh) ** 2


def _sharpness(spike: Outlined, rgb: Rgb, size_wh: tuple[int, int]) -> float:
    """Fine contrast over coarse, so that light and tissue cancel. All spikes are seen at the same scale."""
    window, classes = spike.on_picture(rgb.shape, size_wh)
    grey = cv2.cvtColor(rgb[window], cv2.COLOR_RGB2GRAY).astype(np.float32)
    fine = cv2.GaussianBlur(grey, (0, 0), 1)
    coarse = cv2.GaussianBlur(grey, (0, 0), 3)
    return cv2.norm(grey, fine, mask=classes) / max(cv2.norm(fine, coarse, mask=classes), 1)
