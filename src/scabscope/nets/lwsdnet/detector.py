"""The whole network, from uint8 pixels to boxes."""

import itertools
import math
from typing import Any, NamedTuple

import timm
import torch
from torch import Tensor, nn

from scabscope.nets.encoders import TIMM_NAMES
from scabscope.nets.lwsdnet.blocks import (
    AdaptiveFusion,
    Layers,
    PathAggregation,
    PyramidPooling,
    Residual,
    ScabFeatureEnhancement,
)
from scabscope.nets.lwsdnet.design import Design

_PRIOR = 0.02


class Prediction(NamedTuple):
    """Candidates are ordered by level, then row, column and anchor."""

    boxes_xyxy: Tensor  # batch x candidate x 4, in pixels
    logits: Tensor  # batch x candidate x score: is there a head, and optionally is it scabbed
    features: Tensor  # the end of the backbone, which distillation compares


class Detector(nn.Module):
    """Takes uint8 RGB, batch x height x width x 3, with sides that are multiples of 32."""

    anchors_wh: Tensor

    def __init__(self, design: Design, *, scores: int, pretrained: bool = False) -> None:
        super().__init__()
        self.design = design
        layers = Layers(design)
        widths = design.widths
        is_own = design.backbone == "own"
        self.stages = _own_stages(layers) if is_own else _mobilenet_stages(layers, pretrained)
        self.top = nn.Sequential()
        if design.blocks == "csp":
            self.top.append(PyramidPooling(layers, widths[-1]))
        if design.sfe:
            self.top.append(ScabFeatureEnhancement(layers, widths[-1]))
        count = len(design.strides)
        anchors = 3 if design.head == "anchors" else 1
        neck = AdaptiveFusion if design.neck == "adaptive" else PathAggregation
        self.neck = neck(layers, widths[1:], count)
        self.heads = nn.ModuleList(_head(width, anchors, scores) for width in widths[1 : 1 + count])
        self.register_buffer("anchors_wh", torch.full((count, anchors, 2), 32.0))

    def predict(self, photos: Tensor) -> Prediction:
        x = photos.permute(0, 3, 1, 2).float() / 64 - 2
        levels = [x := stage(x) for stage in self.stages]
        levels[-1] = self.top(x)
        fused = self.neck(levels[1:])
        decoded = [self._decode(head(fused[level]).float(), level) for level, head in enumerate(self.heads)]
        candidates = torch.cat(decoded, dim=1)
        return Prediction(candidates[..., :4], candidates[..., 4:], levels[-1])

    def forward(self, photos: Tensor) -> Tensor:
        """Batch x candidate x (xmin, ymin, xmax, ymax, then the scores from 0 to 1)."""
        boxes, logits, _ = self.predict(photos)
        return torch.cat([boxes, logits.sigmoid()], dim=-1)

    def _decode(self, raw: Tensor, level: int) -> Tensor:
        rows, columns = raw.shape[2:]
        raw = torch.unflatten(raw.permute(0, 2, 3, 1), 3, (self.anchors_wh.shape[1], -1))
        ys, xs = (torch.arange(count, device=raw.device) + 0.5 for count in (rows, columns))
        cells = torch.stack(torch.meshgrid(xs, ys, indexing="xy"), dim=-1)[:, :, None]
        if self.design.head == "anchors":
            shift = 2 * raw[..., :2].sigmoid() - 1
            growth = (2 * raw[..., 2:4].sigmoid()) ** 2
        else:
            shift = raw[..., :2]
            growth = (raw[..., 2:4] / 2).clamp(max=3).exp()
        centres = (cells + shift) * self.design.strides[level]
        halves = growth * self.anchors_wh[level] / 2
        return torch.cat([centres - halves, centres + halves, raw[..., 4:]], dim=-1).flatten(1, 3)


def _own_stages(layers: Layers) -> nn.ModuleList:
    design = layers.design
    entries = [layers.stem(), *(layers.spatial(*pair, 2) for pair in itertools.pairwise(design.widths))]
    return nn.ModuleList(
        nn.Sequential(entry, layers.block(width, width, depth, backbone=True))
        for entry, width, depth in zip(entries, design.widths, design.depths, strict=True)
    )


def _mobilenet_stages(layers: Layers, pretrained: bool) -> nn.ModuleList:
    source: Any = timm.create_model(TIMM_NAMES["mobilenetv4"], pretrained=pretrained)
    entries = [nn.Sequential(source.conv_stem, source.bn1, source.blocks[0]), *source.blocks[1:]]
    # The first layers find edges and colours, as any task needs them, and would take a third of the training.
    entries[0].requires_grad_(not pretrained)
    return nn.ModuleList(
        nn.Sequential(entry, *(Residual(layers.spatial(width, width)) for _ in range(depth)))
        for entry, width, depth in zip(entries, layers.design.widths, layers.design.depths, strict=False)
    )


def _head(width: int, anchors: int, scores: int) -> nn.Conv2d:
    """Starts by predicting almost nothing, so that the many empty cells do not swamp the first steps."""
    head = nn.Conv2d(width, anchors * (4 + scores), 1)
    start = torch.tensor([0.0] * 4 + [math.log(_PRIOR / (1 - _PRIOR))] * scores)
    head.bias = nn.Parameter(start.repeat(anchors))
    return head
