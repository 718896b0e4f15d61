"""Two ways to fuse the backbone's levels. Both take them fine to coarse, and give the finest `count`."""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from scabscope.nets.lwsdnet.blocks import Layers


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
        x, narrowed = levels[-1], list[Tensor]()
        for index in reversed(range(len(self.narrow))):
            narrowed.insert(0, self.narrow[index](x))
            x = self.top_down[index](
                torch.cat([functional.interpolate(narrowed[0], scale_factor=2.0), levels[index]], dim=1)
            )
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
                self.sources.append(
                    layers.ordinary(source, width).append(nn.Upsample(scale_factor=2.0 ** (index - level)))
                )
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
