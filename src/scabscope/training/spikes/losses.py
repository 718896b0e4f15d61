"""The spike networks' loss: the labels, and the agreement between two views of one sample.

No shape depends on the labels and no value is read back from the device, as a CUDA graph needs.
"""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from scabscope.core.labels import BACKGROUND, CLASS_NAMES, CORE_OUTPUT, HEALTHY, LESION, SMUT_OUTPUT
from scabscope.nets.light_unet import Segmenter
from scabscope.spikes.counting import SPIKELET_PX
from scabscope.training.others import NO_LESION, SMUT, TISSUE

_SMUT_WEIGHT = 1.0
_DENSITY_WEIGHT = 1.5
_COUNT_WEIGHT = 0.3
# A lesion of a twentieth of the spike weighs about as much as a large one.
_SMALL_LESION_WEIGHT = 0.25
_SMALL_LESION_SHARE = 0.02


@dataclass(frozen=True, slots=True)
class SegmentationLoss:
    """Without `has_smut`, nothing is taught of smut: photos without any would only make a model forget it."""

    consistency: float = 0
    has_smut: bool = False

    def __call__(
        self,
        model: Segmenter,
        photos: Tensor,
        classes: Tensor,
        cores: Tensor,
        maps: Tensor,
        spikelets: Tensor,
    ) -> Tensor:
        views = photos.shape[1]
        logits = model.logits(photos.flatten(0, 1)).float()
        stride = photos.shape[2] // logits.shape[2]
        # At the network's stride, a cell's target is the mix of labels that it covers.
        planes = [classes == value for value in (BACKGROUND, HEALTHY, LESION, NO_LESION, TISSUE, SMUT)]
        truth = functional.avg_pool2d(torch.stack(planes, dim=2).flatten(0, 1).float(), stride)
        log_probabilities = logits[:, : len(CLASS_NAMES)].log_softmax(dim=1)
        probabilities = log_probabilities.exp()
        loss = _class_loss(log_probabilities, truth)
        if logits.shape[1] > CORE_OUTPUT:
            core = logits[:, CORE_OUTPUT, None]
            core_truth = functional.avg_pool2d(cores.flatten(0, 1)[:, None] / 255, stride)
            if model.spot_meter:
                loss = loss + _spikelet_loss(core, core_truth, spikelets.repeat_interleave(views), stride)
                loss = loss + _small_lesion_loss(probabilities, truth)
            else:
                loss = loss + _core_loss(core, core_truth, truth)
        if self.has_smut and logits.shape[1] > SMUT_OUTPUT:
            tissue = truth[:, HEALTHY] + truth[:, LESION] + truth[:, TISSUE] + truth[:, SMUT]
            errors = cross_entropy(
                logits[:, SMUT_OUTPUT], truth[:, SMUT] / tissue.clamp(min=1e-3), tissue, reduction="sum"
            )
            loss = loss + _SMUT_WEIGHT * errors / tissue.sum().clamp(min=1)
        if views == 2:
            loss = loss + self.consistency * disagreement(probabilities[::2], probabilities[1::2], maps)
        return loss


def _class_loss(log_probabilities: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy plus Dice. A label that leaves a choice of classes asks only for their sum."""
    log_no_lesion = log_probabilities[:, :LESION].logsumexp(dim=1, keepdim=True)
    log_tissue = log_probabilities[:, HEALTHY:].logsumexp(dim=1, keepdim=True)
    log_likelihoods = torch.cat([log_probabilities, log_no_lesion, log_tissue, log_tissue], dim=1)
    known = truth[:, :NO_LESION].sum(dim=1, keepdim=True)
    overlap_loss = dice_loss(log_probabilities[:, HEALTHY:].exp() * known, truth[:, HEALTHY:NO_LESION])
    return overlap_loss - (truth * log_likelihoods).sum() / truth.sum().clamp(min=1)


def _small_lesion_loss(probabilities: Tensor, truth: Tensor) -> Tensor:
    """Dice for each spike apart, since one sick spikelet is the whole difference from a healthy spike."""
    found = probabilities[:, LESION] * truth[:, :TISSUE].sum(dim=1)
    slack = 1 + _SMALL_LESION_SHARE * truth[:, HEALTHY:NO_LESION].sum(dim=(1, 2, 3))
    shared = (found * truth[:, LESION]).sum(dim=(1, 2))
    both = (found + truth[:, LESION]).sum(dim=(1, 2))
    return _SMALL_LESION_WEIGHT * (1 - (2 * shared + slack) / (both + slack)).mean()


def _core_loss(logits: Tensor, core_truth: Tensor, truth: Tensor) -> Tensor:
    known = truth.sum(dim=1, keepdim=True) - truth[:, NO_LESION, None]
    errors = cross_entropy(logits, core_truth, known, reduction="sum") / known.sum().clamp(min=1)
    return errors + dice_loss(logits.sigmoid() * known, core_truth) / 2


def _spikelet_loss(logits: Tensor, density: Tensor, counts: Tensor, stride: int) -> Tensor:
    """Drawn spikes show where their spikelets are. Of real ones, at most the number is known."""
    is_drawn = (density.amax(dim=(1, 2, 3)) > 0).float()
    is_counted = (counts > 0).float()
    errors = cross_entropy(logits, density, reduction="none").mean(dim=(1, 2, 3))
    counted = logits.sigmoid().sum(dim=(1, 2, 3)) * stride**2 / SPIKELET_PX
    misses = functional.smooth_l1_loss(
        counted / counts.clamp(min=1), torch.ones_like(counts), reduction="none", beta=0.1
    )
    density_loss = (errors * is_drawn).sum() / is_drawn.sum().clamp(min=2)
    return _DENSITY_WEIGHT * density_loss + _COUNT_WEIGHT * (
        misses * is_counted
    ).sum() / is_counted.sum().clamp(min=2)


def disagreement(first: Tensor, second: Tensor, maps: Tensor) -> Tensor:
    """How far two views differ on the ground that both show: cell by cell, and in their lesion shares."""
    grid = functional.affine_grid(maps, list(first.shape), align_corners=False)
    aligned = functional.grid_sample(second, grid, padding_mode="border", align_corners=False)
    in_both = (grid.abs().amax(dim=-1) < 1)[:, None]
    tissue = (in_both * (first + aligned)[:, HEALTHY:].detach() / 2).sum(dim=(1, 2, 3)).clamp(min=50)
    differences = (first - aligned) * in_both
    cell_loss = differences.square().sum() / tissue.sum()
    return cell_loss + (differences[:, LESION].sum(dim=(1, 2)).abs() / tissue).mean()


def dice_loss(predicted: Tensor, truth: Tensor) -> Tensor:
    shared = (predicted * truth).sum(dim=(0, 2, 3))
    both = (predicted + truth).sum(dim=(0, 2, 3))
    return (1 - (2 * shared + 1) / (both + 1)).mean()
