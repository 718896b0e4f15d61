import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scabscope.imaging.tiling import Tiling


def test_the_papers_frame_gives_391_whole_tiles():
    tiles = np.array(Tiling().tiles_xyxy(8000, 6000))
    assert len(tiles) == len(Tiling().tiles_xyxy(6000, 8000)) == 391
    assert tiles[:3, 0].tolist() == [0, 354, 708]
    assert tiles[-1].tolist() == [7584, 5584, 8000, 6000]
    assert (tiles[:, 2:] - tiles[:, :2] == 416).all()


def test_training_crops_from_both_corners():
    tiles = Tiling().training_tiles_xyxy(8000, 6000)
    assert len(tiles) == 704
    assert {(0, 0, 416, 416), (7584, 5584, 8000, 6000)} <= set(tiles)


@pytest.mark.parametrize("tiles_of", [Tiling(128, 20).tiles_xyxy, Tiling(128, 20).even_tiles_xyxy])
@given(width=st.integers(1, 900), height=st.integers(1, 900))
def test_tiles_of_one_size_cover_every_pixel_and_overlap(tiles_of, width, height):
    tiles = np.array(tiles_of(width, height))
    assert len(np.unique(tiles[:, 2:] - tiles[:, :2], axis=0)) == 1
    for axis, length in enumerate((width, height)):
        starts, stops = np.unique(tiles[:, axis]), np.unique(tiles[:, axis + 2])
        assert (starts[0], stops[-1]) == (0, length)
        assert (stops[:-1] - starts[1:] >= 20).all()
