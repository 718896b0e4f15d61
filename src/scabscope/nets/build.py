"""A model's networks, from their description. Other keys of a recipe, such as its steps, are passed over."""

from typing import Literal, Self, get_args

from pydantic import BaseModel, model_validator
from torch import nn

from scabscope.core.labels import CLASS_NAMES
from scabscope.nets.baselines import BASELINE_BACKBONES, Baseline, baseline
from scabscope.nets.encoders import Attention, Backbone, Gate, mobilenet, other_backbone
from scabscope.nets.lesion_net import LesionNet
from scabscope.nets.light_unet import LightUNet, Segmenter
from scabscope.nets.lwsdnet.design import Design
from scabscope.nets.lwsdnet.detector import Detector


class UNetConfig(BaseModel):
    """`stride` and `decoder` are the light network's switches; `attention` and `gate` its MobileNetV3's."""

    network: Literal["light"] | Baseline = "light"
    backbone: Backbone | Literal["resnet50", "vgg16", "xception"] = "mobilenetv3"
    stride: Literal[1, 2, 4] = 1
    decoder: Literal["separable", "plain"] = "separable"
    attention: Attention = "ca"
    gate: Gate = "sigmoid"
    pretrained: bool = True

    @model_validator(mode="after")
    def _backbone_fits(self) -> Self:
        if self.backbone not in (get_args(Backbone) if self.network == "light" else BASELINE_BACKBONES):
            raise ValueError(f"the {self.network} network does not take a {self.backbone} backbone")
        return self


class SceneConfig(UNetConfig):
    # An output for the core of each spike, which parts spikes that touch.
    cores: bool = False


class DetectorConfig(BaseModel):
    design: Design = Design()
    pretrained: bool = True


class ModelConfig(BaseModel):
    """A spike model has `scene`, and maybe `closeup`. A head model has `detector`, with `scores` outputs."""

    scene: SceneConfig | None = None
    closeup: UNetConfig | None = None
    detector: DetectorConfig | None = None
    scores: int = 1
    second_look: bool = False


def build(config: ModelConfig, *, imagenet: bool = False) -> nn.ModuleDict:
    """The networks, named as in a bundle. With `imagenet`, those marked `pretrained` fetch their weights."""
    networks = nn.ModuleDict()
    if scene := config.scene:
        networks["scene"] = Segmenter(
            _unet(scene, len(CLASS_NAMES) + scene.cores, imagenet), spot_meter=False
        )
    if closeup := config.closeup:
        networks["closeup"] = Segmenter(_unet(closeup, len(CLASS_NAMES), imagenet), spot_meter=True)
    if detector := config.detector:
        pretrained = imagenet and detector.pretrained
        networks["detector"] = Detector(detector.design, scores=config.scores, pretrained=pretrained)
    if config.second_look:
        networks["lesions"] = LesionNet()
    return networks


def _unet(config: UNetConfig, outputs: int, imagenet: bool) -> nn.Module:
    pretrained = imagenet and config.pretrained
    if config.network != "light":
        return baseline(config.network, config.backbone, outputs=outputs, pretrained=pretrained)
    encoder = (
        mobilenet(attention=config.attention, gate=config.gate, pretrained=pretrained)
        if config.backbone == "mobilenetv3"
        else other_backbone(config.backbone, pretrained=pretrained)
    )
    return LightUNet(encoder, outputs=outputs, stride=config.stride, plain=config.decoder == "plain")
