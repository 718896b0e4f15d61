"""Run a bundle's graphs on the CPU with OpenVINO."""

import importlib
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import numpy as np

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.runtime.bundle import Bundle, HeadSettings, SpikeSettings
from scabscope.runtime.cores import usable_cores
from scabscope.runtime.model import HeadModel, SpikeModel


def import_quietly(name: str) -> Any:
    """Import OpenVINO or NNCF. Both report their use over the network, unless they find no telemetry."""
    hide = "openvino_telemetry" not in sys.modules
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    try:
        return importlib.import_module(name)
    finally:
        if hide:
            del sys.modules["openvino_telemetry"]


@cache
def _core() -> Any:
    openvino = import_quietly("openvino")
    core, picture = openvino.Core(), openvino.opset13.parameter([1, 1, 1, 3], np.uint8)
    # OpenVINO's bindings set themselves up on first use, and deadlock if two threads get there together.
    trivial = openvino.Model(openvino.opset13.convert(picture, np.float32), [picture])
    core.compile_model(trivial, "CPU").create_infer_request().infer(np.zeros((1, 1, 1, 3), np.uint8))
    return core


def resolve_precision(precision: str, bundle: Bundle) -> str:
    """`auto` is int8 for heads and bfloat16 for spikes, or float32 on a processor without those."""
    if precision not in ("auto", "float32"):
        raise InputError(f"The precision must be auto or float32, not {precision}.")
    fast, capability = ("int8", "INT8") if bundle.manifest.settings.kind == "heads" else ("bfloat16", "BF16")
    usable = capability in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return fast if precision == "auto" and usable else "float32"


class OpenVinoNetwork:
    """A graph that many threads may call at once. Each call runs on one core."""

    def __init__(self, graph: Path, precision: str) -> None:
        cores = usable_cores()
        settings = {
            "INFERENCE_PRECISION_HINT": "bf16" if precision == "bfloat16" else "f32",
            "NUM_STREAMS": cores,
            "INFERENCE_NUM_THREADS": cores,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            compiled = _core().compile_model(graph, "CPU", settings)
        except RuntimeError as error:
            raise InputError(f"{graph} is damaged and cannot be loaded.") from error
        self._idle: SimpleQueue[Any] = SimpleQueue()
        for _ in range(cores):
            self._idle.put(compiled.create_infer_request())

    def __call__(self, rgb: Rgb) -> Floats:
        request = self._idle.get()
        try:
            output: Floats = request.infer(rgb[None])[0][0]
        finally:
            self._idle.put(request)
        return output


def load_spike_model(bundle: Bundle, precision: str) -> SpikeModel:
    if not isinstance(settings := bundle.manifest.settings, SpikeSettings):
        raise InputError(f"{bundle.folder} is a head model, for `scan`. Grading needs a spike model.")
    return SpikeModel(settings, *_compiled(bundle.files, precision, bundle.sha256))


def load_head_model(bundle: Bundle, precision: str) -> HeadModel:
    if not isinstance(settings := bundle.manifest.settings, HeadSettings):
        raise InputError(f"{bundle.folder} is a spike model, for `grade`. Scanning needs a head model.")
    float_graph, int8_graph, _ = bundle.files
    return HeadModel(
        settings, *_compiled((int8_graph if precision == "int8" else float_graph,), precision, bundle.sha256)
    )


@lru_cache(maxsize=2)
def _compiled(graphs: tuple[Path, ...], precision: str, _sha256: str) -> list[OpenVinoNetwork]:
    """Kept, so that calling the API photo by photo compiles once."""
    _core()
    # Side by side, since this is most of a cold start.
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda graph: OpenVinoNetwork(graph, precision), graphs))
