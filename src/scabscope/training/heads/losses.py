"""LWSDNet's losses (section 2.7): CIoU for boxes, cross-entropy for scores, and two kinds of distillation.

No shape depends on the labels and no value is read back from the device, as a CUDA graph needs.
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torchvision.ops import box_iou, complete_box_iou

from scabscope.core.arrays import Floats
from scabscope.nets.lwsdnet.detector import Detector, Prediction
from scabscope.training.heads.recipe import Distillation
from scabscope.training.heads.tile import State

_ANCHOR_RATIO = 4
_CELLS_ACROSS = 4
_BEST = 5
_BOX_WEIGHT = 2.5
_SCAB_WEIGHT = 2.0
_MIN_SIDE_PX = 1e-3
_IGNORED_CELL_PX = 8


def fit_anchors(sizes_wh: Floats, levels: int, anchors: int) -> Tensor:
    """Mean sizes of the training boxes, grouped by area into levels and then by shape."""
    sizes = torch.tensor(sizes_wh, dtype=torch.float32).repeat(levels * anchors, 1)
    by_level = sizes[sizes.prod(dim=1).argsort()].tensor_split(levels)
    by_shape = (level[(level[:, 0] / level[:, 1]).argsort()].tensor_split(anchors) for level in by_level)
    return torch.stack([torch.stack([group.mean(dim=0) for group in level]) for level in by_shape])


def _candidates(detector: Detector, boxes_xyxy: Tensor, side_px: int) -> tuple[Tensor, Tensor]:
    """For batch x box, the indices of the candidates near it, and which of them may take it."""
    centres = (boxes_xyxy[..., :2] + boxes_xyxy[..., 2:]) / 2
    sizes = boxes_xyxy[..., 2:] - boxes_xyxy[..., :2]
    dense = detector.design.head == "dense"
    start = 0
    indices = []
    allowed = []
    for stride, anchors_wh in zip(detector.design.strides, detector.anchors_wh, strict=True):
        across = _CELLS_ACROSS if dense else 2
        count = len(anchors_wh)
        cells = side_px // stride
        steps = torch.arange(across, device=boxes_xyxy.device)
        nearest = (centres / stride - across / 2).round().long()[..., None] + steps
        x = nearest[..., 0, None, :, None]
        y = nearest[..., 1, :, None, None]
        index = start + (y * cells + x) * count + torch.arange(count, device=steps.device)
        usable = (x >= 0) & (x < cells) & (y >= 0) & (y < cells)
        if not dense:
            ratio = sizes[..., None, :] / anchors_wh
            misfit = torch.maximum(ratio, 1 / ratio).amax(dim=-1)
            usable = usable & (misfit < _ANCHOR_RATIO)[..., None, None, :]
        indices.append((index * usable).flatten(2))
        allowed.append(usable.flatten(2))
        start += cells**2 * count
    return torch.cat(indices, dim=2), torch.cat(allowed, dim=2)


def _targets(overlap: Tensor, score: Tensor, index: Tensor, count: int, *, best_only: bool) -> Tensor:
    """What each of a box's candidates should score: its overlap, or 0 where it does not answer for the box.

    With `best_only`, a box keeps the few candidates that are already both sure and right, and the
    others among them are scaled down (task-aligned assignment, Feng et al., 2021).
    """
    wanted = overlap
    if best_only:
        aligned = score.sqrt() * overlap**6
        chosen = aligned >= aligned.topk(_BEST, dim=2).values[..., -1:]
        best = aligned.amax(dim=2, keepdim=True).clamp(min=1e-12)
        wanted = chosen * aligned / best * overlap.amax(dim=2, keepdim=True)
    # A candidate that two boxes want goes to the one that it overlaps more.
    claims = overlap * (wanted > 0)
    return wanted * (claims >= _largest(claims, index, count).gather(1, index.flatten(1)).view_as(claims))


def _largest(values: Tensor, index: Tensor, count: int) -> Tensor:
    """For each of `count` candidates, the largest value that any box gives it."""
    return values.new_zeros(len(values), count).scatter_reduce(1, index.flatten(1), values.flatten(1), "amax")


def iou_and_ciou_loss(found_xyxy: Tensor, true_xyxy: Tensor) -> tuple[Tensor, Tensor]:
    """Equations 9 and 10, on boxes in the last dimension.

    torchvision's own CIoU loss indexes by a mask, which waits for the GPU. A matrix of one pair does not.
    """
    found = _with_area(found_xyxy)[..., None, :]
    true = _with_area(true_xyxy)[..., None, :]
    return box_iou(found, true)[..., 0, 0], 1 - complete_box_iou(found, true)[..., 0, 0]


def _with_area(xyxy: Tensor) -> Tensor:
    """The empty boxes that fill a batch would have no aspect ratio."""
    return torch.cat([xyxy[..., :2], torch.maximum(xyxy[..., 2:], xyxy[..., :2] + _MIN_SIDE_PX)], dim=-1)


def bernoulli_kl(student_logits: Tensor, teacher_logits: Tensor) -> Tensor:
    """Equation 13 with both outcomes, so that it is never negative; in nats."""
    teacher = teacher_logits.sigmoid()
    entropy = cross_entropy(teacher_logits, teacher, reduction="none")
    return cross_entropy(student_logits, teacher, reduction="none") - entropy


def touched_cells(boxes_xyxy: Tensor, cells: int, stride: float) -> Tensor:
    """Batch x 1 x row x column: 1 where any box touches the cell. Empty boxes touch nothing."""
    edges = torch.arange(cells, device=boxes_xyxy.device) * stride
    low = boxes_xyxy[..., :2, None]
    high = boxes_xyxy[..., 2:, None]
    columns, rows = ((low < edges + stride) & (high > edges) & (high > low)).float().unbind(dim=2)
    return (torch.einsum("nbr,nbc->nrc", rows, columns) > 0).float()[:, None]


def feature_loss(student: Tensor, teacher: Tensor, mask: Tensor) -> Tensor:
    """Equation 12, over the masked cells."""
    squares = functional.mse_loss(student.float(), teacher.float(), reduction="none")
    return (squares.mean(dim=1, keepdim=True) * mask).sum() / mask.sum().clamp(min=1)


def response_loss(student: Prediction, teacher: Prediction) -> Tensor:
    """Scores follow the teacher everywhere; boxes and scab scores follow it as far as it sees a head."""
    sure = teacher.logits[..., 0].sigmoid()
    divergence = bernoulli_kl(student.logits, teacher.logits)
    _, boxes = iou_and_ciou_loss(student.boxes_xyxy, teacher.boxes_xyxy)
    on_heads = _BOX_WEIGHT * boxes + _SCAB_WEIGHT * divergence[..., 1:].sum(dim=-1)
    return (divergence[..., 0] + sure * on_heads).sum() / sure.sum().clamp(min=1)


def _inside_ignored(found_xyxy: Tensor, boxes: Tensor, states: Tensor, side_px: int) -> Tensor:
    """Batch x candidate. One `ignore` box may cover many heads, none of which overlaps it much."""
    cells = side_px // _IGNORED_CELL_PX
    ignored = touched_cells(boxes * (states == State.IGNORED), cells, _IGNORED_CELL_PX).flatten(1)
    centres = (found_xyxy[..., :2] + found_xyxy[..., 2:]) / 2
    column, row = (centres / _IGNORED_CELL_PX).long().clamp(0, cells - 1).unbind(dim=-1)
    return ignored.gather(1, row * cells + column) > 0


def label_loss(
    detector: Detector, predicted: Prediction, boxes: Tensor, states: Tensor, side_px: int
) -> Tensor:
    index, allowed = _candidates(detector, boxes, side_px)
    rows = torch.cat([predicted.boxes_xyxy, predicted.logits], dim=-1)
    near = rows.gather(1, index.flatten(1)[..., None].expand(-1, -1, rows.shape[-1])).view(*index.shape, -1)
    iou, ciou = iou_and_ciou_loss(near[..., :4], boxes[:, :, None])
    states = states[..., None]
    head_logits = predicted.logits[..., 0]
    with torch.no_grad():
        overlap = iou * (allowed & (states != State.ABSENT) & (states != State.IGNORED))
        dense = detector.design.head == "dense"
        wanted = _targets(overlap, near[..., 4].sigmoid(), index, rows.shape[1], best_only=dense)
        cut = overlap * (states == State.CUT)
        wanted = wanted * (states != State.CUT)
        # In the paper every matched anchor counts alike. Task-aligned assignment weighs by the target.
        weight = wanted if dense else (wanted > 0).float()
        scores = _largest(wanted, index, rows.shape[1])
        is_excused = _largest(cut, index, rows.shape[1]) >= 0.3
        is_excused |= _inside_ignored(predicted.boxes_xyxy, boxes, states, side_px)
    loss = cross_entropy(head_logits, scores, (~is_excused | (scores > 0)).float(), reduction="sum")
    loss = loss + _BOX_WEIGHT * (weight * ciou).sum()
    if rows.shape[-1] > 5:
        scabbed = (states == State.SCABBED).float().expand_as(wanted)
        rated = weight * (states != State.UNKNOWN)
        loss = loss + _SCAB_WEIGHT * cross_entropy(near[..., 5], scabbed, rated, reduction="sum")
    return loss / weight.sum().clamp(min=1)


@dataclass(frozen=True, slots=True)
class DetectionLoss:
    """Equation 14. The teacher is trained first and stays frozen, its batch norm included."""

    teacher: Detector | None = None
    weights: Distillation = Distillation()  # noqa: RUF009

    def __call__(self, detector: Detector, photos: Tensor, boxes: Tensor, states: Tensor) -> Tensor:
        predicted = detector.predict(photos)
        side_px = photos.shape[1]
        loss = label_loss(detector, predicted, boxes, states, side_px)
        if self.teacher is None:
            return loss
        with torch.no_grad():
            taught = self.teacher.eval().predict(photos)
        if self.weights.features:
            cells = taught.features.shape[-1]
            # The paper masks scab. A detector with one score has one class, which all of its boxes mark.
            is_target = states == State.SCABBED if taught.logits.shape[-1] > 1 else states != State.IGNORED
            mask = touched_cells(boxes * is_target[..., None], cells, side_px / cells)
            if self.weights.features_at == "everywhere":
                mask = torch.ones_like(mask)
            loss = loss + self.weights.features * feature_loss(predicted.features, taught.features, mask)
        if self.weights.responses:
            loss = loss + self.weights.responses * response_loss(predicted, taught)
        return loss
