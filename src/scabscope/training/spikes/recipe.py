"""What a spike recipe holds."""

from typing import Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from scabscope.io.settings import Settings, Share, SidePx
from scabscope.models.bundle import SpikeSettings
from scabscope.nets.build import SceneConfig, UNetConfig
from scabscope.training.recipe import Recipe, Stage


class SceneStage(Stage, SceneConfig):
    crop_px: SidePx = 320


class CloseupStage(Stage, UNetConfig):
    pass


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
