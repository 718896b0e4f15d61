"""The public calls."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from scabscope.core.errors import InputError
from scabscope.evaluation import heads, spikes
from scabscope.evaluation.heads import HeadScores
from scabscope.evaluation.spikes import SpikeScores
from scabscope.formats.inputs import Given
from scabscope.formats.masks import masked_files
from scabscope.formats.splits import SplitFolder
from scabscope.formats.yolo import boxed_files
from scabscope.reports.folder import OutputFolder
from scabscope.reports.grading import Grading
from scabscope.reports.scanning import Scanning
from scabscope.runs import OnProgress, Run
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.openvino_backend import load_head_model, load_spike_model, resolve_precision

PathLike: TypeAlias = str | os.PathLike[str]
Precision: TypeAlias = Literal["auto", "float32"]
Device: TypeAlias = Literal["auto", "cpu", "cuda"]


def _silent(task: str, done: int, total: int) -> None:
    """Show no progress."""


def grade(
    photos: Given | Iterable[Given],
    out: PathLike | None = None,
    *,
    model: PathLike = "spikes",
    masks: bool = False,
    overlays: bool = True,
    precision: Precision = "auto",
    on_progress: OnProgress = _silent,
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
    on_progress: OnProgress = _silent,
) -> Scanning:
    """Find every wheat head in frames taken from above, and which of them are scabbed.

    Inputs, `out` and errors are as in `grade`. `gsd_mm`, the size of a pixel at the heads, replaces
    the search for the scale. `min_score` replaces the model's threshold for counting a head.
    """
    folder = None if out is None else OutputFolder(Path(out), "scan")
    run = Run(frames, folder, on_progress, model, precision)
    return run.scan(gsd_mm=gsd_mm, min_score=min_score, overlays=overlays)


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = _silent) -> tuple[Grading, Scanning]:
    """Draw synthetic spikes and grade them into `out`; draw a canopy and scan it into `out/canopy`."""
    from scabscope.synthetic.demo import write_canopy, write_spikes

    folder, canopy_folder = OutputFolder(Path(out), "demo"), OutputFolder(Path(out, "canopy"), "demo")
    folder.claim()
    canopy_folder.claim()
    photos = write_spikes(folder.path, partial(on_progress, "Drawing spikes"))
    grading = Run(photos, folder, on_progress, "spikes").grade()
    return grading, Run(write_canopy(canopy_folder.path), canopy_folder, on_progress, "heads").scan()


def evaluate(
    model: PathLike, data: PathLike, *, split: str | None = None, precision: Precision = "auto"
) -> SpikeScores | HeadScores:
    """Score a model on labelled photos: on `split`, else on `val`, or on all of a flat folder."""
    bundle = Bundle.open(model)
    for_spikes, chosen = bundle.manifest.settings.kind == "spikes", resolve_precision(precision, bundle)
    folder = SplitFolder(Path(data), needs="masks" if for_spikes else "labels")
    split = split or folder.default("val")
    if for_spikes:
        return spikes.score(load_spike_model(bundle, chosen), masked_files(folder, split))
    (files, labelled), detector = boxed_files(folder, split), load_head_model(bundle, chosen)
    return heads.summarise(heads.compare(detector, files), detector.settings, labelled)


def train_spikes(
    data: PathLike,
    out: PathLike,
    *,
    recipe: PathLike = "default",
    seed: int | None = None,
    steps: int | None = None,
    device: Device = "auto",
    on_progress: OnProgress = _silent,
) -> SpikeScores | None:
    """Train a model on a mask folder into the new folder `out`, or finish a run that stopped there.

    Returns its scores on the `val` split, where there is one.
    """
    with _needing_the_extra():
        from scabscope.training.spikes.recipe import SpikeRecipe
        from scabscope.training.spikes.train import train
    chosen = SpikeRecipe.load(os.fspath(recipe), seed=seed, steps=steps)
    return train(Path(data), Path(out), chosen, device=device, on_step=on_progress)


def train_heads(
    data: PathLike,
    out: PathLike,
    *,
    spikes: PathLike | None = None,
    recipe: PathLike = "default",
    seed: int | None = None,
    steps: int | None = None,
    device: Device = "auto",
    on_progress: OnProgress = _silent,
) -> HeadScores | None:
    """As `train_spikes`, on a YOLO folder. `spikes` is a mask folder of close-ups to simulate scab with."""
    with _needing_the_extra():
        from scabscope.training.heads.recipe import HeadRecipe
        from scabscope.training.heads.train import train
    chosen = HeadRecipe.load(os.fspath(recipe), seed=seed, steps=steps)
    closeups = None if spikes is None else Path(spikes)
    return train(Path(data), Path(out), chosen, spikes=closeups, device=device, on_step=on_progress)


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise InputError(
            f'Training needs {error.name}. In the checkout, run: pip install ".[train]"'
        ) from error
