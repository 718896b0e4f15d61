"""A whole training run: summary, learning, the bundle, and old against new."""

import hashlib
import json
import operator
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors.torch import save
from torch import nn

from scabscope.core.batch import run_batch
from scabscope.core.errors import InputError
from scabscope.evaluation.bundles import Scores, score_bundle
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.atomic import atomic_write
from scabscope.io.inputs import is_free
from scabscope.models.bundle import WEIGHTS, Bundle, HeadSettings, Manifest, SpikeSettings
from scabscope.models.openvino_backend import resolve_precision
from scabscope.training.checkpoint import write_curves
from scabscope.training.distributed import DistributedContext
from scabscope.training.export import export_graph
from scabscope.training.extras import ExtraPhotos
from scabscope.training.loop import OnStep, Trainer
from scabscope.training.recipe import Recipe
from scabscope.training.split import Split
from scabscope.training.summary import write_summary
from scabscope.training.task import RECIPES, AnyRecipe, task_for
from scabscope.training.verdict import verdict_of, wrong_calls


def describe(files: Sequence[LabelledFile], other_paths: Iterable[Path] = ()) -> dict[str, Any]:
    """What a manifest records of the training data."""
    digest = hashlib.sha256(json.dumps(files[0].meanings, sort_keys=True).encode())
    for path in dict.fromkeys([*(path for file in files for path in file.paths), *other_paths]):
        digest.update(path.read_bytes())
    return {"train_photos": len(files), "sha256": digest.hexdigest()}


class TrainingJob:
    """`out` must be new, empty, or this same job left unfinished."""

    def __init__(self, out: Path, recipe: Recipe, data: dict[str, Any]) -> None:
        self.out = out
        self.records = out / "training"
        self._identity = {"recipe": recipe.model_dump(mode="json"), "data": data}
        self._checkpoints = out / "unfinished"
        self._note = self._checkpoints / "job.json"
        if not (self._note.is_file() or is_free(out)):
            raise InputError(f"{out} is not empty, and a model is never overwritten. Choose another --out.")
        if any(self._checkpoints.glob("*.safetensors")):
            earlier = json.loads(self._note.read_bytes())
            # Read as a recipe, it gains the defaults of any keys that were added since.
            earlier["recipe"] = recipe.checked(earlier["recipe"], origin=self._note).model_dump(mode="json")
            if earlier != self._identity:
                raise InputError(
                    f"{out} holds an unfinished run with another recipe or other data. Choose another --out."
                )

    def claim(self) -> None:
        self._checkpoints.mkdir(parents=True, exist_ok=True)
        with atomic_write(self._note) as draft:
            draft.write_text(json.dumps(self._identity), encoding="utf-8")
        self.records.mkdir(exist_ok=True)

    def checkpoint_of(self, stage: str) -> Path:
        return self._checkpoints / f"{stage}.safetensors"

    def save(self, networks: nn.ModuleDict) -> None:
        """Write the weights, and a graph for each network."""
        # Kernels lose nothing as float16, but the variances of batch norm can leave its range.
        weights = {
            name: (value.half() if value.ndim == 4 else value).contiguous().cpu()
            for name, value in networks.state_dict().items()
        }
        (self.out / WEIGHTS).write_bytes(save(weights))
        for name, network in networks.items():
            export_graph(network, self.out / f"{name}.onnx")

    def write_manifest(self, settings: SpikeSettings | HeadSettings, scores: dict[str, Any]) -> None:
        """This makes the folder a model."""
        Manifest.model_validate({"settings": settings, "scores": scores} | self._identity).write(self.out)

    def finish(self) -> None:
        shutil.rmtree(self._checkpoints)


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
    """Returns the scores on `val`, in the main process."""
    val = split.dataset.part("val")
    test = split.dataset.part("test") if start else []
    # Held-out photos are read now too, so that their faults show before the training and not after.
    for _ in run_batch(lambda file: file.pixels(256), val + test):
        pass
    task = task_for(recipe, split, start, extras)
    origin = {"started_from": start.sha256} if start else {}
    job = TrainingJob(out, recipe, describe(split.train, task.other_paths) | origin)
    context.wait()
    if context.is_main:
        job.claim()
        on_summary(write_summary(split, job.records))
    if dry_run:
        return None
    trainer = Trainer(recipe, context, job.checkpoint_of, on_step)
    task.learn(trainer, val)
    if not context.is_main:
        return None
    write_curves(trainer.curves, job.records, "mIoU" if recipe.kind == "spikes" else "AP50")
    job.save(task.networks)
    on_val = task.complete(out, val)
    scores: dict[str, Any] = {"val": asdict(on_val)} if on_val else {}
    job.write_manifest(task.settings, scores)
    if start and (held_out := test or val):
        scores["comparison"] = {"split": held_out[0].split}
        errors = []
        for name, model in (("before", start), ("after", Bundle.open(out))):
            # A model for all heads cannot be scored on labels for scab alone, nor the other way round.
            if {("head",), ("scab",)} != {model.manifest.settings.classes, split.dataset.classes}:
                precision = resolve_precision("auto", model)
                scored, own_errors = score_bundle(model, precision, held_out, split.dataset.classes)
                scores["comparison"][name] = asdict(scored)
                calls = wrong_calls(model, precision, held_out, split.dataset.classes)
                errors.append(list(map(operator.add, own_errors, calls)))
        if len(errors) == 2:
            scores["verdict"] = verdict_of(*errors)
        job.write_manifest(task.settings, scores)
    job.finish()
    return on_val
