"""Count spikelets from the close-up network's density: a soft spot for each, so that its sum is their number.

A spikelet that hides behind the near row has no sharp place, but still adds its one to the sum.
"""

import numpy as np

from scabscope.core.arrays import Floats, Mask

_SPREAD_XY_PX = np.array([5, 3])
_PEAK = 0.8
# What one spot adds up to.
SPIKELET_PX = float(2 * np.pi * _PEAK * _SPREAD_XY_PX.prod())


def density_of(spikelet_xy: Floats, view_hw: tuple[int, int]) -> Floats:
    """What the network should give for spikelets at these places of an upright view."""
    across = np.exp(-np.square((np.arange(view_hw[1]) - spikelet_xy[:, :1]) / _SPREAD_XY_PX[0]) / 2)
    along = np.exp(-np.square((np.arange(view_hw[0]) - spikelet_xy[:, 1:]) / _SPREAD_XY_PX[1]) / 2)
    density: Floats = (_PEAK * along.T @ across).astype(np.float32)
    return density


def spikelets_in(density: Floats, body: Mask, stride: int) -> Floats:
    """The middle of each spikelet, in cells: the spike's `body` is cut across into slices of equal density.

    The count is that of the whole view, as in training, since a spot at the edge reaches past the body.
    """
    count = round(float(density.sum()) * stride**2 / SPIKELET_PX)
    rows = np.flatnonzero(body.any(axis=1))
    within = ((density + 1e-6) * body)[rows]
    by_row = within.sum(axis=1)
    reached = np.cumsum(by_row) - by_row / 2
    y = np.interp((np.arange(count) + 0.5) / max(count, 1) * by_row.sum(), reached, rows)
    x = np.interp(y, rows, within @ np.arange(density.shape[1]) / by_row)
    return np.column_stack([x, y])
