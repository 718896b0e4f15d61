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
    """The middle of each spikelet, in cells: the spike is cut across into slices of equal density.

    The density reaches past the spike's `body`, so a middle that falls outside is drawn back into it.
    """
    by_row = density.sum(axis=1) + 1e-6
    count = round(float(by_row.sum()) * stride**2 / SPIKELET_PX)
    reached = np.cumsum(by_row) - by_row / 2
    y = np.interp((np.arange(count) + 0.5) / max(count, 1) * by_row.sum(), reached, np.arange(len(density)))
    rows = np.flatnonzero(body.any(axis=1))
    within = ((density + 1e-6) * body)[rows]
    x = np.interp(y, rows, within @ np.arange(density.shape[1]) / within.sum(axis=1))
    return np.column_stack([x, y.clip(rows[0], rows[-1])])
