"""A spike model that is ready to run, whatever runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from scabscope.core.arrays import Floats, Rgb
from scabscope.runtime.bundle import SpikeSettings

# One uint8 picture to its probabilities, height x width x channel, at the network's stride.
Network: TypeAlias = Callable[[Rgb], Floats]


@dataclass(frozen=True, slots=True)
class SpikeModel:
    settings: SpikeSettings
    scene: Network
    closeup: Network | None = None
