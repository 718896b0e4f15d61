"""Which candidates answer for which labelled box. All shapes are fixed, as a CUDA graph needs."""

import torch
from torch import Tensor

from scabscope.core.arrays import Floats
from scabscope.nets.lwsdnet.detector import Detector

_ANCHOR_RATIO = 4
_CELLS_ACROSS, _BEST = 4, 5


def fit_anchors(sizes_wh: Floats, levels: int, anchors: int) -> Tensor:
    """Mean sizes of the training boxes, grouped by area into levels and then by shape."""
    sizes = torch.tensor(sizes_wh, dtype=torch.float32).repeat(levels * anchors, 1)
    by_level = sizes[sizes.prod(dim=1).argsort()].tensor_split(levels)
    by_shape = (level[(level[:, 0] / level[:, 1]).argsort()].tensor_split(anchors) for level in by_level)
    return torch.stack([torch.stack([group.mean(dim=0) for group in level]) for level in by_shape])


def candidates(detector: Detector, boxes_xyxy: Tensor, side_px: int) -> tuple[Tensor, Tensor]:
    """For batch x box, the indices of the candidates near it, and which of them may take it."""
    centres, sizes = (
        (boxes_xyxy[..., :2] + boxes_xyxy[..., 2:]) / 2,
        boxes_xyxy[..., 2:] - boxes_xyxy[..., :2],
    )
    dense, start = detector.design.head == "dense", 0
    indices, allowed = [], []
    for stride, anchors_wh in zip(detector.design.strides, detector.anchors_wh, strict=True):
        across, count, cells = _CELLS_ACROSS if dense else 2, len(anchors_wh), side_px // stride
        steps = torch.arange(across, device=boxes_xyxy.device)
        nearest = (centres / stride - across / 2).round().long()[..., None] + steps
        x, y = nearest[..., 0, None, :, None], nearest[..., 1, :, None, None]
        index = start + (y * cells + x) * count + torch.arange(count, device=steps.device)
        usable = (x >= 0) & (x < cells) & (y >= 0) & (y < cells)
        if not dense:
            ratio = sizes[..., None, :] / anchors_wh
            usable = (
                usable & (torch.maximum(ratio, 1 / ratio).amax(dim=-1) < _ANCHOR_RATIO)[..., None, None, :]
            )
        indices.append((index * usable).flatten(2))
        allowed.append(usable.flatten(2))
        start += cells**2 * count
    return torch.cat(indices, dim=2), torch.cat(allowed, dim=2)


def targets(overlap: Tensor, score: Tensor, index: Tensor, count: int, *, best_only: bool) -> Tensor:
    """What each of a box's candidates should score: its overlap, or 0 where it does not answer for the box.

    With `best_only`, a box keeps the few candidates that are already both sure and right, and the
    others among them are scaled down (task-aligned assignment, Feng et al., 2021).
    """
    wanted = overlap
    if best_only:
        aligned = score.sqrt() * overlap**6
        chosen = aligned >= aligned.topk(_BEST, dim=2).values[..., -1:]
        wanted = (
            chosen
            * aligned
            / aligned.amax(dim=2, keepdim=True).clamp(min=1e-12)
            * overlap.amax(dim=2, keepdim=True)
        )
    # A candidate that two boxes want goes to the one that it overlaps more.
    claims = (overlap * (wanted > 0)).flatten(1)
    strongest = claims.new_zeros(len(claims), count).scatter_reduce(1, index.flatten(1), claims, "amax")
    return wanted * (claims >= strongest.gather(1, index.flatten(1))).view_as(wanted)
