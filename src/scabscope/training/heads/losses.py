"""LWSDNet's losses (section 2.7): CIoU for boxes, cross-entropy for scores, and two kinds of distillation."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from scabscope.nets.lwsdnet.detector import Detector, Prediction
from scabscope.training.heads.assign import candidates, targets
from scabscope.training.heads.recipe import Distillation
from scabscope.training.heads.tile import State

_BOX_WEIGHT, _SCAB_WEIGHT = 2.5, 2.0
_EPSILON = 1e-7
_IGNORED_CELL_PX = 8


def iou_and_ciou_loss(a: Tensor, b: Tensor) -> tuple[Tensor, Tensor]:
    """Equations 9 and 10, on boxes in the last dimension."""
    (a_low, a_high), (b_low, b_high) = a.chunk(2, dim=-1), b.chunk(2, dim=-1)
    a_size, b_size = a_high - a_low, b_high - b_low
    shared = _area((torch.minimum(a_high, b_high) - torch.maximum(a_low, b_low)).clamp(min=0))
    iou = shared / (_area(a_size) + _area(b_size) - shared + _EPSILON)
    diagonal = (torch.maximum(a_high, b_high) - torch.minimum(a_low, b_low)).square().sum(dim=-1)
    distance = (a_low + a_high - b_low - b_high).square().sum(dim=-1) / 4
    a_angle, b_angle = (torch.atan(size[..., 0] / (size[..., 1] + _EPSILON)) for size in (a_size, b_size))
    shape = (2 / math.pi * (a_angle - b_angle)) ** 2
    alpha = (shape / (1 - iou + shape + _EPSILON)).detach()
    return iou, 1 - iou + distance / (diagonal + _EPSILON) + alpha * shape


def _area(size: Tensor) -> Tensor:
    # The gradient of `prod` reads a value back from the GPU, which a CUDA graph cannot do.
    return size[..., 0] * size[..., 1]


def bernoulli_kl(student_logits: Tensor, teacher_logits: Tensor) -> Tensor:
    """Equation 13 with both outcomes, so that it is never negative; in nats."""
    teacher = teacher_logits.sigmoid()
    return cross_entropy(student_logits, teacher, reduction="none") - cross_entropy(
        teacher_logits, teacher, reduction="none"
    )


def touched_cells(boxes_xyxy: Tensor, cells: int, stride: float) -> Tensor:
    """Batch x 1 x row x column: 1 where any box touches the cell. Empty boxes touch nothing."""
    edges = torch.arange(cells, device=boxes_xyxy.device) * stride
    low, high = boxes_xyxy[..., :2, None], boxes_xyxy[..., 2:, None]
    columns, rows = ((low < edges + stride) & (high > edges) & (high > low)).float().unbind(dim=2)
    return (torch.einsum("nbr,nbc->nrc", rows, columns) > 0).float()[:, None]


def feature_loss(student: Tensor, teacher: Tensor, mask: Tensor) -> Tensor:
    """Equation 12, over the masked cells."""
    squares = functional.mse_loss(student.float(), teacher.float(), reduction="none")
    return (squares.mean(dim=1, keepdim=True) * mask).sum() / mask.sum().clamp(min=1)


def response_loss(student: Prediction, teacher: Prediction) -> Tensor:
    """Scores follow the teacher everywhere; boxes and scab scores follow it as far as it sees a head."""
    sure, divergence = teacher.logits[..., 0].sigmoid(), bernoulli_kl(student.logits, teacher.logits)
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
    index, allowed = candidates(detector, boxes, side_px)
    rows = torch.cat([predicted.boxes_xyxy, predicted.logits], dim=-1)
    near = rows.gather(1, index.flatten(1)[..., None].expand(-1, -1, rows.shape[-1])).view(*index.shape, -1)
    iou, ciou = iou_and_ciou_loss(near[..., :4], boxes[:, :, None])
    states, head_logits = states[..., None], predicted.logits[..., 0]
    with torch.no_grad():
        overlap = iou * (allowed & (states != State.ABSENT) & (states != State.IGNORED))
        wanted = targets(
            overlap, near[..., 4].sigmoid(), index, rows.shape[1], best_only=detector.design.head == "dense"
        )
        cut = overlap * (states == State.CUT)
        wanted = wanted * (states != State.CUT)
        scores, excused = (
            torch.zeros_like(head_logits).scatter_reduce(1, index.flatten(1), values.flatten(1), "amax")
            for values in (wanted, cut)
        )
        is_excused = (excused >= 0.3) | _inside_ignored(predicted.boxes_xyxy, boxes, states, side_px)
    loss = cross_entropy(head_logits, scores, (~is_excused | (scores > 0)).float(), reduction="sum")
    loss = loss + _BOX_WEIGHT * (wanted * ciou).sum()
    if rows.shape[-1] > 5:
        scabbed = (states == State.SCABBED).float().expand_as(wanted)
        loss = loss + _SCAB_WEIGHT * cross_entropy(
            near[..., 5], scabbed, wanted * (states != State.UNKNOWN), reduction="sum"
        )
    return loss / wanted.sum().clamp(min=1)


@dataclass(frozen=True, slots=True)
class DetectionLoss:
    """Equation 14. The teacher is trained first and stays frozen, its batch norm included."""

    teacher: Detector | None = None
    weights: Distillation = Distillation()  # noqa: RUF009

    def __call__(self, detector: Detector, photos: Tensor, boxes: Tensor, states: Tensor) -> Tensor:
        predicted, side_px = detector.predict(photos), photos.shape[1]
        loss = label_loss(detector, predicted, boxes, states, side_px)
        if self.teacher is None:
            return loss
        with torch.no_grad():
            taught = self.teacher.eval().predict(photos)
        if self.weights.features:
            cells = taught.features.shape[-1]
            mask = touched_cells(boxes, cells, side_px / cells)
            if self.weights.features_at == "everywhere":
                mask = torch.ones_like(mask)
            loss = loss + self.weights.features * feature_loss(predicted.features, taught.features, mask)
        return (
            loss + self.weights.responses * response_loss(predicted, taught)
            if self.weights.responses
            else loss
        )
