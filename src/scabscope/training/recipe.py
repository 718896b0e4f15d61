"""Recipes: everything that decides a training run, as a TOML file."""

import tomllib
from pathlib import Path
from typing import ClassVar, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from scabscope.core.errors import InputError
from scabscope.formats.settings import Settings

_BUILT_IN = Path(__file__).parent / "recipes"


class Stage(Settings):
    """How long and how fast one network learns."""

    steps: PositiveInt
    batch: int = Field(ge=2)
    learning_rate: PositiveFloat = 1e-3
    weight_decay: float = Field(default=0.02, ge=0)


class Recipe(Settings):
    kind: ClassVar[str]
    seed: NonNegativeInt = 0

    @property
    def stages(self) -> dict[str, Stage]:
        """The networks to train, in order."""
        return {name: value for name, value in self if isinstance(value, Stage)}

    @classmethod
    def load(cls, name: str, *, seed: int | None = None, steps: int | None = None) -> Self:
        """Read a built-in recipe or a file, optionally with another seed or length."""
        built_in = {path.stem: path for path in sorted((_BUILT_IN / cls.kind).glob("*.toml"))}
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
