import cv2
import numpy as np
import pytest

from scabscope.core.labels import LESION
from scabscope.synthetic import draw_photo
from scabscope.synthetic.backdrops import draw_card, draw_ground
from scabscope.synthetic.props import draw_prop


@pytest.mark.parametrize("seed", range(4))
def test_spikes_lie_apart_and_in_frame_from_left_to_right(seed: int) -> None:
    shares = [0, 0.6, 0.2, 1]
    photo = draw_photo(np.random.default_rng(seed), shares, height_px=400, width_px=300)
    previous_right = 0
    for number, share in enumerate(shares, 1):
        body = photo.instances == number
        left, top, width, height = cv2.boundingRect(body.astype(np.uint8))
        assert previous_right < left < left + width < 300
        assert 0 < top < top + height < 400
        assert (photo.classes[body] == LESION).mean() == pytest.approx(share, abs=0.04)
        previous_right = left + width


def test_no_shares_give_a_spike_free_photo() -> None:
    photo = draw_photo(np.random.default_rng(0), [], height_px=120, width_px=90)
    assert photo.rgb.shape == (120, 90, 3)
    assert not photo.classes.any()


def test_backdrops_have_the_requested_size() -> None:
    rng = np.random.default_rng(0)
    for draw in [draw_card, draw_ground] * 20:
        rgb = draw(rng, height_px=48, width_px=70)
        assert (rgb.shape, rgb.dtype) == ((48, 70, 3), np.uint8)


def test_props_are_visible_premultiplied_and_unlabelled() -> None:
    rng = np.random.default_rng(0)
    for _ in range(60):
        prop = draw_prop(rng, size_px=64)
        assert prop.rgba[..., 3].any()
        assert (prop.rgba[..., :3] <= prop.rgba[..., 3:]).all()
        assert not prop.classes.any()
