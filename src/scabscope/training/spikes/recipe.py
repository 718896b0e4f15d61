"""What a spike recipe holds."""

from typing import Literal, Self, get_args

from pydantic import NonNegativeInt, PositiveInt, model_validator
from torch import nn

from scabscope.core.labels import CLASS_NAMES
from scabscope.io.settings import Settings, Share, SidePx
from scabscope.models.bundle import SpikeSettings
from scabscope.nets.attention import Attention, Gate
from scabscope.nets.baselines import BASELINE_BACKBONES, Baseline, baseline
from scabscope.nets.encoders import Backbone, mobilenet, other_backbone
from scabscope.nets.light_unet import LightUNet
from scabscope.nets.segmenter import Segmenter
from scabscope.training.recipe import Recipe, Stage


class UNetStage(Stage):
    """`stride` and `decoder` are the light network's switches; `attention` and `gate` its MobileNetV3's."""

    network: Literal["light"] | Baseline = "light"
    backbone: Backbone | Literal["resnet50", "vgg16", "xception"] = "mobilenetv3"
    stride: Literal[1, 2, 4] = 1
    decoder: Literal["separable", "plain"] = "separable"
    attention: Attention = "ca"
    gate: Gate = "sigmoid"
    pretrained: bool = True

    @model_validator(mode="after")
    def _backbone_fits(self) -> Self:
        if self.backbone not in (get_args(Backbone) if self.network == "light" else BASELINE_BACKBONES):
            raise ValueError(f"the {self.network} network does not take a {self.backbone} backbone")
        return self

    def _unet(self, outputs: int) -> nn.Module:
        if self.network != "light":
            return baseline(self.network, self.backbone, outputs=outputs, pretrained=self.pretrained)
        encoder = (
            mobilenet(attention=self.attention, gate=self.gate, pretrained=self.pretrained)
            if self.backbone == "mobilenetv3"
            else other_backbone(self.backbone, pretrained=self.pretrained)
        )
        return LightUNet(encoder, outputs=outputs, stride=self.stride, plain=self.decoder == "plain")


class SceneStage(UNetStage):
    crop_px: SidePx = 320
    cores: bool = False

    def build(self) -> Segmenter:
        return Segmenter(self._unet(len(CLASS_NAMES) + self.cores), spot_meter=False)


class CloseupStage(UNetStage):
    def build(self) -> Segmenter:
        return Segmenter(self._unet(len(CLASS_NAMES)), spot_meter=True)


class AugmentationConfig(Settings):
    """How far samples stray from the training photos. Real samples are those not composed."""

    composed: Share = 0
    repainted_real: Share = 0
    repainted_composed: Share = 0
    bleached: Share = 0  # of the repainted ones
    other_camera: Share = 0  # of the samples that are neither composed nor repainted; those all are
    # Each photo is also learned with its colours taken back to an ordinary camera's, against forgetting that.
    neutral_copies: bool = False
    drawn_spikes: NonNegativeInt = 0
    backdrops: PositiveInt = 8


class SpikeRecipe(Recipe):
    kind = "spikes"
    settings: SpikeSettings = SpikeSettings()
    variety: AugmentationConfig = AugmentationConfig()
    scene: SceneStage
    closeup: CloseupStage | None = None

    @model_validator(mode="after")
    def _closeup_has_a_size(self) -> Self:
        if (self.closeup is None) != (self.settings.closeup_hw is None):
            raise ValueError("[closeup] and settings.closeup_hw go together")
        return self
