"""What a person has said is right for one photo, and how it is stored: as a LabelMe file."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar

import numpy as np
from pydantic import ConfigDict, Field

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.core.results import Result
from scabscope.imaging.warp import apply
from scabscope.io.annotations.labelme import read_labelme
from scabscope.io.annotations.names import LabelClass, meanings_of
from scabscope.io.annotations.shapes import Shape
from scabscope.io.faults import explaining
from scabscope.io.fingerprints import turned_size
from scabscope.io.images import upright_shares
from scabscope.io.settings import Settings

FORMAT_VERSION = 1
_WITHOUT_COPY = "without_photo"
ClassifiedShapes: TypeAlias = Sequence[tuple[Shape, LabelClass]]
_Result = TypeVar("_Result", bound=Result)
_Pixels = Annotated[float, Field(ge=-1e5, le=1e6)]


class Edit(Settings):
    """`revision` is that of the state which the person saw in `tab`.

    Points are pixels of the upright original. `calls` say for each head of a sheet whether it is scabbed.
    """

    model_config = ConfigDict(defer_build=False)  # FastAPI needs it built

    revision: str
    tab: str = Field(default="", max_length=64)
    action: Literal[
        "lesion", "healthy", "background", "add", "split", "drop", "score", "smut", "count",
        "switch", "box", "delete", "call",
        "accept", "undo", "reset",
    ]  # fmt: skip
    points: Annotated[list[tuple[_Pixels, _Pixels]], Field(max_length=5000)] = []  # noqa: RUF012
    radius: float = Field(default=20, gt=0, le=5000)
    snap: bool = True
    spike: int = 0
    value: float | None = Field(default=None, ge=0, le=100)
    calls: dict[int, bool] = {}  # noqa: RUF012

    @property
    def points_xy(self) -> Floats:
        if not self.points:
            raise InputError(f"{self.action} needs points.")
        return np.array(self.points)


class Suspect(NamedTuple):
    """A head for the sheet. `doubt` runs from 0 to 1. It has a `plot` only where boundaries give it one."""

    number: int
    xyxy: list[float]
    is_scabbed: bool
    doubt: float
    is_checked: bool
    plot: str | None


@dataclass(frozen=True, eq=False)
class Correction(ABC, Generic[_Result]):
    """It stands on its own, whatever a model finds. It is `unchanged` where the person only accepted.

    A mosaic is too large to be kept beside its correction, and so that has no copy.
    """

    size_wh: tuple[int, int]
    unchanged: bool
    has_copy: bool = field(default=True, kw_only=True)

    @property
    def review(self) -> str:
        return "accepted" if self.unchanged else "corrected"

    def accepted(self) -> Self:
        """Once a person has seen the whole photo."""
        return self

    @abstractmethod
    def applied_to(self, model: _Result) -> _Result:
        """The correction in place of what the model found, with the model's values beside it."""

    @abstractmethod
    def edited(self, edit: Edit, model: _Result, picture: Callable[[], Rgb], networks: Any) -> Self:
        """After one change on the review page. `picture` reads the photo at a reduced size."""

    @abstractmethod
    def view(self, result: _Result) -> dict[str, Any]:
        """What the review page draws of the result that this correction gives."""

    @abstractmethod
    def turned(self, orientation: int) -> Self:
        """For the same photo under another EXIF orientation."""

    def encoded(self, photo_name: str) -> bytes:
        shapes, extras = self._to_labelme()
        content = {
            "version": "5.5.0",
            "flags": {},
            "shapes": [{"flags": {}, **shape} for shape in shapes],
            "imagePath": photo_name,
            "imageData": None,
            "imageWidth": self.size_wh[0],
            "imageHeight": self.size_wh[1],
            "scabscope": {"format_version": FORMAT_VERSION, "unchanged": self.unchanged, **extras},
        }
        # Without its photo it must not pass for a label file, or training would ask for that photo.
        return json.dumps(content if self.has_copy else {_WITHOUT_COPY: content}).encode()

    @classmethod
    def decoded(cls, content: bytes, origin: Path) -> Self:
        """Also of a file that has since been edited in LabelMe."""
        with explaining(origin, "as a correction"):
            stored = json.loads(content)
            values = stored.get(_WITHOUT_COPY, stored)
            extras = values.get("scabscope", {})
            annotation = read_labelme(origin, values)
            if extras.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
                raise InputError(f"{origin} was written by a newer scabscope. Upgrade to use it.")
            shapes = [shape for shape in annotation.shapes if shape.has_area]
            classes = meanings_of({shape.name: origin for shape in shapes}, {}, in_masks=False)
            classified = [(shape, classes[shape.name]) for shape in shapes]
            correction = cls._from_labelme(
                annotation.size_wh, bool(extras.get("unchanged")), classified, extras
            )
            return replace(correction, has_copy=values is stored)

    @abstractmethod
    def _to_labelme(self) -> tuple[Iterable[dict[str, Any]], dict[str, Any]]:
        """LabelMe's shapes, and the extras that it has no place for."""

    @classmethod
    @abstractmethod
    def _from_labelme(
        cls, size_wh: tuple[int, int], unchanged: bool, shapes: ClassifiedShapes, extras: Mapping[str, Any]
    ) -> Self: ...

    def _turned_box(self, xyxy: Iterable[float], orientation: int) -> list[float]:
        shares = np.reshape(list(xyxy), (2, 2)) / self.size_wh
        corners = apply(upright_shares(orientation), shares) * turned_size(self.size_wh, orientation)
        return [*corners.min(axis=0), *corners.max(axis=0)]
