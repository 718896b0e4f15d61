"""Pixel scores, all from one confusion matrix for the whole set."""

from dataclasses import dataclass

import numpy as np

from scabscope.core.arrays import Mask, mean_or_none
from scabscope.core.labels import CLASS_NAMES, IGNORE, LESION


def cross_table(rows: Mask, columns: Mask, shape: tuple[int, int]) -> Mask:
    """How many pixels have each pair of values."""
    pairs = rows.astype(np.int64).ravel() * shape[1] + columns.ravel()
    return np.bincount(pairs, minlength=shape[0] * shape[1]).reshape(shape)


def confusion(truth: Mask, predicted: Mask) -> Mask:
    """Rows are the truth. Ignored pixels are left out."""
    labelled = truth != IGNORE
    return cross_table(truth[labelled], predicted[labelled], (len(CLASS_NAMES),) * 2)


@dataclass(frozen=True, slots=True)
class PixelScores:
    """Percentages. A class that is in neither labels nor predictions is left out, not scored as perfect."""

    miou: float | None
    mpa: float | None
    accuracy: float | None
    lesion_iou: float | None

    @classmethod
    def of(cls, matrix: Mask) -> "PixelScores":
        hits = np.diag(matrix)
        truth = matrix.sum(axis=1)
        predicted = matrix.sum(axis=0)
        with np.errstate(invalid="ignore"):
            iou = hits / (truth + predicted - hits)
            shares = iou, hits / truth, [hits.sum() / truth.sum()], [iou[LESION]]
        return cls(*(mean_or_none(share, scale=100) for share in shares))
