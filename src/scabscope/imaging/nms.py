"""One box for each head, within a window and across windows."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import Heads, areas, iou, overlapping_pairs, shared_areas

SAME_HEAD_IOU = 0.55
_FRAGMENT_SHARE = 0.6
NESTED_SHARE = 0.8
_EDGE_PX = 3


def nms(heads: Heads) -> Heads:
    """Of boxes that mostly coincide keep the surest. There is no cap and no time limit."""
    xywh = np.hstack([heads.xyxy[:, :2], heads.xyxy[:, 2:] - heads.xyxy[:, :2]])
    kept = cv2.dnn.NMSBoxes(xywh.astype(float), heads.score, 0, SAME_HEAD_IOU)  # type: ignore[arg-type]
    return heads[np.array(kept, np.intp)]


def demote_nested(heads: Heads) -> Heads:
    """Halve the score of a box that lies in a surer one, or round it. Most such are a head and its half."""
    a, b = overlapping_pairs(heads.xyxy)
    smaller = np.minimum(areas(heads.xyxy[a]), areas(heads.xyxy[b]))
    is_nested = shared_areas(heads.xyxy[a], heads.xyxy[b]) > NESTED_SHARE * smaller
    score = heads.score.copy()
    score[np.where(score[a] < score[b], a, b)[is_nested]] /= 2
    return replace(heads, score=score)


def merge(found: Sequence[Heads], windows_xyxy: Sequence[Sequence[int]]) -> Heads:
    """Join the heads of overlapping windows, all in the frame's coordinates.

    Boxes from one window never merge, so crossing heads stay two. A box cut by its window's edge is
    compared by the share of it that the other covers, since a fragment has a low IoU with its whole.
    """
    heads = Heads.joined(found)
    windows = np.array(windows_xyxy)
    source = np.repeat(np.arange(len(found)), [len(part) for part in found])
    frame = np.r_[windows[:, :2].min(axis=0), windows[:, 2:].max(axis=0)]
    gaps = np.where(windows[source] == frame, np.inf, np.abs(heads.xyxy - windows[source]))
    clearance = gaps.min(axis=1, initial=np.inf)

    near = np.flatnonzero(_reaches_another_window(heads.xyxy, windows))
    pairs = near[np.array(overlapping_pairs(heads.xyxy[near]), np.intp)]
    a, b = pairs[:, source[pairs[0]] != source[pairs[1]]]
    # The window that saw more around a head knows better.
    keeper, copy = np.where(clearance[a] >= clearance[b], [a, b], [b, a])
    kept_xyxy = heads.xyxy[keeper]
    copy_xyxy = heads.xyxy[copy]
    smaller = np.minimum(areas(kept_xyxy), areas(copy_xyxy))
    covered = shared_areas(kept_xyxy, copy_xyxy) / np.maximum(smaller, 1e-9)
    both_cut = clearance[keeper] < _EDGE_PX
    likeness = iou(kept_xyxy, copy_xyxy)
    is_fragment = (clearance[copy] < _EDGE_PX) & (covered > np.where(both_cut, 0.2, _FRAGMENT_SHARE))
    same = (likeness > SAME_HEAD_IOU) | is_fragment

    xyxy = heads.xyxy.copy()
    alive = np.ones(len(heads), bool)
    absorbed = set[tuple[int, int]]()
    order = np.flatnonzero(same)[np.argsort(-likeness[same], kind="stable")]
    for kept, other, extend in np.column_stack([keeper, copy, both_cut])[order].tolist():
        # A head has at most one copy in each other window.
        if alive[other] and (kept, source[other]) not in absorbed:
            absorbed.add((kept, source[other]))
            alive[other] = False
            if extend:
                xyxy[kept, :2] = np.minimum(xyxy[kept, :2], xyxy[other, :2])
                xyxy[kept, 2:] = np.maximum(xyxy[kept, 2:], xyxy[other, 2:])
    return heads.at(xyxy)[alive]


def _reaches_another_window(xyxy: Floats, windows: Floats) -> Mask:
    """Windows form a grid, so a box touches one window only if it touches one column and one row."""
    touched = [
        np.searchsorted(np.unique(windows[:, axis]), xyxy[:, axis + 2])
        - np.searchsorted(np.unique(windows[:, axis + 2]), xyxy[:, axis], side="right")
        for axis in (0, 1)
    ]
    shared: Mask = np.maximum(*touched) > 1
    return shared


def fuse_boxes(passes: Sequence[Heads]) -> Heads:
    """Average several passes over one frame. A pass that misses a head gives it a score of 0.

    Scores are averaged as squares, which keeps them on the scale of a single pass.
    """
    everything = Heads.joined(passes)
    order = np.argsort(-everything.score, kind="stable")
    taken = np.zeros(len(everything), bool)
    source = np.repeat(np.arange(len(passes)), [len(heads) for heads in passes])
    a, b = overlapping_pairs(everything.xyxy)
    likeness = iou(everything.xyxy[a], everything.xyxy[b])
    alike: list[list[int]] = [[] for _ in order]
    for pair in np.argsort(-likeness, kind="stable")[: np.count_nonzero(likeness > SAME_HEAD_IOU)]:
        alike[a[pair]].append(b[pair])
        alike[b[pair]].append(a[pair])
    rows = np.column_stack([everything.xyxy, everything.scab_score])
    means = []
    for surest in order:
        if not taken[surest]:
            # From each pass, the box most like the surest one.
            free = [index for index in [*reversed(alike[surest]), surest] if not taken[index]]
            group = list({source[index]: index for index in free}.values())
            taken[group] = True
            scores = everything.score[group]
            means.append([*scores @ rows[group] / scores.sum(), np.sqrt(scores @ scores / len(passes))])
    table = np.array(means, np.float32).reshape(-1, 6)
    return Heads(table[:, :4], table[:, 5], table[:, 4])
