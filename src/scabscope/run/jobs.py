"""What is done with one input, on this machine or on a worker of a cluster."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from scabscope.core.arrays import Rgb
from scabscope.core.corrections import Correction
from scabscope.core.errors import PhotoError
from scabscope.geo.camera import Flight
from scabscope.heads.corrections import corrected_frame, corrected_photo
from scabscope.heads.detection import Box, Mapper
from scabscope.heads.draw import boxed
from scabscope.heads.maps.georeference import mapped
from scabscope.heads.result import FrameResult
from scabscope.heads.row_guard import refuse_row
from scabscope.heads.scanner import Scanner
from scabscope.io.images import Photo, Source, is_tiff, jpeg
from scabscope.io.masks import write_mask
from scabscope.io.metadata import PhotoMetadata, date_taken, nearby_path
from scabscope.models.bundle import Bundle
from scabscope.models.loaded import HeadModel, SpikeModel
from scabscope.models.openvino_backend import load_head_model, resolve_precision
from scabscope.report.gallery import Card, Galleries, Offer
from scabscope.report.grade_output import spike_offers
from scabscope.report.page import picture_name
from scabscope.report.scan_output import frame_offers
from scabscope.run.backends import load_backend
from scabscope.run.config import RunConfig
from scabscope.run.folder import picture_path
from scabscope.spikes.draw import overlay
from scabscope.spikes.measurement import Sketch
from scabscope.spikes.result import PhotoResult
from scabscope.spikes.segmentation import measure

if TYPE_CHECKING:
    from scabscope.trials.matching import Matcher

Result: TypeAlias = PhotoResult | FrameResult
# What is being done, how much of it is done, and how much there is.
OnProgress: TypeAlias = Callable[[str, int, int], None]
# A mosaic keeps every core busy by itself, and two would need twice the memory.
_ONE_MOSAIC = Lock()


class Item(NamedTuple):
    name: str
    source: Source
    flight: Flight
    correction: Correction | None = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """`pictures` have been written into the output folder. `sketch` has the spikes as the model drew them."""

    result: Result
    clues: PhotoMetadata | None = None
    pictures: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    sketch: Sketch | None = None


class Job:
    """Threads may call it at the same time."""

    def __init__(self, task: RunConfig, bundle: Bundle, out: Path | None, matcher: "Matcher | None") -> None:
        self._task, self._out, self._matcher = task, out, matcher
        self.backend = load_backend(task, bundle)
        if isinstance(model := self.backend.model, HeadModel):
            self._scanner = Scanner(model, task.flight.gsd_mm, task.min_score)

    def __call__(
        self,
        item: Item,
        galleries: Galleries,
        mapper: Mapper = map,
        on_progress: OnProgress = lambda *_: None,
    ) -> Outcome:
        """A photo that cannot be measured becomes a result with its error."""
        photo, model = Photo(item.source, self.backend.decoder), self.backend.model
        try:
            if isinstance(model, SpikeModel):
                outcome, rgb = self._graded(item, photo, model, galleries)
            elif found := self._as_mosaic(item, photo, galleries, mapper, on_progress):
                return replace(found, clues=PhotoMetadata(searched=True))
            else:
                outcome, rgb = self._scanned(item, photo, galleries, mapper)
            return replace(
                outcome,
                clues=self._matcher.clues(item.name, photo, rgb)
                if self._matcher
                else PhotoMetadata.of(photo.tags),
            )
        except PhotoError as error:
            kind = PhotoResult if isinstance(model, SpikeModel) else FrameResult
            return Outcome(kind(item.name, error=str(error)), PhotoMetadata())

    def _graded(
        self, item: Item, photo: Photo, model: SpikeModel, galleries: Galleries
    ) -> tuple[Outcome, Rgb]:
        measured = measure(photo, model)
        if not item.correction:
            refuse_row(measured, _shipped_head_model)
        result, sketch = PhotoResult(item.name, measured.spikes), measured.sketch() if self._out else None
        if item.correction:
            result = corrected_photo(result, item.correction)
            measured = measured.redrawn(result.spikes, item.correction.counted_spikes)
        outcome = self._shown(
            result, item.name, partial(overlay, measured), spike_offers(measured), galleries
        )
        if self._out and self._task.masks:
            mask = picture_name("masks", item.name, ".png")
            write_mask(picture_path(self._out, mask), measured.classes())
            outcome = replace(outcome, pictures=(*outcome.pictures, mask))
        return replace(outcome, sketch=sketch), measured.rgb

    def _scanned(self, item: Item, photo: Photo, galleries: Galleries, mapper: Mapper) -> tuple[Outcome, Rgb]:
        found, rgb = self._scanner_for(item, mapper).scan(item.name, photo)
        date = date_taken(photo.tags, nearby_path(item.name, photo.path))
        result = mapped(found, rgb, photo.tags, item.flight, date)
        if item.correction:
            corrected = mapped(corrected_frame(found, item.correction), rgb, photo.tags, item.flight, date)
            result = replace(corrected, model=result)

        def window_of(box: Box) -> Rgb:
            return rgb[box[1] : box[3], box[0] : box[2]]

        return self._shown(
            result, item.name, partial(boxed, rgb, result), frame_offers(result, window_of), galleries
        ), rgb

    def _as_mosaic(
        self, item: Item, photo: Photo, galleries: Galleries, mapper: Mapper, on_progress: OnProgress
    ) -> Outcome | None:
        if not (photo.path and photo.path.is_file() and is_tiff(photo.path)):
            return None
        # These bring GDAL, which other runs need not wait for.
        from scabscope.heads.mosaic import MosaicScan
        from scabscope.io.mosaics import opened_mosaic

        with _ONE_MOSAIC, opened_mosaic(photo.path) as mosaic:
            if mosaic is None:
                return None
            # A mosaic's own time is that of its stitching, so only its path can tell when it was flown.
            name = item.name
            date = date_taken(photo.tags, nearby_path(name, photo.path))
            scan = MosaicScan(mosaic, self._scanner_for(item, mapper))
            result = scan.scan(name, date, partial(on_progress, f"Reading {name}"))
            draw = partial(boxed, scan.overview, result)
            return self._shown(result, name, draw, frame_offers(result, scan.window), galleries)

    def _scanner_for(self, item: Item, mapper: Mapper) -> Scanner:
        return replace(self._scanner, gsd_mm=item.flight.gsd_mm, mapper=mapper)

    def _shown(
        self,
        result: Result,
        name: str,
        draw: Callable[[], Rgb],
        offers: Iterable[Offer],
        galleries: Galleries,
    ) -> Outcome:
        if self._out is None:
            return Outcome(result)
        pictures = (picture_name("overlays", name, ".jpg"),) * self._task.overlays
        for picture in pictures:
            picture_path(self._out, picture).write_bytes(jpeg(draw()))
        return Outcome(result, None, pictures, tuple(galleries.drawn(name, offers)))


@cache
def _shipped_head_model() -> HeadModel:
    bundle = Bundle.open("heads")
    return load_head_model(bundle, resolve_precision("auto", bundle))


def matcher_for(task: RunConfig) -> "Matcher | None":
    if not (task.layout and task.matches_photos):
        return None
    from scabscope.io.layout import Layout
    from scabscope.trials.matching import Matcher

    return Matcher(
        Layout.read(task.layout, task.plot, entry_column=task.entry, sheet_name=task.sheet), task.match
    )


_PREPARING = Lock()


def perform(task: RunConfig, out: Path | None, run_id: str, item: Item) -> Outcome:
    """A cluster's worker loads the model and the layout once for each run."""
    with _PREPARING:
        job = _prepared(task, out, run_id)
    return job(item, Galleries())


@lru_cache(maxsize=2)
def _prepared(task: RunConfig, out: Path | None, _run_id: str) -> Job:
    return Job(task, Bundle.open(task.model), out, matcher_for(task))
