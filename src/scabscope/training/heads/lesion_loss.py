"""The second look's loss, on labels that range from whole outlines to a box and its state."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.heads.second_look import EVIDENCE_SHARE
from scabscope.nets.light_unet import LesionNet
from scabscope.training.heads.tile import State
from scabscope.training.others import NO_LESION
from scabscope.training.spikes.losses import dice_loss

_CALL_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class LesionLoss:
    """In fine-tuning, `before` outlines the scabbed heads that have only a box, if it sees their lesion.

    Else nothing would hold the lesions' size against the many healthy heads.
    """

    before: nn.Module | None = None

    def __call__(self, model: LesionNet, views: Tensor, classes: Tensor, states: Tensor) -> Tensor:
        log_probabilities = model.logits(views).float().log_softmax(dim=1)
        planes = torch.stack([classes == value for value in (BACKGROUND, HEALTHY, LESION, NO_LESION)], dim=1)
        truth = functional.avg_pool2d(planes.float(), views.shape[1] // log_probabilities.shape[2])
        if self.before:
            with torch.no_grad():
                seen = self.before.eval()(views).permute(0, 3, 1, 2).float()
            agrees = (_scab_score(seen[:, LESION]) > 0.5) & (states == State.SCABBED)
            truth[:, :NO_LESION] += seen * (1 - truth.sum(dim=1, keepdim=True)) * agrees[:, None, None, None]
        labelled = truth.sum(dim=1, keepdim=True)
        log_no_lesion = log_probabilities[:, :LESION].logsumexp(dim=1, keepdim=True)
        log_likelihoods = torch.cat([log_probabilities, log_no_lesion], dim=1)
        pixel_loss = -(truth * log_likelihoods).sum() / labelled.sum().clamp(min=1)
        lesion = log_probabilities[:, LESION:].exp()
        overlap_loss = dice_loss(lesion * labelled, truth[:, LESION : LESION + 1])
        return pixel_loss + overlap_loss + _CALL_WEIGHT * _call_loss(_scab_score(lesion), states)


def _scab_score(lesion: Tensor) -> Tensor:
    """What `scan` calls a head by: the mean of its likeliest lesion cells."""
    cells = lesion.flatten(1)
    return cells.topk(round(EVIDENCE_SHARE * cells.shape[1]), dim=1).values.mean(dim=1)


def _call_loss(score: Tensor, states: Tensor) -> Tensor:
    scabbed = (states == State.SCABBED) * (score + 1e-3).log()
    healthy = (states == State.HEALTHY) * (1.001 - score).log()
    return -(scabbed + healthy).mean()
