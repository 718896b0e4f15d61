"""What a spike recipe holds."""

from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from scabscope.core.labels import CLASS_NAMES
from scabscope.formats.settings import Settings, Share, SidePx
from scabscope.nets.light_unet import Encoder, LightUNet
from scabscope.nets.segmenter import Segmenter
from scabscope.runtime.bundle import SpikeSettings
from scabscope.training.recipe import Recipe, Stage


class UNetStage(Stage):
    stride: Literal[1, 2, 4] = 1
    attention: Literal["ca", "se"] = "ca"
    gate: Literal["sigmoid", "hard_sigmoid", "hard_swish"] = "sigmoid"
    pretrained: bool = True

    def _unet(self, outputs: int) -> LightUNet:
        encoder = Encoder(attention=self.attention, gate=self.gate, pretrained=self.pretrained)
        return LightUNet(encoder, outputs=outputs, stride=self.stride)


class SceneStage(UNetStage):
    crop_px: SidePx = 320
    cores: bool = False

    def build(self) -> Segmenter:
        return Segmenter(self._unet(len(CLASS_NAMES) + self.cores), spot_meter=False)


class CloseupStage(UNetStage):
    def build(self) -> Segmenter:
        return Segmenter(self._unet(len(CLASS_NAMES)), spot_meter=True)


class Variety(Settings):
    """How far samples stray from the training photos. Real samples are those not composed."""

    composed: Share = 0
    repainted_real: Share = 0
    repainted_composed: Share = 0
    bleached: Share = 0  # of the repainted ones
    other_camera: Share = 0  # of the samples that are neither composed nor repainted; those all are
    drawn_spikes: NonNegativeInt = 0
    backdrops: PositiveInt = 8


class SpikeRecipe(Recipe):
    kind = "spikes"
    settings: SpikeSettings = SpikeSettings()
    variety: Variety = Variety()
    scene: SceneStage
    closeup: CloseupStage | None = None

    @model_validator(mode="after")
    def _closeup_has_a_size(self) -> Self:
        if (self.closeup is None) != (self.settings.closeup_hw is None):
            raise ValueError("[closeup] and settings.closeup_hw go together")
        return self
