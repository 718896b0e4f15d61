"""A run's model, on its device."""

from collections.abc import Callable
from typing import Any, NamedTuple

from scabscope.core.batch import usable_cores
from scabscope.core.errors import require_extra
from scabscope.io.images import JpegDecoder
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import resolve_precision
from scabscope.pipeline.config import RunConfig

# A GPU wants batches, which takes this many photos or windows in flight.
_GPU_THREADS = 32


class Backend(NamedTuple):
    """`threads` calls at a time keep the device busy. With `max_inputs`, only so many are open at a time."""

    model: Any
    precision: str
    threads: int
    decoder: JpegDecoder | None = None
    max_inputs: int | None = None


def load_backend(config: RunConfig, bundle: Bundle, load_on_cpu: Callable[[Bundle, str], object]) -> Backend:
    if config.device == "cpu":
        precision = resolve_precision(config.precision, bundle)
        return Backend(load_on_cpu(bundle, precision), precision, usable_cores())
    with require_extra("train"):
        from scabscope.models.torch_backend import load_on_device
    model, precision, decoder = load_on_device(bundle, config.device.removeprefix("torch-"), config.precision)
    return Backend(model, precision, _GPU_THREADS if config.device == "cuda" else 2 * usable_cores(), decoder)
