import numpy as np
import pytest

from scabscope.imaging.warp import standard_way_up, warp_labels


@pytest.mark.parametrize("shape", [(30, 50, 3), (40, 40, 3)])
def test_all_eight_ways_give_one_picture_and_a_map_onto_it(shape):
    rgb = np.random.default_rng(0).integers(0, 255, shape, np.uint8)
    for way in (np.rot90(side, turns).copy() for side in (rgb, np.fliplr(rgb)) for turns in range(4)):
        standard, matrix = standard_way_up(way)
        assert np.array_equal(standard, standard_way_up(rgb)[0])
        assert np.array_equal(warp_labels(way, matrix, standard.shape), standard)
