"""The light U-Net: MobileNetV3-Large with coordinate attention, and a separable residual decoder."""

from functools import partial
from itertools import chain
from typing import Any

import timm
import torch
from timm.layers.coord_attn import CoordAttn
from torch import Tensor, nn
from torch.nn import functional

BACKBONE = "mobilenetv3_large_100.ra_in1k"
# Channels leaving the encoder at strides 2, 4, 8, 16 and 32, and the stages that give them.
_WIDTHS = (16, 24, 40, 112, 160)
_SKIP_STAGES = (0, 1, 2, 4, 5)


def coordinate_attention(channels: int, *, gate: str = "sigmoid") -> nn.Module:
    """Coordinate attention (Hou et al., 2021), sized to match the paper's Table 2.

    The paper's h-swish is used inside the block. As the gate it is 0 at 0, and would
    erase the pre-trained features at the start of training.
    """
    return CoordAttn(channels, rd_channels=channels // 16, gate_layer=gate)


def separable(in_channels: int, out_channels: int) -> nn.Sequential:
    """Depthwise 3x3, pointwise, batch norm, ReLU."""
    return nn.Sequential(
        nn.Conv2d(in_channels, in_channels, 3, padding=1, groups=in_channels, bias=False),
        *_pointwise(in_channels, out_channels),
        nn.ReLU(inplace=True),
    )


def _pointwise(in_channels: int, out_channels: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, 1, bias=False),
        nn.BatchNorm2d(out_channels),
    )


class Encoder(nn.Module):
    """MobileNetV3-Large without its ImageNet tail; gives features at strides 2 to 32."""

    def __init__(self, *, attention: str = "ca", gate: str = "sigmoid", pretrained: bool = False) -> None:
        super().__init__()
        source: Any = timm.create_model(BACKBONE, pretrained=pretrained)
        self.stem = nn.Sequential(source.conv_stem, source.bn1)
        self.stages = source.blocks[:6]
        for block in chain.from_iterable(self.stages):
            if attention == "ca" and not isinstance(block.se, nn.Identity):
                block.se = coordinate_attention(block.conv_dw.out_channels, gate=gate)

    def forward(self, x: Tensor) -> list[Tensor]:
        x = self.stem(x)
        features = [x := stage(x) for stage in self.stages]
        return [features[index] for index in _SKIP_STAGES]


class DecoderStage(nn.Module):
    """Upsample, join the skip, and add two separable units to a shortcut (the paper's Figure 9)."""

    def __init__(self, in_channels: int, skip_channels: int) -> None:
        super().__init__()
        joined = in_channels + skip_channels
        self.units = nn.Sequential(separable(joined, skip_channels), separable(skip_channels, skip_channels))
        # The paper calls the shortcut an identity, but the channel count changes.
        self.shortcut = _pointwise(joined, skip_channels)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        x = torch.cat([_double(x), skip], dim=1)
        joined: Tensor = self.units(x) + self.shortcut(x)
        return joined


_double = partial(functional.interpolate, scale_factor=2.0, mode="bilinear")


class LightUNet(nn.Module):
    """Logits at 1 / `stride` of the input, whose sides must be multiples of 32.

    Stride 1 is the paper's network. Strides 2 and 4 leave out the last decoder steps,
    which take most of the time on a CPU.
    """

    def __init__(self, encoder: Encoder, *, outputs: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.encoder = encoder
        widths = _WIDTHS[max(stride.bit_length() - 2, 0) :][::-1]
        self.decoder = nn.ModuleList(map(DecoderStage, widths, widths[1:]))
        width = widths[-1]
        self.head = nn.Sequential()
        if stride == 1:
            self.head.append(nn.Upsample(scale_factor=2.0, mode="bilinear"))
            for _ in range(2):
                self.head.extend([nn.Conv2d(width, width, 3, padding=1), nn.ReLU(inplace=True)])
        self.head.append(nn.Conv2d(width, outputs, 1))

    def forward(self, images: Tensor) -> Tensor:
        *skips, x = self.encoder(images)
        for stage, skip in zip(self.decoder, reversed(skips), strict=False):
            x = stage(x, skip)
        logits: Tensor = self.head(x)
        return logits
