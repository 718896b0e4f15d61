"""The training loop: AdamW on a cosine schedule, averaged weights, and checkpoints to resume from."""

import copy
import math
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from scabscope.core.errors import InputError
from scabscope.formats.atomic import replacing
from scabscope.runtime.cores import usable_cores
from scabscope.training.gradients import Gradients, Loss
from scabscope.training.recipe import Stage

_CHECKPOINT_EVERY_S = 60
_AVERAGE_EVERY = 10
_AVERAGE_SPAN = 0.1  # of the steps so far
Echo: TypeAlias = Callable[..., Sequence[Tensor]]


def fit(
    model: nn.Module,
    samples: Dataset[tuple[Tensor, ...]],
    loss_of: Loss,
    stage: Stage,
    *,
    checkpoint: Path,
    device: torch.device,
    on_step: Callable[[int, int], None],
    echo: Echo | None = None,
) -> None:
    """Train `model` in place, ending on the running average of its weights.

    Each step has its own fixed samples, so a resumed run sees what an unbroken one would.
    With `echo`, every second step learns from the batch before it, as `echo` changes it: a GPU
    learns faster than the processor can compose samples.
    """
    model.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    average = copy.deepcopy(model)
    optimizer = _optimizer(model, stage)
    modules = nn.ModuleDict({"model": model, "average": average})
    done = _restore(checkpoint, modules, optimizer) if checkpoint.exists() else 0
    gradients = Gradients(model, loss_of, device)
    saved_at = time.monotonic()
    for step, batch in enumerate(_batches(samples, stage, done, device, echo), start=done + 1):
        for group in optimizer.param_groups:
            group["lr"] = stage.learning_rate * _schedule(step, stage.steps)
        loss = gradients(batch)
        nn.utils.clip_grad_norm_(model.parameters(), 2.0)
        optimizer.step()
        # Reading the loss makes a GPU wait, so it is not done at every step.
        if step % _AVERAGE_EVERY == 0 or step == stage.steps:
            if not math.isfinite(loss.item()):
                raise InputError(f"Training diverged at step {step}. Lower the recipe's learning_rate.")
            _blend(average, model, weight=min(_AVERAGE_EVERY / (_AVERAGE_SPAN * step), 1))
            on_step(step, stage.steps)
        if step == stage.steps:
            _save(checkpoint, nn.ModuleDict({"average": average}).state_dict(), step)
        elif time.monotonic() - saved_at > _CHECKPOINT_EVERY_S:
            _save(checkpoint, modules.state_dict() | _moments(optimizer), step)
            saved_at = time.monotonic()
    model.load_state_dict(average.state_dict())
    model.eval()


def _optimizer(model: nn.Module, stage: Stage) -> torch.optim.Optimizer:
    kernels = [parameter for parameter in model.parameters() if parameter.ndim > 1]
    scales = [parameter for parameter in model.parameters() if parameter.ndim <= 1]
    groups: list[dict[str, Any]] = [{"params": kernels}, {"params": scales, "weight_decay": 0}]
    return torch.optim.AdamW(groups, weight_decay=stage.weight_decay, fused=kernels[0].is_cuda)


def _schedule(step: int, steps: int) -> float:
    warm_up = min(step / (0.04 * steps), 1)
    return warm_up * (0.51 + 0.49 * math.cos(math.pi * step / steps))


def _batches(
    samples: Dataset[tuple[Tensor, ...]], stage: Stage, done: int, device: torch.device, echo: Echo | None
) -> Iterator[Sequence[Tensor]]:
    cores, uses = usable_cores(), 2 if echo else 1
    loader = DataLoader(
        samples,
        batch_size=stage.batch,
        sampler=range(done // uses * stage.batch, math.ceil(stage.steps / uses) * stage.batch),
        num_workers=cores // 4 if device.type == "cpu" else min(cores - 1, 16),
        worker_init_fn=_one_thread,
        pin_memory=device.type == "cuda",
    )
    fresh = ([tensor.to(device, non_blocking=True) for tensor in batch] for batch in loader)
    batches = chain.from_iterable((batch, echo(*batch)) if echo else (batch,) for batch in fresh)
    return islice(batches, done % uses, done % uses + stage.steps - done)


def _one_thread(_worker: int) -> None:
    cv2.setNumThreads(0)


def _blend(average: nn.Module, model: nn.Module, *, weight: float) -> None:
    for mean, latest in zip(average.state_dict().values(), model.state_dict().values(), strict=True):
        if mean.is_floating_point():
            mean.lerp_(latest, weight)


def _moments(optimizer: torch.optim.Optimizer) -> dict[str, Tensor]:
    states = optimizer.state_dict()["state"].items()
    return {f"optimizer.{index}.{name}": value for index, state in states for name, value in state.items()}


def _save(path: Path, tensors: dict[str, Tensor], step: int) -> None:
    tensors = tensors | {"step": torch.tensor(step)}
    with replacing(path) as draft:
        save_file({name: value.contiguous() for name, value in tensors.items()}, draft)


def _restore(path: Path, modules: nn.Module, optimizer: torch.optim.Optimizer) -> int:
    tensors = load_file(path)
    step = int(tensors.pop("step"))
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    state = optimizer.state_dict()
    for key in [key for key in tensors if key.startswith("optimizer.")]:
        _, index, name = key.split(".")
        value = tensors.pop(key)
        # Moments are stored contiguous, and must lie in memory as their parameter does.
        laid_out = torch.empty_like(parameters[int(index)]).copy_(value) if value.ndim else value
        state["state"].setdefault(int(index), {})[name] = laid_out
    optimizer.load_state_dict(state)
    # A finished stage has kept only its average.
    modules.load_state_dict(tensors, strict=False)
    return step
