"""A phone photo of cut spikes laid side by side on a card."""

from collections.abc import Sequence

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.core.labels import LabelledPhoto
from scabscope.synthetic.backdrops import draw_card
from scabscope.synthetic.brushes import smooth_noise
from scabscope.synthetic.props import draw_prop, paint_tag, paint_tape
from scabscope.synthetic.scene import Scene, Shadow, Sprite
from scabscope.synthetic.shading import Light
from scabscope.synthetic.spike import MIN_LENGTH_PX, draw_spike


def draw_photo(
    rng: Rng,
    lesion_shares: Sequence[float],
    *,
    height_px: int = 1200,
    width_px: int = 900,
    name: str = "synthetic",
) -> LabelledPhoto:
    """Draw one spike for each share, numbered from the left; no body touches another or the frame."""
    lane_px = 0.9 * width_px / max(len(lesion_shares), 1)
    length_px = min(0.5 * height_px, 3.2 * lane_px)
    if length_px < 2 * MIN_LENGTH_PX:
        raise ValueError(f"{len(lesion_shares)} spikes do not fit a photo of {width_px} x {height_px} px.")
    scene = Scene(draw_card(rng, height_px=height_px, width_px=width_px))
    light = Light.random(rng)
    for lane, share in enumerate(lesion_shares):
        own_px = int(length_px * rng.uniform(0.84, 1))
        spike = draw_spike(rng, length_px=own_px, lesion_share=share, light=light)
        centre_xy = (0.05 * width_px + (lane + 0.5) * lane_px, height_px * rng.uniform(0.48, 0.53))
        matrix = _into_lane(rng, spike, centre_xy, lane_px)
        scene.paste(spike, matrix, shadow=_shadow(light, 0.035 * length_px))
    if rng.random() < 0.45:
        _add_label(rng, scene, light)
    return LabelledPhoto(name, _through_lens(rng, scene.rgb), scene.classes, scene.instances)


def _shadow(light: Light, lift_px: float) -> Shadow:
    x, y, z = light.towards_xyz
    offset = (-lift_px * x / z, -lift_px * y / z)
    return Shadow(offset, lift_px * (0.95 - light.directness), 0.15 + 0.5 * light.directness)


def _into_lane(rng: Rng, spike: Sprite, centre_xy: tuple[float, float], lane_px: float) -> Floats:
    """Tilt a spike a little and centre its body, shrinking it if it would leave its lane."""
    matrix = cv2.getRotationMatrix2D((0, 0), rng.uniform(-5, 5), 1)
    body_xy = np.asarray(cv2.findNonZero(spike.classes)).reshape(-1, 2) @ matrix[:, :2].T
    low = body_xy.min(axis=0)
    high = body_xy.max(axis=0)
    scale = min(0.85 * lane_px / (high[0] - low[0]), 1)
    return np.column_stack([scale * matrix[:, :2], centre_xy - scale * (low + high) / 2])


def _add_label(rng: Rng, scene: Scene, light: Light) -> None:
    """Lay a tag or tape across the stems, in the bottom fifth of the frame where no body reaches."""
    height, width = scene.classes.shape
    size_px = int(min(0.22 * height, 0.5 * width))
    label = draw_prop(rng, size_px=size_px, painter=paint_tag if rng.random() < 0.6 else paint_tape)
    centre = (label.rgba.shape[1] / 2, label.rgba.shape[0] / 2)
    matrix = cv2.getRotationMatrix2D(centre, rng.uniform(-8, 8), 1)
    matrix[:, 2] += np.array([width * rng.uniform(0.3, 0.7), 0.9 * height]) - centre
    scene.paste(label, matrix, shadow=_shadow(light, 0.012 * size_px))


def _through_lens(rng: Rng, rgb: Rgb) -> Rgb:
    soft = cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.45, 0.7))
    noise = smooth_noise(rng, rgb.shape, 1.4) * rng.uniform(0.8, 2)
    return cv2.add(soft, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
