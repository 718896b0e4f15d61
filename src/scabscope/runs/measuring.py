"""A whole run: inputs through a model on the batch runner, and into an output folder."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from scabscope.core.arrays import Rgb
from scabscope.core.errors import PhotoError
from scabscope.core.frames import FrameResult
from scabscope.core.results import PhotoResult
from scabscope.formats.images import Photo, Source
from scabscope.formats.inputs import Given, find_inputs
from scabscope.geo.camera import Flight
from scabscope.pipelines.batch import run_batch
from scabscope.pipelines.frames import Scanner
from scabscope.pipelines.spikes import measure
from scabscope.reports.folder import OutputFolder, is_output
from scabscope.reports.grade_output import GradeOutput
from scabscope.reports.grading import Grading
from scabscope.reports.scan_output import ScanOutput
from scabscope.reports.scanning import Scanning
from scabscope.runs.frames import FrameJob
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.cores import usable_cores
from scabscope.runtime.openvino_backend import load_head_model, load_spike_model, resolve_precision

if TYPE_CHECKING:
    from scabscope.runs.fields import FieldPlots
    from scabscope.runs.plots import Plots

# What is being done, how much of it is done, and how much there is.
OnProgress: TypeAlias = Callable[[str, int, int], None]
_Result = TypeVar("_Result", PhotoResult, FrameResult)
_TABLE_SUFFIXES = (
    *(".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".geojson", ".json", ".gpkg"),
    *(".shp", ".shx", ".dbf", ".prj", ".cpg", ".qmd"),
)


def begin(
    folder: OutputFolder, bundle: Bundle, precision: str, originals: Iterable[Path], **chosen: object
) -> OutputFolder:
    settings = {**bundle.manifest.settings.model_dump(), "precision": precision, **chosen}
    folder.claim(
        originals, model={"name": bundle.folder.resolve().name, "sha256": bundle.sha256}, settings=settings
    )
    return folder


class Run:
    """Checks all that can be checked before anything is written."""

    def __init__(
        self,
        given: Given | Iterable[Given],
        folder: OutputFolder | None,
        on_progress: OnProgress,
        model: str | os.PathLike[str],
        precision: str = "auto",
        plots: "Plots | None" = None,
        field: "FieldPlots | None" = None,
    ) -> None:
        self._tables = [*(plots.paths if plots else ()), *(field.paths if field else ())]
        # A layout or a shapefile may lie among the photos.
        stems = {path.absolute().with_suffix("") for path in self._tables}

        def is_no_photo(path: Path) -> bool:
            is_table = path.suffix.casefold() in _TABLE_SUFFIXES and path.absolute().with_suffix("") in stems
            return is_table or is_output(path)

        self._inputs, self._bundle = find_inputs(given, is_output=is_no_photo), Bundle.open(model)
        self._precision = resolve_precision(precision, self._bundle)
        self._folder, self._on_progress, self._plots, self._field = folder, on_progress, plots, field

    def grade(self, *, masks: bool = False, overlays: bool = True) -> Grading:
        model = load_spike_model(self._bundle, self._precision)
        output = self._folder and GradeOutput(self._begin(self._folder, masks=masks, overlays=overlays))

        def graded(name: str, photo: Photo) -> tuple[PhotoResult, Rgb]:
            measured = measure(photo, model)
            if output:
                output.add(name, measured)
            return PhotoResult(name, measured.spikes), measured.rgb

        results = self._each("Grading", graded, PhotoResult)
        grading = Grading(
            results, tuple(self._inputs.passed_over), self._plots.graded(results) if self._plots else None
        )
        if output:
            output.finish(grading)
        return grading

    def scan(
        self,
        flight: Flight,
        *,
        min_score: float | None = None,
        overlays: bool = True,
    ) -> Scanning:
        # A frame takes hundreds of megabytes, so few are open at a time, and their windows share the cores.
        with ThreadPoolExecutor(usable_cores()) as pool:
            scanner = Scanner(
                load_head_model(self._bundle, self._precision), flight.gsd_mm, min_score, pool.map
            )
            chosen = asdict(flight) | {"overlays": overlays} | ({"min_score": min_score} if min_score else {})
            output = ScanOutput(self._begin(self._folder, **chosen)) if self._folder else None
            job = FrameJob(scanner, flight, output, self._on_progress)
            results = self._each("Scanning", job, FrameResult, workers=2 + usable_cores() // 8)
        scanning = Scanning(results, tuple(self._inputs.passed_over))
        if (field := self._field) or any(result.ground for result in results):
            from scabscope.reports.mapped import Mapped  # brings GDAL, which other runs need not wait for

            scanning = field.applied(scanning) if field else replace(scanning, mapped=Mapped.of(results))
        if self._plots:
            scanning = replace(scanning, nursery=self._plots.scanned(results))
        if output:
            output.finish(scanning)
        return scanning

    def _begin(self, folder: OutputFolder, **chosen: Any) -> OutputFolder:
        for plots in filter(None, (self._plots, self._field)):
            chosen |= plots.settings
        return begin(folder, self._bundle, self._precision, [*self._inputs.paths, *self._tables], **chosen)

    def _each(
        self,
        task: str,
        job: Callable[[str, Photo], tuple[_Result, Rgb | None]],
        kind: type[_Result],
        workers: int | None = None,
    ) -> tuple[_Result, ...]:
        """A photo that cannot be measured becomes a result with its error, and the rest go on."""

        def guarded(named: tuple[str, Source]) -> _Result:
            name, photo = named[0], Photo(named[1])
            try:
                result, rgb = job(name, photo)
            except PhotoError as error:
                result, rgb = kind(name, error=str(error)), None
            return (
                replace(result, placement=self._plots.matcher.place(name, photo, rgb))
                if self._plots
                else result
            )

        results = []
        for result in run_batch(guarded, self._inputs.photos.items(), workers=workers):
            results.append(result)
            self._on_progress(task, len(results), len(self._inputs.photos))
        return tuple(results)
