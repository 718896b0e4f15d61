"""One forward and backward pass."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import torch
from torch import Tensor, nn

# The network and a batch's tensors, to one number. On a GPU it must not branch on the tensors' values.
Loss: TypeAlias = Callable[..., Tensor]
_WARM_UP_PASSES = 3


class Gradients:
    """Call it with a batch on the device to set every parameter's gradient; it returns the loss.

    These networks are so small that a GPU would spend most of its time waiting for Python to launch
    the next kernel. So there the pass is recorded once as a CUDA graph, and then replayed.
    """

    def __init__(self, model: nn.Module, loss_of: Loss, device: torch.device) -> None:
        self._model, self._loss_of, self._device = model, loss_of, device
        # On a CPU, depthwise convolutions are slower in bfloat16, and dilated ones get wrong gradients.
        self._mixed = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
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
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._mixed, cache_enabled=False):
            loss = self._loss_of(self._model, *batch)
        torch.autograd.backward(loss)
        return loss.detach()

    def _record(self, batch: Sequence[Tensor]) -> None:
        self._inputs = [tensor.clone() for tensor in batch]
        stream, self._graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()  # type: ignore[no-untyped-call]
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            for _ in range(_WARM_UP_PASSES):
                self._pass(self._inputs)
        torch.cuda.synchronize()
        self._model.zero_grad()
        # The loader's own thread pins memory meanwhile, which a global capture would refuse.
        with torch.cuda.graph(self._graph, stream=stream, capture_error_mode="thread_local"):
            self._loss = self._pass(self._inputs)
