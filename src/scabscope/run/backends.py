"""A task's model, on its device."""

from typing import NamedTuple

from scabscope.core.batch import usable_cores
from scabscope.core.errors import require_extra
from scabscope.io.images import JpegDecoder
from scabscope.models.bundle import Bundle
from scabscope.models.loaded import HeadModel, SpikeModel
from scabscope.models.openvino_backend import load_head_model, load_spike_model, resolve_precision
from scabscope.run.config import RunConfig

# A GPU wants batches, which takes this many photos or windows in flight.
_FEEDERS = 32


class Backend(NamedTuple):
    """`threads` is how many calls at a time keep the device busy."""

    model: SpikeModel | HeadModel
    precision: str
    threads: int
    decoder: JpegDecoder | None = None


def load_backend(task: RunConfig, bundle: Bundle) -> Backend:
    bundle.expect(task.kind)
    if task.device == "cpu":
        precision = resolve_precision(task.precision, bundle)
        load = load_spike_model if task.kind == "spikes" else load_head_model
        return Backend(load(bundle, precision), precision, usable_cores())
    with require_extra("train"):
        from scabscope.models.torch_backend import load_on_device
    model, precision, decoder = load_on_device(bundle, task.device.removeprefix("torch-"), task.precision)
    return Backend(model, precision, _FEEDERS if task.device == "cuda" else 2 * usable_cores(), decoder)
