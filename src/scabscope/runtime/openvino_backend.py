"""Run a bundle's graphs on the CPU with OpenVINO."""

import importlib
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.cores import usable_cores
from scabscope.runtime.model import SpikeModel


def import_quietly(name: str) -> Any:
    """Import OpenVINO or NNCF. Both report their use over the network, unless they find no telemetry package."""
    hide = "openvino_telemetry" not in sys.modules
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    try:
        return importlib.import_module(name)
    finally:
        if hide:
            del sys.modules["openvino_telemetry"]


@cache
def _core() -> Any:
    return import_quietly("openvino").Core()


def resolve_precision(precision: str) -> str:
    """`auto` is bfloat16 where the processor has instructions for it, and else float32."""
    if precision not in ("auto", "float32"):
        raise InputError(f"The precision must be auto or float32, not {precision}.")
    fast = precision == "auto" and "BF16" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    return "bfloat16" if fast else "float32"


class OpenVinoNetwork:
    """A graph that many threads may call at once. Each call runs on one core, as photos do."""

    def __init__(self, graph: Path, precision: str) -> None:
        cores = usable_cores()
        settings = {
            "INFERENCE_PRECISION_HINT": {"bfloat16": "bf16", "float32": "f32"}[precision],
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
            probabilities: Floats = request.infer(rgb[None])[0][0]
        finally:
            self._idle.put(request)
        return probabilities


def load_spike_model(bundle: Bundle, precision: str) -> SpikeModel:
    """Compile a bundle, or reuse the result of doing so."""
    return SpikeModel(bundle.manifest.settings, *_compiled(bundle.files, precision, bundle.sha256))


@lru_cache(maxsize=2)
def _compiled(graphs: tuple[Path, ...], precision: str, _sha256: str) -> list[OpenVinoNetwork]:
    _core()
    # Side by side, since this is most of a cold start.
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda graph: OpenVinoNetwork(graph, precision), graphs))
