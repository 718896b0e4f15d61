"""Counts are those of YOLOv5s, which the paper starts from, or follow from its layer arithmetic."""

import pytest
import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from scabscope.nets.lwsdnet.blocks import FusedLevel, Layers, MixedDepthwise, ScabFeatureEnhancement
from scabscope.nets.lwsdnet.design import Design
from scabscope.nets.lwsdnet.detector import Detector
from scabscope.training.heads.recipe import HeadRecipe

LAYERS = Layers(Design())
TILE = torch.zeros(1, 416, 416, 3, dtype=torch.uint8)


def size(module):
    return sum(parameter.numel() for parameter in module.parameters())


def kernels(module):
    return sum(layer.weight.numel() for layer in module.modules() if isinstance(layer, nn.Conv2d))


@pytest.mark.parametrize(
    ("convolution", "scores", "parameters"),
    [("ordinary", 81, 7_235_389), ("ordinary", 2, 7_022_326), ("mixed", 2, 3_219_894)],
)
def test_without_the_papers_modules_the_family_is_the_size_of_its_baseline(convolution, scores, parameters):
    assert size(Detector(Design(convolution, sfe=False, neck="panet"), scores=scores)) == parameters


def test_the_paper_recipe_has_the_papers_size_and_cost():
    recipe = HeadRecipe.load("paper")
    student, teacher = (
        Detector(stage.design, scores=1).eval() for stage in (recipe.detector, recipe.teacher)
    )
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        predicted = student.predict(TILE)
    assert 2.9e6 <= size(student) <= 3.5e6
    assert counter.get_total_flops() / 2 <= 2.1e9
    assert predicted.boxes_xyxy.shape == (1, 10_647, 4)
    assert size(teacher) == pytest.approx(13.8e6, rel=0.05)
    assert teacher.predict(TILE).features.shape == predicted.features.shape


def test_mixconv_splits_2_1_1():
    assert (MixedDepthwise(64, 1).split, MixedDepthwise(66, 1).split) == ([32, 16, 16], [34, 16, 16])
    assert (kernels(MixedDepthwise(64, 1)), kernels(LAYERS.spatial(64, 128))) == (1472, 9664)
    assert [MixedDepthwise(8, 2)(torch.zeros(1, 8, side, side)).shape[-1] for side in (52, 13)] == [26, 7]


def test_feature_enhancement_keeps_the_shape_within_its_budget():
    module, x = ScabFeatureEnhancement(LAYERS, 512), torch.rand(2, 512, 5, 7)
    assert (module(x).shape, module.gate(x).shape) == (x.shape, (2, 1, 5, 7))
    assert size(module) < 200_000


def test_fusion_weights_sum_to_1_and_are_equal_for_equal_logits():
    level, aligned = FusedLevel(LAYERS, (8, 16, 32), 0), list(torch.rand(3, 2, 8, 4, 4))
    assert torch.allclose(level.weights(aligned).sum(dim=1), torch.ones(1))
    for parameter in level.choice.parameters():
        nn.init.zeros_(parameter)
    assert torch.allclose(level.weights(aligned), torch.tensor(1 / 3))
