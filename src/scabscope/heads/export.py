"""`scan` as one ONNX graph, for a frame whose heads have the size that the model knows."""

from typing import NamedTuple

from onnx_ir import DataType

from scabscope.core.errors import InputError
from scabscope.core.labels import HEALTHY, LESION
from scabscope.heads import canopy, second_look
from scabscope.imaging.nms import NESTED_SHARE, SAME_HEAD_IOU
from scabscope.models import portable
from scabscope.models.bundle import LESION_GRAPH, Bundle, HeadSettings, SecondLook
from scabscope.models.portable import GREY, Ops, Value, above, floats, size_hw, taken, total

_NO_CAP = 1_000_000


class _Verdict(NamedTuple):
    presence: Value
    scab_score: Value
    lesion_pct: Value


def head_graph(bundle: Bundle, op: Ops, planes: Value, *, severity: bool = False) -> dict[str, Value]:
    settings = bundle.manifest.settings
    assert isinstance(settings, HeadSettings)
    if severity and not settings.second_look:
        raise InputError("This model takes no second look at its heads, and so gives no severity.")
    boxes, rows = _detected(op, bundle, settings, planes)
    scores = _demoted(op, boxes, op.Gather(rows, 4, axis=1))
    calls = {}
    if len(settings.classes) > 1:
        scab_scores = op.Gather(rows, 5, axis=1)
        if look := settings.second_look:
            verdict = _second_look(op, bundle, look, planes, boxes, scab_scores)
            scores = scores * verdict.presence
            scab_scores = verdict.scab_score
        calls["scab_scores"] = scab_scores * op.Min(scores / settings.convincing_score, 1.0)
        calls["scabbed"] = op.GreaterOrEqual(calls["scab_scores"], settings.scab_threshold)
        if severity:
            calls["lesion_pcts"] = floats(op, calls["scabbed"]) * verdict.lesion_pct
    is_kept = op.GreaterOrEqual(scores, settings.min_score)
    outputs = {"boxes": boxes, "scores": scores, **calls}
    return {name: op.Compress(values, is_kept, axis=0) for name, values in outputs.items()}


def _detected(op: Ops, bundle: Bundle, settings: HeadSettings, planes: Value) -> tuple[Value, Value]:
    """The boxes that suppression leaves, and the detector's rows for them."""
    picture = _cubic_contrast(op, planes) if settings.contrast == "cubic" else planes
    rows = portable.run(op, bundle.files[0], portable.padded(op, picture, [0, 0]))
    limits = floats(op, op.Gather(size_hw(op, planes), [1, 0, 1, 0]))
    boxes = op.Relu(op.Min(op.Gather(rows, [0, 1, 2, 3], axis=2), limits))
    scores = op.Reshape(op.Gather(rows, 4, axis=2), [1, 1, -1])
    selected = op.NonMaxSuppression(boxes, scores, _NO_CAP, SAME_HEAD_IOU, settings.min_score)
    kept = op.Gather(selected, 2, axis=1)
    return op.Gather(op.Squeeze(boxes, [0]), kept), op.Gather(op.Squeeze(rows, [0]), kept)


def _cubic_contrast(op: Ops, planes: Value) -> Value:
    cubes = planes * planes * planes
    low = op.ReduceMin(cubes, [2, 3])
    high = op.ReduceMax(cubes, [2, 3])
    return op.Where(op.Greater(high, low), 255 * (cubes - low) / (high - low), planes)


def _demoted(op: Ops, boxes: Value, scores: Value) -> Value:
    """As `demote_nested`."""

    def crossed(values: Value) -> list[Value]:
        return [op.Unsqueeze(values, [axis]) for axis in (0, 1)]

    left, top, right, bottom = taken(op, boxes, 1, 0, 1, 2, 3)
    width = op.Relu(op.Min(*crossed(right)) - op.Max(*crossed(left)))
    height = op.Relu(op.Min(*crossed(bottom)) - op.Max(*crossed(top)))
    is_nested = above(op, width * height, NESTED_SHARE * op.Min(*crossed((right - left) * (bottom - top))))
    surer = total(op, is_nested * above(op, *crossed(scores)), 1)
    return op.Where(op.Greater(surer, 0.0), scores / 2, scores)


