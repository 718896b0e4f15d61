"""What a head recipe holds."""

from typing import Any, Literal

from pydantic import NonNegativeFloat, model_validator

from scabscope.io.settings import Settings, Share, SidePx
from scabscope.models.bundle import HeadSettings
from scabscope.nets.build import DetectorConfig
from scabscope.training.recipe import Recipe, Stage


class DetectorStage(Stage, DetectorConfig):
    pass


class LesionStage(Stage):
    """`closeups` is the share of views that show a spike, and `painted` that of outlined heads made sick."""

    closeups: Share = 0.4
    painted: Share = 0.45


class Distillation(Settings):
    """Weights of the two terms that follow the teacher (section 2.6)."""

    features: NonNegativeFloat = 1
    responses: NonNegativeFloat = 1
    # "boxes" are those of scab, or those of all heads where the detector only counts heads.
    features_at: Literal["boxes", "everywhere"] = "boxes"


class AugmentationConfig(Settings):
    """Without `mosaic`, samples are the paper's overlapping crops, turned and mirrored."""

    crop_px: SidePx = 416
    mosaic: bool = False
    # YOLOv5's own mosaic: the share of samples that join four pieces, each from a camera of its own.
    four_pieces: Share = 0
    other_camera: Share = 0
    any_colours: Share = 0
    simulate_scab: bool = False


class HeadRecipe(Recipe):
    kind = "heads"
    settings: HeadSettings = HeadSettings()
    variety: AugmentationConfig = AugmentationConfig()
    distillation: Distillation = Distillation()
    teacher: DetectorStage | None = None
    detector: DetectorStage
    lesions: LesionStage | None = None

    @model_validator(mode="before")
    @classmethod
    def _of_bundle_format_1(cls, values: Any) -> Any:
        """Its recipes name a last stage of the detector's training, which does not change the network."""
        return {name: value for name, value in values.items() if name != "hard_cases"}
