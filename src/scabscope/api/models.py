"""Train, score and export models, and run the papers' studies."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack, cast

from scabscope.api.arguments import Device, PathLike, Precision
from scabscope.core.batch import OnProgress, silent
from scabscope.core.errors import InputError, require_extra
from scabscope.evaluation.bundles import Scores, score_bundle
from scabscope.evaluation.report import write_evaluation
from scabscope.heads.metrics import HeadScores
from scabscope.io.annotations.dataset import Kind, open_dataset
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import resolve_precision
from scabscope.run.corrections import Corrections
from scabscope.run.folder import OutputFolder, described, read_run
from scabscope.spikes.metrics import SpikeScores

if TYPE_CHECKING:
    from scabscope.training.studies import Study

_HOLDOUT = 0.2


def evaluate(
    model: PathLike,
    data: PathLike,
    out: PathLike | None = None,
    *,
    split: str | None = None,
    classes: Mapping[str, str] | None = None,
    precision: Precision = "auto",
    on_summary: Callable[[str], None] = silent,
) -> SpikeScores | HeadScores:
    """Score a model on labelled photos: on `split`, else on `val`, or on all where nothing is split.

    With `out`, a report with the worst cases is written there. `on_summary` is told what was left out.
    """
    bundle = Bundle.open(model)
    folder = None if out is None else OutputFolder(Path(out), "evaluate")
    dataset = open_dataset(_labels_in(data), bundle.manifest.settings.kind, classes)
    chosen = resolve_precision(precision, bundle)
    files = dataset.to_score(split)
    for line in dataset.omissions:
        on_summary(line)
    scores, wrongness = score_bundle(bundle, chosen, files, dataset.classes)
    if folder:
        originals = [path for file in dataset.files for path in file.paths]
        with folder.claimed(originals, **described(bundle, chosen, overlays=True)):
            write_evaluation(folder, bundle, chosen, files, scores, wrongness, dataset.omissions)
    return scores


class TrainingOptions(TypedDict, total=False):
    """`start_from` is a model to fine-tune. Of data without a `val`, the share `holdout` is held out.

    `others` holds photos without outlines, in folders named no_spike, healthy, ripe and smut.
    """

    start_from: PathLike | None
    others: PathLike | None
    recipe: PathLike | None
    classes: Mapping[str, str] | None
    holdout: float
    split_by: str | None
    seed: int | None
    steps: int | None
    device: Device
    dry_run: bool
    on_progress: OnProgress
    on_summary: Callable[[str], None]


def train_spikes(
    data: PathLike,
    out: PathLike,
    *,
    canopies: PathLike | None = None,
    spikelets: PathLike | None = None,
    **options: Unpack[TrainingOptions],
) -> SpikeScores | None:
    """Train a model on outlined spikes into the new folder `out`, or finish a run that stopped there.

    Returns its scores on the held-out photos, where there are some. `canopies` is a folder of crops seen
    from above, and `spikelets` a table of counts on the outlined spikes.
    """
    extras = {"canopies": canopies, "spikelets": spikelets}
    return cast(SpikeScores | None, _train("spikes", data, out, extras, options))


def train_heads(
    data: PathLike,
    out: PathLike,
    *,
    spikes: PathLike | None = None,
    originals: PathLike | None = None,
    **options: Unpack[TrainingOptions],
) -> HeadScores | None:
    """As `train_spikes`, on boxed heads.

    `spikes` is a data set of close-ups that teach lesions and side views. `originals` is a folder of
    larger copies of the training frames.
    """
    extras = {"spikes": spikes, "originals": originals}
    return cast(HeadScores | None, _train("heads", data, out, extras, options))


def _train(
    kind: Kind, data: PathLike, out: PathLike, extras: dict[str, PathLike | None], options: TrainingOptions
) -> Scores | None:
    if unknown := options.keys() - TrainingOptions.__optional_keys__:
        raise TypeError(f"train_{kind}() got an unexpected keyword argument {min(unknown)!r}")
    # Before PyTorch is loaded, so that a broken label file is named at once.
    dataset = open_dataset(_labels_in(data), kind, options.get("classes"))
    start = Bundle.open(model) if (model := options.get("start_from")) else None
    with require_extra("train"):
        from scabscope.training.distributed import distributed_context
        from scabscope.training.extras import ExtraPhotos
        from scabscope.training.split import split_dataset
        from scabscope.training.train import choose_recipe, train
    name = os.fspath(options.get("recipe") or "")
    recipe = choose_recipe(kind, name, start, seed=options.get("seed"), steps=options.get("steps"))
    split = split_dataset(dataset, holdout=options.get("holdout", _HOLDOUT), by=options.get("split_by"))
    given = extras | {"others": options.get("others")}
    with distributed_context(options.get("device", "auto")) as context:
        return train(
            split,
            Path(out),
            recipe,
            context,
            start=start,
            extras=ExtraPhotos(**{name: Path(path) for name, path in given.items() if path is not None}),
            dry_run=options.get("dry_run", False),
            on_step=options.get("on_progress", silent),
            on_summary=options.get("on_summary", silent),
        )


def export(model: PathLike, out: PathLike, *, severity: bool = False) -> None:
    """Write one ONNX file that takes an RGB photo of any size, and needs nothing else of scabscope.

    With `severity`, a head model has a fifth output, `lesion_pcts`.
    """
    with require_extra("export"):
        from scabscope.heads.export import head_graph
        from scabscope.models.portable import write_portable
        from scabscope.spikes.export import spike_graph
    bundle = Bundle.open(model)
    settings = bundle.manifest.settings
    if settings.kind == "spikes":
        write_portable(partial(spike_graph, bundle), settings, Path(out))
    else:
        write_portable(partial(head_graph, bundle, severity=severity), settings, Path(out))


def study(
    name: str,
    data: PathLike,
    out: PathLike,
    *,
    steps: int | None = None,
    size_px: int | None = None,
    seeds: int = 3,
    rows: Sequence[str] | None = None,
    predictions: Mapping[str, PathLike] | None = None,
    split: str = "val",
    classes: Mapping[str, str] | None = None,
    device: Device = "auto",
    on_progress: OnProgress = silent,
) -> "Study":
    """Train the rows of one of the papers' tables at an equal budget, and score them on `split`.

    `rows` limits training to these recipes. `predictions` are other detectors' COCO results, by name.
    """
    if seeds < 1:
        raise InputError("A study needs at least one seed.")
    with require_extra("train"):
        from scabscope.training.distributed import distributed_context
        from scabscope.training.split import split_dataset
        from scabscope.training.studies import Budget, StudyRunner, find_study
    parts = split_dataset(
        open_dataset(_labels_in(data), find_study(name)["kind"], classes), holdout=_HOLDOUT, by=None
    )
    others = {other: Path(path) for other, path in (predictions or {}).items()}
    with distributed_context(device) as context:
        return StudyRunner(Path(out), parts, split, context, on_progress).study(
            name, Budget(steps, size_px, seeds), rows, others
        )


def _labels_in(data: PathLike) -> Path:
    """The labels of an output folder are its corrections, and not the masks that a model wrote there."""
    if not read_run(Path(data)):
        return Path(data)
    if not (corrections := Corrections(Path(data))).names():
        raise InputError(f"{data} has no corrections yet. Make some with: scabscope review {data}")
    return corrections.folder
