"""Measure photos and frames."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal, cast

from scabscope.api.arguments import PathLike, Precision, RunOn
from scabscope.core.batch import OnProgress, silent
from scabscope.core.errors import InputError
from scabscope.core.results import MatchBy
from scabscope.geo.camera import USUAL_CANOPY_M, Flight
from scabscope.heads.result import FrameResult
from scabscope.heads.tables import Scanning
from scabscope.io.inputs import Given
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.results import RunResults
from scabscope.run.folder import OutputFolder
from scabscope.run.runner import Runner
from scabscope.run.store import ResultStore
from scabscope.spikes.result import PhotoResult
from scabscope.spikes.tables import Grading


class SpikeGrader:
    """A spike model that is loaded once, to grade photo after photo. Threads may share it."""

    def __init__(
        self,
        model: PathLike = "spikes",
        *,
        one_spike: bool = False,
        precision: Precision = "auto",
        device: RunOn = "cpu",
    ) -> None:
        config = _config("spikes", model, one_spike=one_spike, precision=precision, device=device)
        self._runner = Runner(config)

    def grade(self, photo: Given) -> PhotoResult:
        """`photo` is a file, an RGB array or a PIL image. One that cannot be read gets the status `error`."""
        return cast(PhotoResult, self._runner.run_one(photo))


class HeadScanner:
    """A head model that is loaded once, to scan frame after frame. The options are those of `scan`."""

    def __init__(
        self,
        model: PathLike = "heads",
        *,
        gsd_mm: float | None = None,
        min_score: float | None = None,
        precision: Precision = "auto",
        device: RunOn = "cpu",
    ) -> None:
        flight = Flight(gsd_mm=gsd_mm)
        config = _config(
            "heads", model, flight=flight, min_score=min_score, precision=precision, device=device
        )
        self._runner = Runner(config)

    def scan(self, frame: Given) -> FrameResult:
        """`frame` is a file, an RGB array or a PIL image. One that cannot be read gets the status `error`."""
        return cast(FrameResult, self._runner.run_one(frame))


def grade(
    photos: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    layout: PathLike | None = None,
    plot: str | None = None,
    entry: str | None = None,
    sheet: str | None = None,
    match: MatchBy = "auto",
    variables: Mapping[str, str] | None = None,
    point_inoculated: bool = False,
    one_spike: bool = False,
    model: PathLike = "spikes",
    masks: bool = False,
    overlays: bool = True,
    precision: Precision = "auto",
    device: RunOn = "cpu",
    prune: bool = False,
    cluster: str | None = None,
    on_progress: OnProgress = silent,
) -> Grading:
    """Measure every spike in focus, or with `one_spike` only the subject of each photo.

    `photos` is one or many of: a file, a folder (searched recursively), an RGB array, a PIL image.
    With `out`, tables, pictures and a report are written there too. That folder accumulates: photos that it
    has are not measured again, and the results and the layout of earlier calls stay, unless `prune` is set.
    A photo that cannot be read gets a result with status `error`; a call that cannot work at all
    raises `InputError`.

    With a `layout`, photos are matched to plots and the entries are ranked. `plot` and `entry` name its
    columns and `sheet` its sheet, `match` the one source of plot ids to go by, and `variables` the traits'
    names and ids in the exports. `point_inoculated` leaves a greenhouse test's escapes out of the ranking.
    `cluster` is the address of a Dask scheduler.
    """
    if masks and out is None:
        raise InputError("Masks are written to a folder. Give `out` too.")
    matching = {"layout": layout, "plot": plot, "entry": entry, "sheet": sheet, "match": match}
    options = {"masks": masks, "overlays": overlays, "precision": precision, "device": device}
    greenhouse = {"point_inoculated": point_inoculated, "one_spike": one_spike}
    config = _config("spikes", model, variables, **greenhouse, **matching, **options)
    return cast(Grading, _run(config, photos, out, prune, cluster, on_progress))


def scan(
    frames: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    plots: PathLike | None = None,
    layout: PathLike | None = None,
    plot: str | None = None,
    entry: str | None = None,
    sheet: str | None = None,
    match: MatchBy = "auto",
    variables: Mapping[str, str] | None = None,
    canopy_m: float = USUAL_CANOPY_M,
    height_m: float | None = None,
    yaw: Literal["gimbal", "flight"] = "gimbal",
    assume_nadir: bool = False,
    gsd_mm: float | None = None,
    min_score: float | None = None,
    model: PathLike = "heads",
    overlays: bool = True,
    precision: Precision = "auto",
    device: RunOn = "cpu",
    prune: bool = False,
    cluster: str | None = None,
    on_progress: OnProgress = silent,
) -> Scanning:
    """Find every wheat head in photos of rows or frames from a drone, and measure the scab on each.

    Inputs, `out`, `layout` and errors are as in `grade`. `gsd_mm`, the size of a pixel at the heads, replaces
    the search for the scale. `min_score` replaces the model's threshold for counting a head.

    Frames with drone tags, and GeoTIFF mosaics, are put on the ground and counted within the boundaries in
    `plots`. `canopy_m` and `height_m` are the heights of the heads and of the camera above the soil.
    """
    flight = Flight(canopy_m, height_m, gsd_mm, yaw, assume_nadir)
    matching = {
        "plots": plots,
        "layout": layout,
        "plot": plot,
        "entry": entry,
        "sheet": sheet,
        "match": match,
    }
    options = {"min_score": min_score, "overlays": overlays, "precision": precision, "device": device}
    config = _config("heads", model, variables, flight=flight, **matching, **options)
    return cast(Scanning, _run(config, frames, out, prune, cluster, on_progress))


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = silent) -> tuple[Grading, Scanning]:
    """Draw and measure wheat: close-ups in `out`, a flight in `out/canopy`, and rows in `out/rows`.

    Returns the first two.
    """
    from scabscope.synthetic.demo import write_flight, write_rows, write_trial

    folder = OutputFolder(Path(out), "demo")
    canopy_folder = OutputFolder(Path(out, "canopy"), "demo")
    rows_folder = OutputFolder(Path(out, "rows"), "demo")
    with folder.claimed(), canopy_folder.claimed(), rows_folder.claimed():
        rows = write_rows(rows_folder.path)
        photos = write_trial(folder.path, partial(on_progress, "Drawing spikes"))
        frames = write_flight(canopy_folder.path)

    def measured(kind: str, given: Given | Iterable[Given], into: OutputFolder, layout: Path | None) -> Any:
        return ResultStore(_config(kind, kind, layout=layout), into).add(given, on_progress, prune=True)

    grading = measured("spikes", photos, folder, folder.path / "layout.csv")
    scanning = measured("heads", frames, canopy_folder, None)
    measured("heads", rows, rows_folder, rows_folder.path / "layout.csv")
    return grading, scanning


def _run(
    config: RunConfig,
    given: Given | Iterable[Given],
    out: PathLike | None,
    prune: bool,
    cluster: str | None,
    on_progress: OnProgress,
) -> RunResults[Any]:
    if out is None:
        return Runner(config, cluster=cluster).run(given, on_progress)
    return ResultStore.open(config, Path(out), cluster, prune=prune).add(given, on_progress, prune=prune)


def _config(
    kind: str, model: PathLike, variables: Mapping[str, str] | None = None, **options: Any
) -> RunConfig:
    # A path called `spikes` is not the shipped model of that name.
    named = model if isinstance(model, str) else os.path.abspath(model)  # noqa: PTH100
    values = {"kind": kind, "model": named, "variables": tuple((variables or {}).items())}
    return RunConfig.checked(values | options, origin="The call")
