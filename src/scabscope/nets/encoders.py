"""Backbones for the light U-Net, and the attention modules that its paper compares (Tables 2 to 4)."""

from itertools import chain
from typing import Any, Literal, TypeAlias

import timm
from timm.layers.cbam import CbamModule
from timm.layers.coord_attn import CoordAttn
from timm.layers.eca import EcaModule
from torch import Tensor, nn
from torchvision.models import shufflenet_v2_x1_0

Attention: TypeAlias = Literal["ca", "se", "cbam", "eca"]
Gate: TypeAlias = Literal["sigmoid", "hard_sigmoid", "hard_swish"]
Backbone: TypeAlias = Literal[
    "mobilenetv3", "mobilenetv2", "ghostnet", "fasternet", "efficientnet", "shufflenet"
]
# The paper names families only. These are the usual sizes of each.
TIMM_NAMES = {
    "mobilenetv3": "mobilenetv3_large_100.ra_in1k",
    "mobilenetv4": "mobilenetv4_conv_small.e2400_r224_in1k",
    "mobilenetv2": "mobilenetv2_100.ra_in1k",
    "ghostnet": "ghostnet_100.in1k",
    "fasternet": "fasternet_t0.in1k",
    "efficientnet": "efficientnet_b0.ra_in1k",
    "resnet50": "resnet50.a1_in1k",
    "vgg16": "vgg16.tv_in1k",
    "xception": "xception65.ra3_in1k",
}


def coordinate_attention(channels: int, *, gate: Gate = "sigmoid") -> nn.Module:
    """Coordinate attention (Hou et al., 2021), sized to match the paper's Table 2.

    The paper's h-swish is used inside the block. As the gate it is 0 at 0, and would
    erase the pre-trained features at the start of training.
    """
    return CoordAttn(channels, rd_channels=channels // 16, gate_layer=gate)


def _in_place_of(squeeze_excite: nn.Module, channels: int, attention: Attention, gate: Gate) -> nn.Module:
    """What stands where MobileNetV3 has this squeeze-and-excitation module."""
    if attention == "ca":
        return coordinate_attention(channels, gate=gate)
    if attention == "cbam":
        return CbamModule(channels, rd_channels=channels // 8)
    return EcaModule(channels) if attention == "eca" else squeeze_excite


class Encoder(nn.Module):
    """The output of some of a backbone's stages; `widths` are their channels."""

    def __init__(self, stem: nn.Module, stages: nn.Sequential, widths: dict[int, int]) -> None:
        """`widths` has the channels of each stage whose output is wanted, by the stage's index."""
        super().__init__()
        self.stem = stem
        self.stages = stages
        self._taps = tuple(widths)
        self.widths = tuple(widths.values())

    def forward(self, x: Tensor) -> list[Tensor]:
        x = self.stem(x)
        features = [x := stage(x) for stage in self.stages]
        return [features[index] for index in self._taps]


def mobilenet(*, attention: Attention = "ca", gate: Gate = "sigmoid", pretrained: bool = False) -> Encoder:
    """MobileNetV3-Large without its ImageNet tail."""
    source: Any = timm.create_model(TIMM_NAMES["mobilenetv3"], pretrained=pretrained)
    stages = source.blocks[:6]
    for block in chain.from_iterable(stages):
        if not isinstance(block.se, nn.Identity):
            block.se = _in_place_of(block.se, block.conv_dw.out_channels, attention, gate)
    return Encoder(nn.Sequential(source.conv_stem, source.bn1), stages, {0: 16, 1: 24, 2: 40, 4: 112, 5: 160})


def other_backbone(name: str, *, pretrained: bool) -> nn.Module:
    """The backbones of the paper's Table 7. timm has no ShuffleNet, so that one is torchvision's."""
    if name == "shufflenet":
        net = shufflenet_v2_x1_0(weights="DEFAULT" if pretrained else None)
        stages = nn.Sequential(net.conv1, net.maxpool, net.stage2, net.stage3, net.stage4)
        return Encoder(nn.Identity(), stages, dict(enumerate((24, 24, 116, 232, 464))))
    encoder: Any = timm.create_model(TIMM_NAMES[name], pretrained=pretrained, features_only=True)
    encoder.widths = tuple(encoder.feature_info.channels())
    return encoder  # type: ignore[no-any-return]
