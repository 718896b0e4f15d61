"""The state of one network's training, the file that it resumes from, and its learning curve."""

import copy
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from matplotlib.figure import Figure
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from scabscope.io.atomic import atomic_write
from scabscope.io.tables import Table


class Point(NamedTuple):
    """A step of the learning curve. `score` is on the validation photos, and NaN between checks."""

    step: float
    loss: float
    score: float


def blend(into: nn.Module, other: nn.Module, *, weight: float) -> None:
    for own, theirs in zip(into.state_dict().values(), other.state_dict().values(), strict=True):
        if own.is_floating_point():
            own.lerp_(theirs, weight)


class Progress:
    """The network, the running average of its weights, and the best that this average has been."""

    def __init__(self, model: nn.Module, optimizer: torch.optim.Optimizer) -> None:
        self.average, self.best, self._start = (copy.deepcopy(model).eval() for _ in range(3))
        self.step = 0
        self.curve = list[Point]()
        self._modules = nn.ModuleDict({"model": model, "average": self.average, "best": self.best})
        self._optimizer = optimizer

    def candidate(self, keep_start: float) -> nn.Module:
        """What training would give if it ended now."""
        if not keep_start:
            return self.average
        blend(candidate := copy.deepcopy(self.average), self._start, weight=keep_start)
        return candidate

    def consider(self, candidate: nn.Module, score: float | None) -> None:
        """Of equal scores, and where there are none, the later is the better."""
        scores = [earlier.score for earlier in self.curve if not math.isnan(earlier.score)]
        if not scores or (score is not None and score >= max(scores)):
            self.best.load_state_dict(candidate.state_dict())

    def save(self, path: Path, *, finished: bool) -> None:
        """A finished stage keeps only its best weights."""
        tensors = {"step": torch.tensor(self.step), "curve": torch.tensor(self.curve).view(-1, 3)}
        if finished:
            tensors |= self.best.state_dict(prefix="best.")
        else:
            tensors |= self._modules.state_dict() | self._moments()
        with atomic_write(path) as draft:
            save_file({name: value.contiguous() for name, value in tensors.items()}, draft)

    def restore(self, path: Path) -> None:
        tensors = load_file(path)
        self.step = int(tensors.pop("step"))
        self.curve = [Point(*row) for row in tensors.pop("curve").tolist()]
        parameters = [parameter for group in self._optimizer.param_groups for parameter in group["params"]]
        state = self._optimizer.state_dict()
        for key in [key for key in tensors if key.startswith("optimizer.")]:
            _, index, name = key.split(".")
            value = tensors.pop(key)
            # Moments are stored contiguous, and must lie in memory as their parameter does.
            laid_out = torch.empty_like(parameters[int(index)]).copy_(value) if value.ndim else value
            state["state"].setdefault(int(index), {})[name] = laid_out
        self._optimizer.load_state_dict(state)
        self._modules.load_state_dict(tensors, strict=False)

    def _moments(self) -> dict[str, Tensor]:
        states = self._optimizer.state_dict()["state"].items()
        return {
            f"optimizer.{index}.{name}": value for index, state in states for name, value in state.items()
        }


def write_curves(curves: dict[str, list[Point]], folder: Path, score_name: str) -> None:
    rows = [
        (stage, int(step), loss, None if math.isnan(score) else score)
        for stage, curve in curves.items()
        for step, loss, score in curve
    ]
    columns: dict[str, type] = {"stage": str, "step": int, "loss": float, f"val_{score_name.lower()}": float}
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
