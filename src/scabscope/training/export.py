"""Write a trained network as ONNX, and a detector's copy in int8."""

import contextlib
import io
import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn
from torch.export import Dim

from scabscope.core.arrays import Rgb
from scabscope.models.openvino_backend import import_quietly

# Smaller tensors, such as biases and the constants of the pre-processing, keep their full precision.
_MIN_HALVED_SIZE = 1024
# Decoding works in pixels of the window, far more levels than 8 bits have.
_KEPT_AS_FLOAT = ["Add", "Subtract", "Multiply", "Divide", "Exp", "Power", "Minimum", "Clamp"]


def export_graph(model: nn.Module, path: Path) -> None:
    """One self-contained file that takes one photo of any size whose sides are multiples of 32."""
    example = torch.zeros(1, 128, 192, 3, dtype=torch.uint8)
    sides = {1: 32 * Dim("rows", min=1, max=256), 2: 32 * Dim("columns", min=1, max=256)}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            model.cpu().eval(),
            (example,),
            input_names=["photo"],
            output_names=["output"],
            dynamic_shapes=(sides,),
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    _strip_notes(proto.graph)
    _store_as_half(proto.graph)
    onnx.save(proto, path)


def _strip_notes(graph: onnx.GraphProto) -> None:
    """The exporter's notes hold stack traces, with the paths of the machine that trained."""
    del graph.value_info[:]
    for item in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        item.ClearField("metadata_props")


def _store_as_half(graph: onnx.GraphProto) -> None:
    """Halve the file: kernels are stored as float16, and widened when the graph is loaded."""
    for tensor in graph.initializer:
        values = numpy_helper.to_array(tensor)
        name = tensor.name
        if values.dtype == np.float32 and values.size >= _MIN_HALVED_SIZE:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))


def quantise(graph: Path, out: Path, pictures: Sequence[Rgb]) -> None:
    """`pictures` set the ranges of the activations."""
    openvino = import_quietly("openvino")
    nncf = import_quietly("nncf")
    nncf.disable_logging()
    with contextlib.redirect_stdout(io.StringIO()):
        model = nncf.quantize(
            openvino.Core().read_model(graph),
            nncf.Dataset([picture[None] for picture in pictures]),
            subset_size=len(pictures),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(types=_KEPT_AS_FLOAT, validate=False),
        )
    openvino.save_model(model, out, compress_to_fp16=False)
