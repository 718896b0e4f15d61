"""Measure photos and frames."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from scabscope.api.arguments import PathLike, Precision, silent
from scabscope.core.errors import InputError
from scabscope.core.results import Clue
from scabscope.formats.inputs import Given
from scabscope.geo.camera import USUAL_CANOPY_M, Flight
from scabscope.reports.folder import OutputFolder
from scabscope.reports.grading import Grading
from scabscope.reports.scanning import Scanning
from scabscope.runs.measuring import OnProgress, Run

if TYPE_CHECKING:
    from scabscope.runs.plots import Plots


def grade(
    photos: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    layout: PathLike | None = None,
    plot: str | None = None,
    match: Clue = "auto",
    variables: Mapping[str, str] | None = None,
    model: PathLike = "spikes",
    masks: bool = False,
    overlays: bool = True,
    precision: Precision = "auto",
    on_progress: OnProgress = silent,
) -> Grading:
    """Measure the lesion share and grade of every spike in focus.

    `photos` is one or many of: a file, a folder (searched recursively), an RGB array, a PIL image.
    With `out`, tables, pictures and a report are written there too. A photo that cannot be read
    gets a result with status `error`; a call that cannot work at all raises `InputError`.

    With a `layout`, photos are matched to plots and the entries are ranked. `plot` names its column of
    ids, `match` the one clue to go by, and `variables` the traits' names and ids in the exports.
    """
    if masks and out is None:
        raise InputError("Masks are written to a folder. Give `out` too.")
    folder = None if out is None else OutputFolder(Path(out), "grade")
    run = Run(photos, folder, on_progress, model, precision, _plots(layout, plot, match, variables))
    return run.grade(masks=masks, overlays=overlays)


def scan(
    frames: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    layout: PathLike | None = None,
    plot: str | None = None,
    match: Clue = "auto",
    variables: Mapping[str, str] | None = None,
    model: PathLike = "heads",
    plots: PathLike | None = None,
    canopy_m: float = USUAL_CANOPY_M,
    height_m: float | None = None,
    yaw: Literal["gimbal", "flight"] = "gimbal",
    assume_nadir: bool = False,
    gsd_mm: float | None = None,
    min_score: float | None = None,
    overlays: bool = True,
    precision: Precision = "auto",
    on_progress: OnProgress = silent,
) -> Scanning:
    """Find every wheat head in frames taken from above, and which of them are scabbed.

    Inputs, `out`, `layout` and errors are as in `grade`. `gsd_mm`, the size of a pixel at the heads, replaces
    the search for the scale. `min_score` replaces the model's threshold for counting a head.

    Frames with drone tags, and GeoTIFF mosaics, are put on the ground and counted within the boundaries in
    `plots`. `canopy_m` and `height_m` are the heights of the heads and of the camera above the soil.
    """
    folder = None if out is None else OutputFolder(Path(out), "scan")
    flight, field = Flight(canopy_m, height_m, gsd_mm, yaw, assume_nadir), None
    if plots is not None:
        from scabscope.runs.fields import FieldPlots  # brings GDAL, which other runs need not wait for

        field = FieldPlots(Path(plots), None if layout is None else Path(layout), plot, variables or {})
    by_name = None if field else _plots(layout, plot, match, variables)
    run = Run(frames, folder, on_progress, model, precision, by_name, field)
    return run.scan(flight, min_score=min_score, overlays=overlays)


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = silent) -> tuple[Grading, Scanning]:
    """Draw a synthetic trial and grade it into `out`; draw a canopy and scan it into `out/canopy`."""
    from scabscope.synthetic.demo import write_canopy
    from scabscope.synthetic.trial import write_trial

    folder, canopy_folder = OutputFolder(Path(out), "demo"), OutputFolder(Path(out, "canopy"), "demo")
    folder.claim()
    canopy_folder.claim()
    photos = write_trial(folder.path, partial(on_progress, "Drawing spikes"))
    grading = Run(photos, folder, on_progress, "spikes", plots=_plots(folder.path / "layout.csv")).grade()
    return grading, Run(write_canopy(canopy_folder.path), canopy_folder, on_progress, "heads").scan(Flight())


def _plots(
    layout: PathLike | None,
    plot: str | None = None,
    match: Clue = "auto",
    variables: Mapping[str, str] | None = None,
) -> "Plots | None":
    if layout is None:
        if plot or variables or match != "auto":
            raise InputError("Plots are matched to a layout. Give --layout too.")
        return None
    from scabscope.runs.plots import Plots  # brings SciPy, which other runs need not wait for

    return Plots(Path(layout), plot, match, variables)
