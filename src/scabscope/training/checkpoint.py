"""The state of one network's training, the file that it resumes from, and its learning curve."""

import copy
import math
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import torch
from matplotlib.figure import Figure
from safetensors.torch import load, save_file
from timm.utils.model_ema import ModelEmaV3
from torch import nn

from scabscope.io.atomic import atomic_write
from scabscope.io.tables import Table

# Scores on a few dozen photos differ by this much from check to check.
_CHANCE_POINTS = 0.75


class Point(NamedTuple):
    """A step of the learning curve. `score` is on the validation photos, and NaN between checks."""

    step: float
    loss: float
    score: float


class Progress:
    """The network, the running average of its weights, and the best that this average has been."""

    def __init__(self, model: nn.Module, optimizer: torch.optim.Optimizer) -> None:
        self.average = ModelEmaV3(model)
        self.best = copy.deepcopy(model).eval()
        self.step = 0
        self.curve = list[Point]()
        self._start = copy.deepcopy(model)
        self._modules = nn.ModuleDict({"model": model, "average": self.average.module, "best": self.best})
        self._parameters = dict(model.named_parameters())
        self._moments = optimizer.state

    def candidate(self, keep_start: float) -> nn.Module:
        """What training would give if it ended now."""
        blended = ModelEmaV3(self.average.module, decay=1 - keep_start)
        blended.update(self._start)
        return cast(nn.Module, blended.module)

    def consider(self, candidate: nn.Module, score: float | None) -> None:
        """The later has learned more than the validation photos show, so it wins unless clearly worse."""
        scores = [earlier.score for earlier in self.curve if not math.isnan(earlier.score)]
        if not scores or (score is not None and score > max(scores) - _CHANCE_POINTS):
            self.best.load_state_dict(candidate.state_dict())

    def save(self, path: Path, *, finished: bool) -> None:
        """A finished stage keeps only its best weights."""
        tensors = {"step": torch.tensor(self.step), "curve": torch.tensor(self.curve).view(-1, 3)}
        if finished:
            tensors |= self.best.state_dict(prefix="best.")
        else:
            tensors |= self._modules.state_dict()
            for name, parameter in self._parameters.items():
                tensors |= {f"{name}/{key}": value for key, value in self._moments.get(parameter, {}).items()}
        with atomic_write(path) as draft:
            save_file({name: value.contiguous() for name, value in tensors.items()}, draft)

    def restore(self, path: Path) -> None:
        # Tensors that are mapped from the file would keep Windows from replacing it.
        tensors = load(path.read_bytes())
        self.step = int(tensors.pop("step"))
        self.curve = [Point(*row) for row in tensors.pop("curve").tolist()]
        self._modules.load_state_dict(tensors, strict=False)
        for name, key in (stored.split("/") for stored in tensors if "/" in stored):
            parameter = self._parameters[name]
            value = tensors[f"{name}/{key}"].to(parameter.device)
            # Moments are stored contiguous, and must lie in memory as their parameter does.
            self._moments[parameter][key] = torch.empty_like(parameter).copy_(value) if value.ndim else value


def write_curves(curves: dict[str, list[Point]], folder: Path, score_name: str) -> None:
    column = f"val_{score_name.lower()}"
    rows = [
        {"stage": stage, "step": int(step), "loss": loss, column: None if math.isnan(score) else score}
        for stage, curve in curves.items()
        for step, loss, score in curve
    ]
    columns = {"stage": str, "step": int, "loss": float, column: float}
    Table(columns, rows, decimals=4).write(folder / "curves.csv")

    figure = Figure(figsize=(4.5 * len(curves), 6), layout="constrained")
    panels = figure.subplots(2, len(curves), sharex="col", squeeze=False).T
    for (above, below), (stage, curve) in zip(panels, curves.items(), strict=True):
        steps, losses, scores = np.array(curve).T
        above.plot(steps, losses, color="#5b655b", linewidth=1)
        above.set(title=stage, ylabel="training loss")
        checked = ~np.isnan(scores)
        below.plot(steps[checked], scores[checked], "o-", color="#3f7d44")
        below.set(xlabel="step", ylabel=f"{score_name} on val, %")
        if checked.any():
            kept = len(scores) - 1 - np.nanargmax(scores[::-1])
            below.plot(steps[kept], scores[kept], "o", color="#a93a28", markersize=10, label="kept")
            below.legend(loc="lower right")
    figure.savefig(folder / "curves.png", dpi=110)
