"""`scan`, as the runner and the review page see it."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import asdict, replace
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.batch import Mapper, OnProgress, usable_cores
from scabscope.core.boxes import centres, partners
from scabscope.core.errors import InputError
from scabscope.heads.corrections import HeadCorrection
from scabscope.heads.detection import Box
from scabscope.heads.draw import boxed, crop, offers
from scabscope.heads.maps.georeference import georeferenced
from scabscope.heads.result import FrameResult
from scabscope.heads.scanner import Scanner
from scabscope.heads.tables import Scanning
from scabscope.io.codec import from_json
from scabscope.io.flight import Tags
from scabscope.io.images import Photo, is_tiff
from scabscope.io.metadata import date_taken, nearby_path
from scabscope.io.tables import Row
from scabscope.models.bundle import Bundle, HeadSettings
from scabscope.models.openvino_backend import load_head_model
from scabscope.pipeline.backend import Backend, load_backend
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.corrections import Suspect
from scabscope.pipeline.protocol import Item, Measured, Pipeline, Words
from scabscope.pipeline.results import RunSummary

if TYPE_CHECKING:
    from scabscope.heads.maps.fields import Field
    from scabscope.io.layout import Layout
    from scabscope.io.mosaics import Mosaic

# A mosaic keeps every core busy by itself, and two would need twice the memory.
_ONE_MOSAIC = Lock()
_CROP_PX = 288
# A healthy head is doubtful from this share of the scab threshold.
_DOUBTFUL = 0.5


class HeadPipeline(Pipeline[FrameResult]):
    """GDAL, pandas and SciPy are imported only by the runs that need them, since each is slow to load."""

    command = "scan"
    activity = "Scanning"
    words = Words("frame", "head", "incidence")
    result_type = FrameResult
    correction_type = HeadCorrection

    def __init__(self, config: RunConfig, bundle: Bundle) -> None:
        if config.one_spike:
            raise InputError("--one-spike is for close-ups of spikes, not for frames of a canopy.")
        super().__init__(config, bundle)

    def load(self) -> Backend:
        config = self._config
        backend = load_backend(config, self._bundle, load_head_model)
        # A frame takes hundreds of megabytes, so few are open at a time, and their windows share the cores.
        max_inputs = 2 + usable_cores() // (8 if config.device == "cpu" else 2)
        scanner = Scanner(backend.model, config.flight.gsd_mm, config.min_score)
        return backend._replace(model=scanner, max_inputs=max_inputs)

    @contextmanager
    def measure(
        self, item: Item, photo: Photo, backend: Backend, mapper: Mapper, on_progress: OnProgress
    ) -> Iterator[Measured]:
        scanner = replace(backend.model, gsd_mm=item.flight.gsd_mm, mapper=mapper)
        with _opened_mosaic(photo.path) as mosaic:
            if photo.path and mosaic:
                from scabscope.heads.mosaic import MosaicScan

                with _ONE_MOSAIC:
                    scan = MosaicScan(mosaic, scanner)
                    # A mosaic's own time is that of its stitching. Only its path tells when it was flown.
                    date = self.path_key(item.name, photo.path)
                    result = scan.scan(item.name, date, partial(on_progress, f"Reading {item.name}"))
                    if item.correction and (ground := result.ground):
                        result = item.correction.applied_to(result)
                        heads = mosaic.on_ground(centres(result.boxes.xyxy))
                        result = replace(result, ground=replace(ground, heads=heads))
                    yield Measured(
                        result,
                        None,
                        partial(boxed, scan.overview, result),
                        offers(result, scan.window, for_plots=True),
                    )
                return
        yield _measure_frame(item, photo, scanner, for_plots=bool(self._config.layout))

    def collect(
        self, results: Sequence[FrameResult], summary: RunSummary, layout: "Layout | None"
    ) -> Scanning:
        scanning = Scanning(tuple(results), summary)
        if self._field or any(result.ground for result in results):
            from scabscope.heads.maps.results import SurveyResults, counted_by_plot

            mapped = SurveyResults.of(results)
            if self._field:
                nursery, plot_of = self._field.counted(mapped.surveys)
                if unmapped := sum(not (result.ground or result.error) for result in results):
                    note = (
                        f"Frames that are not mapped, and so in no plot: {unmapped:,}. frames.csv says why."
                    )
                    nursery = replace(nursery, notes=(*nursery.notes, note))
                mapped = replace(mapped, boundaries=self._field.boundaries, plot_of=plot_of)
                return replace(scanning, nursery=nursery, mapped=mapped)
            scanning = replace(scanning, mapped=mapped)
            results = counted_by_plot(results)
        if layout is None:
            return scanning
        from scabscope.heads.plots import SCANNED
        from scabscope.trials.nursery import Nursery

        return replace(
            scanning, nursery=Nursery.of(layout, {frame.name: frame for frame in results}, SCANNED)
        )

    def draft(self, result: FrameResult) -> HeadCorrection:
        calls = result.scab_calls
        unchecked = self._is_suspect(calls, result.boxes.scab_score)
        has_copy = not (result.ground and result.ground.is_mosaic)
        return HeadCorrection(
            result.size_wh or (0, 0), True, result.boxes.xyxy, calls, unchecked, has_copy=has_copy
        )

    def suspects(self, correction: HeadCorrection, model: FrameResult) -> list[Suspect]:
        """Heads that the person or the model calls scabbed, and healthy ones that came close."""
        has_own_boxes = np.array_equal(correction.xyxy, model.boxes.xyxy)
        partner = (
            np.arange(len(model.boxes)) if has_own_boxes else partners(correction.xyxy, model.boxes.xyxy)
        )
        scores = np.append(model.boxes.scab_score, 1)[partner]
        chosen = np.flatnonzero(self._is_suspect(correction.calls, scores) | correction.unchecked)
        threshold = self._scab_threshold
        doubts = 1 - np.abs(np.nan_to_num(scores) - threshold) / max(threshold, 1 - threshold)
        stored_xyxy = correction.stored_xyxy
        plots = dict[int, str]()
        if self._field and model.ground:
            import shapely

            points = shapely.points(np.vstack([model.ground.heads, (np.nan, np.nan)])[partner[chosen]])
            names = list(self._field.boundaries)
            within = shapely.STRtree(list(self._field.boundaries.values())).query(points, "within")
            plots = {chosen[head]: names[plot] for head, plot in within.T}
        return [
            Suspect(
                number=index,
                xyxy=stored_xyxy[index].tolist(),
                is_scabbed=bool(correction.calls[index] == 1),
                doubt=float(doubts[index]),
                is_checked=not correction.unchecked[index],
                plot=plots.get(index),
            )
            for index in chosen.tolist()
        ]

    def crops(self, path: Path, boxes: Sequence[Sequence[float]]) -> list[Rgb]:
        with _opened_mosaic(path) as mosaic:
            if mosaic:
                return [
                    crop(lambda box: mosaic.read(box)[0], mosaic.size_wh, xyxy, _CROP_PX)
                    for xyxy in np.array(boxes)
                ]
        photo = Photo(path)
        window_of = partial(_window, photo.pixels())
        return [crop(window_of, photo.size_wh, xyxy, _CROP_PX) for xyxy in np.array(boxes)]

    def plot_values(self, results: Sequence[FrameResult]) -> Row:
        from scabscope.heads.maps.results import counted_by_plot
        from scabscope.heads.plots import SCANNED

        return SCANNED.cells(counted_by_plot(results))

    def restore(self, stored: str, sketch: str) -> FrameResult:
        result: FrameResult = from_json(stored, FrameResult)
        return result

    def settings(self) -> dict[str, Any]:
        min_score = {"min_score": self._config.min_score} if self._config.min_score else {}
        return asdict(self._config.flight) | min_score

    def path_key(self, name: str, path: Path) -> datetime.date | None:
        return date_taken(Tags(), nearby_path(name, path))

    @property
    def _scab_threshold(self) -> float:
        settings = self._bundle.manifest.settings
        assert isinstance(settings, HeadSettings)
        return settings.scab_threshold

    def _is_suspect(self, calls: Floats, scab_scores: Floats) -> Mask:
        is_suspect: Mask = (calls == 1) | ((calls == 0) & (scab_scores >= _DOUBTFUL * self._scab_threshold))
        return is_suspect

    @cached_property
    def _field(self) -> "Field | None":
        config = self._config
        if config.plots is None:
            return None
        from scabscope.heads.maps.fields import Field
        from scabscope.io.boundaries import Boundaries

        layout = config.read_layout()
        return Field.of(Boundaries.read(config.plots), layout, config.plot, config.entry)


def _measure_frame(item: Item, photo: Photo, scanner: Scanner, *, for_plots: bool) -> Measured:
    found, rgb = scanner.scan(item.name, photo)
    date = date_taken(photo.tags, nearby_path(item.name, photo.path))
    result = georeferenced(found, rgb, photo.tags, item.flight, date)
    if item.correction:
        corrected = georeferenced(item.correction.applied_to(found), rgb, photo.tags, item.flight, date)
        result = replace(corrected, model=result)
    return Measured(
        result, rgb, partial(boxed, rgb, result), offers(result, partial(_window, rgb), for_plots=for_plots)
    )


def _window(rgb: Rgb, box: Box) -> Rgb:
    return rgb[box[1] : box[3], box[0] : box[2]]


def _opened_mosaic(path: Path | None) -> "AbstractContextManager[Mosaic | None]":
    if not (path and path.is_file() and is_tiff(path)):
        return nullcontext()
    from scabscope.io.mosaics import opened_mosaic

    return opened_mosaic(path)
