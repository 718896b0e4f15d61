"""Measure photos and frames."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from scabscope.api.arguments import PathLike, Precision, silent
from scabscope.core.errors import InputError
from scabscope.formats.inputs import Given
from scabscope.reports.folder import OutputFolder
from scabscope.reports.grading import Grading
from scabscope.reports.scanning import Scanning
from scabscope.runs.measuring import OnProgress, Run


def grade(
    photos: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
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
    """
    if masks and out is None:
        raise InputError("Masks are written to a folder. Give `out` too.")
    folder = None if out is None else OutputFolder(Path(out), "grade")
    return Run(photos, folder, on_progress, model, precision).grade(masks=masks, overlays=overlays)


def scan(
    frames: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    model: PathLike = "heads",
    gsd_mm: float | None = None,
    min_score: float | None = None,
    overlays: bool = True,
    precision: Precision = "auto",
    on_progress: OnProgress = silent,
) -> Scanning:
    """Find every wheat head in frames taken from above, and which of them are scabbed.

    Inputs, `out` and errors are as in `grade`. `gsd_mm`, the size of a pixel at the heads, replaces
    the search for the scale. `min_score` replaces the model's threshold for counting a head.
    """
    folder = None if out is None else OutputFolder(Path(out), "scan")
    run = Run(frames, folder, on_progress, model, precision)
    return run.scan(gsd_mm=gsd_mm, min_score=min_score, overlays=overlays)


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = silent) -> tuple[Grading, Scanning]:
    """Draw synthetic spikes and grade them into `out`; draw a canopy and scan it into `out/canopy`."""
    from scabscope.synthetic.demo import write_canopy, write_spikes

    folder, canopy_folder = OutputFolder(Path(out), "demo"), OutputFolder(Path(out, "canopy"), "demo")
    folder.claim()
    canopy_folder.claim()
    photos = write_spikes(folder.path, partial(on_progress, "Drawing spikes"))
    grading = Run(photos, folder, on_progress, "spikes").grade()
    return grading, Run(write_canopy(canopy_folder.path), canopy_folder, on_progress, "heads").scan()
