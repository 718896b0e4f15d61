import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely.affinity import rotate

from scabscope.geo.overlap import shares_of

frames = st.tuples(st.integers(0, 12), st.integers(0, 12), st.sampled_from([0, 17, 90, 180]), st.booleans())


@given(st.lists(frames, min_size=1, max_size=12))
def test_every_piece_of_ground_belongs_to_one_frame_that_sees_it(placed):
    footprints = [
        rotate(shapely.box(5e5 + x, 5e6 + y, 5e5 + x + 6, 5e6 + y + 4), yaw) for x, y, yaw, _ in placed
    ]
    shares = shares_of(footprints, [first for *_, first in placed])
    ground = shapely.union_all(footprints).area
    assert (sum(shapely.area(shares)), shapely.union_all(shares).area) == pytest.approx(
        (ground, ground), abs=0.01
    )
    assert all(
        share.within(footprint.buffer(1e-3)) or share.is_empty
        for share, footprint in zip(shares, footprints, strict=True)
    )


def test_ground_goes_to_the_frame_that_is_most_nearly_above_it():
    shares = shares_of([shapely.box(0, 0, 6, 4), shapely.box(2, 0, 8, 4)], [False, False])
    assert [share.bounds for share in shares] == [(0, 0, 4, 4), (4, 0, 8, 4)]
