"""One training run's model folder, from the first checkpoint to the finished bundle."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from safetensors.torch import save
from torch import nn

from scabscope.core.errors import InputError
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.atomic import atomic_write
from scabscope.io.inputs import is_free
from scabscope.models.bundle import WEIGHTS, HeadSettings, Manifest, SpikeSettings
from scabscope.training.export import export_graph
from scabscope.training.recipe import Recipe


def describe(files: Sequence[LabelledFile], other_paths: Iterable[Path] = ()) -> dict[str, Any]:
    """What a manifest records of the training data."""
    digest = hashlib.sha256(json.dumps(files[0].meanings, sort_keys=True).encode())
    for path in dict.fromkeys([*(path for file in files for path in file.paths), *other_paths]):
        digest.update(path.read_bytes())
    return {"train_photos": len(files), "sha256": digest.hexdigest()}


class Job:
    """`out` must be new, empty, or this same job left unfinished."""

    def __init__(self, out: Path, recipe: Recipe, data: dict[str, Any]) -> None:
        self.out, self.records = out, out / "training"
        self._identity = {"recipe": recipe.model_dump(mode="json"), "data": data}
        self._checkpoints = out / "unfinished"
        self._note = self._checkpoints / "job.json"
        if not self._note.is_file():
            if not is_free(out):
                raise InputError(
                    f"{out} is not empty, and a model is never overwritten. Choose another --out."
                )
        elif (
            any(self._checkpoints.glob("*.safetensors"))
            and json.loads(self._note.read_bytes()) != self._identity
        ):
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
