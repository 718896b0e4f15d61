"""Choose a detector's two thresholds on labelled frames."""

from collections.abc import Sequence

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.boxes import Heads
from scabscope.heads.average_precision import hits
from scabscope.heads.metrics import Comparison
from scabscope.models.bundle import HeadSettings

_FALSE_ALARMS = 0.005
_F1_SLACK = 0.002
_LOWEST = 0.1
_HIGHEST = 0.9


def with_thresholds(settings: HeadSettings, frames: Sequence[Comparison], *, for_scab: bool) -> HeadSettings:
    """The lowest score of a head, and the scab score at which the scabbed count comes out right in total.

    Where no head is labelled scabbed, the scab threshold is the lowest that spares nearly all of them.
    """
    chosen = {"min_score": _best_f1_score(frames)}
    scab_scores = _scab_scores(frames, chosen["min_score"])
    if for_scab and len(settings.classes) > 1 and len(scab_scores):
        scabbed = sum(int(frame.is_scabbed.sum()) for frame in frames)
        chosen["min_scab_score"] = _passing(scab_scores, scabbed or round(_FALSE_ALARMS * len(scab_scores)))
    return settings.model_copy(update=chosen)


def with_second_look_threshold(settings: HeadSettings, frames: Sequence[Comparison]) -> HeadSettings:
    """The recipe's threshold stands unless heads are labelled scabbed: healthy ones show no missed scab."""
    scabbed = sum(int(frame.is_scabbed.sum()) for frame in frames)
    if not (scabbed and settings.second_look):
        return settings
    return _with_scab_threshold(settings, _passing(_scab_scores(frames, settings.min_score), scabbed))


def sparing_healthy(settings: HeadSettings, frames: Sequence[Comparison]) -> HeadSettings:
    """Healthy heads alone can show that the scab threshold is too low, but not that it is too high."""
    scores = _scab_scores(frames, settings.min_score)
    threshold = _passing(scores, round(_FALSE_ALARMS * len(scores)))
    return _with_scab_threshold(settings, max(threshold, settings.scab_threshold))


def _with_scab_threshold(settings: HeadSettings, threshold: float) -> HeadSettings:
    if not settings.second_look:
        return settings.model_copy(update={"min_scab_score": threshold})
    look = settings.second_look.model_copy(update={"min_scab_score": threshold})
    return settings.model_copy(update={"second_look": look})


def _best_f1_score(frames: Sequence[Comparison]) -> float:
    """Matching the total count would make up for missed heads with false ones, and many of those are tan."""
    scores = np.concatenate([frame.found.score for frame in frames])
    is_hit = np.concatenate(
        [hits(frame.found.xyxy, frame.found.score, frame.true_xyxy)[:, 0] for frame in frames]
    )
    true_count = sum(len(frame.true_xyxy) for frame in frames)
    found_counts = np.arange(1, len(scores) + 1)
    f1 = 2 * is_hit[np.argsort(-scores)].cumsum() / (found_counts + true_count)
    # F1 has a wide, flat top. At its low end the fewest heads are missed.
    return _passing(scores, int(found_counts[f1 >= f1.max(initial=0) - _F1_SLACK].max(initial=0)))


def _scab_scores(frames: Sequence[Comparison], min_score: float) -> Floats:
    found = Heads.joined(frame.found for frame in frames)
    return found.scab_score[(found.score >= min_score) & ~np.isnan(found.scab_score)]


def _passing(scores: Floats, count: int) -> float:
    """The threshold that about `count` of the scores reach."""
    threshold = np.sort(scores)[::-1][count] if count < len(scores) else 0
    return round(float(np.clip(threshold, _LOWEST, _HIGHEST)), 3)
