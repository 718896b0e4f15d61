"""One ONNX file that needs no scabscope around it: a model's graph between its pre- and post-processing."""

from pathlib import Path

import onnx
import onnx.parser

from scabscope.core.errors import InputError
from scabscope.imaging.nms import SAME_HEAD_IOU
from scabscope.imaging.warp import PADDING
from scabscope.io.atomic import atomic_write
from scabscope.models.bundle import Bundle, HeadSettings, SpikeSettings

_CONSTANTS = f"""
    int64[1] first = {{0}}, int64[1] second = {{1}}, int64[1] third = {{2}}, int64[1] last = {{-1}},
    int64[2] sides = {{1, 2}}, int64[2] corner = {{0, 0}}, int64 block = {{32}}, int64 two = {{2}},
    uint8 grey = {{{PADDING[0]}}}
"""
# From `picture`, of `size` pixels, to `photo`: the network's input, with sides in multiples of 32.
_PADDING = """
    negated = Neg(size)
    spare = Mod(negated, block)
    after = Sub(spare, before)
    pads = Concat<axis = 0>(first, before, first, first, after, first)
    photo = Pad(picture, pads, grey)
"""

_SPIKES = """
portable (uint8[height, width, 3] rgb) => (uint8[height, width] classes, float lesion_pct)
<{constants}, int64[2] longest = {{{scene_px}, {scene_px}}}, int64[1] count = {{3}}, int64[1] channel = {{3}},
 uint8 none = {{0}}, uint8 lesion = {{2}}, float hundred = {{100}}> {{
    batch = Unsqueeze(rgb, first)
    levels = Cast<to = 1>(batch)
    planes = Transpose<perm = [0, 3, 1, 2]>(levels)
    small = Resize<mode = "linear", antialias = 1, axes = [2, 3], keep_aspect_ratio_policy = "not_larger">(
        planes, , , longest)
    rounded = Round(small)
    interleaved = Transpose<perm = [0, 2, 3, 1]>(rounded)
    picture = Cast<to = 2>(interleaved)
    size = Shape<start = 1, end = 3>(picture)
    short = Neg(size)
    missing = Mod(short, block)
    before = Div(missing, two)
    {padding}
    output = Network(photo)
    chances = Slice(output, first, count, channel)
    coarse = Transpose<perm = [0, 3, 1, 2]>(chances)
    padded_size = Shape<start = 1, end = 3>(photo)
    fine = Resize<mode = "linear", axes = [2, 3]>(coarse, , , padded_size)
    end = Add(before, size)
    plane_sides = Add(sides, second)
    inside = Slice(fine, before, end, plane_sides)
    original_size = Shape<end = 2>(rgb)
    full = Resize<mode = "linear", axes = [2, 3]>(inside, , , original_size)
    likeliest = ArgMax<axis = 1, keepdims = 0>(full)
    numbers = Squeeze(likeliest, first)
    classes = Cast<to = 2>(numbers)
    is_spike = Greater(classes, none)
    is_lesion = Equal(classes, lesion)
    spike = Cast<to = 1>(is_spike)
    sick = Cast<to = 1>(is_lesion)
    spike_px = ReduceSum<keepdims = 0>(spike)
    lesion_px = ReduceSum<keepdims = 0>(sick)
    share = Div(lesion_px, spike_px)
    lesion_pct = Mul(share, hundred)
}}"""

_CUBIC_CONTRAST = """
    levels = Cast<to = 1>(batch)
    squares = Mul(levels, levels)
    cubes = Mul(squares, levels)
    low = ReduceMin(cubes, sides)
    high = ReduceMax(cubes, sides)
    above = Sub(cubes, low)
    span = Sub(high, low)
    shares = Div(above, span)
    stretched = Mul(shares, white)
    rounded = Round(stretched)
    varies = Greater(high, low)
    contrasted = Where(varies, rounded, levels)
    picture = Cast<to = 2>(contrasted)
"""

