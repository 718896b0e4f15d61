"""Average precision, as the COCO evaluator defines it but with no cap on the boxes of an image."""

from collections import defaultdict

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import iou, overlapping_pairs

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)


def hits(found_xyxy: Floats, scores: Floats, true_xyxy: Floats) -> Mask:
    """Hits by found box and IoU threshold. Surest first, each box takes the best true one still free."""
    count = len(found_xyxy)
    first, second = np.sort(overlapping_pairs(np.concatenate([found_xyxy, true_xyxy])), axis=0)
    across = (first < count) & (second >= count)
    found, true = first[across], second[across] - count
    overlaps = iou(found_xyxy[found], true_xyxy[true])
    order = np.lexsort((-overlaps, found, -scores[found]))
    hit, taken = np.zeros((count, len(IOU_THRESHOLDS)), bool), defaultdict[int, set[int]](set)
    for level, threshold in enumerate(IOU_THRESHOLDS):
        for pair in order[overlaps[order] >= threshold]:
            if not hit[found[pair], level] and true[pair] not in taken[level]:
                hit[found[pair], level] = True
                taken[level].add(true[pair])
    return hit


def average_precision(hit: Mask, scores: Floats, true_count: int, *, all_points: bool = False) -> float:
    """The area under precision against recall, at COCO's 101 recalls or, as in LWSDNet, at all of them."""
    correct = np.cumsum(hit[np.argsort(-scores, kind="stable")])
    precision = np.maximum.accumulate((correct / np.arange(1, len(hit) + 1))[::-1])[::-1]
    recall = correct / true_count
    if all_points:
        return float(np.diff(recall, prepend=0) @ precision)
    return float(np.append(precision, 0)[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())
