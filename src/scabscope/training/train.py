"""A whole training run: summary, learning, the bundle, and old against new."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from scabscope.core.batch import run_batch
from scabscope.core.errors import InputError
from scabscope.evaluation.bundles import Scores, score_bundle
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import resolve_precision
from scabscope.training.curves import write_curves
from scabscope.training.distributed import DistributedContext
from scabscope.training.heads.extras import ExtraPhotos
from scabscope.training.job import Job, describe
from scabscope.training.kinds import RECIPES, AnyRecipe, task_for
from scabscope.training.loop import OnStep, Trainer
from scabscope.training.split import Split
from scabscope.training.summary import write_summary


def choose_recipe(kind: str, name: str | None, start: Bundle | None, **changes: int | None) -> AnyRecipe:
    if start is None:
        if name == "finetune":
            raise InputError("The recipe finetune needs a model to start from. Give --from.")
        return RECIPES[kind].load(name or "default", base=None, **changes)
    start.expect(kind)
    base = start.manifest.recipe | {"settings": start.manifest.settings.model_dump()}
    return RECIPES[kind].load(name or "finetune", base=base, **changes)


def train(
    split: Split,
    out: Path,
    recipe: AnyRecipe,
    context: DistributedContext,
    *,
    start: Bundle | None,
    extras: ExtraPhotos,
    dry_run: bool,
    on_step: OnStep,
    on_summary: Callable[[str], None],
) -> Scores | None:
    """Returns the scores on `val`, to the leader."""
    val, test = split.dataset.part("val"), split.dataset.part("test") if start else []
    # Held-out photos are read now too, so that their faults show before the training and not after.
    for _ in run_batch(lambda file: file.pixels(256), val + test):
        pass
    task = task_for(recipe, split, start, extras)
    origin = {"started_from": start.sha256} if start else {}
    job = Job(out, recipe, describe(split.train, task.other_paths) | origin)
    context.wait()
    if context.is_main:
        job.claim()
        on_summary(write_summary(split, job.records))
    if dry_run:
        return None
    task.learn(trainer := Trainer(recipe, context, job.checkpoint_of, on_step), val)
    if not context.is_main:
        return None
    write_curves(trainer.curves, job.records, "mIoU" if recipe.kind == "spikes" else "AP50")
    job.save(task.networks)
    on_val = task.complete(out, val)
    scores: dict[str, Any] = {"val": asdict(on_val)} if on_val else {}
    job.write_manifest(task.settings, scores)
    if start and (held_out := test or val):
        scores["comparison"] = {"split": held_out[0].split}
        for name, model in (("before", start), ("after", Bundle.open(out))):
            # A model for all heads cannot be scored on labels for scab alone, nor the other way round.
            if {("head",), ("scab",)} != {model.manifest.settings.classes, split.dataset.classes}:
                scored, _ = score_bundle(
                    model, resolve_precision("auto", model), held_out, split.dataset.classes
                )
                scores["comparison"][name] = asdict(scored)
        job.write_manifest(task.settings, scores)
    job.finish()
    return on_val
