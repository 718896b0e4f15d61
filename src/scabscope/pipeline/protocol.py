"""The way from one input to its result, and from all results to a run's answer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.batch import Mapper, OnProgress
from scabscope.core.results import Result
from scabscope.geo.camera import Flight
from scabscope.io.images import Photo, Source
from scabscope.io.tables import Row
from scabscope.pipeline.backend import Backend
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


class Pipeline(Protocol[_Result]):
    """Made from a `RunConfig` and a `Bundle`. `activity` titles the progress bar."""

    command: str
    activity: str
    result_type: Callable[..., _Result]
    correction_type: type[Correction[_Result]]

    def load(self) -> Backend:
        """Load the model. A machine that only hands work out to a cluster does not."""

    def measure(
        self, item: Item, photo: Photo, backend: Backend, mapper: Mapper, on_progress: OnProgress
    ) -> AbstractContextManager[Measured]:
        """Measure an input and apply its correction, or raise `PhotoError`. Threads may call this at once."""

    def collect(
        self, results: Sequence[_Result], summary: RunSummary, layout: "Layout | None"
    ) -> RunResults[_Result]:
        """Add the plots and entries. `layout` is the one that the results' placements refer to."""

    def draft(self, result: _Result) -> Correction[_Result]:
        """The correction that leaves a result as it is."""

    def suspects(self, correction: Any, model: _Result) -> list[Suspect]:
        """What the review page's sheet asks about. Without any, there is no sheet."""
        return []

    def crops(self, path: Path, boxes: Sequence[Sequence[float]]) -> list[Rgb]:
        """A square picture of each of those."""
        return []

    def plot_values(self, results: Sequence[_Result]) -> Row:
        """The cells of `plots.csv` for the results of one plot and day."""

    def restore(self, stored: str, sketch: str) -> _Result:
        """A result from the journal's two columns."""

    def settings(self) -> dict[str, Any]:
        """The options that only this pipeline has, for `run.json`."""

    def path_key(self, name: str, path: Path) -> object:
        """What an input's path puts into its result, so that it is measured again when that changes."""
