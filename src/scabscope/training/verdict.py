"""Whether a fine-tuned model is better than the one it started from, on photos that neither learned from."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import wilcoxon

from scabscope.heads import metrics as heads
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import Bundle, HeadSettings
from scabscope.models.openvino_backend import load_head_model

_CHANCE = 0.1
# With fewer, even a gain on every photo would happen by chance more often than that.
_FEWEST_PHOTOS = 5


def wrong_calls(
    bundle: Bundle, precision: str, files: Sequence[LabelledFile], labelled: Classes
) -> list[float]:
    """Each frame's false alarms and missed scab, which a count of wrong boxes leaves out."""
    settings = bundle.manifest.settings
    if not isinstance(settings, HeadSettings) or min(len(labelled), len(settings.classes)) < 2:
        return [0] * len(files)
    errors = []
    for frame in heads.compare_all(load_head_model(bundle, precision), files):
        scabbed = frame.is_scabbed
        scab = heads.Comparison(frame.found, frame.true_xyxy[scabbed], scabbed[scabbed])
        errors.append(scab.error(settings, ("scab",)))
    return errors


def verdict_of(before: Sequence[float], after: Sequence[float]) -> dict[str, Any]:
    """From each photo's error under the two models, by Wilcoxon's signed-rank test."""
    gains = np.subtract(before, after)
    if len(gains) < _FEWEST_PHOTOS:
        outcome = "too_few"
    elif not gains.any() or wilcoxon(gains).pvalue > _CHANCE:
        outcome = "alike"
    else:
        outcome = "better" if wilcoxon(gains, alternative="greater").pvalue < 0.5 else "worse"
    return {
        "outcome": outcome,
        "photos": len(gains),
        "better": int((gains > 0).sum()),
        "worse": int((gains < 0).sum()),
    }
