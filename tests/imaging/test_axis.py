import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scabscope.imaging.axis import Axis
from scabscope.imaging.warp import warp_labels


@given(st.floats(0, 180))
def test_a_spike_at_any_angle_stands_upright_in_the_middle_of_its_view(angle_deg):
    mask = cv2.ellipse(np.zeros((400, 500), np.uint8), ((260, 190), (50, 300), angle_deg), 1, cv2.FILLED)
    axis = Axis.of(mask)
    assert (axis.length_px, axis.width_px) == pytest.approx((300, 50), abs=4)
    x, y, width, height = cv2.boundingRect(warp_labels(mask, axis.view(288, 128), (288, 128)))
    assert (x + width / 2, y + height / 2, width, height) == pytest.approx((64, 144, 61, 242), abs=2.5)
