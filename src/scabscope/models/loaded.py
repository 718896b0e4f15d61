"""Models that are ready to run, whatever runs them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from scabscope.core.arrays import Floats, Rgb
from scabscope.models.bundle import HeadSettings, SpikeSettings

# One uint8 picture to its output. A spike network gives height x width x class at its stride;
# a detector gives a row for each candidate: its box, its score and optionally its scab score.
Network: TypeAlias = Callable[[Rgb], Floats]


@dataclass(frozen=True, slots=True)
class SpikeModel:
    settings: SpikeSettings
    scene: Network
    closeup: Network | None = None


@dataclass(frozen=True, slots=True)
class HeadModel:
    settings: HeadSettings
    detector: Network
    lesions: Network | None = None
