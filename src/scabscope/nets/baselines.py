"""The networks that the light U-Net is compared with (its paper's Table 6)."""

from typing import Any, Literal, TypeAlias

import torch
from torch import Tensor, nn
from torch.nn import functional

from scabscope.nets.encoders import TIMM_NAMES

Baseline: TypeAlias = Literal["unet", "deeplabv3", "pspnet"]
BASELINE_BACKBONES = ("mobilenetv2", "resnet50", "vgg16", "xception")


def baseline(network: Baseline, backbone: str, *, outputs: int, pretrained: bool) -> nn.Module:
    import segmentation_models_pytorch as smp  # takes seconds, and only the studies need it

    shared = {
        "encoder_name": f"tu-{TIMM_NAMES[backbone]}",
        "encoder_weights": pretrained or None,
        "classes": outputs,
    }
    net: Any
    if network == "pspnet":
        # smp stops the encoder at stride 8 by default; the original runs all of it, dilated.
        net = smp.PSPNet(encoder_depth=5, output_stride=16, upsampling=16, **shared)
        pyramid = net.decoder.psp.blocks
        for index, block in enumerate(pyramid):
            pyramid[index] = _Pooled(block.pool_size, block.pool[1])
    else:
        # Xception and MobileNet are the backbones that DeepLabV3+ was published with.
        net = (smp.Unet if network == "unet" else smp.DeepLabV3Plus)(**shared)
    return net  # type: ignore[no-any-return]


class _Pooled(nn.Module):
    """A level of PSPNet's pyramid.

    Its adaptive pooling is two products, as ONNX has none for any input size.
    """

    def __init__(self, bins: int, convolution: nn.Module) -> None:
        super().__init__()
        self.bins, self.convolution = bins, convolution

    def forward(self, x: Tensor) -> Tensor:
        rows, columns = (self._shares(length, x) for length in x.shape[2:])
        means = self.convolution(rows @ x @ columns.T)
        return functional.interpolate(means, x.shape[2:], mode="bilinear", align_corners=True)

    def _shares(self, length: int, like: Tensor) -> Tensor:
        starts = torch.arange(self.bins, device=like.device)[:, None] * length
        cells = torch.arange(length, device=like.device) * self.bins
        inside = ((cells + self.bins > starts) & (cells < starts + length)).to(like.dtype)
        return inside / inside.sum(dim=1, keepdim=True)
