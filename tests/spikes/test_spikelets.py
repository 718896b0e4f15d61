from dataclasses import replace

import cv2
import numpy as np
import pytest

from scabscope.spikes.result import Spike, packed
from scabscope.spikes.spikelets import with_spikelets
from scabscope.synthetic import anatomy


def spike_of(classes, centres_xy=()):
    areas = int(np.count_nonzero(classes)), int(np.count_nonzero(classes == 2))
    box = (0, 0, *classes.shape[::-1])
    return Spike(*areas, 1, box, 0, (), packed_cells=packed(classes), spikelet_xy=tuple(centres_xy))


def grown(seed):
    """A drawn spike's classes, and the centre of each spikelet that shows and whether any of it is diseased."""
    rng = np.random.default_rng(seed)
    husks = anatomy.grow_husks(rng).fitted(300, 8)
    outlined = anatomy.outline_husks(anatomy.rasterise(husks, 8).husk, gap_px=7)
    rows, columns = np.nonzero(outlined != anatomy.NO_HUSK)
    florets = husks.floret[outlined[rows, columns]]
    order = anatomy.infection_order(rng, husks.floret.max() + 1)
    areas = np.bincount(florets, minlength=len(order))
    is_dead = anatomy.bleached_florets(order, areas, rng.uniform(0.04, 0.95))[florets]
    classes = np.zeros(outlined.shape, np.uint8)
    classes[rows, columns] = 1 + is_dead
    spikelets = florets // anatomy.FLORETS_A_SPIKELET
    shown = [spikelets == number for number in np.flatnonzero(np.bincount(spikelets) > 0.01 * len(rows))]
    centres_xy = [(columns[own].mean(), rows[own].mean()) for own in shown]
    return classes, centres_xy, [is_dead[own].any() for own in shown]
