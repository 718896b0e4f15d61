"""What a person has said is right for one photo, and how it is stored: as a LabelMe file."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, Self, TypeAlias, TypeVar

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
ClassifiedShapes: TypeAlias = Sequence[tuple[Shape, LabelClass]]
_Result = TypeVar("_Result", bound=Result)
_Pixels = Annotated[float, Field(ge=-1e5, le=1e6)]


class Edit(Settings):
    """`revision` is that of the state which the person saw. Points are pixels of the upright original."""

    model_config = ConfigDict(defer_build=False)  # FastAPI needs it built

    revision: str
    action: Literal[
        "lesion", "healthy", "background", "add", "split", "drop", "score",
        "switch", "box", "delete",
        "accept", "undo", "reset",
    ]  # fmt: skip
    points: Annotated[list[tuple[_Pixels, _Pixels]], Field(max_length=5000)] = []  # noqa: RUF012
    radius: float = Field(default=20, gt=0, le=5000)
    snap: bool = True
    spike: int = 0
    value: float | None = Field(default=None, ge=0, le=100)

    @property
    def points_xy(self) -> Floats:
        if not self.points:
            raise InputError(f"{self.action} needs points.")
        return np.array(self.points)


@dataclass(frozen=True, eq=False)
class Correction(ABC, Generic[_Result]):
    """It stands on its own, whatever a model finds. It is `unchanged` where the person only accepted."""

    size_wh: tuple[int, int]
    unchanged: bool

    @property
    def review(self) -> str:
        return "accepted" if self.unchanged else "corrected"

    @abstractmethod
    def applied_to(self, model: _Result) -> _Result:
        """The correction in place of what the model found, with the model's values beside it."""

    @abstractmethod
    def edited(self, edit: Edit, model: _Result, picture: Callable[[], Rgb]) -> Self:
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
        return json.dumps(content).encode()

    @classmethod
    def decoded(cls, content: bytes, origin: Path) -> Self:
        """Also of a file that has since been edited in LabelMe."""
        with explaining(origin, "as a correction"):
            values = json.loads(content)
            extras = values.get("scabscope", {})
            annotation = read_labelme(origin, values)
            if extras.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
                raise InputError(f"{origin} was written by a newer scabscope. Upgrade to use it.")
            shapes = [shape for shape in annotation.shapes if shape.has_area]
            classes = meanings_of({shape.name: origin for shape in shapes}, {}, in_masks=False)
            classified = [(shape, classes[shape.name]) for shape in shapes]
            return cls._from_labelme(annotation.size_wh, bool(extras.get("unchanged")), classified, extras)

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
