"""The light U-Net: a mobile encoder, and a separable residual decoder as wide as its skips."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from scabscope.core.labels import CLASS_NAMES, CORE_OUTPUT
from scabscope.nets.encoders import mobilenet

_REDNESS_GAIN = 3
_COMPARISONS = 3
_RARE_LOGIT = -3


def separable(in_channels: int, out_channels: int) -> nn.Sequential:
    """Depthwise 3x3, pointwise, batch norm, ReLU."""
    depthwise = nn.Conv2d(in_channels, in_channels, 3, padding=1, groups=in_channels, bias=False)
    return nn.Sequential(depthwise, *_normalised(in_channels, out_channels, 1), nn.ReLU(inplace=True))


def _ordinary(in_channels: int, out_channels: int) -> nn.Sequential:
    return _normalised(in_channels, out_channels, 3).append(nn.ReLU(inplace=True))


def _normalised(in_channels: int, out_channels: int, kernel: int) -> nn.Sequential:
    convolution = nn.Conv2d(in_channels, out_channels, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(out_channels))


class DecoderStage(nn.Module):
    """Upsample, join the skip, and add two separable units to a shortcut (the paper's Figure 9).

    With `plain`, it is the original U-Net's two ordinary convolutions.
    """

    def __init__(self, in_channels: int, skip_channels: int, *, plain: bool) -> None:
        super().__init__()
        joined = in_channels + skip_channels
        unit = _ordinary if plain else separable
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
        width = widths[-1]
        reached = 32 >> len(self.decoder)
        self.head = nn.Sequential()
        if reached > stride:
            self.head.append(nn.Upsample(scale_factor=reached / stride, mode="bilinear"))
            for _ in range(2):
                convolution = nn.Conv2d(width, width, 3, padding=1)
                self.head.extend([convolution, nn.ReLU(inplace=True)])
                # No batch norm follows. From PyTorch's own start, short runs can miss the lesion class.
                nn.init.kaiming_normal_(convolution.weight, nonlinearity="relu")
        last = nn.Conv2d(width, outputs, 1)
        # Cores and smut are rare, and a network that is never shown smut must never report it.
        nn.init.zeros_(last.weight[CORE_OUTPUT:])
        last.bias = nn.Parameter(_RARE_LOGIT * (torch.arange(outputs) >= CORE_OUTPUT).float())
        self.head.append(last)

    def forward(self, images: Tensor) -> Tensor:
        *skips, x = self.encoder(images)
        for stage, skip in zip(self.decoder, reversed(skips), strict=False):
            x = stage(x, skip)
        logits: Tensor = self.head(x)
        return logits


class Segmenter(nn.Module):
    """uint8 RGB, batch x height x width x 3, to probabilities in the same layout.

    Channels are the three classes, then cores and smut where the network has those outputs.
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
        logits = self.logits(photos)
        count = len(CLASS_NAMES)
        outputs = [logits[:, :count].softmax(dim=1)]
        if logits.shape[1] > count:
            outputs.append(logits[:, count:].sigmoid())
        return torch.cat(outputs, dim=1).permute(0, 2, 3, 1)


class LesionNet(nn.Module):
    """Views of heads, as uint8 batch x height x width x 3, to class probabilities at half that size.

    The first pixel of a view holds the colour of the healthy heads near it. So the network sees a colour
    three ways: as it is, against the rest of its own head, and against healthy heads in the same light.
    """

    def __init__(self) -> None:
        super().__init__()
        encoder = mobilenet()
        self.net = LightUNet(encoder, stride=2)
        assert isinstance(encoder.stem, nn.Sequential)
        encoder.stem[0] = nn.Conv2d(3 + _COMPARISONS, encoder.widths[0], 3, 2, 1, bias=False)

    def start_from_closeup(self, weights: dict[str, Tensor]) -> None:
        """Take over a spike model's close-up network, which knows nothing yet of the other heads."""
        stem = "net.encoder.stem.0.weight"
        widened = torch.cat([weights[stem], torch.zeros_like(weights[stem])], dim=1)
        load_shared_outputs(self, weights | {stem: widened})

    def logits(self, views: Tensor) -> Tensor:
        # The offset keeps the noise of a black view from being blown up into colour.
        light = views.permute(0, 3, 1, 2).float() + 2
        level = _middle(light).mean(dim=1, keepdim=True)
        exposed = 4 * (light - level) / (light + level)
        red = exposed[:, :1]
        green = exposed[:, 1:2]
        blue = exposed[:, 2:]
        within_head = 3 * (red - green - _middle(red - green))
        redness = _contrast(light[:, :1], light[:, 1:2], level)
        blueness = _contrast(light[:, 2:], light[:, 1:2], level)
        planes = [
            red + within_head,
            green - within_head,
            blue,
            20 * redness,
            30 * (redness - redness[:, :, :1, :1]),
            10 * (blueness - blueness[:, :, :1, :1]),
        ]
        logits: Tensor = self.net(torch.cat(planes, dim=1).contiguous(memory_format=torch.channels_last))
        return logits

    def forward(self, views: Tensor) -> Tensor:
        return self.logits(views).softmax(dim=1).permute(0, 2, 3, 1)


def load_shared_outputs(network: nn.Module, weights: dict[str, Tensor]) -> None:
    """Load the weights of a light U-Net that may have more outputs than this one, or fewer."""
    weights = dict(weights)
    for name, own in network.state_dict().items():
        if ".head." in name:
            given = weights[name][: len(own)]
            weights[name] = torch.cat([given, own[len(given) :]])
    network.load_state_dict(weights)


def _middle(planes: Tensor) -> Tensor:
    height, width = planes.shape[2:]
    middle = planes[:, :, height * 3 // 8 : height * 5 // 8, width * 3 // 8 : width * 5 // 8]
    return middle.mean(dim=(2, 3), keepdim=True)


def _contrast(channel: Tensor, green: Tensor, level: Tensor) -> Tensor:
    """From -1 to 1, and muted in deep shade."""
    return (channel - green) / (channel + green + level / 8)
