"""The training loop: AdamW or SGD on a cosine schedule, averaged weights, and checkpoints to resume from."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import torch
from timm.optim import create_optimizer_v2  # type: ignore[attr-defined]
from timm.scheduler.cosine_lr import CosineLRScheduler
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.batch import usable_cores
from scabscope.core.errors import InputError
from scabscope.models.loaded import Network
from scabscope.training.checkpoint import Point, Progress
from scabscope.training.distributed import DistributedContext
from scabscope.training.precision import mixed_precision
from scabscope.training.recipe import Recipe
from scabscope.training.sharing import SharedSamples

# The network and a batch's tensors, to one number. On a GPU it must not branch on the tensors' values.
Loss: TypeAlias = Callable[..., Tensor]
# One batch to another that is as good to learn from (data echoing, Choi et al., 2019).
Echo: TypeAlias = Callable[..., Sequence[Tensor]]
# The task, its steps done, and its steps in all.
OnStep: TypeAlias = Callable[[str, int, int], None]
# How good a network is on the validation photos; higher is better.
Judge: TypeAlias = Callable[[Network], float | None]
MAX_JUDGED = 100  # photos
_WARM_UP_PASSES = 3
_CHECKPOINT_EVERY_S = 60
_AVERAGE_EVERY = 10
_AVERAGE_SPAN = 0.1  # of the steps so far
_CHECKS = 6


class Gradients:
    """Call it with a batch on the device to set every parameter's gradient; it returns the loss.

    These networks are so small that a GPU would spend most of its time waiting for Python to launch
    the next kernel. So there the pass is recorded once as a CUDA graph, and then replayed.
    """

    def __init__(self, model: nn.Module, loss_of: Loss, device: torch.device) -> None:
        self._model = model
        self._loss_of = loss_of
        self._device = device
        self._inputs: list[Tensor] = []

    def __call__(self, batch: Sequence[Tensor]) -> Tensor:
        if self._device.type != "cuda":
            return self._pass(batch)
        if not self._inputs:
            self._record(batch)
        for recorded, tensor in zip(self._inputs, batch, strict=True):
            recorded.copy_(tensor, non_blocking=True)
        self._graph.replay()
        return self._loss

    def _pass(self, batch: Sequence[Tensor]) -> Tensor:
        self._model.zero_grad()
        with mixed_precision(self._device):
            loss = self._loss_of(self._model, *batch)
        torch.autograd.backward(loss)
        return loss.detach()

    def _record(self, batch: Sequence[Tensor]) -> None:
        self._inputs = [tensor.clone() for tensor in batch]
        stream = torch.cuda.Stream()  # type: ignore[no-untyped-call]
        self._graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            for _ in range(_WARM_UP_PASSES):
                self._pass(self._inputs)
        torch.cuda.synchronize()
        self._model.zero_grad()
        # The loader's own thread pins memory meanwhile, which a global capture would refuse.
        with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
            self._loss = self._pass(self._inputs)


@dataclass(frozen=True, slots=True)
class Trainer:
    """Trains the stages of a recipe, each from its checkpoint if it has one."""

    recipe: Recipe
    context: DistributedContext
    checkpoint_of: Callable[[str], Path]
    on_step: OnStep
    curves: dict[str, list[Point]] = field(default_factory=dict)

    def fit(
        self,
        name: str,
        model: nn.Module,
        samples: Dataset[tuple[Tensor, ...]],
        loss_of: Loss,
        *,
        epoch_size: int,
        judge: Judge | None = None,
        echo: Echo | None = None,
        rate_factors: Mapping[nn.Module, float] | None = None,
    ) -> None:
        """Train `model` in place, ending on the running average of its weights that `judge` liked best.

        Each step has its own fixed samples, so a resumed run sees what an unbroken one would.
        With `echo`, every second step learns from the batch before it, as `echo` changes it: a GPU
        learns faster than the processor can compose samples. `rate_factors` let parts learn faster.
        """
        stage = self.recipe.stages[name]
        steps = stage.total_steps(epoch_size)
        context = self.context
        checkpoint = self.checkpoint_of(name)
        model.to(context.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        on_gpu = context.device.type == "cuda"
        groups = _parameter_groups(model, stage.weight_decay, rate_factors or {})
        optimizer = create_optimizer_v2(
            groups, stage.optimizer, stage.learning_rate, momentum=stage.momentum, fused=on_gpu
        )
        warm_up = math.ceil(0.04 * steps)
        last_rate = 0.02 * stage.learning_rate
        schedule = CosineLRScheduler(optimizer, max(steps, 2), last_rate, warmup_t=warm_up)
        progress = Progress(model, optimizer)
        if checkpoint.exists():
            progress.restore(checkpoint)
        context.wait()
        model.train(not stage.freeze_norms)
        gradients = Gradients(model, loss_of, context.device)
        saved_at = time.monotonic()
        check_every = _AVERAGE_EVERY * math.ceil(steps / _AVERAGE_EVERY / _CHECKS)
        for batch in self._batches(samples, stage.batch, range(progress.step, steps), echo):
            progress.step += 1
            step = progress.step
            schedule.step(step)
            loss = context.average(model, gradients(batch))
            last = step == steps
            nn.utils.clip_grad_norm_(model.parameters(), 2.0)
            optimizer.step()
            # Reading the loss makes a GPU wait, so it is not done at every step.
            if not context.is_main or (step % _AVERAGE_EVERY and not last):
                continue
            if not math.isfinite(loss.item()):
                raise InputError(f"Training diverged at step {step}. Lower the recipe's learning_rate.")
            progress.average.decay = max(1 - _AVERAGE_EVERY / (_AVERAGE_SPAN * step), 0)
            progress.average.update(model)
            score = None
            if last or step % check_every == 0:
                candidate = progress.candidate(stage.keep_start)
                score = judge(as_network(candidate)) if judge else None
                progress.consider(candidate, score)
            progress.curve.append(Point(step, loss.item(), math.nan if score is None else score))
            self.on_step(f"Training [{name}]", step, steps)
            if last or time.monotonic() - saved_at > _CHECKPOINT_EVERY_S:
                progress.save(checkpoint, finished=last)
                saved_at = time.monotonic()
        context.wait()
        progress.restore(checkpoint)
        context.wait()
        model.eval().load_state_dict(progress.best.state_dict())
        self.curves[name] = progress.curve

    def _batches(
        self, samples: Dataset[tuple[Tensor, ...]], batch_size: int, steps: range, echo: Echo | None
    ) -> Iterator[Sequence[Tensor]]:
        context = self.context
        if batch_size % context.size or batch_size < 2 * context.size:
            raise InputError(
                f"{context.size} processes cannot share a batch of {batch_size} evenly, with 2 or more each."
            )
        cores = usable_cores() // context.size
        uses = 2 if echo else 1
        on_gpu = context.device.type == "cuda"
        first = steps.start // uses * batch_size
        end = math.ceil(steps.stop / uses) * batch_size
        loader = DataLoader(
            SharedSamples(samples),
            batch_size=batch_size // context.size,
            sampler=range(first + context.rank, end, context.size),
            num_workers=min(max(cores - 1, 0), 16) if on_gpu else cores // 4,
            worker_init_fn=_one_thread,
            pin_memory=on_gpu,
        )
        fresh = ([tensor.to(context.device, non_blocking=True) for tensor in batch] for batch in loader)
        batches = chain.from_iterable((batch, echo(*batch)) if echo else (batch,) for batch in fresh)
        skipped = steps.start % uses
        return islice(batches, skipped, skipped + len(steps))


def _parameter_groups(
    model: nn.Module, weight_decay: float, rate_factors: Mapping[nn.Module, float]
) -> list[dict[str, Any]]:
    """Only kernels decay."""
    factor_of = {value: factor for part, factor in rate_factors.items() for value in part.parameters()}
    groups = defaultdict[tuple[float, float], list[nn.Parameter]](list)
    for value in model.parameters():
        groups[factor_of.get(value, 1), weight_decay if value.ndim > 1 else 0].append(value)
    return [
        {"params": values, "lr_scale": factor, "weight_decay": decay}
        for (factor, decay), values in groups.items()
    ]


def as_network(module: nn.Module) -> Network:
    """Let a pipeline run a PyTorch module, on whichever device that is."""

    @torch.inference_mode()
    def network(rgb: Rgb) -> Floats:
        photo = torch.tensor(rgb[None], device=next(module.parameters()).device)
        output: Floats = module(photo)[0].contiguous().cpu().numpy()
        return output

    return network


def _one_thread(_worker: int) -> None:
    cv2.setNumThreads(0)
