"""The public calls."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Literal, TypeAlias

from scabscope.core.errors import InputError, PhotoError
from scabscope.core.results import PhotoResult
from scabscope.evaluation.spikes import SpikeScores, score
from scabscope.formats.images import Photo, Source
from scabscope.formats.inputs import Given, find_inputs
from scabscope.formats.masks import masked_files
from scabscope.formats.splits import SplitFolder
from scabscope.pipelines.batch import run_batch
from scabscope.pipelines.spikes import measure
from scabscope.reports.folder import OutputFolder, is_output
from scabscope.reports.grading import Grading
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.model import SpikeModel
from scabscope.runtime.openvino_backend import load_spike_model, resolve_precision

PathLike: TypeAlias = str | os.PathLike[str]
Precision: TypeAlias = Literal["auto", "float32"]
# What is being done, how much of it is done, and how much there is.
OnProgress: TypeAlias = Callable[[str, int, int], None]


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
    return _grade(photos, folder, model, precision, on_progress, masks=masks, overlays=overlays)


def demo(out: PathLike = "scabscope-demo", *, on_progress: OnProgress = _silent) -> Grading:
    """Draw synthetic photos into `out/photos`, their true lesion areas into `truth.csv`, and grade them."""
    from scabscope.synthetic.demo import write_demo

    folder = OutputFolder(Path(out), "demo")
    folder.begin()
    photos = write_demo(folder.path, partial(on_progress, "Drawing"))
    return _grade(photos, folder, "spikes", "auto", on_progress, masks=False, overlays=True)


def evaluate(
    model: PathLike, data: PathLike, *, split: str | None = None, precision: Precision = "auto"
) -> SpikeScores:
    """Score a model on a mask folder: on `split`, or else on `val`, or on all of a folder without splits."""
    folder = SplitFolder(Path(data), needs="masks")
    files = masked_files(folder, split or folder.default("val"))
    return score(load_spike_model(Bundle.open(model), resolve_precision(precision)), files)


def train_spikes(
    data: PathLike,
    out: PathLike,
    *,
    recipe: PathLike = "default",
    seed: int | None = None,
    steps: int | None = None,
    device: Literal["auto", "cpu", "cuda"] = "auto",
    on_progress: OnProgress = _silent,
) -> SpikeScores | None:
    """Train a model on a mask folder into the new folder `out`, or finish a run that stopped there.

    Returns its scores on the `val` split, where there is one.
    """
    try:
        from scabscope.training.spikes.recipe import SpikeRecipe
        from scabscope.training.spikes.train import train
    except ModuleNotFoundError as error:
        raise InputError(
            f'Training needs {error.name}. In the scabscope checkout, run: pip install ".[train]"'
        ) from error
    chosen = SpikeRecipe.load(os.fspath(recipe), seed=seed, steps=steps)
    return train(Path(data), Path(out), chosen, device=device, on_step=on_progress)


def _grade(
    photos: Given | Iterable[Given],
    folder: OutputFolder | None,
    model: PathLike,
    precision: str,
    on_progress: OnProgress,
    **pictures: bool,
) -> Grading:
    inputs, bundle = find_inputs(photos, is_output=is_output), Bundle.open(model)
    precision = resolve_precision(precision)
    spike_model = load_spike_model(bundle, precision)
    if folder:
        folder.begin(
            (source for source in inputs.photos.values() if isinstance(source, Path)),
            model={"name": bundle.folder.resolve().name, "sha256": bundle.sha256},
            settings={**pictures, "precision": precision, **bundle.manifest.settings.model_dump()},
        )
    results = []
    for result in run_batch(partial(_grade_one, spike_model, folder), inputs.photos.items()):
        results.append(result)
        on_progress("Grading", len(results), len(inputs.photos))
    grading = Grading(tuple(results), tuple(inputs.passed_over))
    if folder:
        folder.finish(grading)
    return grading


def _grade_one(model: SpikeModel, folder: OutputFolder | None, named: tuple[str, Source]) -> PhotoResult:
    name, source = named
    try:
        measured = measure(Photo(source), model)
    except PhotoError as error:
        return PhotoResult(name, error=str(error))
    if folder:
        folder.add(name, measured)
    return PhotoResult(name, measured.spikes)
