"""Average precision, as the COCO evaluator defines it but with no cap on the boxes of an image."""

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import pairs_between

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)


def hits(found_xyxy: Floats, scores: Floats, true_xyxy: Floats) -> Mask:
    """Hits by found box and IoU threshold. Surest first, each box takes the best true one still free."""
    found, true, overlaps = pairs_between(found_xyxy, true_xyxy)
    order = np.lexsort((-overlaps, found, -scores[found]))
    hit = np.zeros((len(found_xyxy), len(IOU_THRESHOLDS)), bool)
    for level, threshold in enumerate(IOU_THRESHOLDS):
        taken = set[int]()
        for pair in order[overlaps[order] >= threshold]:
            if not hit[found[pair], level] and true[pair] not in taken:
                hit[found[pair], level] = True
                taken.add(true[pair])
    return hit


def average_precision(hit: Mask, scores: Floats, true_count: int, *, all_points: bool = False) -> float:
    """The area under precision against recall, at COCO's 101 recalls or, as in LWSDNet, at all of them."""
    correct = np.cumsum(hit[np.argsort(-scores, kind="stable")])
    precision = np.maximum.accumulate((correct / np.arange(1, len(hit) + 1))[::-1])[::-1]
    recall = correct / true_count
    if all_points:
        return float(np.diff(recall, prepend=0) @ precision)
    return float(np.append(precision, 0)[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())
