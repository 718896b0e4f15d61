"""What a head recipe holds."""

from typing import Literal

from pydantic import NonNegativeFloat

from scabscope.formats.settings import Settings, Share, SidePx
from scabscope.nets.lwsdnet.design import Design
from scabscope.runtime.bundle import HeadSettings
from scabscope.training.recipe import Recipe, Stage


class DetectorStage(Stage):
    design: Design = Design()


class Distillation(Settings):
    """Weights of the two terms that follow the teacher (section 2.6)."""

    features: NonNegativeFloat = 1
    responses: NonNegativeFloat = 1
    features_at: Literal["boxes", "everywhere"] = "boxes"


class Variety(Settings):
    """Without `mosaic`, samples are the paper's overlapping crops, turned and mirrored."""

    crop_px: SidePx = 416
    mosaic: bool = False
    other_camera: Share = 0
    simulate_scab: bool = False


class HeadRecipe(Recipe):
    kind = "heads"
    settings: HeadSettings = HeadSettings()
    variety: Variety = Variety()
    distillation: Distillation = Distillation()
    teacher: DetectorStage | None = None
    detector: DetectorStage
    # The detector goes on without its teacher, among soil and dry leaves and with fainter scab.
    hard_cases: Stage | None = None
