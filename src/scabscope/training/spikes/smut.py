"""Smut painted onto loose spikes. A network learns the few real smutted ones by heart."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.imaging.colour import Tint
from scabscope.synthetic.brushes import smooth_noise
from scabscope.synthetic.scene import Sprite, to_bytes
from scabscope.training.camera import log_uniform
from scabscope.training.cutouts import LooseSpike
from scabscope.training.others import SMUT


def smutted(rng: Rng, spike: LooseSpike) -> LooseSpike:
    """The florets become lumps of dull spores, among pale shreds of husk. The stem keeps its colour."""
    rgba = spike.sprite.rgba
    body = spike.sprite.classes > 0
    width_px = spike.axis.width_px
    depth = cv2.distanceTransform(body.view(np.uint8), cv2.DIST_L2, 3)
    eaten = rng.uniform(0, 0.3) + rng.uniform(0.05, 0.2) * smooth_noise(rng, body.shape, width_px / 4)
    left = body & (depth > np.minimum(eaten, 0.7) * depth.max())
    near = cv2.dilate(body.view(np.uint8), np.ones((5, 5), np.uint8)) > 0
    painted = np.where(near[..., None], 0, rgba)
    painted[..., :3][left] = to_bytes(_spores(rng, rgba, body, width_px))[left]
    painted[..., 3][left] = 255
    _add_shreds(rng, painted, left, width_px)
    soft = cv2.GaussianBlur(painted, (0, 0), rng.uniform(0.4, 1))
    return LooseSpike.of(Sprite(soft, SMUT * left.astype(np.uint8)))


def _spores(rng: Rng, rgba: Rgb, body: Mask, width_px: float) -> Floats:
    """From soot to the olive or red brown of sunlit spores. Some of the florets' relief is left."""
    colour = Tint(rng.uniform(45, 88), rng.uniform(0.05, 0.65), log_uniform(rng, 22, 95)).rgb
    grey = rgba[..., :3].mean(axis=2)
    light = rng.uniform(0.2, 1.3) * (grey / max(grey[body].mean(), 1) - 1)
    for size, most in ((4, 0.4), (8, 0.5), (20, 0.4)):
        light += rng.uniform(0.1, most) * smooth_noise(rng, body.shape, width_px / size, stretch_y=1.5)
    shaded: Floats = np.exp(light)[..., None] * colour
    return shaded


def _add_shreds(rng: Rng, rgba: Rgb, body: Mask, width_px: float) -> None:
    places = np.argwhere(body)[:, ::-1]
    pale = Tint(rng.uniform(65, 95), rng.uniform(0, 0.4), rng.uniform(120, 215)).rgb
    for start in places[rng.integers(len(places), size=int(log_uniform(rng, 5, 150)))]:
        heading = rng.normal(-np.pi / 2, 0.7) + np.cumsum(rng.normal(0, 0.35, 5))
        steps = np.column_stack([np.cos(heading), np.sin(heading)]) * width_px * log_uniform(rng, 0.02, 0.16)
        points = (start + np.cumsum(steps, axis=0)).astype(np.int32)
        colour = [*np.minimum(pale * rng.uniform(0.6, 1.1), 255).tolist(), 255]
        cv2.polylines(rgba, [points], False, colour, int(rng.choice([1, 1, 1, 2])), cv2.LINE_AA)
