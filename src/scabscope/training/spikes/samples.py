"""Endless training samples. Sample `i` depends on the seed and `i` alone."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from scabscope.core.arrays import Mask, Rng
from scabscope.core.labels import BACKGROUND
from scabscope.imaging.instances import cores_of
from scabscope.synthetic.scene import Scene
from scabscope.training.camera import other_camera, same_camera
from scabscope.training.spikes import compose
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.repaint import repaint

_EMPTY_CLOSEUPS = 0.05


@dataclass(frozen=True)
class Samples(Dataset[tuple[Tensor, ...]]):
    """Whole scenes, or with `closeup_hw` close-ups in which only the middle spike is labelled."""

    assets: AssetPool
    recipe: SpikeRecipe
    closeup_hw: tuple[int, int] | None = None

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """Photo, classes and cores."""
        rng = np.random.default_rng([self.recipe.seed, bool(self.closeup_hw), index])
        variety = self.recipe.variety
        composed = rng.random() < variety.composed
        scene, number = (
            self._closeup(rng, composed, self.closeup_hw)
            if self.closeup_hw
            else (self._scene(rng, composed), None)
        )
        share = variety.repainted_composed if composed else variety.repainted_real
        if repainted := rng.random() < share:
            repaint(rng, scene.rgb, scene.classes, scene.instances, bleach=rng.random() < variety.bleached)
        camera = other_camera if composed or repainted or rng.random() < variety.other_camera else same_camera
        if number is None:
            cores: Mask = cores_of(scene.instances)
        else:
            scene.classes[(scene.instances > 0) & (scene.instances != number)] = BACKGROUND
            cores = np.zeros(scene.classes.shape, bool)
        return tuple(
            map(torch.from_numpy, (camera(rng, scene.rgb, scene.instances > 0), scene.classes, cores))
        )

    def _scene(self, rng: Rng, composed: bool) -> Scene:
        shape = (self.recipe.scene.crop_px,) * 2
        if composed:
            return compose.composed_scene(rng, self.assets, shape)
        return compose.real_scene(rng, self.assets, shape, self.recipe.settings.scene_px)

    def _closeup(self, rng: Rng, composed: bool, shape: tuple[int, int]) -> tuple[Scene, int]:
        if rng.random() < _EMPTY_CLOSEUPS:
            return compose.empty_closeup(rng, self.assets, shape), 0
        return (compose.composed_closeup if composed else compose.real_closeup)(rng, self.assets, shape)
