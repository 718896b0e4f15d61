from dataclasses import replace

import numpy as np
import pytest

from scabscope.spikes.counting import density_of, spikelets_in
from scabscope.spikes.result import Spike, packed
from scabscope.spikes.spikelets import with_spikelets
from scabscope.synthetic import anatomy


def spike_of(classes, centres_xy=()):
    areas = int(np.count_nonzero(classes)), int(np.count_nonzero(classes == 2))
    box = (0, 0, *classes.shape[::-1])
    return Spike(*areas, 1, box, 0, (), packed_cells=packed(classes), spikelet_xy=tuple(centres_xy))


def grown(seed):
    """A drawn spike's classes. For each spikelet that shows, its centre and whether it is diseased."""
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


def test_the_diseased_spikelets_of_drawn_spikes_are_those_that_were_infected():
    errors = []
    for seed in range(20):
        classes, centres_xy, is_diseased = grown(seed)
        spike = with_spikelets(spike_of(classes, centres_xy))
        assert spike.spikelets == len(centres_xy)
        assert spike.spikelet_pct == pytest.approx(100 * spike.diseased_spikelets / spike.spikelets)
        errors.append(spike.diseased_spikelets - sum(is_diseased))
    assert np.abs(errors).mean() < 1


def test_without_counts_the_share_is_taken_along_the_spike_whichever_way_it_lies():
    errors = []
    for seed in range(20):
        classes, _, is_diseased = grown(seed)
        spike = with_spikelets(spike_of(classes))
        turned = with_spikelets(spike_of(np.rot90(classes).copy()))
        assert (spike.spikelets, spike.diseased_spikelets) == (None, None)
        assert turned.spikelet_pct == pytest.approx(spike.spikelet_pct, abs=6)
        errors.append(spike.spikelet_pct - 100 * np.mean(is_diseased))
    assert np.abs(errors).mean() < 7


def test_a_spike_with_any_lesion_has_a_diseased_spikelet_and_a_typed_score_stands():
    classes = np.ones((180, 30), np.uint8)
    centres_xy = [(15, 10 + 20 * row) for row in range(9)]
    assert with_spikelets(spike_of(classes, centres_xy)).diseased_spikelets == 0
    classes[45:50, :10] = 2
    spike = with_spikelets(spike_of(classes, centres_xy))
    assert np.flatnonzero(spike.spikelet_is_diseased).tolist() == [2]
    scored = with_spikelets(replace(spike, visual_pct=40))
    assert (scored.spikelet_pct, scored.spikelets) == (40, None)


def test_a_density_gives_back_the_spikelets_that_it_was_made_from():
    centres_xy = np.array([(38 + 20 * (row % 2), 30 + 12 * row) for row in range(17)], float)
    density = density_of(centres_xy, (256, 96))
    body = np.ones(density.shape, bool)
    assert spikelets_in(density, body, 1) == pytest.approx(centres_xy, abs=1.5)
    assert not len(spikelets_in(0 * density, body, 1))

    body[:40] = False
    within = spikelets_in(density, body, 1)
    assert (len(within), within[:, 1].min() >= 40) == (17, True)
