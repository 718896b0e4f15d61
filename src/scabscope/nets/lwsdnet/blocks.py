"""Convolutions, blocks and necks. A neck takes the levels fine to coarse, and gives the finest `count`."""

import itertools
from collections.abc import Sequence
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
        convolution = self.design.convolution
        half = outputs // 2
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
        half = outputs // 2
        unit = Residual if residual else nn.Sequential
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
        self.attention = nn.Sequential(_depthwise(2), nn.Conv2d(2, 1, 1))

    def gate(self, x: Tensor) -> Tensor:
        pooled = torch.cat([x.amax(dim=1, keepdim=True), x.mean(dim=1, keepdim=True)], dim=1)
        return torch.sigmoid(self.attention(pooled))

    def forward(self, x: Tensor) -> Tensor:
        narrow = self.narrow(x)
        enhanced: Tensor = x + x * self.gate(x) + self.widen(sum(branch(narrow) for branch in self.branches))
        return enhanced


class PathAggregation(nn.Module):
    """Top down, then bottom up (PANet, Liu et al., 2018)."""

    def __init__(self, layers: Layers, widths: Sequence[int], count: int) -> None:
        super().__init__()
        steps = list(itertools.pairwise(widths))
        self.narrow = nn.ModuleList(layers.ordinary(coarse, fine) for fine, coarse in steps)
        self.top_down = nn.ModuleList(layers.block(2 * fine, fine, 1, backbone=False) for fine, _ in steps)
        steps = steps[: count - 1]
        self.shrink = nn.ModuleList(layers.spatial(fine, fine, 2) for fine, _ in steps)
        self.bottom_up = nn.ModuleList(
            layers.block(2 * fine, coarse, 1, backbone=False) for fine, coarse in steps
        )

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        x = levels[-1]
        narrowed = list[Tensor]()
        for index in reversed(range(len(self.narrow))):
            narrowed.insert(0, self.narrow[index](x))
            enlarged = functional.interpolate(narrowed[0], scale_factor=2.0)
            x = self.top_down[index](torch.cat([enlarged, levels[index]], dim=1))
        fused = [x]
        for shrink, block, lateral in zip(self.shrink, self.bottom_up, narrowed, strict=False):
            fused.append(block(torch.cat([shrink(fused[-1]), lateral], dim=1)))
        return fused


class FusedLevel(nn.Module):
    """Every level brought to one size and width, then blended by a softmax at each cell (section 2.5.3)."""

    def __init__(self, layers: Layers, widths: Sequence[int], level: int) -> None:
        super().__init__()
        width = widths[level]
        self.sources = nn.ModuleList()
        for index, source in enumerate(widths):
            if index < level:
                shrink = nn.MaxPool2d(2 ** (level - index - 1)) if level - index > 1 else nn.Identity()
                self.sources.append(nn.Sequential(shrink, layers.spatial(source, width, 2)))
            elif index > level:
                enlarge = nn.Upsample(scale_factor=2.0 ** (index - level))
                self.sources.append(layers.ordinary(source, width).append(enlarge))
            else:
                self.sources.append(nn.Identity())
        self.summaries = nn.ModuleList(layers.ordinary(width, 16) for _ in widths)
        self.choice = nn.Conv2d(16 * len(widths), len(widths), 1)
        self.mix = layers.spatial(width, width) + layers.spatial(width, width)

    def weights(self, aligned: list[Tensor]) -> Tensor:
        summaries = [summary(x) for summary, x in zip(self.summaries, aligned, strict=True)]
        return torch.softmax(self.choice(torch.cat(summaries, dim=1)), dim=1)

    def forward(self, levels: list[Tensor]) -> Tensor:
        aligned = [source(x) for source, x in zip(self.sources, levels, strict=True)]
        weights = self.weights(aligned)
        mixed: Tensor = self.mix(sum(x * weights[:, index, None] for index, x in enumerate(aligned)))
        return mixed


class AdaptiveFusion(nn.Module):
    def __init__(self, layers: Layers, widths: Sequence[int], count: int) -> None:
        super().__init__()
        self.levels = nn.ModuleList(FusedLevel(layers, widths, level) for level in range(count))

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return [level(levels) for level in self.levels]
