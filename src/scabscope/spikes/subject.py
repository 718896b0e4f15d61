"""Which spike a photo was taken of."""

from math import dist, exp

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.results import Flag
from scabscope.spikes.flags import sharpness
from scabscope.spikes.result import PhotoResult, SmuttedSpike, Spike

# As a share of the photo's sides: a spike this far from the middle loses two fifths of its weight.
_CENTRE_REACH = 0.3
_CUT_OFF_WEIGHT = 0.5


def only_subject(result: PhotoResult, rgb: Rgb) -> PhotoResult:
    """With every spike but the subject left out. `rgb` is a reduced copy of the photo."""
    found = list(result.found)
    if len(found) > 1:
        subject = max(found, key=lambda spike: _prominence(spike, rgb, result.size_wh))
        found.sort(key=lambda spike: spike is not subject)
    return result.holding(found, one_spike=True)


def _prominence(spike: Spike | SmuttedSpike, rgb: Rgb, size_wh: tuple[int, int]) -> float:
    """A photographer has the subject large, sharp, near the middle and whole."""
    centre = np.reshape(spike.box_xyxy, (2, 2)).mean(axis=0) / size_wh
    weight = exp(-((dist(centre, (0.5, 0.5)) / _CENTRE_REACH) ** 2) / 2)
    if Flag.CUT_OFF in spike.flags:
        weight *= _CUT_OFF_WEIGHT
    window, classes = spike.on_picture(rgb.shape, size_wh)
    return spike.spike_px * weight * sharpness(rgb[window], classes) ** 2
