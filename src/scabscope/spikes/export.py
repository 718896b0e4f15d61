"""`grade` as one ONNX graph. It cannot tell spikes apart, so it takes a close-up only of a single one."""

from typing import NamedTuple

from onnx_ir import DataType

from scabscope.core.labels import HEALTHY, LESION, SMUT_OUTPUT
from scabscope.imaging.axis import LENGTH_FILL, MAX_STRETCH, WIDTH_FILL
from scabscope.models import portable
from scabscope.models.bundle import Bundle, SpikeSettings
from scabscope.models.portable import GREY, Ops, Value, above, floats, size_hw, taken, total
from scabscope.spikes.segmentation import WORKING_PX

# A spike's length and width, in standard deviations of its pixels.
_LENGTH_SPREADS = 3.8
_WIDTH_SPREADS = 4.2
# One spike is slender and fills the box round it. Several seldom do both.
_MIN_SLENDERNESS = 2.8
_MIN_FILL = 0.5
# Across the photo, and across its edge.
_CELLS = 112
_EDGE_CELLS = 7
_OVERSAMPLING = 4
_MIRRORS = ((), (2,), (3,), (2, 3))


class _Axis(NamedTuple):
    """The middle is counted from that of the picture. The direction is a unit vector."""

    x: Value
    y: Value
    along_x: Value
    along_y: Value
    length_px: Value
    width_px: Value


def spike_graph(bundle: Bundle, op: Ops, original: Value) -> dict[str, Value]:
    settings = bundle.manifest.settings
    assert isinstance(settings, SpikeSettings)
    planes = _fitted(op, original, WORKING_PX)
    outputs = _without_scraps(op, _scene(op, bundle, planes, settings.scene_px), settings)
    if settings.closeup_hw:
        outputs = _with_closeup(op, bundle, settings, planes, outputs)
    healthy, lesion, smut = taken(op, op.Squeeze(outputs, [0]), 0, 0, 1, 2)
    body = above(op, healthy + lesion, 0.5)
    odds = lesion / op.Max(healthy + lesion, 0.5)
    share_pct = 100 * total(op, body * portable.lesion_weights(op, odds, settings.softness)) / total(op, body)
    counts = floats(op, op.GreaterOrEqual(share_pct, settings.min_lesion_pct))
    classes = op.Cast(body + counts * body * above(op, odds, 0.5), to=DataType.UINT8)
    is_smutted = op.Greater(total(op, body * smut), total(op, body) / 2)
    return {
        "classes": op.Resize(classes, None, None, size_hw(op, original), mode="nearest"),
        "lesion_pct": op.Where(is_smutted, float("nan"), counts * share_pct),
    }


def _resized(op: Ops, planes: Value, size: Value, **options: object) -> Value:
    return op.Resize(planes, None, None, size, mode="linear", axes=[2, 3], **options)


def _fitted(op: Ops, planes: Value, long_side_px: int) -> Value:
    return _resized(op, planes, [long_side_px] * 2, antialias=1, keep_aspect_ratio_policy="not_larger")


def _tissue(op: Ops, outputs: Value) -> Value:
    """The planes of healthy, lesion and smut. That of a network without the last is 0."""
    return op.Gather(op.Pad(outputs, [0, 0, 0, 0, 0, 2, 0, 0]), [HEALTHY, LESION, SMUT_OUTPUT], axis=1)


def _scene(op: Ops, bundle: Bundle, planes: Value, scene_px: int) -> Value:
    small = _fitted(op, planes, scene_px)
    before_hw = op.Mod(-size_hw(op, small), 32) / 2
    picture = portable.padded(op, small, before_hw)
    coarse = _tissue(op, op.Transpose(portable.run(op, bundle.files[0], picture), perm=[0, 3, 1, 2]))
    fine = _resized(op, coarse, size_hw(op, picture))
    inside = op.Slice(fine, before_hw, before_hw + size_hw(op, small), [2, 3])
    return _resized(op, inside, size_hw(op, planes))


def _without_scraps(op: Ops, scene: Value, settings: SpikeSettings) -> Value:
    """Keep what hangs together with sure tissue away from the edge. `grade` turns down most of the rest."""

    def grown(mask: Value) -> Value:
        return op.MaxPool(mask, kernel_shape=[3, 3], pads=[1] * 4)

    healthy, lesion = (op.Gather(scene, [index], axis=1) for index in range(2))
    tissue = _resized(op, healthy + lesion, [_CELLS] * 2, antialias=1)
    is_sure = 1 - grown(above(op, 1 - tissue, settings.max_background))
    inner = op.Slice(is_sure, [_EDGE_CELLS] * 2, [-_EDGE_CELLS] * 2, [2, 3])
    kept = op.Pad(inner, [0, 0, _EDGE_CELLS, _EDGE_CELLS] * 2)
    for _ in range(2 * _EDGE_CELLS):
        kept = grown(kept) * above(op, tissue, 0.25)
    return scene * _resized(op, grown(kept), size_hw(op, scene))


