import cv2
import numpy as np
import pytest

from scabscope.core.labels import HEALTHY, LESION
from scabscope.synthetic.scene import Sprite
from scabscope.synthetic.spike import draw_spike, dress


def spike(seed: int, share: float, length_px: int = 200) -> Sprite:
    return draw_spike(np.random.default_rng(seed), length_px=length_px, lesion_share=share)


def drawn_share(sprite: Sprite) -> float:
    return np.count_nonzero(sprite.classes == LESION) / np.count_nonzero(sprite.classes)


def test_a_seed_fixes_the_spike() -> None:
    assert np.array_equal(spike(1, 0.3).rgba, spike(1, 0.3).rgba)
    assert not np.array_equal(spike(1, 0.3).rgba, spike(2, 0.3).rgba)


@pytest.mark.parametrize("share", [0, 0.05, 0.3, 0.8, 1])
def test_the_drawn_share_is_near_the_request_and_exact_at_the_ends(share: float) -> None:
    for seed in range(4):
        assert drawn_share(spike(seed, share)) == pytest.approx(share, abs=0.035 if 0 < share < 1 else 0)


@pytest.mark.parametrize("length_px", [40, 150, 400])
def test_the_body_is_one_solid_piece_of_the_requested_length(length_px: int) -> None:
    for seed in range(4):
        classes = spike(seed, 0.4, length_px).classes
        outlines, _ = cv2.findContours(classes, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        assert len(outlines) == 1
        assert cv2.boundingRect(classes)[3] == pytest.approx(length_px, abs=3)


def test_lesions_are_less_green_than_healthy_tissue() -> None:
    for seed in range(12):
        sprite = spike(seed, 0.5)
        greenness = sprite.rgba[..., 1].astype(int) - sprite.rgba[..., 0]
        assert greenness[sprite.classes == HEALTHY].mean() > greenness[sprite.classes == LESION].mean() + 12


@pytest.mark.parametrize(("share", "length_px"), [(-0.1, 100), (30, 100), (float("nan"), 100), (0.5, 3)])
def test_impossible_spikes_are_refused(share: float, length_px: int) -> None:
    with pytest.raises(ValueError, match="got"):
        spike(0, share, length_px)


def test_dressing_adds_unlabelled_awns_and_stem() -> None:
    body = Sprite(np.full((120, 20, 4), (90, 140, 60, 255), np.uint8), np.full((120, 20), HEALTHY, np.uint8))
    dressed = dress(np.random.default_rng(0), body)
    _, top, width, height = cv2.boundingRect(dressed.classes)
    assert (width, height) == (20, 120)
    assert dressed.rgba[top + height + 10, :, 3].any()
    assert (dressed.rgba[..., :3].max(axis=2) <= dressed.rgba[..., 3].astype(int) + 2).all()
