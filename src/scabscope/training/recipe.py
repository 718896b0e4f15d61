"""Recipes: everything that decides a training run, as a TOML file."""

import math
import tomllib
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, field_validator, model_validator

from scabscope.core.errors import InputError
from scabscope.io.settings import Settings, Share

_BUILT_IN = Path(__file__).parent / "recipes"
_LENGTHS = ("steps", "epochs")


class Stage(Settings):
    """How long and how fast one network learns."""

    steps: PositiveInt | None = None
    # In place of `steps`. An epoch has a sample for each training photo, or for each crop of the frames.
    epochs: PositiveInt | None = None
    batch: int = Field(ge=2)
    optimizer: Literal["adamw", "sgd"] = "adamw"
    momentum: float = Field(default=0.9, gt=0, lt=1)  # of SGD
    learning_rate: PositiveFloat = 1e-3
    weight_decay: float = Field(default=0.02, ge=0)
    # Few photos from one camera would pull the statistics of batch norm away from every other camera.
    freeze_norms: bool = False
    # The share of the starting weights in the result, against forgetting (WiSE-FT, Wortsman et al., 2022).
    keep_start: Share = 0

    @model_validator(mode="after")
    def _has_one_length(self) -> Self:
        if (self.steps is None) == (self.epochs is None):
            raise ValueError("a stage needs either steps or epochs")
        return self

    def total_steps(self, epoch_size: int) -> int:
        return self.steps or math.ceil((self.epochs or 0) * epoch_size / self.batch)


class Recipe(Settings):
    kind: ClassVar[str]
    seed: NonNegativeInt = 0

    @field_validator("*", mode="before")
    @classmethod
    def _false_for_no_table(cls, value: object) -> object:
        """Also where there was none to take away, as in fine-tuning a model that had no teacher."""
        return None if value is False else value

    @property
    def stages(self) -> dict[str, Stage]:
        """The networks to train, in order."""
        return {name: value for name, value in self if isinstance(value, Stage)}

    @classmethod
    def built_in(cls) -> dict[str, dict[str, Any]]:
        """A file each for the main recipes, and a table each for the rows of the papers' studies."""
        files = {path.stem: read_toml(path) for path in sorted((_BUILT_IN / cls.kind).glob("*.toml"))}
        rows = files.pop("studies")
        return files | {name: {"extends": "paper"} | row for name, row in rows.items()}

    @classmethod
    def load(
        cls,
        name: str,
        *,
        seed: int | None = None,
        steps: int | None = None,
        base: dict[str, Any] | None = None,
    ) -> Self:
        """Read a built-in recipe or a file, optionally with another seed or length.

        A recipe for fine-tuning says only what differs from `base`, the recipe of the model it starts from.
        """
        recipe = cls.checked(_overlaid(base or {}, cls._values(name), only_stages_of=base), origin=name)
        changes: dict[str, Any] = {stage: {"steps": steps} for stage in recipe.stages if steps is not None}
        return recipe.changed(changes if seed is None else changes | {"seed": seed})

    def changed(self, changes: dict[str, Any]) -> Self:
        return self.checked(_overlaid(self.model_dump(), changes), origin="The recipe")

    @classmethod
    def _values(cls, name: str) -> dict[str, Any]:
        built_in = cls.built_in()
        listed = ", ".join(built_in)
        if name not in built_in and not Path(name).is_file():
            raise InputError(f"There is no recipe {name}. Give a TOML file, or one of: {listed}.")
        values = built_in[name] if name in built_in else read_toml(Path(name))
        if (parent := values.pop("extends", None)) is None:
            return values
        if not isinstance(parent, str) or parent not in built_in:
            raise InputError(f"{name} can extend one of {listed}, but not {parent}.")
        return _overlaid(cls._values(parent), values)


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{path} is not UTF-8 TOML: {error}") from error


def _overlaid(
    base: dict[str, Any], changes: dict[str, Any], *, only_stages_of: dict[str, Any] | None = None
) -> dict[str, Any]:
    """TOML has no null, so `false` in place of a table takes that table away."""
    values = dict(base)
    if _has_length(changes):
        values |= dict.fromkeys(_LENGTHS)
    for key, value in changes.items():
        if only_stages_of and _has_length(value) and not only_stages_of.get(key):
            continue
        if isinstance(base.get(key), dict) and isinstance(value, dict | bool):
            value = _overlaid(base[key], value) if isinstance(value, dict) else value or None
        values[key] = value
    return values


def _has_length(table: object) -> bool:
    return isinstance(table, dict) and not table.keys().isdisjoint(_LENGTHS)


def no_imagenet_weights(error: OSError) -> InputError:
    return InputError(
        f"The ImageNet weights could not be fetched ({error}). "
        "Connect once, or set pretrained = false in the recipe."
    )