def _second_look(
    op: Ops, bundle: Bundle, look: SecondLook, planes: Value, boxes: Value, scab_scores: Value
) -> _Verdict:
    """For every box. One more is looked at and left out, so that no step is ever without any."""
    boxes = op.Pad(boxes, [0, 0, 1, 0])
    scab_scores = op.Pad(scab_scores, [0, 1], 1.0)
    suspects = op.Reshape(op.NonZero(op.GreaterOrEqual(scab_scores, look.from_scab_score)), [-1])
    colour = _healthy_colour(op, planes, boxes, scab_scores)
    seen = _verdict(op, bundle, look, planes, op.Gather(boxes, suspects), colour)
    say = look.detector_say
    blended = op.Pow(op.Gather(scab_scores, suspects), say) * op.Pow(seen.scab_score, 1 - say)
    unseen = _Verdict(0 * scab_scores + 1, scab_scores, 0 * scab_scores)
    filled = map(op.ScatterElements, unseen, [suspects] * 3, seen._replace(scab_score=blended))
    return _Verdict(*(op.Slice(values, [0], [-1]) for values in filled))


def _views(op: Ops, planes: Value, boxes: Value, reach_xy: Value, side_px: int) -> Value:
    """Square pictures that reach so far to either side of each box's middle."""
    height, width = taken(op, floats(op, size_hw(op, planes)), 0, 0, 1)
    left, top, right, bottom = taken(op, boxes, 1, 0, 1, 2, 3)
    x, y = taken(op, reach_xy, 1, 0, 1)
    across = 2 * x / width, 0 * x, (left + right) / width - 1
    down = 0 * y, 2 * y / height, (top + bottom) / height - 1
    return portable.sampled(op, planes - GREY, portable.affine_maps(op, *across, *down), [side_px] * 2) + GREY


def _sides(op: Ops, boxes: Value) -> Value:
    return op.Max(op.Gather(boxes, [2, 3], axis=1) - op.Gather(boxes, [0, 1], axis=1), 1.0)


def _healthy_colour(op: Ops, planes: Value, boxes: Value, scab_scores: Value) -> Value:
    """As `Surroundings.healthy_colours`, but for the whole frame."""
    pixels = _views(op, planes, boxes, 0.2 * _sides(op, boxes), 4)
    weights = op.Pow(op.Gather(pixels, [1], axis=1), 2.0) + 1
    colours = total(op, pixels * weights, 2, 3) / total(op, weights, 2, 3)
    count = op.Cast(op.Ceil(canopy.HEALTHIEST_SHARE * floats(op, op.Shape(scab_scores))), to=DataType.INT64)
    healthiest, _ = op.TopK(scab_scores, count, largest=0, _outputs=2)
    limit = op.Max(op.ReduceMax(healthiest), canopy.SUSPECT_SCORE)
    is_healthy = op.Reshape(1 - above(op, scab_scores, limit), [-1, 1])
    return op.Reshape(total(op, is_healthy * colours, 0) / total(op, is_healthy), [1, 3, 1, 1])


def _verdict(
    op: Ops, bundle: Bundle, look: SecondLook, planes: Value, boxes: Value, colour: Value
) -> _Verdict:
    """`colour` is that of healthy heads, which the network finds in the first pixel of a view."""
    sides = _sides(op, boxes)
    reach_xy = op.Max(sides, op.ReduceMax(sides, [1]) / second_look.MAX_STRETCH) / (2 * second_look.BOX_FILL)
    is_first = op.Reshape(op.Equal(op.Range(0, look.view_px**2, 1), 0), [look.view_px] * 2)
    views = op.Where(is_first, colour, _views(op, planes, boxes, reach_xy, look.view_px))
    outputs = portable.run_on_each(op, bundle.folder / LESION_GRAPH, views)
    cells = look.view_px // 2
    half_x, half_y = taken(op, cells * sides / reach_xy / 4, 1, 0, 1)
    offsets = op.Abs(op.Range(0.0, float(cells), 1.0) - (cells - 1) / 2) / second_look.BOX_REACH
    in_columns = above(op, op.Reshape(half_x, [-1, 1, 1]), offsets)
    in_rows = above(op, op.Reshape(half_y, [-1, 1, 1]), op.Reshape(offsets, [-1, 1]))
    healthy, lesion = (
        op.Reshape(plane * in_columns * in_rows, [-1, cells**2])
        for plane in taken(op, outputs, 1, HEALTHY, LESION)
    )
    head = healthy + lesion
    body = above(op, head, 0.5)
    sick = body * portable.lesion_weights(op, lesion / op.Max(head, 0.5), look.softness)
    count = round(second_look.EVIDENCE_SHARE * cells**2)
    return _Verdict(
        presence=op.Min(total(op, head, 1) / (4 * half_x * half_y * second_look.MIN_HEAD_FILL), 1.0),
        scab_score=total(op, op.TopK(lesion, [count], _outputs=2)[0], 1) / count,
        lesion_pct=100 * total(op, sick, 1) / op.Max(total(op, body, 1), 1.0),
    )
