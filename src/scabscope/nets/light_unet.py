"""The light U-Net: a mobile encoder, and a separable residual decoder as wide as its skips."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional


def separable(in_channels: int, out_channels: int) -> nn.Sequential:
    """Depthwise 3x3, pointwise, batch norm, ReLU."""
    return nn.Sequential(
        nn.Conv2d(in_channels, in_channels, 3, padding=1, groups=in_channels, bias=False),
        *_normalised(in_channels, out_channels, 1),
        nn.ReLU(inplace=True),
    )


def _ordinary(in_channels: int, out_channels: int) -> nn.Sequential:
    return _normalised(in_channels, out_channels, 3).append(nn.ReLU(inplace=True))


def _normalised(in_channels: int, out_channels: int, kernel: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, kernel, padding=kernel // 2, bias=False),
        nn.BatchNorm2d(out_channels),
    )


class DecoderStage(nn.Module):
    """Upsample, join the skip, and add two separable units to a shortcut (the paper's Figure 9).

    With `plain`, it is the original U-Net's two ordinary convolutions.
    """

    def __init__(self, in_channels: int, skip_channels: int, *, plain: bool) -> None:
        super().__init__()
        joined, unit = in_channels + skip_channels, _ordinary if plain else separable
        self.units = nn.Sequential(unit(joined, skip_channels), unit(skip_channels, skip_channels))
        # The paper calls the shortcut an identity, but the channel count changes.
        self.shortcut = None if plain else _normalised(joined, skip_channels, 1)

    def forward(self, x: Tensor, skip: Tensor) -> Tensor:
        x = torch.cat([_double(x), skip], dim=1)
        joined: Tensor = self.units(x)
        return joined if self.shortcut is None else joined + self.shortcut(x)


_double = partial(functional.interpolate, scale_factor=2.0, mode="bilinear")


class LightUNet(nn.Module):
    """Logits at 1 / `stride` of the input, whose sides must be multiples of 32.

    Stride 1 is the paper's network. Strides 2 and 4 leave out the last decoder steps,
    which take most of the time on a CPU.
    """

    def __init__(self, encoder: Any, *, outputs: int = 3, stride: int = 1, plain: bool = False) -> None:
        super().__init__()
        self.encoder = encoder
        widths = encoder.widths[::-1][: (32 // stride).bit_length()]
        self.decoder = nn.ModuleList(map(partial(DecoderStage, plain=plain), widths, widths[1:]))
        width, reached = widths[-1], 32 >> len(self.decoder)
        self.head = nn.Sequential()
        if reached > stride:
            self.head.append(nn.Upsample(scale_factor=reached / stride, mode="bilinear"))
            for _ in range(2):
                self.head.extend(
                    [convolution := nn.Conv2d(width, width, 3, padding=1), nn.ReLU(inplace=True)]
                )
                # No batch norm follows. From PyTorch's own start, short runs can miss the lesion class.
                nn.init.kaiming_normal_(convolution.weight, nonlinearity="relu")
        self.head.append(nn.Conv2d(width, outputs, 1))

    def forward(self, images: Tensor) -> Tensor:
        *skips, x = self.encoder(images)
        for stage, skip in zip(self.decoder, reversed(skips), strict=False):
            x = stage(x, skip)
        logits: Tensor = self.head(x)
        return logits
