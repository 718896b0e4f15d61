"""The way from one input to its result, and from all results to a run's answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.batch import Mapper, OnProgress
from scabscope.core.results import Result
from scabscope.geo.camera import Flight
from scabscope.io.images import Photo, Source
from scabscope.io.tables import Row
from scabscope.models.bundle import Bundle
from scabscope.pipeline.backend import Backend
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.corrections import Correction, Suspect
from scabscope.pipeline.results import RunResults, RunSummary
from scabscope.report.gallery import Offer

if TYPE_CHECKING:
    from scabscope.io.layout import Layout

_Result = TypeVar("_Result", bound=Result)


class Item(NamedTuple):
    """One input to measure."""

    name: str
    source: Source
    flight: Flight
    correction: Correction[Any] | None = None


class Measured(NamedTuple):
    """A result, and its pictures, each drawn only if it is wanted. A mosaic is too large to have `rgb`."""

    result: Result
    rgb: Rgb | None
    overlay: Callable[[], Rgb]
    offers: Iterable[Offer]
    mask: Callable[[], Mask] | None = None


class Words(NamedTuple):
    """What the review page calls an input, a thing found in it, and its main value."""

    input: str
    found: str
    value: str


class Pipeline(ABC, Generic[_Result]):
    """`activity` titles the progress bar. `ways_to_count` are settings that the page offers, by title."""

    command: ClassVar[str]
    activity: ClassVar[str]
    words: ClassVar[Words]
    ways_to_count: ClassVar[Mapping[str, dict[str, Any]]] = {}
    result_type: Callable[..., _Result]
    correction_type: type[Correction[_Result]]

    def __init__(self, config: RunConfig, bundle: Bundle) -> None:
        self._config = config
        self._bundle = bundle

    @abstractmethod
    def load(self) -> Backend:
        """Load the model. A machine that only hands work out to a cluster does not."""

    @abstractmethod
    def measure(
        self, item: Item, photo: Photo, backend: Backend, mapper: Mapper, on_progress: OnProgress
    ) -> AbstractContextManager[Measured]:
        """Measure an input and apply its correction, or raise `PhotoError`. Threads may call this at once."""

    @abstractmethod
    def collect(
        self, results: Sequence[_Result], summary: RunSummary, layout: "Layout | None"
    ) -> RunResults[_Result]:
        """Add the plots and entries. `layout` is the one that the results' placements refer to."""

    @abstractmethod
    def draft(self, result: _Result) -> Correction[_Result]:
        """The correction that leaves a result as it is."""

    def suspects(self, correction: Any, model: _Result) -> list[Suspect]:
        """What the review page's sheet asks about. Without any, there is no sheet."""
        return []

    def crops(self, path: Path, boxes: Sequence[Sequence[float]]) -> list[Rgb]:
        """A square picture of each of those."""
        return []

    @abstractmethod
    def plot_values(self, results: Sequence[_Result]) -> Row:
        """The cells of `plots.csv` for the results of one plot and day."""

    @abstractmethod
    def restore(self, stored: str, sketch: str) -> _Result:
        """A result from the journal's two columns."""

    @abstractmethod
    def settings(self) -> dict[str, Any]:
        """The options that only this pipeline has, for `run.json`."""

    def path_key(self, name: str, path: Path) -> object:
        """What an input's path puts into its result, so that it is measured again when that changes."""
        return None
