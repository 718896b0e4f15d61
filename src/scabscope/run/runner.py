"""The runner: inputs through a pipeline, on this machine's threads or on a cluster."""

import os
import uuid
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from threading import Event, Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from scabscope.core.batch import Mapper, OnProgress, run_batch, silent
from scabscope.core.errors import InputError, PhotoError
from scabscope.core.results import Result
from scabscope.heads.pipeline import HeadPipeline
from scabscope.io.fingerprints import fingerprint
from scabscope.io.images import Photo, Source, jpeg
from scabscope.io.inputs import Given, Inputs, find_inputs, listed
from scabscope.io.masks import write_mask
from scabscope.io.metadata import PhotoMetadata
from scabscope.models.bundle import Bundle
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.protocol import Item, Measured, Pipeline
from scabscope.pipeline.results import RunResults, RunSummary, copies_among
from scabscope.report.gallery import Card, Galleries
from scabscope.report.page import picture_name
from scabscope.run.choices import layout_of
from scabscope.run.cluster import on_cluster
from scabscope.run.folder import is_output, picture_path
from scabscope.spikes.pipeline import SpikePipeline

if TYPE_CHECKING:
    from scabscope.io.layout import Layout
    from scabscope.trials.matching import Matcher

PIPELINES: dict[str, type[Pipeline[Any]]] = {"spikes": SpikePipeline, "heads": HeadPipeline}
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".geojson", ".json", ".gpkg")
_SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg", ".qmd")
_LOADING = Lock()


class Outcome(NamedTuple):
    """`pictures` have been written into the output folder."""

    result: Result
    metadata: PhotoMetadata
    pictures: Sequence[str] = ()
    cards: Sequence[Card] = ()


