import copy
import math
from dataclasses import replace

import pytest
import torch

from scabscope.nets.lwsdnet.design import Design
from scabscope.nets.lwsdnet.detector import Detector
from scabscope.training.heads.losses import (
    DetectionLoss,
    bernoulli_kl,
    feature_loss,
    iou_and_ciou_loss,
    label_loss,
    touched_cells,
)
from scabscope.training.heads.recipe import Distillation
from scabscope.training.heads.tile import State

SMALL = Design(widths=(16, 16, 32, 32), depths=(1, 1, 1, 1))


@pytest.fixture
def batch():
    torch.manual_seed(0)
    photos = torch.randint(0, 60, (2, 96, 96, 3), dtype=torch.uint8)
    photos[0, 10:40, 20:60] = photos[1, 50:90, 40:70] = 220
    boxes = torch.tensor([[[20, 10, 60, 40], [0, 0, 0, 0]], [[40, 50, 70, 90], [0, 0, 0, 0]]]).float()
    return photos, boxes, torch.tensor([[State.HEALTHY, State.ABSENT], [State.SCABBED, State.ABSENT]])


@pytest.mark.parametrize(
    ("a", "b", "loss"),
    [
        ((0, 0, 2, 2), (0, 0, 2, 2), 0),
        ((0, 0, 2, 2), (1, 1, 3, 3), 0.968254),
        ((0, 0, 4, 2), (0, 0, 2, 4), 0.762918),
    ],
)
def test_ciou_matches_worked_examples(a, b, loss):
    assert iou_and_ciou_loss(*torch.tensor([a, b]).float())[1].item() == pytest.approx(loss, abs=1e-5)


def test_the_response_term_is_a_two_sided_divergence():
    divergence = bernoulli_kl(torch.zeros(3), torch.tensor([0.8, 0.5, 0.2]).logit())
    assert divergence.tolist() == pytest.approx([0.19274, 0, 0.19274], abs=1e-5)


def test_the_feature_term_covers_the_cells_that_boxes_touch():
    student, teacher = torch.zeros(1, 5, 3, 3), torch.full((1, 5, 3, 3), 2.0)
    small, none = (touched_cells(torch.tensor([[box]]), 3, 32) for box in ([33.0, 1, 41, 9], [0.0, 0, 0, 0]))
    assert small.nonzero().tolist() == [[0, 0, 0, 1]]
    assert (feature_loss(student, teacher, small), feature_loss(student, teacher, none)) == (4, 0)


def test_features_are_distilled_on_scab_alone(batch):
    student, teacher = Detector(SMALL, scores=2), Detector(SMALL, scores=2)
    distilled = DetectionLoss(teacher, Distillation(responses=0))
    healthy, scabbed = ([tensor[[index] * 2] for tensor in batch] for index in (0, 1))
    assert distilled(student, *healthy) == DetectionLoss()(student, *healthy)
    assert distilled(student, *scabbed) > DetectionLoss()(student, *scabbed)


def test_a_sure_false_alarm_costs_its_full_cross_entropy(batch):
    detector = Detector(replace(SMALL, head="dense"), scores=1)
    torch.nn.init.zeros_(detector.heads[0].weight)
    torch.nn.init.constant_(detector.heads[0].bias, math.log(9))
    photos, boxes, states = batch
    assert DetectionLoss()(detector, photos, 0 * boxes, 0 * states).item() / (2 * 12 * 12) == pytest.approx(
        2.3026, abs=1e-4
    )


def test_the_teacher_is_frozen_and_zero_weights_give_the_plain_loss(batch):
    student, teacher = Detector(SMALL, scores=1), Detector(replace(SMALL, convolution="ordinary"), scores=1)
    before, plain = copy.deepcopy(teacher.state_dict()), DetectionLoss()(student, *batch)
    (distilled := DetectionLoss(teacher)(student, *batch)).backward()
    assert distilled > plain == DetectionLoss(teacher, Distillation(features=0, responses=0))(student, *batch)
    assert all(torch.equal(value, before[name]) for name, value in teacher.state_dict().items())
    assert all(parameter.grad is None for parameter in teacher.parameters())
    assert all(parameter.grad.isfinite().all() for parameter in student.parameters())


@pytest.mark.parametrize(
    "design", [SMALL, replace(SMALL, convolution="ordinary", blocks="plain", neck="panet", head="dense")]
)
def test_both_kinds_of_head_learn_boxes_and_scab(batch, design):
    detector = Detector(design, scores=2)
    optimizer = torch.optim.Adam(detector.parameters(), 0.01)
    for _ in range(100):
        optimizer.zero_grad()
        DetectionLoss()(detector, *batch).backward()
        optimizer.step()
    surest = torch.stack([rows[rows[:, 4].argmax()] for rows in detector(batch[0])])
    assert (iou_and_ciou_loss(surest[:, :4], batch[1][:, 0])[0] > 0.6).all()
    assert surest[:, 5].round().tolist() == [0, 1]


@pytest.mark.parametrize(("state", "is_taught"), [(State.IGNORED, False), (State.ABSENT, True)])
def test_the_ground_under_an_ignored_box_is_not_learned_as_background(batch, state, is_taught):
    detector = Detector(replace(SMALL, head="dense"), scores=1)
    torch.nn.init.zeros_(detector.heads[0].weight)
    predicted = detector.predict(batch[0][:1])
    predicted.logits.retain_grad()
    left_half = torch.tensor([[[0.0, 0, 48, 96]]])
    label_loss(detector, predicted, left_half, torch.tensor([[state]]), 96).backward()
    pressed_down = predicted.logits.grad.view(12, 12) > 0
    assert pressed_down[:, 6:].all()
    assert (pressed_down[:, :6] == is_taught).all()


@pytest.mark.parametrize("head", ["anchors", "dense"])
def test_the_loss_reads_no_value_back_from_the_device(batch, head):
    """A CUDA graph could not hold it. Meta tensors have no values, so they refuse every read."""
    student = Detector(replace(SMALL, head=head), scores=2).to("meta")
    DetectionLoss(copy.deepcopy(student))(student, *(tensor.to("meta") for tensor in batch)).backward()
    assert student.heads[0].weight.grad.is_meta


def test_empty_boxes_leave_the_gradients_finite():
    found = torch.tensor([[5.0, 5, 9, 5], [1, 1, 3, 3]], requires_grad=True)
    iou_and_ciou_loss(found, torch.zeros(4))[1].sum().backward()
    assert found.grad.isfinite().all()
