"""Reasons to look at a spike before trusting its number."""

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.results import Flag
from scabscope.core.severity import Severity
from scabscope.imaging.warp import Window, blank, warp_labels, warp_photo
from scabscope.pipelines.sightings import Sighting

_MAX_DOUBT_PCT = 8.0
_MAX_LESION_PCT = 90.0
_MIN_SHARPNESS = 0.2
_EDGE_SHARE = 0.004
_FOCUS_VIEW_HW = (192, 64)


def flags_of(sighting: Sighting, severity: Severity, rgb: Rgb, window: Window) -> tuple[Flag, ...]:
    """`window` bounds the spike in `rgb`."""
    margin_px = _EDGE_SHARE * max(rgb.shape)
    raised = {
        Flag.UNCERTAIN: sighting.doubt_pct > _MAX_DOUBT_PCT,
        Flag.NO_GREEN_TISSUE: severity.lesion_pct > _MAX_LESION_PCT,
        Flag.BLURRED: sharpness(sighting, rgb) < _MIN_SHARPNESS,
        Flag.CUT_OFF: any(
            min(span.start, side - span.stop) < margin_px
            for span, side in zip(window, rgb.shape, strict=False)
        ),
    }
    return tuple(flag for flag in Flag if raised[flag])


def sharpness(sighting: Sighting, rgb: Rgb) -> float:
    """Fine contrast over coarse contrast on the spike, at a fixed size, so exposure and distance cancel."""
    to_view = sighting.axis.view(*_FOCUS_VIEW_HW, stretch=1)
    grey = cv2.cvtColor(warp_photo(rgb, to_view, blank(*_FOCUS_VIEW_HW)), cv2.COLOR_RGB2GRAY).astype(
        np.float32
    )
    body: Mask = warp_labels(sighting.body.view(np.uint8), to_view @ sighting.to_photo, _FOCUS_VIEW_HW)
    fine, coarse = (cv2.GaussianBlur(grey, (0, 0), sigma_px) for sigma_px in (1, 3))
    return cv2.norm(grey, fine, mask=body) / max(cv2.norm(fine, coarse, mask=body), 1)