class Runner:
    """Pictures go into `out`, if there is one. `cluster` is the address of a Dask scheduler."""

    def __init__(self, config: RunConfig, out: Path | None = None, cluster: str | None = None) -> None:
        self.config = config.anchored()
        self.bundle = Bundle.open(config.model)
        self.bundle.expect(config.kind)
        self.pipeline = PIPELINES[config.kind](config, self.bundle)
        self.matcher = _matcher(config)
        self._out = out
        self._cluster = cluster
        self._backend = None if cluster else self.pipeline.load()
        self.precision = self._backend.precision if self._backend else config.precision

    @property
    def networks(self) -> Any:
        """The loaded model."""
        assert self._backend
        return self._backend.model

    def check(self) -> None:
        """Refuse options, a layout or boundaries that cannot be used, before any photo is measured."""
        config = self.config
        if config.sheet and not config.layout:
            raise InputError("--sheet names a sheet of the layout. Give --layout too.")
        if config.tables:
            self.variables()
            self.collect([], RunSummary())
        elif (
            config.plot
            or config.entry
            or config.variables
            or config.point_inoculated
            or config.match != "auto"
        ):
            raise InputError("Plots are matched to a layout. Give --layout too.")

    def variables(self) -> dict[str, str]:
        """What the exports call each trait."""
        if not self.config.tables:
            return {}
        from scabscope.trials.exports import variables_with

        return variables_with(dict(self.config.variables), is_greenhouse=self.config.point_inoculated)

    def find(self, given: Sequence[Given]) -> Inputs:
        return find_inputs(given, is_output=self._is_no_photo)

    def run(self, given: Given | Iterable[Given], on_progress: OnProgress) -> RunResults[Any]:
        """A whole run that keeps nothing."""
        self.check()
        inputs = self.find(listed(given))
        sources = inputs.photos
        items = (Item(name, source, self.config.flight) for name, source in sources.items())
        results = []
        for outcome in self.measure(items, on_progress):
            results.append(self.placed(outcome.result, sources[outcome.result.name], outcome.metadata))
            on_progress(self.pipeline.activity, len(results), len(sources))
        pictures = {result.name: fingerprint(sources[result.name]) for result in results if not result.error}
        return self.collect(results, RunSummary(inputs.passed_over, copies_among(pictures)))

    def run_one(self, given: Given) -> Any:
        """The result of one photo."""
        if isinstance(given, str | os.PathLike) and Path(given).is_dir():
            raise InputError(
                f"{given} is a folder. Give one photo, or call scabscope.{self.pipeline.command}."
            )
        ((name, source),) = self.find([given]).photos.items()
        (outcome,) = self.measure([Item(name, source, self.config.flight)], silent)
        return outcome.result

    def measure(
        self, items: Iterable[Item], on_progress: OnProgress, galleries: Galleries | None = None
    ) -> Iterator[Outcome]:
        """In the order of the items. `on_progress` hears of the parts of a long one."""
        if self._backend is None:
            yield from self._measure_on_cluster(items)
            return
        stopping = Event()

        def on_part(task: str, done: int, total: int) -> None:
            """A mosaic takes minutes, which Ctrl-C must not wait for."""
            if stopping.is_set():
                raise CancelledError
            on_progress(task, done, total)

        workers = self._backend.max_inputs or self._backend.threads
        with ThreadPoolExecutor(self._backend.threads) as windows:
            job = partial(
                self._outcome, galleries=galleries or Galleries(), mapper=windows.map, on_part=on_part
            )
            yield from run_batch(job, items, workers=workers, on_stop=stopping.set)

    def placed(self, result: Result, source: Source | None, metadata: PhotoMetadata) -> Result:
        if not self.matcher:
            return result
        path = source if isinstance(source, Path) else None
        return replace(result, placement=self.matcher.place(result.name, path, metadata))

    def collect(self, results: Sequence[Result], summary: RunSummary) -> RunResults[Any]:
        """After a review, each plot has the model's own values beside the corrected ones."""
        layout = self.matcher.layout if self.matcher else _typed_layout(results)
        collected = self.pipeline.collect(results, summary, layout)
        if not (collected.nursery and collected.reviewed):
            return collected
        unreviewed = [replace(result.model or result, placement=result.placement) for result in results]
        model = self.pipeline.collect(unreviewed, summary, layout)
        return replace(collected, nursery=collected.nursery.beside(model.nursery))

    def _outcome(self, item: Item, galleries: Galleries, mapper: Mapper, on_part: OnProgress) -> Outcome:
        """A photo that cannot be measured becomes a result with its error."""
        assert self._backend
        photo = Photo(item.source, self._backend.decoder)
        try:
            with self.pipeline.measure(item, photo, self._backend, mapper, on_part) as measured:
                pictures = self._write_pictures(item.name, measured)
                cards = list(galleries.drawn(item.name, measured.offers)) if self._out else []
            if measured.rgb is None:
                metadata = PhotoMetadata(searched=True)
            elif self.matcher:
                metadata = self.matcher.clues(item.name, photo, measured.rgb)
            else:
                metadata = PhotoMetadata.of(photo.tags)
        except PhotoError as error:
            return Outcome(self.pipeline.result_type(item.name, error=str(error)), PhotoMetadata())
        return Outcome(measured.result, metadata, pictures, cards)

    def _write_pictures(self, name: str, measured: Measured) -> list[str]:
        pictures = []
        if self._out and self.config.overlays:
            pictures.append(picture_name("overlays", name, ".jpg"))
            picture_path(self._out, pictures[-1]).write_bytes(jpeg(measured.overlay()))
        if self._out and measured.mask:
            pictures.append(picture_name("masks", name, ".png"))
            write_mask(picture_path(self._out, pictures[-1]), measured.mask())
        return pictures

    def _measure_on_cluster(self, items: Iterable[Item]) -> Iterator[Outcome]:
        assert self._cluster
        # A worker has another working folder.
        sent = (
            item._replace(source=item.source.absolute()) if isinstance(item.source, Path) else item
            for item in items
        )
        with on_cluster(self._cluster) as (executor, workers):
            job = partial(_on_worker, self.config, self._out, uuid.uuid4().hex)
            yield from run_batch(job, sent, workers=workers, executor=executor)

    def _is_no_photo(self, path: Path) -> bool:
        """A layout, or the files of a shapefile, may lie among the photos."""
        if path.suffix.casefold() in (*_TABLE_SUFFIXES, *_SHAPEFILE_SUFFIXES):
            stem = Path(os.path.realpath(path)).with_suffix("")
            if any(stem == table.resolve().with_suffix("") for table in self.config.tables):
                return True
        return is_output(path)


def _typed_layout(results: Sequence[Result]) -> "Layout | None":
    plots = dict.fromkeys(result.placement.plot for result in results if result.placement)
    return layout_of(named) if (named := sorted(filter(None, plots))) else None


def _matcher(config: RunConfig) -> "Matcher | None":
    if not config.matches_photos or (layout := config.read_layout()) is None:
        return None
    from scabscope.trials.matching import Matcher

    return Matcher(layout, config.match)


def _on_worker(config: RunConfig, out: Path | None, run_id: str, item: Item) -> Outcome:
    with _LOADING:
        runner = _worker_runner(config, out, run_id)
    return runner._outcome(item, Galleries(), map, silent)


@lru_cache(maxsize=2)
def _worker_runner(config: RunConfig, out: Path | None, _run_id: str) -> Runner:
    """A cluster's worker loads the model and the layout once for each run."""
    return Runner(config, out)
