"""Reasons to look at a spike before trusting its number."""

import math

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.labels import LESION
from scabscope.core.results import Flag
from scabscope.core.severity import Severity
from scabscope.imaging.warp import Window, blank, warp_labels, warp_photo
from scabscope.models.bundle import SpikeSettings
from scabscope.spikes.candidates import SpikeCandidate
from scabscope.spikes.fragments import is_stub

_MAX_LESION_PCT = 90.0
_MIN_GREEN_SHARE = 0.015
_MIN_SHARPNESS = 0.4
_EDGE_SHARE = 0.004
_FLORET_SHARE = 0.015
# One healthy spike in twelve is above this, most of them from glume blotch.
_MAX_BROWNING = 0.09
# On a view of fixed size, a spike's distance cancels.
_VIEW_HW = (192, 96)


def flags_of(
    candidate: SpikeCandidate, severity: Severity, rgb: Rgb, window: Window, settings: SpikeSettings
) -> tuple[Flag, ...]:
    """`window` bounds the spike in `rgb`."""
    if candidate.is_smutted:
        return (Flag.SMUT,)
    to_view = candidate.axis.view(*_VIEW_HW, stretch=1)
    view = warp_photo(rgb, to_view, blank(*_VIEW_HW))
    body = warp_labels(candidate.body.view(np.uint8), to_view @ candidate.to_photo, _VIEW_HW)
    clearance_px = min(
        min(span.start, side - span.stop) for span, side in zip(window, rgb.shape, strict=False)
    )
    raised = {
        Flag.UNCERTAIN: candidate.doubt_pct > settings.max_doubt_pct,
        Flag.POSSIBLE_LESION: not severity.lesion_px
        and (_floret_odds(candidate) > settings.suspect_odds or _browning(view, body) > _MAX_BROWNING),
        # The colour is checked too, since the networks may take an evenly ripe spike for a healthy one.
        Flag.NO_GREEN_TISSUE: severity.lesion_pct > _MAX_LESION_PCT
        or _green_share(view, body) < _MIN_GREEN_SHARE,
        Flag.BLURRED: sharpness(view, body) < _MIN_SHARPNESS,
        Flag.CUT_OFF: clearance_px < _EDGE_SHARE * max(rgb.shape) or is_stub(candidate.axis),
    }
    return tuple(flag for flag, is_raised in raised.items() if is_raised)


def _floret_odds(candidate: SpikeCandidate) -> float:
    """The mean odds of lesion on the floret's worth of a spike where they are highest."""
    odds = candidate.probabilities[..., LESION][candidate.body]
    count = math.ceil(_FLORET_SHARE * len(odds))
    return float(np.partition(odds, -count)[-count:].mean())


def _browning(view: Rgb, body: Mask) -> float:
    """How much redder a spike's brownest floret is than the rest. The networks take one such for blotch."""
    inner = cv2.erode(body, np.ones((5, 5), np.uint8))
    box = (max(int(math.sqrt(_FLORET_SHARE * cv2.countNonZero(body))), 1),) * 2
    red, green = (cv2.blur(plane * inner, box).astype(np.float32) for plane in cv2.split(view)[:2])
    is_inside = (inner > 0) & (cv2.blur(255 * inner, box) > 150)
    redness = ((red - green) / (red + green + 1))[is_inside]
    return float(redness.max() - np.median(redness)) if len(redness) else 0


def _green_share(view: Rgb, body: Mask) -> float:
    """The share of the spike that is on the green side of yellow. Sky that shows round it is not."""
    red, green, blue = cv2.split(view)
    return cv2.mean(((green > red) & (green >= blue)).view(np.uint8), body)[0]


def sharpness(rgb: Rgb, body: Mask) -> float:
    """Fine contrast over coarse contrast, so that exposure and tissue cancel."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    fine, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma_px) for sigma_px in (1, 3))
    return cv2.norm(grey, fine, mask=body) / max(cv2.norm(fine, coarse, mask=body), 1)
