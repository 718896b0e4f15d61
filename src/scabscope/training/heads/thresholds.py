"""Choose a detector's two thresholds on validation frames."""

from collections.abc import Sequence

import numpy as np

from scabscope.evaluation.heads import Comparison, count_error_pct
from scabscope.runtime.bundle import HeadSettings
from scabscope.runtime.model import HeadModel
from scabscope.training.heads.tile import Tile


def with_thresholds(
    model: HeadModel, frames: Sequence[Comparison], tiles: Sequence[Tile], seed: int
) -> HeadSettings:
    min_score = min(
        np.arange(0.1, 0.8, 0.01).round(2).tolist(), key=lambda score: count_error_pct(frames, score) or 0
    )
    return model.settings.model_copy(update={"min_score": min_score})
