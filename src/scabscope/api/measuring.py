"""Measure photos and frames."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal, cast

from scabscope.api.arguments import PathLike, Precision, RunOn, silent
from scabscope.core.errors import InputError
from scabscope.core.results import MatchBy
from scabscope.geo.camera import USUAL_CANOPY_M, Flight
from scabscope.heads.tables import Scanning
from scabscope.io.inputs import Given
from scabscope.run.config import RunConfig
from scabscope.run.folder import OutputFolder
from scabscope.run.folder_run import FolderRun
from scabscope.run.jobs import OnProgress
from scabscope.run.places import absolute
from scabscope.run.recovery import recover_record
from scabscope.run.run import Run
from scabscope.run.scope import Scope
from scabscope.spikes.tables import Grading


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
    model: PathLike = "spikes",
    masks: bool = False,
    overlays: bool = True,
    precision: Precision = "auto",
    device: RunOn = "cpu",
    prune: bool = False,
    cluster: str | None = None,
    on_progress: OnProgress = silent,
) -> Grading:
    """Measure the lesion share and grade of every spike in focus.

    `photos` is one or many of: a file, a folder (searched recursively), an RGB array, a PIL image.
    With `out`, tables, pictures and a report are written there too. That folder accumulates: photos that it
    has are not measured again, and the results and the layout of earlier calls stay, unless `prune` is set.
    A photo that cannot be read gets a result with status `error`; a call that cannot work at all
    raises `InputError`.

    With a `layout`, photos are matched to plots and the entries are ranked. `plot` and `entry` name its
    columns and `sheet` its sheet, `match` the one clue to go by, and `variables` the traits' names and ids in
    the exports. `cluster` is the address of a Dask scheduler.
    """
    if masks and out is None:
        raise InputError("Masks are written to a folder. Give `out` too.")
    chosen = {"layout": layout, "plot": plot, "match": match, "overlays": overlays, "precision": precision}
    task = _task("spikes", model, variables, masks=masks, entry=entry, sheet=sheet, device=device, **chosen)
    return cast(Grading, _run(task, photos, out, prune, cluster, on_progress))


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
    chosen = {"plots": plots, "layout": layout, "plot": plot, "match": match, "overlays": overlays}
    task = _task(
        "heads",
        model,
        variables,
        entry=entry,
        sheet=sheet,
        flight=flight,
        min_score=min_score,
        precision=precision,
        device=device,
        **chosen,
    )
    return cast(Scanning, _run(task, frames, out, prune, cluster, on_progress))


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = silent) -> tuple[Grading, Scanning]:
    """Draw and measure wheat: close-ups in `out`, a flight in `out/canopy`, and rows in `out/rows`.

    Returns the first two.
    """
    from scabscope.synthetic.demo import write_flight, write_rows, write_trial

    folder, canopy_folder = OutputFolder(Path(out), "demo"), OutputFolder(Path(out, "canopy"), "demo")
    rows_folder = OutputFolder(Path(out, "rows"), "demo")
    with folder.claimed(), canopy_folder.claimed(), rows_folder.claimed():
        rows = write_rows(rows_folder.path)
        photos = write_trial(folder.path, partial(on_progress, "Drawing spikes"))
        frames = write_flight(canopy_folder.path)
    graded = FolderRun(_task("spikes", "spikes", layout=folder.path / "layout.csv"), folder)
    grading = graded.add(photos, on_progress, prune=True)
    scanning = FolderRun(_task("heads", "heads"), canopy_folder).add(frames, on_progress, prune=True)
    nursery = _task("heads", "heads", layout=rows_folder.path / "layout.csv")
    FolderRun(nursery, rows_folder).add(rows, on_progress, prune=True)
    return cast(Grading, grading), cast(Scanning, scanning)


def _run(
    task: RunConfig,
    given: Given | Iterable[Given],
    out: PathLike | None,
    prune: bool,
    cluster: str | None,
    on_progress: OnProgress,
) -> Grading | Scanning:
    if out is None:
        return Run(task, None, cluster).in_memory(given, on_progress)
    recover_record(absolute(out), needs_no_tables=prune or bool(task.tables))
    folder = OutputFolder(Path(out), task.command)
    if not prune:
        task = Scope.read(absolute(out)).with_tables(task)
    return FolderRun(task, folder, cluster).add(given, on_progress, prune=prune)


def _task(kind: str, model: PathLike, variables: Mapping[str, str] | None = None, **chosen: Any) -> RunConfig:
    # A path called `spikes` is not the shipped model of that name.
    named = model if isinstance(model, str) else os.path.abspath(model)  # noqa: PTH100
    values = {"kind": kind, "model": named, "variables": tuple((variables or {}).items())}
    return RunConfig.checked(values | chosen, origin="The call")
