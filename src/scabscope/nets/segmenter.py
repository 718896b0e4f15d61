"""A segmentation network with its pre-processing, so that a graph takes plain uint8 photos."""

import torch
from torch import Tensor, nn

from scabscope.core.labels import CLASS_NAMES

_REDNESS_GAIN = 3


class Segmenter(nn.Module):
    """uint8 RGB, batch x height x width x 3, to probabilities in the same layout.

    Channels are the three classes, then the spikes' cores where the network has that output.
    Like a camera's meter it evens out exposure first: on the whole frame, or with `spot_meter`
    on the middle strip, where a close-up has its spike.
    """

    def __init__(self, net: nn.Module, *, spot_meter: bool) -> None:
        super().__init__()
        self.net = net
        self.spot_meter = spot_meter

    def logits(self, photos: Tensor) -> Tensor:
        """Batch x channel x height x width, at the network's stride."""
        # The offset keeps a black frame finite, and its noise from being blown up into texture.
        light = photos.permute(0, 3, 1, 2).float() + 2
        level = self._meter(light).mean(dim=1, keepdim=True)
        # Highlights are rolled off, not clipped: a white card behind a dark spike keeps its tint.
        x = 4 * (light - level) / (light + level)
        if self.spot_meter:
            # Lesions differ from their own spike by a few percent in red over green, far less than
            # light differs from shade. Magnified, that is what the network learns to look at.
            redness = x[:, :1] - x[:, 1:2]
            redness = _REDNESS_GAIN * (redness - self._meter(redness))
            x = torch.cat([x[:, :1] + redness, x[:, 1:2] - redness, x[:, 2:]], dim=1)
        logits: Tensor = self.net(x.contiguous(memory_format=torch.channels_last))
        return logits

    def _meter(self, planes: Tensor) -> Tensor:
        if self.spot_meter:
            height, width = planes.shape[2:]
            planes = planes[:, :, height // 8 : height * 7 // 8, width * 13 // 32 : width * 19 // 32]
        return planes.mean(dim=(2, 3), keepdim=True)

    def forward(self, photos: Tensor) -> Tensor:
        logits, count = self.logits(photos), len(CLASS_NAMES)
        outputs = [logits[:, :count].softmax(dim=1)]
        if logits.shape[1] > count:
            outputs.append(logits[:, count:].sigmoid())
        return torch.cat(outputs, dim=1).permute(0, 2, 3, 1)
