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
from scabscope.nets.light_unet import load_shared_outputs
from scabscope.spikes.metrics import SpikeScores, compare_all, summarise
from scabscope.spikes.segmentation import WORKING_PX
from scabscope.training.extras import ExtraPhotos, read_pixels
from scabscope.training.loop import MAX_JUDGED, Trainer, as_network
from scabscope.training.others import OtherPhotos
from scabscope.training.recipe import no_imagenet_weights
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.counts import read_spikelets
from scabscope.training.spikes.losses import SegmentationLoss
from scabscope.training.spikes.recipe import SpikeRecipe, UNetStage
from scabscope.training.spikes.samples import Samples

_CANOPY_PX = 256


class SpikeTask:
    def __init__(
        self, recipe: SpikeRecipe, files: Sequence[LabelledFile], start: Bundle | None, extras: ExtraPhotos
    ) -> None:
        self.settings: SpikeSettings | HeadSettings = recipe.settings
        self.other_paths: Sequence[Path] = extras.paths()
        self._recipe = recipe
        self._photos = list(run_batch(lambda file: file.read(WORKING_PX), files))
        if not any(photo.instances.any() for photo in self._photos):
            raise InputError("None of the training photos has a spike marked on it.")
        self._others = OtherPhotos.outlined(extras, start or Bundle.open("spikes"))
        self._canopies = [read_pixels(path, _CANOPY_PX) for path in extras.canopy_paths()]
        self._spikelets = read_spikelets(extras.spikelets, self._photos) if extras.spikelets else {}
        self.networks = untrained(recipe, pretrained=start is None)
        if start:
            with weights_of(start) as weights:
                load_shared_outputs(self.networks, weights)

    def learn(self, trainer: Trainer, val: Sequence[LabelledFile]) -> None:
        recipe = self._recipe
        assets = AssetPool.of(self._photos, recipe, self._others, self._canopies, self._spikelets)
        for name, network in self.networks.items():
            stage: UNetStage = getattr(recipe, name)
            closeup_hw = recipe.settings.closeup_hw if name == "closeup" else None
            factor = stage.output_rate_factor
            trainer.fit(
                name,
                network,
                Samples(assets, recipe, closeup_hw, twice=stage.consistency > 0),
                SegmentationLoss(stage.consistency, assets.has_smut),
                epoch_size=len(self._photos),
                judge=partial(self._judge, val[:: len(val) // MAX_JUDGED + 1], name) if val else None,
                rate_factors={network.get_submodule("net.head"): factor} if factor != 1 else {},
            )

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
