"""Which florets scab has bleached."""

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import FLORETS_A_SPIKELET


def infection_order(rng: Rng, floret_count: int) -> Mask:
    """Rank florets by when they bleach: from the tip, from one spikelet, or from two."""
    count = floret_count // FLORETS_A_SPIKELET
    node = np.arange(count, dtype=float)
    entries = (
        [count],
        [rng.uniform(0.1, 0.9) * count],
        [rng.uniform(0.1, 0.35) * count, rng.uniform(0.65, 1) * count],
    )[rng.choice(3, p=[0.28, 0.5, 0.22])]
    arrival = np.abs(node[:, None] - np.array(entries)).min(axis=1)
    # The fungus often runs ahead along one of the two rows.
    arrival += rng.normal(0, 1.1) * (node % 2) + rng.normal(0, 0.3, count)
    return np.argsort(np.repeat(arrival, FLORETS_A_SPIKELET) + rng.normal(0, 0.25, floret_count))


def bleached_florets(order: Mask, areas: Floats, share: float) -> Mask:
    """Flag the first florets of `order` that together come nearest to a share of the area."""
    reached = np.concatenate([[0], np.cumsum(areas[order])]) / areas.sum()
    count = len(order) if share == 1 else int(np.abs(reached - share).argmin())
    bleached = np.zeros(len(order), bool)
    bleached[order[:count]] = True
    return bleached
