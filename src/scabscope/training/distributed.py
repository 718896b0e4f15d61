"""The processes of one training run: one, or as many as `torchrun` has started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import Tensor, distributed, nn

from scabscope.models.torch_backend import choose_device


@dataclass(frozen=True, slots=True)
class DistributedContext:
    """Each process takes its part of every batch. Only the main one writes files."""

    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def is_main(self) -> bool:
        return self.rank == 0

    def wait(self) -> None:
        if self.size > 1:
            distributed.barrier()

    def average(self, model: nn.Module, loss: Tensor) -> Tensor:
        """Give every process the mean gradients, and return the mean loss.

        PyTorch's DistributedDataParallel does this inside the backward pass, which a CUDA graph cannot hold.
        """
        if self.size == 1:
            return loss
        gradients = [parameter.grad for parameter in model.parameters() if parameter.grad is not None]
        flat = torch.cat([loss.flatten(), *map(torch.flatten, gradients)]) / self.size
        distributed.all_reduce(flat)
        means = torch.split(flat[1:], list(map(torch.numel, gradients)))
        for gradient, mean in zip(gradients, means, strict=True):
            gradient.copy_(mean.view(gradient.shape))
        return flat[0]


@contextmanager
def distributed_context(device_name: str) -> Iterator[DistributedContext]:
    device = choose_device(device_name)
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield DistributedContext(device)
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    # Windows has no NCCL.
    backend = "nccl" if device.type == "cuda" and distributed.is_nccl_available() else "gloo"
    # The others wait while the main process validates.
    distributed.init_process_group(backend, timeout=timedelta(hours=2))
    try:
        yield DistributedContext(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
