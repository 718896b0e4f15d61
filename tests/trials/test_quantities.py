"""Published worked examples: Delaware's crop update, Paul et al., epidemiology-R and agricolae."""

import numpy as np
import pytest

from scabscope.core.severity import Severity
from scabscope.trials.quantities import disease_index, incidence, isk, progress_areas, severities


def test_ten_heads_give_the_index_and_its_two_factors():
    found = severities([Severity(100, share) for share in (0, 10, 30, 0, 0, 20, 10, 0, 0, 0)])
    grades = {"grade_0": 6, "grade_1": 3, "grade_2": 1, "grade_3": 0, "grade_4": 0}
    assert found == {
        "diseased": 4,
        "diseased_severity_pct": 17.5,
        "fhb_index": 7,
        "disease_index": 12.5,
        **grades,
    }


@pytest.mark.parametrize(("spikelets", "index"), [(1, 2), (5, 10)])
def test_the_same_incidence_can_hide_another_index(spikelets, index):
    found = severities([Severity(15, spikelets)] * 3 + [Severity(15, 0)] * 7)
    assert (found["diseased"], found["fhb_index"]) == (3, pytest.approx(index))


def test_spikes_are_averaged_and_not_their_pixels():
    assert severities([Severity(1000, 0), Severity(10, 10)])["fhb_index"] == 50


def test_a_healthy_plot_has_no_severity_of_diseased_spikes():
    assert severities([Severity(9, 0)])["diseased_severity_pct"] is None


def test_the_disease_index_on_another_scale():
    assert disease_index([2, 3, 1, 1, 3, 4, 5, 0, 2, 5, 2, 1], 6) == pytest.approx(40.2778, abs=1e-4)


def test_the_areas_under_a_progress_curve():
    areas = progress_areas(np.array([14, 21, 28]), np.array([40, 80, 90]))
    assert areas == pytest.approx(
        {"audpc": 1015, "audpc_relative": 0.725, "audps": 1470, "audps_relative": 0.70}
    )


def test_isk():
    assert isk(np.array([40, 0]), np.array([17.5, np.nan]), np.array([10, 5])) == pytest.approx([21.25, 2])


def test_the_interval_of_an_incidence():
    assert tuple(incidence([(6, 20)]).values()) == pytest.approx((30, 14.55, 51.90), abs=0.005)
    assert tuple(incidence([(0, 20)]).values()) == pytest.approx((0, 0, 13.9), abs=0.05)
    assert tuple(incidence([(20, 20)]).values()) == pytest.approx((100, 86.1, 100), abs=0.05)


def test_photos_of_one_spike_each_are_a_plain_sample():
    assert incidence([(1, 1)] * 6 + [(0, 1)] * 14) == incidence([(6, 20)])


@pytest.mark.parametrize(("photos", "heads"), [(3, 200), (6, 100), (12, 40)])
def test_the_interval_covers_the_truth_where_scab_comes_in_patches(photos, heads):
    rng = np.random.default_rng(0)
    totals = rng.poisson(heads, (2000, photos))
    diseased = rng.binomial(totals, rng.beta(3, 7, totals.shape))
    found = [incidence(counts) for counts in np.dstack([diseased, totals]).tolist()]
    assert 0.93 < np.mean([one["incidence_low_pct"] < 30 < one["incidence_high_pct"] for one in found]) < 0.97
