"""The switches of the family."""

from dataclasses import dataclass
from typing import Literal

MOBILENET_WIDTHS = (32, 64, 96, 128)


@dataclass(frozen=True, slots=True)
class Design:
    """The defaults are the paper's network. `widths` and `depths` are those of strides 4, 8, 16 and 32."""

    convolution: Literal["mixed", "ordinary", "separable", "ghost"] = "mixed"
    activation: Literal["silu", "relu"] = "silu"
    widths: tuple[int, ...] = (64, 128, 256, 512)
    depths: tuple[int, ...] = (1, 2, 3, 1)
    # "plain" stacks convolutions without splits or shortcuts, from a stem of stride 4: far faster on a CPU.
    blocks: Literal["csp", "plain"] = "csp"
    sfe: bool = True
    neck: Literal["adaptive", "panet"] = "adaptive"
    head: Literal["anchors", "dense"] = "anchors"
    # MobileNetV4-Conv-Small has ImageNet weights. With it, `depths` are layers added after each stage.
    backbone: Literal["own", "mobilenetv4"] = "own"

    def __post_init__(self) -> None:
        if len(self.widths) != len(self.depths) or len(self.widths) not in (3, 4):
            raise ValueError("widths and depths need one value each for strides 4, 8, 16 and optionally 32")
        if any(width < 8 or width % 8 for width in self.widths) or min(self.depths) < 0:
            raise ValueError("widths must be multiples of 8, and depths must not be negative")
        if self.backbone == "mobilenetv4" and self.widths != MOBILENET_WIDTHS[: len(self.widths)]:
            raise ValueError(f"the widths of mobilenetv4 are {list(MOBILENET_WIDTHS)}, or the first three")

    @property
    def strides(self) -> tuple[int, ...]:
        """Where boxes are predicted."""
        return (8, 16, 32)[: len(self.widths) - 1] if self.head == "anchors" else (8,)
