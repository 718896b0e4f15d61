"""The attention modules that the light U-Net's paper compares (its Tables 2 to 4)."""

from typing import Literal, TypeAlias

from timm.layers.cbam import CbamModule
from timm.layers.coord_attn import CoordAttn
from timm.layers.eca import EcaModule
from torch import nn

Attention: TypeAlias = Literal["ca", "se", "cbam", "eca"]
Gate: TypeAlias = Literal["sigmoid", "hard_sigmoid", "hard_swish"]


def coordinate_attention(channels: int, *, gate: Gate = "sigmoid") -> nn.Module:
    """Coordinate attention (Hou et al., 2021), sized to match the paper's Table 2.

    The paper's h-swish is used inside the block. As the gate it is 0 at 0, and would
    erase the pre-trained features at the start of training.
    """
    return CoordAttn(channels, rd_channels=channels // 16, gate_layer=gate)


def in_place_of(squeeze_excite: nn.Module, channels: int, attention: Attention, gate: Gate) -> nn.Module:
    """What stands where MobileNetV3 has this squeeze-and-excitation module."""
    if attention == "ca":
        return coordinate_attention(channels, gate=gate)
    if attention == "cbam":
        return CbamModule(channels, rd_channels=channels // 8)
    return EcaModule(channels) if attention == "eca" else squeeze_excite
