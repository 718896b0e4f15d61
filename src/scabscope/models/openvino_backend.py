"""Run a bundle's graphs on the CPU with OpenVINO."""

import importlib
import math
import platform
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any

import numpy as np

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.batch import usable_cores
from scabscope.core.errors import InputError
from scabscope.models.bundle import LESION_GRAPH, Bundle, HeadSettings, SpikeSettings
from scabscope.models.loaded import HeadModel, SpikeModel

# A graph compiled for one shape runs a fifth faster, which repays the compiling on windows this large.
_OWN_BUILD_PX = 1_000_000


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
    core = import_quietly("openvino").Core()
    # OpenVINO's bindings set themselves up on first use, and deadlock if two threads get there together.
    try:
        _run_a_convolution(core)
    except RuntimeError:
        # It chose a precision that the processor reports, but may not use.
        core.set_property("CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        _run_a_convolution(core)
    return core


def _run_a_convolution(core: Any) -> None:
    openvino = import_quietly("openvino")
    planes = openvino.opset13.parameter([1, 3, 8, 8], np.float32)
    kernels = np.ones((8, 3, 3, 3), np.float32)
    convolved = openvino.opset13.convolution(planes, kernels, [1, 1], [0, 0], [0, 0], [1, 1])
    compiled = core.compile_model(openvino.Model(convolved, [planes]), "CPU")
    compiled.create_infer_request().infer(np.zeros((1, 3, 8, 8), np.float32))


def resolve_precision(precision: str, bundle: Bundle) -> str:
    """`auto` is int8 for heads and bfloat16 for spikes, or float32 on a processor without those."""
    if precision not in ("auto", "float32"):
        raise InputError(f"The precision must be auto or float32, not {precision}.")
    if precision == "float32":
        return precision
    if bundle.manifest.settings.kind == "heads":
        return "int8" if _has_sound_int8() else "float32"
    return "bfloat16" if _has_bfloat16() else "float32"


def _has_sound_int8() -> bool:
    """Arm processors offer int8 too, but some get it wrong (openvinotoolkit/openvino, issue 34673)."""
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    return is_x86 and "INT8" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


def _has_bfloat16() -> bool:
    return bool(_core().get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name() == "bf16")


def count_macs(graph: Path, shape_hw: tuple[int, ...]) -> int:
    """The multiplications in a graph's convolutions, for one picture of this size."""
    model = _core().read_model(graph)
    model.reshape([1, *shape_hw, 3])
    return sum(
        math.prod(node.get_input_shape(1)) * math.prod(list(node.get_output_shape(0))[2:])
        for node in model.get_ops()
        if node.get_type_name() in ("Convolution", "GroupConvolution")
    )


class OpenVinoNetwork:
    """A graph that many threads may call at once. Each call runs on one core."""

    def __init__(self, graph: Path, precision: str, shape: tuple[int, ...] | None = None) -> None:
        """`shape` is the height and width of every picture, where they all have the same."""
        self._graph = graph
        self._precision = precision
        self._shape = shape
        self._lock = Lock()
        self._compiled = lru_cache(maxsize=4)(self._compile)

    def prepare(self) -> None:
        """Compile now what would else be compiled on first use."""
        self._idle_requests(self._shape)

    def _idle_requests(self, shape: tuple[int, ...] | None) -> SimpleQueue[Any]:
        with self._lock:
            return self._compiled(shape)

    def __call__(self, rgb: Rgb) -> Floats:
        shape = rgb.shape[:2]
        idle = self._idle_requests(shape if math.prod(shape) >= _OWN_BUILD_PX else self._shape)
        batch = np.require(rgb, requirements=["C", "W"])[None]
        request = idle.get()
        try:
            output: Floats = request.infer(batch, share_inputs=True)[0][0]
        finally:
            idle.put(request)
        return output

    def _compile(self, shape: tuple[int, ...] | None) -> SimpleQueue[Any]:
        """One idle request for each core."""
        cores = usable_cores()
        idle = SimpleQueue[Any]()
        settings = {
            "INFERENCE_PRECISION_HINT": "bf16" if self._precision == "bfloat16" else "f32",
            "NUM_STREAMS": cores,
            "INFERENCE_NUM_THREADS": cores,
            "ENABLE_CPU_PINNING": False,
        }
        try:
            model = _core().read_model(self._graph)
            if shape:
                model.reshape([1, *shape, 3])
            compiled = _core().compile_model(model, "CPU", settings)
        except RuntimeError as error:
            raise InputError(f"{self._graph} is damaged and cannot be loaded.") from error
        for _ in range(cores):
            idle.put(compiled.create_infer_request())
        return idle


@lru_cache(maxsize=2)  # so that calling the API photo by photo compiles once
def load_spike_model(bundle: Bundle, precision: str) -> SpikeModel:
    settings = bundle.manifest.settings
    assert isinstance(settings, SpikeSettings)
    shapes = {"scene.onnx": None, "closeup.onnx": settings.closeup_hw}
    networks = [OpenVinoNetwork(graph, precision, shapes[graph.name]) for graph in bundle.files]
    return SpikeModel(settings, *_prepared(networks))


@lru_cache(maxsize=2)
def load_head_model(bundle: Bundle, precision: str) -> HeadModel:
    settings = bundle.manifest.settings
    assert isinstance(settings, HeadSettings)
    networks = [detector_of(bundle, precision)]
    if look := settings.second_look:
        # It judges by small differences of colour, which 8 bits would lose.
        bits = "bfloat16" if precision == "int8" and _has_bfloat16() else "float32"
        networks.append(OpenVinoNetwork(bundle.folder / LESION_GRAPH, bits, (look.view_px, look.view_px)))
    return HeadModel(settings, *_prepared(networks))


def detector_of(bundle: Bundle, precision: str) -> OpenVinoNetwork:
    """It is compiled on first use."""
    float_graph, int8_graph, *_ = bundle.files
    return OpenVinoNetwork(int8_graph if precision == "int8" else float_graph, precision)


def _prepared(networks: list[OpenVinoNetwork]) -> list[OpenVinoNetwork]:
    """Compiled side by side, since that is most of a cold start."""
    _core()
    with ThreadPoolExecutor() as pool:
        list(pool.map(OpenVinoNetwork.prepare, networks))
    return networks
