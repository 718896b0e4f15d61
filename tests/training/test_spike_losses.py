from types import SimpleNamespace

import pytest
import torch

from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION, SMUT_OUTPUT
from scabscope.training.others import NO_LESION, SMUT, TISSUE
from scabscope.training.spikes.losses import SegmentationLoss, disagreement

SAME_VIEW = torch.eye(3)[None, :2]


def pull(label, *, is_closeup=False, has_smut=True, device="cpu"):
    """Whether the loss raises or lowers each output, where the upper half has this label."""
    logits = torch.zeros(2, 5, 4, 4, requires_grad=True, device=device)
    classes = torch.full((1, 2, 8, 8), IGNORE, dtype=torch.uint8, device=device)
    classes[..., :4, :] = label
    model = SimpleNamespace(logits=lambda _: logits, spot_meter=is_closeup)
    batch = torch.zeros(1, 2, 8, 8, 3), classes, 0 * classes, SAME_VIEW, torch.zeros(1)
    SegmentationLoss(1, has_smut)(model, *(tensor.to(device) for tensor in batch)).backward()
    return -logits.grad.round(decimals=6).sign()[0]


@pytest.mark.parametrize("is_closeup", [False, True])
def test_ignored_pixels_teach_nothing(is_closeup):
    pulls = pull(HEALTHY, is_closeup=is_closeup)
    assert not pulls[:, 2:].any()
    assert pulls[:3, 0, 0].tolist() == [-1, 1, -1]


@pytest.mark.parametrize(
    ("label", "ruled_out"), [(NO_LESION, LESION), (TISSUE, BACKGROUND), (SMUT, BACKGROUND)]
)
def test_a_label_that_leaves_a_choice_only_rules_one_class_out(label, ruled_out):
    assert pull(label)[:3, 0, 0].tolist() == [-1 if value == ruled_out else 1 for value in range(3)]


def test_smut_is_taught_on_spikes_alone_and_only_by_photos_that_have_some():
    assert [pull(label)[SMUT_OUTPUT, 0, 0] for label in (SMUT, LESION, BACKGROUND)] == [1, -1, 0]
    assert not pull(LESION, has_smut=False)[SMUT_OUTPUT].any()


def test_two_views_agree_once_the_one_is_mapped_onto_the_other():
    first = torch.rand(1, 3, 8, 8, generator=torch.Generator().manual_seed(0))
    mirror = SAME_VIEW * torch.tensor([-1.0, 1, 1])
    assert disagreement(first, first.flip(3), mirror) == pytest.approx(0, abs=1e-5)
    assert disagreement(first, first.flip(3), SAME_VIEW) > 0.1


@pytest.mark.parametrize("is_closeup", [False, True])
def test_the_loss_reads_no_value_back_from_the_device(is_closeup):
    assert pull(HEALTHY, is_closeup=is_closeup, device="meta").is_meta
