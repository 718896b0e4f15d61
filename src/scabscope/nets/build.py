"""A model's networks, from their description. Other keys of a recipe, such as its steps, are passed over."""

from typing import Any, Literal, Self, TypeAlias, get_args

import torch
from pydantic import BaseModel, model_validator
from torch import Tensor, nn
from torch.nn import functional

from scabscope.core.labels import CLASS_NAMES
from scabscope.nets.encoders import TIMM_NAMES, Attention, Backbone, Gate, mobilenet, other_backbone
from scabscope.nets.light_unet import LesionNet, LightUNet, Segmenter
from scabscope.nets.lwsdnet.design import Design
from scabscope.nets.lwsdnet.detector import Detector

Baseline: TypeAlias = Literal["unet", "deeplabv3", "pspnet"]
_BASELINE_BACKBONES = ("mobilenetv2", "resnet50", "vgg16", "xception")


class UNetConfig(BaseModel):
    """`stride` and `decoder` are the light network's switches; `attention` and `gate` its MobileNetV3's."""

    network: Literal["light"] | Baseline = "light"
    backbone: Backbone | Literal["resnet50", "vgg16", "xception"] = "mobilenetv3"
    stride: Literal[1, 2, 4] = 1
    decoder: Literal["separable", "plain"] = "separable"
    attention: Attention = "ca"
    gate: Gate = "sigmoid"
    pretrained: bool = True
    # An output for the middle of each spike in a scene, or of each spikelet in a close-up.
    cores: bool = False
    smut: bool = False

    @property
    def outputs(self) -> int:
        return len(CLASS_NAMES) + self.cores + self.smut

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if self.smut and not self.cores:
            raise ValueError("smut needs cores")
        if self.backbone not in (get_args(Backbone) if self.network == "light" else _BASELINE_BACKBONES):
            raise ValueError(f"the {self.network} network does not take a {self.backbone} backbone")
        return self


class DetectorConfig(BaseModel):
    design: Design = Design()
    pretrained: bool = True


class ModelConfig(BaseModel):
    """A spike model has `scene`, and maybe `closeup`. A head model has `detector`, with `scores` outputs."""

    scene: UNetConfig | None = None
    closeup: UNetConfig | None = None
    detector: DetectorConfig | None = None
    scores: int = 1
    second_look: bool = False


def build(config: ModelConfig, *, imagenet: bool = False) -> nn.ModuleDict:
    """The networks, named as in a bundle. With `imagenet`, those marked `pretrained` fetch their weights."""
    networks = nn.ModuleDict()
    if scene := config.scene:
        networks["scene"] = Segmenter(_unet(scene, imagenet), spot_meter=False)
    if closeup := config.closeup:
        networks["closeup"] = Segmenter(_unet(closeup, imagenet), spot_meter=True)
    if detector := config.detector:
        pretrained = imagenet and detector.pretrained
        networks["detector"] = Detector(detector.design, scores=config.scores, pretrained=pretrained)
    if config.second_look:
        networks["lesions"] = LesionNet()
    return networks


def _unet(config: UNetConfig, imagenet: bool) -> nn.Module:
    pretrained = imagenet and config.pretrained
    if config.network != "light":
        return _baseline(config.network, config.backbone, outputs=config.outputs, pretrained=pretrained)
    if config.backbone == "mobilenetv3":
        encoder: nn.Module = mobilenet(attention=config.attention, gate=config.gate, pretrained=pretrained)
    else:
        encoder = other_backbone(config.backbone, pretrained=pretrained)
    return LightUNet(encoder, outputs=config.outputs, stride=config.stride, plain=config.decoder == "plain")


def _baseline(network: Baseline, backbone: str, *, outputs: int, pretrained: bool) -> nn.Module:
    """The networks that the light U-Net is compared with (its paper's Table 6)."""
    import segmentation_models_pytorch as smp  # takes seconds, and only the studies need it

    encoder = f"tu-{TIMM_NAMES[backbone]}"
    shared = {"encoder_name": encoder, "encoder_weights": pretrained or None, "classes": outputs}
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
        self.bins = bins
        self.convolution = convolution

    def forward(self, x: Tensor) -> Tensor:
        rows, columns = (self._shares(length, x) for length in x.shape[2:])
        means = self.convolution(rows @ x @ columns.T)
        return functional.interpolate(means, x.shape[2:], mode="bilinear", align_corners=True)

    def _shares(self, length: int, like: Tensor) -> Tensor:
        starts = torch.arange(self.bins, device=like.device)[:, None] * length
        cells = torch.arange(length, device=like.device) * self.bins
        inside = ((cells + self.bins > starts) & (cells < starts + length)).to(like.dtype)
        return inside / inside.sum(dim=1, keepdim=True)
