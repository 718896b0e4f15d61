"""Reasons to look at a spike before trusting its number."""

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.results import Flag
from scabscope.core.severity import Severity
from scabscope.imaging.warp import Window, blank, warp_labels, warp_photo
from scabscope.spikes.candidates import SpikeCandidate

_MAX_LESION_PCT = 90.0
_MIN_GREEN_SHARE = 0.015
_MIN_SHARPNESS = 0.4
_EDGE_SHARE = 0.004
_VIEW_HW = (192, 96)


def flags_of(
    candidate: SpikeCandidate, severity: Severity, rgb: Rgb, window: Window, max_doubt_pct: float
) -> tuple[Flag, ...]:
    """`window` bounds the spike in `rgb`."""
    to_view = candidate.axis.view(*_VIEW_HW, stretch=1)
    view = warp_photo(rgb, to_view, blank(*_VIEW_HW))
    body = warp_labels(candidate.body.view(np.uint8), to_view @ candidate.to_photo, _VIEW_HW)
    clearance_px = min(
        min(span.start, side - span.stop) for span, side in zip(window, rgb.shape, strict=False)
    )
    raised = {
        Flag.UNCERTAIN: candidate.doubt_pct > max_doubt_pct,
        # The colour is checked too, since the networks may take an evenly ripe spike for a healthy one.
        Flag.NO_GREEN_TISSUE: severity.lesion_pct > _MAX_LESION_PCT
        or _green_share(view, body) < _MIN_GREEN_SHARE,
        Flag.BLURRED: _sharpness(view, body) < _MIN_SHARPNESS,
        Flag.CUT_OFF: clearance_px < _EDGE_SHARE * max(rgb.shape),
    }
    return tuple(flag for flag, is_raised in raised.items() if is_raised)


def _green_share(view: Rgb, body: Mask) -> float:
    """The share of the spike that is on the green side of yellow."""
    return cv2.mean((view[..., 1] > view[..., 0]).view(np.uint8), body)[0]


def _sharpness(view: Rgb, body: Mask) -> float:
    """Fine contrast over coarse contrast, on a view of fixed size, so that exposure and distance cancel."""
    grey = cv2.cvtColor(view, cv2.COLOR_RGB2GRAY).astype(np.float32)
    fine, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma_px) for sigma_px in (1, 3))
    return cv2.norm(grey, fine, mask=body) / max(cv2.norm(fine, coarse, mask=body), 1)
