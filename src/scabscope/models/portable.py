"""What the exported ONNX files have in common. Each feature builds its own, round its networks."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import onnx_ir as ir
from onnxscript import GraphBuilder

from scabscope.core.errors import InputError
from scabscope.imaging.warp import PADDING
from scabscope.io.atomic import atomic_write
from scabscope.io.settings import Settings

# ONNX's operators by their names, and the tensors that they take and give. Arithmetic works on these too.
Ops: TypeAlias = Any
Value: TypeAlias = Any
# From the photo, as float planes of 1 x 3 x height x width, to the outputs by their names.
Graph: TypeAlias = Callable[[Ops, Value], Mapping[str, Value]]
GREY = float(PADDING[0])
_OUTPUTS: dict[str, tuple[ir.DataType, list[str | int]]] = {
    "classes": (ir.DataType.UINT8, ["height", "width"]),
    "lesion_pct": (ir.DataType.FLOAT, []),
    "boxes": (ir.DataType.FLOAT, ["heads", 4]),
    "scabbed": (ir.DataType.BOOL, ["heads"]),
    **dict.fromkeys(("scores", "scab_scores", "lesion_pcts"), (ir.DataType.FLOAT, ["heads"])),
}


def write_portable(graph: Graph, settings: Settings, path: Path) -> None:
    if path.exists():
        raise InputError(f"{path} exists already. Choose another --out.")
    if path.suffix.casefold() != ".onnx":
        raise InputError(f"{path} must end in .onnx. Choose another --out.")
    builder = GraphBuilder(ir.Graph([], [], nodes=[], opset_imports={"": 20}, name="scabscope"))
    op: Ops = builder.op
    rgb = builder.input("rgb", ir.DataType.UINT8, ["height", "width", 3])
    handler = ir.set_value_magic_handler(op)
    try:
        outputs = graph(op, op.Transpose(floats(op, op.Unsqueeze(rgb, [0])), perm=[0, 3, 1, 2]))
    finally:
        ir.set_value_magic_handler(handler)
    for name, value in outputs.items():
        value.dtype, shape = _OUTPUTS[name]
        value.shape = ir.Shape(shape)
        builder.add_output(value, name)
    about = {"settings": settings.model_dump_json()}
    model = ir.Model(builder.graph, ir_version=10, producer_name="scabscope", metadata_props=about)
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as draft:
        ir.save(model, draft, "protobuf")


def run(op: Ops, network: Path, planes: Value) -> Value:
    """A network's output for one picture, whose sides are multiples of 32."""
    photo = op.Cast(op.Round(op.Transpose(planes, perm=[0, 2, 3, 1])), to=ir.DataType.UINT8)
    graph = ir.load(network).graph
    own = list(graph.initializers.values())
    weights = [op.initializer(value.const_value, f"{network.stem}.{value.name}") for value in own]
    graph.inputs.extend(own)
    return op.call_inline(ir.Function("scabscope", network.stem, graph=graph, attributes=[]), photo, *weights)


def run_on_each(op: Ops, network: Path, views: Value) -> Value:
    """A U-Net's planes for each of one or more views. The file holds its weights once."""

    def step(inner: Ops, view: Value) -> Value:
        inner.builder.push_module("each")  # else its values would get the names of the outer graph's
        return inner.Squeeze(run(inner, network, inner.Unsqueeze(view, [0])), [0])

    view, output = (ir.val(name, ir.DataType.FLOAT) for name in ("view", "view_output"))
    outputs = op.Scan(views, body=op.builder.subgraph(step, [view], [output]), num_scan_inputs=1)
    return op.Transpose(outputs, perm=[0, 3, 1, 2])


def padded(op: Ops, planes: Value, before_hw: Value) -> Value:
    after_hw = op.Mod(-size_hw(op, planes), 32) - before_hw
    # ONNX Runtime's optimiser fails on a Pad that names its axes.
    return op.Pad(planes, op.Concat([0, 0], before_hw, [0, 0], after_hw, axis=0), GREY)


def sampled(op: Ops, planes: Value, maps: Value, view_hw: Value) -> Value:
    """A view of three planes for each map, which leads from the view's square of -1 to 1 into theirs.

    What lies outside the planes is 0.
    """
    count = op.Shape(maps, end=1)
    grids = op.AffineGrid(maps, op.Concat(count, [3], view_hw, axis=0))
    points = op.GridSample(planes, op.Reshape(grids, [1, 1, -1, 2]))
    return op.Transpose(op.Reshape(points, op.Concat([3], count, view_hw, axis=0)), perm=[1, 0, 2, 3])


def affine_maps(op: Ops, *cells: Value) -> Value:
    """Matrices of 2 x 3, from their six cells row by row."""
    return op.Reshape(op.Concat(*(op.Reshape(cell, [-1, 1]) for cell in cells), axis=1), [-1, 2, 3])


def lesion_weights(op: Ops, odds: Value, softness: float) -> Value:
    """As in `core.severity`."""
    return op.Clip((odds - 0.5) / (2 * softness) + 0.5, 0.0, 1.0)


def size_hw(op: Ops, planes: Value) -> Value:
    return op.Shape(planes, start=2)


def taken(op: Ops, values: Value, axis: int, *indices: int) -> list[Value]:
    return [op.Gather(values, index, axis=axis) for index in indices]


def total(op: Ops, values: Value, *axes: int) -> Value:
    return op.ReduceSum(values, list(axes) or None, keepdims=0)


def above(op: Ops, values: Value, limit: Value) -> Value:
    """1 or 0."""
    return floats(op, op.Greater(values, limit))


def floats(op: Ops, values: Value) -> Value:
    return op.Cast(values, to=ir.DataType.FLOAT)