def _with_closeup(op: Ops, bundle: Bundle, settings: SpikeSettings, planes: Value, scene: Value) -> Value:
    assert settings.closeup_hw
    healthy, lesion = taken(op, op.Squeeze(scene, [0]), 0, 0, 1)
    body = above(op, healthy + lesion, 0.5)
    axis = _axis_of(op, body)
    to_photo, to_view = _maps(op, axis, planes, settings.closeup_hw)
    fine_hw = [_OVERSAMPLING * side for side in settings.closeup_hw]
    fine = portable.sampled(op, planes - GREY, to_photo, fine_hw) + GREY
    view = op.AveragePool(fine, kernel_shape=[_OVERSAMPLING] * 2, strides=[_OVERSAMPLING] * 2)
    views = op.Concat(*(_mirrored(op, view, axes) for axes in _MIRRORS), axis=0)
    outputs = _tissue(op, portable.run_on_each(op, bundle.files[1], views))
    mean = op.Mean(*(_mirrored(op, op.Gather(outputs, [index]), axes) for index, axes in enumerate(_MIRRORS)))
    closeup = portable.sampled(op, mean, to_view, size_hw(op, planes))
    is_slender = op.Greater(axis.length_px, _MIN_SLENDERNESS * axis.width_px)
    is_filled = op.Greater(total(op, body), _MIN_FILL * axis.length_px * axis.width_px)
    cells_long = axis.length_px * (settings.scene_px / WORKING_PX / 2)
    vote = settings.scene_weight * op.Min(cells_long / settings.full_vote_cells, 1.0)
    vote = vote * op.Reshape([1.0, 1.0, 0.0], [1, 3, 1, 1])  # smut is the close-up's call alone
    return op.Where(op.And(is_slender, is_filled), vote * scene + (1 - vote) * closeup, scene)


def _mirrored(op: Ops, planes: Value, axes: tuple[int, ...]) -> Value:
    for axis in axes:
        planes = op.Slice(planes, [-1], [-(2**31)], [axis], [-1])
    return planes


def _axis_of(op: Ops, body: Value) -> _Axis:
    """From the second moments of a mask. An empty one gets a point."""
    height, width = taken(op, floats(op, op.Shape(body)), 0, 0, 1)
    xs = op.Range(0.0, width, 1.0) - (width - 1) / 2
    ys = op.Reshape(op.Range(0.0, height, 1.0) - (height - 1) / 2, [-1, 1])
    shares = body / op.Max(total(op, body), 1.0)
    x = total(op, shares * xs)
    y = total(op, shares * ys)
    xx = total(op, shares * (xs - x) * (xs - x))
    yy = total(op, shares * (ys - y) * (ys - y))
    xy = total(op, shares * (xs - x) * (ys - y))
    gap = op.Sqrt((xx - yy) * (xx - yy) + 4 * xy * xy) + 1e-3
    along_x = op.Sqrt(op.Relu(1 + (xx - yy) / gap) / 2)
    along_y = op.Sqrt(op.Relu(1 - (xx - yy) / gap) / 2) * (2 * above(op, xy, 0.0) - 1)
    length_px = _LENGTH_SPREADS * op.Sqrt((xx + yy + gap) / 2 + 1)
    width_px = _WIDTH_SPREADS * op.Sqrt((xx + yy - gap) / 2 + 1)
    return _Axis(x, y, along_x, along_y, length_px, width_px)


def _maps(op: Ops, axis: _Axis, planes: Value, view_hw: tuple[int, int]) -> tuple[Value, Value]:
    """From the upright view that `Axis.view` gives into the picture, and back."""
    along = LENGTH_FILL * view_hw[0] / axis.length_px
    across = WIDTH_FILL * view_hw[1] / axis.width_px
    half_width = view_hw[1] / 2 / op.Min(across, along * MAX_STRETCH)
    half_length = view_hw[0] / 2 / op.Min(along, across * MAX_STRETCH)
    half_y, half_x = taken(op, floats(op, size_hw(op, planes)) / 2, 0, 0, 1)
    x, y, dx, dy, _, _ = axis
    to_photo = portable.affine_maps(
        op,
        *(cell / half_x for cell in (dy * half_width, dx * half_length, x)),
        *(cell / half_y for cell in (-dx * half_width, dy * half_length, y)),
    )
    to_view = portable.affine_maps(
        op,
        *(cell / half_width for cell in (dy * half_x, -dx * half_y, dx * y - dy * x)),
        *(cell / half_length for cell in (dx * half_x, dy * half_y, -dx * x - dy * y)),
    )
    return to_photo, to_view
