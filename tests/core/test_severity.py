import pytest
from hypothesis import given
from hypothesis import strategies as st

from scabscope.core.severity import Severity


@pytest.mark.parametrize(
    ("lesion_px", "grade"), [(0, 0), (1, 1), (2500, 1), (2501, 2), (5000, 2), (7500, 3), (10000, 4)]
)
def test_a_boundary_takes_the_lower_grade(lesion_px, grade):
    assert Severity(10000, lesion_px).grade == grade


@pytest.mark.parametrize(
    ("spike_px", "lesion_px", "exact", "printed", "grade"),
    [
        (1_673_899, 702_447, 41.965, 41.9, 2),
        (1_801_142, 628_711, 34.906, 34.9, 2),
        (1_819_883, 359_814, 19.771, 19.7, 1),
        (1_783_752, 814_988, 45.690, 45.7, 2),
    ],
)
def test_shares_match_the_papers_table_8(spike_px, lesion_px, exact, printed, grade):
    severity = Severity(spike_px, lesion_px)
    assert severity.lesion_pct == pytest.approx(exact, abs=5e-4)
    assert severity.lesion_pct == pytest.approx(printed, abs=0.1)
    assert severity.grade == grade


@pytest.mark.parametrize(("spike_px", "lesion_px"), [(0, 0), (5, 6), (5, -1)])
def test_impossible_areas_are_refused(spike_px, lesion_px):
    with pytest.raises(ValueError, match="area"):
        Severity(spike_px, lesion_px)


@given(st.integers(0, 10**8), st.integers(1, 10**8))
def test_the_share_lies_inside_its_grade(healthy_px, lesion_px):
    severity = Severity(healthy_px + lesion_px, lesion_px)
    assert 25 * (severity.grade - 1) < severity.lesion_pct <= 25 * severity.grade
