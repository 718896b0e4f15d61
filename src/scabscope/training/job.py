"""One training run and its model folder, from the first checkpoint to the finished bundle."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import torch
from safetensors.torch import save
from torch import Tensor, nn
from torch.utils.data import Dataset

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.formats.inputs import is_free
from scabscope.runtime.bundle import WEIGHTS, HeadSettings, Manifest, SpikeSettings
from scabscope.runtime.model import Network
from scabscope.training.export import export_graph
from scabscope.training.gradients import Loss
from scabscope.training.loop import Echo, fit
from scabscope.training.recipe import Recipe

# The task, its steps done, and its steps in all.
OnStep: TypeAlias = Callable[[str, int, int], None]


def choose_device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {name}.")
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device here. Use --device cpu.")
    return torch.device("cuda")


def describe(photos: int, files: Iterable[Path | None]) -> dict[str, Any]:
    """What a manifest records of the training data."""
    digest = hashlib.sha256()
    for file in filter(None, files):
        digest.update(file.read_bytes())
    return {"train_photos": photos, "sha256": digest.hexdigest()}


class Job:
    """Claims `out`, which must be new, empty, or this same job left unfinished."""

    def __init__(
        self, out: Path, recipe: Recipe, data: dict[str, Any], device: torch.device, on_step: OnStep
    ) -> None:
        self.out, self._recipe, self._device, self._on_step = out, recipe, device, on_step
        self._identity = {"recipe": recipe.model_dump(mode="json"), "data": data}
        self._checkpoints = out / "unfinished"
        note = self._checkpoints / "job.json"
        if note.is_file():
            if json.loads(note.read_bytes()) != self._identity:
                raise InputError(
                    f"{out} holds an unfinished run with another recipe or other data. Choose another --out."
                )
        elif not is_free(out):
            raise InputError(f"{out} is not empty, and a model is never overwritten. Choose another --out.")
        else:
            self._checkpoints.mkdir(parents=True)
            note.write_text(json.dumps(self._identity), encoding="utf-8")

    def fit(
        self,
        name: str,
        network: nn.Module,
        samples: Dataset[tuple[Tensor, ...]],
        loss_of: Loss,
        echo: Echo | None = None,
    ) -> None:
        """Train one stage of the recipe, from its checkpoint if it has one."""
        fit(
            network,
            samples,
            loss_of,
            self._recipe.stages[name],
            checkpoint=self._checkpoints / f"{name}.safetensors",
            device=self._device,
            on_step=partial(self._on_step, f"Training [{name}]"),
            echo=echo,
        )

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

    def finish(self, settings: SpikeSettings | HeadSettings, val_scores: Any) -> None:
        """Write the manifest, which makes the folder a model."""
        scores = {"val": asdict(val_scores)} if val_scores else {}
        Manifest.model_validate({"settings": settings, "scores": scores} | self._identity).write(self.out)
        shutil.rmtree(self._checkpoints)


def as_network(module: nn.Module) -> Network:
    """Let a pipeline run a PyTorch module, on whichever device that is."""

    @torch.inference_mode()
    def network(rgb: Rgb) -> Floats:
        photo = torch.tensor(rgb[None], device=next(module.parameters()).device)
        output: Floats = module(photo)[0].contiguous().cpu().numpy()
        return output

    return network
