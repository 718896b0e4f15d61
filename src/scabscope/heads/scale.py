"""Find how large the heads in a frame are, by trying the detector at several zooms."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from scabscope.core.boxes import Heads, median_size_px
from scabscope.heads.detection import TiledDetector
from scabscope.imaging.tiling import Tiling
from scabscope.models.bundle import HeadSettings

# The root of a head's box area. With it, a ground sample distance gives a first guess at the heads' size.
HEAD_MM = 30.0
_ZOOMS = (1, 0.5, 0.25, 2, 0.125, 0.0625, 0.03125)
_PROBE = Tiling(416, 0)
_PROBE_COUNT = 5
_WITNESSES = 8
# The detector works as well on heads this much larger or smaller than those it was trained on.
TOLERANCE = 1.35
_AS_IT_IS = math.log(1.2)


class _Trial(NamedTuple):
    evidence: float
    head_px: float
    zoom: float


def find_head_px(
    at_zoom: Callable[[float], TiledDetector], settings: HeadSettings, guess_px: float | None
) -> float | None:
    """The heads' size in the frame's pixels, or None where no zoom shows any.

    A few windows are tried at each zoom, starting from the guess, until heads of a familiar size are
    plain to see. If the windows show nothing, the heads may be elsewhere, so all of the frame is tried.
    """
    known_px = settings.head_px
    trials = []
    for zoom in dict.fromkeys([*([known_px / guess_px] if guess_px else []), *_ZOOMS]):
        trials.append(trial := _try(at_zoom(zoom), _PROBE_COUNT))
        if trial.evidence > settings.sure_score and is_familiar(trial.head_px * zoom, known_px):
            return trial.head_px
    some_evidence = settings.sure_score / 2
    if max(trials).evidence < some_evidence:
        trials += [_try(at_zoom(zoom), None) for zoom in _ZOOMS if zoom <= 1]
    best = max(trials)
    if best.evidence < some_evidence:
        return None
    if is_familiar(best.head_px * best.zoom, known_px):
        return best.head_px
    # Sizes read at a poor zoom lean towards the familiar, so read them again at the better one.
    return _try(at_zoom(known_px / best.head_px), _PROBE_COUNT).head_px or best.head_px


def zoom_for(head_px: float, known_px: float) -> float:
    """Heads near the known size are left as they are, and those far from it are brought to it.

    Between the two there is no step, so a slightly different estimate of the size gives the same count.
    """
    misfit = math.log(known_px / head_px)
    return math.exp(math.copysign(min(abs(misfit), 2 * max(abs(misfit) - _AS_IT_IS, 0)), misfit))


def is_familiar(head_px: float, known_px: float) -> bool:
    return known_px / TOLERANCE <= head_px <= known_px * TOLERANCE


def _try(detector: TiledDetector, count: int | None) -> _Trial:
    """Evidence is a mean score of the surest few heads, in which a missing one counts as 0.

    It is the mean of fourth powers, so that one plain spike outweighs several doubtful spikelets.
    """
    windows = _PROBE.tiles_xyxy(*detector.size_wh)
    if count and len(windows) > count:
        # Steps of the golden ratio spread the windows over rows and columns alike.
        windows = [windows[int((0.5 + 0.618034 * step) % 1 * len(windows))] for step in range(count)]
    heads = Heads.joined(detector.look(windows, detector.model.settings.min_score))
    if not len(heads):
        return _Trial(0, 0, detector.zoom)
    evidence = float((np.sort(heads.score)[-_WITNESSES:] ** 4).sum() / _WITNESSES) ** 0.25
    return _Trial(evidence, median_size_px(heads.xyxy) / detector.zoom, detector.zoom)
