"""A leaf or a neighbour can cut a spike into pieces. None of them is a further spike."""

from itertools import combinations
from math import dist

import numpy as np

from scabscope.core.arrays import Mask
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import apply, rotation, translation

# In lengths over widths. Nine in ten labelled spikes are over 3, and hardly any is over 7.
_MAX_PIECE_SLENDERNESS = 3
_MAX_STUB_SLENDERNESS = 2
_MAX_SLENDERNESS = 7
# Pieces of one spike are together hardly wider than the wider of them, and at most its width apart.
_MAX_WIDENING = 1.15


def joined(instances: Mask) -> Mask:
    """Give one number to regions that lie in line, and together have the shape of one spike."""
    numbers = np.unique(instances[instances > 0]).tolist()
    axes = [
        Axis.of(body, translation(columns.start, rows.start)) for (rows, columns), body in regions(instances)
    ]
    for (first, a), (second, b) in combinations(zip(numbers, axes, strict=True), 2):
        if min(a.slenderness, b.slenderness) > _MAX_PIECE_SLENDERNESS or not _points_at(a, b):
            continue
        whole = Axis.of((instances == first) | (instances == second))
        width_px = max(a.width_px, b.width_px)
        is_in_line = whole.width_px < _MAX_WIDENING * width_px
        gap_px = whole.length_px - a.length_px - b.length_px
        if is_in_line and gap_px < width_px and whole.slenderness < _MAX_SLENDERNESS:
            return joined(np.where(instances == second, first, instances))
    return instances


def _points_at(a: Axis, b: Axis, reach: float = 1) -> bool:
    """Whether the longer piece's axis passes by the middle of the shorter, whose own axis says little.

    `reach` is in widths of the longer.
    """
    shorter, longer = sorted((a, b), key=lambda axis: axis.length_px)
    across_px, _ = apply(rotation(longer.angle_rad), np.subtract(shorter.centre_xy, longer.centre_xy))
    return bool(abs(across_px) < reach * longer.width_px)


def is_stub(axis: Axis) -> bool:
    """Most of such a spike is hidden."""
    return axis.slenderness < _MAX_STUB_SLENDERNESS


def is_fragment(axis: Axis, larger: Axis) -> bool:
    """A stub in line with a larger spike, and within its reach, is the end of that spike."""
    is_near = dist(axis.centre_xy, larger.centre_xy) < larger.length_px
    return is_stub(axis) and is_near and _points_at(axis, larger, reach=0.5)
