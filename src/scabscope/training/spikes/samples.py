"""Endless training samples, each seen once or twice. Sample `i` depends on the seed and `i` alone."""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND
from scabscope.imaging.instances import cores_of
from scabscope.imaging.warp import PADDING, rotation, translation, warp_labels
from scabscope.spikes.counting import density_of
from scabscope.training.camera import log_uniform, other_camera, same_camera
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.repaint import repaint
from scabscope.training.spikes.scenes import Shape, Shot, closeup_shot, scene_shot


@dataclass(frozen=True)
class Samples(Dataset[tuple[Tensor, ...]]):
    """Whole scenes, or with `closeup_hw` close-ups in which only the middle spike is labelled."""

    assets: AssetPool
    recipe: SpikeRecipe
    closeup_hw: Shape | None = None
    twice: bool = False

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """For each view its photo, classes and cores. Then the map from the first view to the second, in
        `affine_grid`'s units, and the number of spikelets, which is 0 where it is not known.
        """
        rng = np.random.default_rng([self.recipe.seed, bool(self.closeup_hw), index])
        variety = self.recipe.variety
        composed = rng.random() < variety.composed
        if self.closeup_hw:
            shot = closeup_shot(rng, self.assets, self.recipe, self.closeup_hw, composed=composed)
        else:
            shot = scene_shot(rng, self.assets, self.recipe, composed=composed)
        scene = shot.scene
        if repainted := rng.random() < (variety.repainted_composed if composed else variety.repainted_real):
            repaint(rng, scene.rgb, scene.classes, scene.instances, bleach=rng.random() < variety.bleached)
        camera = other_camera if composed or repainted or rng.random() < variety.other_camera else same_camera
        spikes = scene.instances > 0
        photos = [camera(rng, scene.rgb, spikes)]
        labels = [self._labels(shot)]
        matrix = _reframing(rng, spikes.shape, is_closeup=bool(self.closeup_hw))
        if self.twice:
            again = camera(rng, scene.rgb, spikes) if rng.random() < 0.4 else photos[0]
            photos.append(_reframed(again, matrix, is_closeup=bool(self.closeup_hw)))
            labels.append(warp_labels(labels[0], matrix, spikes.shape))
        classes, cores = np.moveaxis(np.stack(labels), -1, 0).copy()
        arrays = (
            np.stack(photos),
            classes,
            cores,
            _in_grid_units(matrix, spikes.shape),
            np.float32(shot.spikelets),
        )
        return tuple(map(torch.as_tensor, arrays))

    def _labels(self, shot: Shot) -> Mask:
        """Two planes: the classes, and the cores from 0 to 255."""
        scene = shot.scene
        if self.closeup_hw:
            scene.classes[(scene.instances > 0) & (scene.instances != shot.number)] = BACKGROUND
            cores = density_of(shot.spikelet_xy, self.closeup_hw)
        else:
            cores = cores_of(scene.instances * (scene.classes != BACKGROUND)).astype(np.float32)
        return cv2.merge([scene.classes, cv2.convertScaleAbs(cores, alpha=255)])


def _reframing(rng: Rng, shape: tuple[int, ...], *, is_closeup: bool) -> Floats:
    """How a second shot of the same thing would lie. A close-up is set upright again, so it strays less."""
    stray = 0.03 if is_closeup else 0.08
    middle = (np.array(shape[::-1]) - 1) / 2
    zoom = rng.choice([-1, 1], 2) * log_uniform(rng, 1 - stray, 1 + stray) * np.exp(rng.normal(0, 0.02, 2))
    turn = rotation(rng.normal(0, stray / 2 if is_closeup else stray))
    moved = middle + rng.normal(0, 100 * stray, 2)
    matrix: Floats = translation(*moved) @ turn @ np.diag([*zoom, 1]) @ translation(*-middle)
    return matrix


def _reframed(rgb: Rgb, matrix: Floats, *, is_closeup: bool) -> Rgb:
    border = cv2.BORDER_REPLICATE if is_closeup else cv2.BORDER_CONSTANT
    return cv2.warpAffine(rgb, matrix[:2], rgb.shape[1::-1], borderMode=border, borderValue=PADDING)


def _in_grid_units(matrix: Floats, shape: tuple[int, ...]) -> Floats:
    height, width = shape
    to_pixels = translation((width - 1) / 2, (height - 1) / 2) @ np.diag([width / 2, height / 2, 1])
    return np.asarray(np.linalg.inv(to_pixels) @ matrix @ to_pixels, np.float32)[:2]
