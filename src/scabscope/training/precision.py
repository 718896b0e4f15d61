"""Training in bfloat16, on a GPU or on a processor that has it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from torch.overrides import TorchFunctionMode


@contextmanager
def mixed_precision(device: torch.device) -> Iterator[None]:
    if device.type == "cuda":
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
        with torch.autocast("cuda", torch.bfloat16, enabled=has_bfloat16, cache_enabled=False):
            yield
    elif device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16"):
        with torch.autocast("cpu", torch.bfloat16, cache_enabled=False), _DepthwiseInFloat32():
            yield
    else:
        yield


class _DepthwiseInFloat32(TorchFunctionMode):
    """In bfloat16, oneDNN is quick only at the plain 3x3 depthwise convolution.

    The backward pass of any other takes many times as long as in float32, and a dilated one's is wrong.
    """

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: Any = None
    ) -> Any:
        if func is torch.conv2d and not kwargs:
            return _convolved(*args)
        return func(*args, **(kwargs or {}))


def _convolved(
    planes: Tensor,
    kernels: Tensor,
    bias: Tensor | None,
    stride: tuple[int, int],
    padding: tuple[int, int],
    dilation: tuple[int, int],
    groups: int,
) -> Tensor:
    is_plain = kernels.shape[-1] == 3 and stride == dilation == (1, 1)
    if groups == 1 or is_plain:
        return torch.conv2d(planes, kernels, bias, stride, padding, dilation, groups)
    if min(planes.shape[2:]) <= kernels.shape[-1]:
        # oneDNN has no quick kernel for padding that is nearly as wide as the planes.
        planes = functional.pad(planes, (padding[1], padding[1], padding[0], padding[0]))
        padding = (0, 0)
    with torch.autocast("cpu", enabled=False):
        widened = planes.to(torch.float32, memory_format=torch.channels_last)
        return torch.conv2d(widened, kernels, bias, stride, padding, dilation, groups).bfloat16()
