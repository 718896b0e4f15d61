"""What a spike recipe holds."""

from typing import Self

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from scabscope.io.settings import Settings, Share, SidePx
from scabscope.models.bundle import SpikeSettings
from scabscope.nets.build import UNetConfig
from scabscope.training.recipe import Recipe, Stage


class UNetStage(Stage, UNetConfig):
    """With `consistency`, each sample is seen twice, and this weighs how far the two answers differ."""

    consistency: NonNegativeFloat = 0
    # The last layer learns this much faster. At a trained network's rate, a new output would stay at 0.
    output_rate_factor: PositiveFloat = 1

    @model_validator(mode="after")
    def _has_a_last_layer(self) -> Self:
        if self.network != "light" and self.output_rate_factor != 1:
            raise ValueError("output_rate_factor is for the light U-Net")
        return self


class SceneStage(UNetStage):
    crop_px: SidePx = 320


class AugmentationConfig(Settings):
    """How far samples stray from the training photos. Real samples are those not composed."""

    composed: Share = 0
    repainted_real: Share = 0
    repainted_composed: Share = 0
    bleached: Share = 0  # of the repainted ones
    # Of the real spikes, where photos of other kinds are given.
    others: Share = 0.25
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
    closeup: UNetStage | None = None

    @model_validator(mode="after")
    def _closeup_has_a_size(self) -> Self:
        if (self.closeup is None) != (self.settings.closeup_hw is None):
            raise ValueError("[closeup] and settings.closeup_hw go together")
        return self
