"""Convolutions and blocks, made to a design."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from scabscope.nets.lwsdnet.design import Design


class MixedDepthwise(nn.Module):
    """Kernels of 3, 5 and 7 on channels split 2:1:1 (section 2.5.1); any remainder goes to the first."""

    def __init__(self, channels: int, stride: int) -> None:
        super().__init__()
        self.split = [channels - 2 * (channels // 4), channels // 4, channels // 4]
        self.branches = nn.ModuleList(
            nn.Conv2d(part, part, kernel, stride, kernel // 2, groups=part, bias=False)
            for part, kernel in zip(self.split, (3, 5, 7), strict=True)
        )

    def forward(self, x: Tensor) -> Tensor:
        parts = torch.split(x, self.split, dim=1)
        return torch.cat([branch(part) for branch, part in zip(self.branches, parts, strict=True)], dim=1)


def _depthwise(channels: int, stride: int = 1) -> nn.Module:
    return nn.Conv2d(channels, channels, 3, stride, 1, groups=channels, bias=False)


class Beside(nn.Module):
    """Features beside cheap copies of themselves, as in a Ghost convolution (Han et al., 2020)."""

    def __init__(self, cheap: nn.Module) -> None:
        super().__init__()
        self.cheap = cheap

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, self.cheap(x)], dim=1)


class Residual(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        added: Tensor = x + super().forward(x)  # type: ignore[no-untyped-call]
        return added


@dataclass(frozen=True, slots=True)
class Layers:
    """Makes layers with the design's convolution and activation."""

    design: Design

    def finish(self, layer: nn.Module, channels: int) -> nn.Sequential:
        activation = nn.SiLU if self.design.activation == "silu" else nn.ReLU
        return nn.Sequential(layer, nn.BatchNorm2d(channels), activation(inplace=True))

    def ordinary(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
        padding = (kernel - stride + 1) // 2
        return self.finish(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), outputs)

    def spatial(self, inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
        """A 3x3 convolution, or the light one that stands in for it (Table 3)."""
        convolution, half = self.design.convolution, outputs // 2
        if convolution == "ordinary":
            return self.ordinary(inputs, outputs, 3, stride)
        if convolution == "ghost":
            return self.ordinary(inputs, half, 3, stride).append(Beside(self.finish(_depthwise(half), half)))
        depthwise = (MixedDepthwise if convolution == "mixed" else _depthwise)(inputs, stride)
        return self.finish(depthwise, inputs) + self.ordinary(inputs, outputs)

    def stem(self) -> nn.Sequential:
        """From RGB to stride 4. Three channels cannot be split 2:1:1, so the first step is ordinary."""
        width = self.design.widths[0]
        if self.design.blocks == "plain":
            return self.ordinary(3, width, 4, 4)
        return self.ordinary(3, width // 2, 6, 2) + self.spatial(width // 2, width, 2)

    def block(self, inputs: int, outputs: int, depth: int, *, backbone: bool) -> nn.Module:
        if self.design.blocks == "csp":
            return CrossStage(self, inputs, outputs, depth, residual=backbone)
        if backbone:
            return nn.Sequential(*(self.spatial(outputs, outputs) for _ in range(depth)))
        return self.ordinary(inputs, outputs) + self.spatial(outputs, outputs)


class CrossStage(nn.Module):
    """Half of the channels pass through bottlenecks, and half around them (CSPNet, Wang et al., 2020)."""

    def __init__(self, layers: Layers, inputs: int, outputs: int, depth: int, *, residual: bool) -> None:
        super().__init__()
        half, unit = outputs // 2, Residual if residual else nn.Sequential
        units = (unit(layers.ordinary(half, half), layers.spatial(half, half)) for _ in range(depth))
        self.through = nn.Sequential(layers.ordinary(inputs, half), *units)
        self.around = layers.ordinary(inputs, half)
        self.join = layers.ordinary(outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        joined: Tensor = self.join(torch.cat([self.through(x), self.around(x)], dim=1))
        return joined


class PyramidPooling(nn.Module):
    """Maxima over 5, 9 and 13 cells, beside the features themselves."""

    def __init__(self, layers: Layers, channels: int) -> None:
        super().__init__()
        self.narrow = layers.ordinary(channels, channels // 2)
        self.join = layers.ordinary(2 * channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        pooled = [self.narrow(x)]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
        joined: Tensor = self.join(torch.cat(pooled, dim=1))
        return joined


class ScabFeatureEnhancement(nn.Module):
    """Dilated branches, summed, plus the features under a spatial gate (section 2.5.2)."""

    def __init__(self, layers: Layers, channels: int) -> None:
        super().__init__()
        # The paper allows the module about 0.1 M parameters, which takes a bottleneck.
        inner = channels // 4
        groups = 1 if layers.design.convolution == "ordinary" else inner
        self.narrow = layers.ordinary(channels, inner)
        self.branches = nn.ModuleList(
            nn.Conv2d(inner, inner, 3, padding=rate, dilation=rate, groups=groups, bias=False)
            for rate in (1, 3, 5)
        )
        self.widen = layers.finish(nn.Identity(), inner) + layers.ordinary(inner, channels)
        self.attention = nn.Sequential(
            nn.Conv2d(2, 2, 3, padding=1, groups=2, bias=False), nn.Conv2d(2, 1, 1)
        )

    def gate(self, x: Tensor) -> Tensor:
        pooled = torch.cat([x.amax(dim=1, keepdim=True), x.mean(dim=1, keepdim=True)], dim=1)
        return torch.sigmoid(self.attention(pooled))

    def forward(self, x: Tensor) -> Tensor:
        narrow = self.narrow(x)
        enhanced: Tensor = x + x * self.gate(x) + self.widen(sum(branch(narrow) for branch in self.branches))
        return enhanced
