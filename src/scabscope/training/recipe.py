"""Recipes: everything that decides a training run, as a TOML file."""

import tomllib
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from scabscope.core.errors import InputError
from scabscope.formats.settings import Settings, Share, SidePx
from scabscope.runtime.bundle import SpikeSettings

_BUILT_IN = Path(__file__).parent / "recipes"


class Stage(Settings):
    """One network, and how long it learns."""

    stride: Literal[1, 2, 4] = 1
    attention: Literal["ca", "se"] = "ca"
    gate: Literal["sigmoid", "hard_sigmoid", "hard_swish"] = "sigmoid"
    pretrained: bool = True
    steps: PositiveInt
    batch: int = Field(ge=2)
    learning_rate: PositiveFloat = 1e-3
    weight_decay: float = Field(default=0.02, ge=0)


class SceneStage(Stage):
    crop_px: SidePx = 320
    cores: bool = False


class Variety(Settings):
    """How far samples stray from the training photos. Shares are of all samples."""

    composed: Share = 0
    repainted: Share = 0
    bleached: Share = 0
    other_camera: Share = 0
    drawn_spikes: NonNegativeInt = 0
    backdrops: PositiveInt = 8


class Recipe(Settings):
    seed: NonNegativeInt = 0
    settings: SpikeSettings = SpikeSettings()
    variety: Variety = Variety()
    scene: SceneStage
    closeup: Stage | None = None

    @model_validator(mode="after")
    def _closeup_has_a_size(self) -> Self:
        if (self.closeup is None) != (self.settings.closeup_hw is None):
            raise ValueError("[closeup] and settings.closeup_hw go together")
        return self

    @property
    def stages(self) -> dict[str, Stage]:
        return {"scene": self.scene} | ({"closeup": self.closeup} if self.closeup else {})

    @classmethod
    def load(cls, name: str, *, seed: int | None = None, steps: int | None = None) -> Self:
        """Read a built-in recipe or a file, optionally with another seed or length."""
        built_in = {path.stem: path for path in sorted(_BUILT_IN.glob("*.toml"))}
        try:
            values = tomllib.loads(built_in.get(name, Path(name)).read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise InputError(
                f"There is no recipe {name}. Give a TOML file, or one of: {', '.join(built_in)}."
            ) from error
        except ValueError as error:
            raise InputError(f"{name} is not UTF-8 TOML: {error}") from error
        recipe = cls.checked(values, origin=name)
        values = recipe.model_dump() | ({} if seed is None else {"seed": seed})
        for stage in recipe.stages if steps is not None else ():
            values[stage]["steps"] = steps
        return cls.checked(values, origin=name)
