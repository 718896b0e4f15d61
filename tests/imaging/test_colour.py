import numpy as np
import pytest

from scabscope.imaging.colour import cubic_contrast


def stretched(levels):
    return cubic_contrast(np.array([[(level, 7, level) for level in levels]], np.uint8))[0]


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ([0, 64, 128, 192, 255], [0, 4, 32, 109, 255]),
        ([0, 64, 128], [0, 32, 255]),
        ([50, 100, 150, 200], [0, 28, 105, 255]),
    ],
)
def test_each_channel_is_cubed_and_stretched_unless_it_is_flat(levels, expected):
    assert stretched(levels).tolist() == [[level, 7, level] for level in expected]


def test_a_full_ramp_keeps_158_levels():
    ramp = stretched(range(256))[:, 0]
    assert (len(set(ramp)), np.count_nonzero(ramp == 0)) == (158, 32)
