"""Counts are those of the paper's Table 2, or follow from its layer arithmetic."""

from itertools import chain

import pytest
import torch
from torch import nn

from scabscope.nets.encoders import coordinate_attention, mobilenet
from scabscope.nets.light_unet import LightUNet, Segmenter, separable


def size(module):
    return sum(parameter.numel() for parameter in module.parameters())


def attention_blocks(encoder):
    blocks = enumerate(chain.from_iterable(encoder.stages), start=1)
    return {number: block.se for number, block in blocks if size(block.se)}


def test_attention_sits_where_mobilenet_large_has_it():
    blocks = attention_blocks(mobilenet())
    assert list(blocks) == [4, 5, 6, 11, 12, 13, 14, 15]
    assert [block.conv1.in_channels for block in blocks.values()] == [72, 120, 120, 480, 672, 672, 960, 960]
    assert [block.conv1.out_channels for block in blocks.values()] == [4, 7, 7, 30, 42, 42, 60, 60]


@pytest.mark.parametrize(
    ("attention", "blocks", "total"),
    [
        ("se", [3552, 7832, 7832, 115_800, 226_632, 226_632, 462_000, 462_000], 2_816_432),
        ("ca", [872, 2534, 2534, 43_260, 84_756, 84_756, 172_920, 172_920], 1_868_704),
    ],
)
def test_parameters_match_table_2(attention, blocks, total):
    encoder = mobilenet(attention=attention)
    assert [size(block) for block in attention_blocks(encoder).values()] == blocks
    assert size(encoder) == total


@pytest.mark.parametrize(("gate", "factor"), [("sigmoid", 0.25), ("hard_sigmoid", 0.25), ("hard_swish", 0)])
def test_an_untrained_h_swish_gate_erases_its_input(gate, factor):
    block, x = coordinate_attention(72, gate=gate), torch.rand(2, 72, 5, 9)
    nn.init.zeros_(block.conv_h.weight)
    nn.init.zeros_(block.conv_w.weight)
    assert torch.allclose(block(x), factor * x)
    assert size(block) == 872


def test_a_separable_unit_has_an_eighth_of_the_weights():
    depthwise, pointwise, *_ = separable(64, 64)
    assert size(depthwise) + size(pointwise) == 4672


def test_the_papers_network_has_its_size_and_shape():
    net = LightUNet(mobilenet()).eval()
    assert size(net) == 1_973_443
    assert size(net.decoder) == 100_048
    assert sum(size(stage.shortcut) for stage in net.decoder) == 39_104
    image = torch.rand(1, 3, 512, 512)
    with torch.no_grad():
        assert net(image).shape == (1, 3, 512, 512)


@pytest.mark.parametrize("stride", [1, 2, 4])
def test_every_parameter_receives_a_gradient(stride):
    torch.manual_seed(0)
    net = LightUNet(mobilenet(), outputs=4, stride=stride)
    logits = net(torch.rand(2, 3, 64, 96))
    assert logits.shape == (2, 4, 64 // stride, 96 // stride)
    logits.square().mean().backward()
    assert [name for name, parameter in net.named_parameters() if parameter.grad is None] == []


@pytest.mark.parametrize("spot_meter", [False, True])
def test_exposure_is_evened_out_before_the_network(spot_meter):
    model = Segmenter(nn.Identity(), spot_meter=spot_meter)
    dim = torch.randint(40, 127, (1, 96, 32, 3), dtype=torch.uint8)
    assert torch.allclose(model.logits(dim), model.logits(2 * dim), atol=0.04, rtol=0.04)
