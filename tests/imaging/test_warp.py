import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scabscope.imaging.warp import blank, letterbox, rotation, scaling, warp_labels, warp_photo


def test_the_papers_photo_gets_64_px_bars_above_and_below():
    picture, _ = letterbox(np.full((2928, 3904, 3), 250, np.uint8), long_side_px=512, multiple_px=512)
    assert picture.shape == (512, 512, 3)
    assert np.flatnonzero(picture[:, 256, 0] == 250).tolist() == list(range(64, 448))


@given(st.integers(1, 1500), st.integers(1, 1500))
def test_any_photo_fits_sides_that_the_network_takes(height, width):
    picture, _ = letterbox(np.zeros((height, width, 3), np.uint8), long_side_px=416)
    assert max(picture.shape) == 416
    assert picture.shape[0] % 32 == picture.shape[1] % 32 == 0


def test_a_square_in_an_odd_sized_photo_comes_back_within_a_pixel():
    photo = np.zeros((479, 641, 3), np.uint8)
    photo[100:200, 300:400] = 255
    picture, matrix = letterbox(photo, long_side_px=416)
    ys, xs = np.nonzero(warp_photo(picture, np.linalg.inv(matrix), blank(479, 641))[..., 0] > 127)
    assert (ys.min(), ys.max(), xs.min(), xs.max()) == pytest.approx((100, 199, 300, 399), abs=1)


def test_fine_stripes_shrink_to_their_mean():
    stripes = np.zeros((900, 900, 3), np.uint8)
    stripes[:, ::2] = 200
    assert np.unique(warp_photo(stripes, scaling(0.13, 0.13), blank(100, 100))[2:, 2:]).tolist() == [100]


def test_moving_labels_never_invents_a_class():
    labels = np.random.default_rng(0).choice(np.array([0, 2, 255], np.uint8), (50, 50))
    assert set(np.unique(warp_labels(labels, rotation(0.3) @ scaling(1.7, 0.6), (60, 60)))) == {0, 2, 255}
