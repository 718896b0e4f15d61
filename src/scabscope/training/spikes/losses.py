"""Cross-entropy plus Dice, on the pixels that are not ignored."""

import torch
from torch import Tensor
from torch.nn import functional

from scabscope.core.labels import CLASS_NAMES, IGNORE
from scabscope.nets.light_unet import Segmenter


def segmentation_loss(model: Segmenter, photos: Tensor, classes: Tensor, cores: Tensor) -> Tensor:
    """Compare at the network's stride, where a cell's target is the mix of labels that it covers."""
    logits = model.logits(photos).float()
    count = len(CLASS_NAMES)
    labelled = classes != IGNORE
    planes = torch.stack([*(classes == value for value in range(count)), cores, labelled], dim=1)
    targets = functional.avg_pool2d(planes.float(), photos.shape[1] // logits.shape[2])
    truth, core_truth, weight = targets.split([count, 1, 1], dim=1)  # type: ignore[no-untyped-call]
    total = weight.sum().clamp(min=1)

    log_probabilities = logits[:, :count].log_softmax(dim=1)
    loss = -(truth * log_probabilities).sum() / total
    loss += dice_loss(log_probabilities[:, 1:].exp() * weight, truth[:, 1:])
    if logits.shape[1] > count:
        core = logits[:, count:]
        loss += functional.binary_cross_entropy_with_logits(core, core_truth, weight, reduction="sum") / total
        loss += dice_loss(core.sigmoid() * weight, core_truth) / 2
    return loss  # type: ignore[no-any-return]


def dice_loss(predicted: Tensor, truth: Tensor) -> Tensor:
    shared = (predicted * truth).sum(dim=(0, 2, 3))
    both = (predicted + truth).sum(dim=(0, 2, 3))
    return (1 - (2 * shared + 1) / (both + 1)).mean()
