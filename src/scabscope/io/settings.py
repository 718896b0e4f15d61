"""Frozen settings that refuse unknown keys and bad values."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from scabscope.core.errors import InputError

# The encoder halves its input five times.
SidePx = Annotated[int, Field(ge=32, le=4096, multiple_of=32)]
Share = Annotated[float, Field(ge=0, le=1)]
_S = TypeVar("_S", bound="Settings")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def checked(cls: type[_S], values: object, *, origin: object) -> _S:
        """Build from parsed JSON or TOML; an error names `origin` and each faulty key."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise InputError(f"{origin} is not valid. {'; '.join(faults)}.") from error