_HEADS = """
portable (uint8[height, width, 3] rgb) => (float[heads, 4] boxes, float[heads] scores {scab_outputs})
<{constants}, float white = {{255}}, float zero = {{0}}, float one = {{1}}, int64[1] four = {{4}},
 int64 score_column = {{4}}, int64 scab_column = {{5}}, int64[4] xyxy = {{1, 0, 1, 0}},
 int64[1] no_cap = {{1000000}}, float[1] same_head = {{{iou}}}, float[1] min_score = {{{settings.min_score}}},
 float sure = {{{settings.sure_score}}}, float min_scab_score = {{{settings.min_scab_score}}}> {{
    batch = Unsqueeze(rgb, first)
    {contrast}
    size = Shape<end = 2>(rgb)
    before = Identity(corner)
    {padding}
    output = Network(photo)
    loose = Slice(output, first, four, last)
    edges = Gather(size, xyxy)
    limits = Cast<to = 1>(edges)
    bounded = Min(loose, limits)
    candidates = Max(bounded, zero)
    sureness = Gather<axis = 2>(output, score_column)
    by_class = Unsqueeze(sureness, first)
    selected = NonMaxSuppression(candidates, by_class, no_cap, same_head, min_score)
    kept = Gather<axis = 1>(selected, two)
    all_boxes = Squeeze(candidates, first)
    boxes = Gather(all_boxes, kept)
    all_rows = Squeeze(output, first)
    rows = Gather(all_rows, kept)
    scores = Gather<axis = 1>(rows, score_column)
    {scab}
}}"""

_SCAB = """
    colour = Gather<axis = 1>(rows, scab_column)
    conviction = Div(scores, sure)
    weight = Min(conviction, one)
    scab_scores = Mul(colour, weight)
    scabbed = GreaterOrEqual(scab_scores, min_scab_score)
"""


def write_portable(bundle: Bundle, path: Path) -> None:
    """It holds the first network alone: a close-up or a second look needs geometry that ONNX lacks."""
    if path.exists():
        raise InputError(f"{path} exists already. Choose another --out.")
    if path.suffix.casefold() != ".onnx":
        raise InputError(f"{path} must end in .onnx. Choose another --out.")
    model = with_processing(onnx.load(bundle.files[0]), bundle.manifest.settings)
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as draft:
        onnx.save(model, draft, "protobuf")


def with_processing(model: onnx.ModelProto, settings: SpikeSettings | HeadSettings) -> onnx.ModelProto:
    shared = {"constants": _CONSTANTS, "padding": _PADDING}
    if isinstance(settings, SpikeSettings):
        text = _SPIKES.format(scene_px=settings.scene_px, **shared)
    else:
        has_scab = len(settings.classes) > 1
        text = _HEADS.format(
            settings=settings,
            iou=SAME_HEAD_IOU,
            contrast=_CUBIC_CONTRAST if settings.contrast == "cubic" else "picture = Identity(batch)",
            scab=_SCAB if has_scab else "",
            scab_outputs=", float[heads] scab_scores, bool[heads] scabbed" if has_scab else "",
            **shared,
        )
    graph = onnx.parser.parse_graph(text)
    network = onnx.compose.add_prefix_graph(
        model.graph, "network.", rename_inputs=False, rename_outputs=False
    )
    nodes = [
        inner for node in graph.node for inner in (network.node if node.op_type == "Network" else [node])
    ]
    used = {name for node in nodes for name in node.input}
    tensors = [tensor for tensor in (*graph.initializer, *network.initializer) if tensor.name in used]
    whole = onnx.helper.make_graph(nodes, "scabscope", graph.input, graph.output, tensors)
    portable = onnx.helper.make_model(
        whole, opset_imports=model.opset_import, ir_version=model.ir_version, producer_name="scabscope"
    )
    onnx.helper.set_model_props(portable, {"settings": settings.model_dump_json(exclude={"second_look"})})
    return portable
