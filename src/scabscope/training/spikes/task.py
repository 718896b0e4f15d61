"""Train the networks of a spike model."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path

import torch
from torch import nn

from scabscope.core.batch import run_batch
from scabscope.core.errors import InputError
from scabscope.evaluation.papers import network_pixel_scores
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import Bundle, HeadSettings, SpikeSettings
from scabscope.models.loaded import Network, SpikeModel
from scabscope.models.torch_backend import weights_of
from scabscope.nets.build import ModelConfig, build
from scabscope.spikes.metrics import SpikeScores, compare_all, summarise
from scabscope.spikes.segmentation import WORKING_PX
from scabscope.training.loop import MAX_JUDGED, Trainer, as_network
from scabscope.training.recipe import no_imagenet_weights
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.losses import segmentation_loss
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.samples import Samples


class SpikeTask:
    other_paths: Sequence[Path] = ()

    def __init__(
        self, recipe: SpikeRecipe, files: Sequence[LabelledFile], start: Bundle | None = None
    ) -> None:
        self.settings: SpikeSettings | HeadSettings = recipe.settings
        self._recipe = recipe
        self._photos = list(run_batch(lambda file: file.read(WORKING_PX), files))
        if not any(photo.instances.any() for photo in self._photos):
            raise InputError("None of the training photos has a spike marked on it.")
        self.networks = untrained(recipe, pretrained=start is None)
        if start:
            with weights_of(start) as weights:
                self.networks.load_state_dict(weights)

    def learn(self, trainer: Trainer, val: Sequence[LabelledFile]) -> None:
        assets = AssetPool.of(self._photos, self._recipe.variety, self._recipe.seed)
        for name, network in self.networks.items():
            closeup_hw = self._recipe.settings.closeup_hw if name == "closeup" else None
            samples = Samples(assets, self._recipe, closeup_hw)
            judge = partial(self._judge, val[:: len(val) // MAX_JUDGED + 1], name) if val else None
            trainer.fit(name, network, samples, segmentation_loss, epoch_size=len(self._photos), judge=judge)

    def complete(self, out: Path, val: Sequence[LabelledFile]) -> SpikeScores | None:
        model = SpikeModel(self._recipe.settings, *map(as_network, self.networks.values()))
        return summarise(compare_all(model, val)) if val else None

    def as_in_the_paper(self, files: Sequence[LabelledFile]) -> dict[str, float | None]:
        scene = as_network(self.networks["scene"])
        return asdict(network_pixel_scores(scene, files, self._recipe.settings.scene_px))

    def _judge(self, val: Sequence[LabelledFile], name: str, network: Network) -> float | None:
        networks = [network] if name == "scene" else [as_network(self.networks["scene"]), network]
        return summarise(compare_all(SpikeModel(self._recipe.settings, *networks), val)).miou


def untrained(recipe: SpikeRecipe, *, pretrained: bool) -> nn.ModuleDict:
    """With `pretrained`, backbones start from ImageNet where the recipe says so."""
    torch.manual_seed(recipe.seed)
    try:
        return build(ModelConfig(scene=recipe.scene, closeup=recipe.closeup), imagenet=pretrained)
    except OSError as error:
        raise no_imagenet_weights(error) from error
