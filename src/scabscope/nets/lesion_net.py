"""The light U-Net as it looks at one head of a canopy."""

import torch
from torch import Tensor, nn

from scabscope.nets.encoders import mobilenet
from scabscope.nets.light_unet import LightUNet

_COMPARISONS = 3


class LesionNet(nn.Module):
    """Views of heads, as uint8 batch x height x width x 3, to class probabilities at half that size.

    The first pixel of a view holds the colour of the greenest heads near it. So the network sees a colour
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
        self.load_state_dict(weights | {stem: widened})

    def logits(self, views: Tensor) -> Tensor:
        # The offset keeps the noise of a black view from being blown up into colour.
        light = views.permute(0, 3, 1, 2).float() + 2
        level = _middle(light).mean(dim=1, keepdim=True)
        exposed = 4 * (light - level) / (light + level)
        red, green, blue = exposed[:, :1], exposed[:, 1:2], exposed[:, 2:]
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


def _middle(planes: Tensor) -> Tensor:
    height, width = planes.shape[2:]
    middle = planes[:, :, height * 3 // 8 : height * 5 // 8, width * 3 // 8 : width * 5 // 8]
    return middle.mean(dim=(2, 3), keepdim=True)


def _contrast(channel: Tensor, green: Tensor, level: Tensor) -> Tensor:
    """From -1 to 1, and muted in deep shade."""
    return (channel - green) / (channel + green + level / 8)
