"""Where frames overlap, a head that a person switched is counted from the frame where they switched it."""

from dataclasses import replace

import numpy as np

from scabscope.heads.corrections import model_calls_of
from scabscope.heads.maps.survey import Survey

# Two frames' boxes that lie closer than a head is wide show the same head.
_SAME_HEAD_M = 0.02


def with_switches_counted(survey: Survey) -> Survey:
    """The head's twin in the neighbouring frame gives way, so that the number of heads stays."""
    if not any(piece.result.model for piece in survey.pieces):
        return survey
    pieces = survey.pieces
    sizes = [len(piece.counted) for piece in pieces]
    frames = np.repeat(np.arange(len(pieces)), sizes)
    xy = np.concatenate([piece.heads_xy for piece in pieces])
    calls = np.concatenate([piece.result.scab_calls for piece in pieces])
    model_calls = np.concatenate([model_calls_of(piece.result) for piece in pieces])
    is_counted = np.concatenate([piece.counted for piece in pieces])
    is_switched = np.abs(calls - model_calls) == 1
    errors_m = np.array([piece.ground.error_m for piece in pieces])[frames]
    for head in np.flatnonzero(is_switched & ~is_counted):
        apart_m = np.hypot(*(xy - xy[head]).T)
        is_same = apart_m < _SAME_HEAD_M
        # Positions may be metres off, and the twin is then the nearest head that the model called alike.
        is_alike = (apart_m < errors_m + errors_m[head]) & (model_calls == model_calls[head])
        twins = np.flatnonzero(is_counted & (frames != frames[head]) & (is_same | is_alike))
        if not len(twins):
            continue
        twin = twins[np.lexsort((apart_m[twins], ~is_switched[twins], ~is_same[twins]))[0]]
        if not is_switched[twin]:
            is_counted[twin] = False
            is_counted[head] = True
    parts = zip(pieces, np.split(is_counted, np.cumsum(sizes)[:-1]), strict=True)
    return replace(survey, pieces=[replace(piece, counted=counted) for piece, counted in parts])
