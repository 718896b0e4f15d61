"""The one grading rule."""

from dataclasses import dataclass

import numpy as np

from scabscope.core.arrays import Floats

GRADES = range(5)


def lesion_weights(odds: Floats, softness: float) -> Floats:
    """How much each pixel counts as lesion. Odds further than `softness` from one half are certain."""
    weights: Floats = np.clip((odds - 0.5) / (2 * softness) + 0.5, 0, 1)
    return weights


@dataclass(frozen=True, slots=True)
class Severity:
    """Visible area of one spike, and how much of it is lesion, in pixels of the original photo."""

    spike_px: int
    lesion_px: int

    def __post_init__(self) -> None:
        if not 0 <= self.lesion_px <= self.spike_px or self.spike_px == 0:
            raise ValueError(f"A spike needs an area, and its lesion must fit inside it; got {self}.")

    @property
    def lesion_pct(self) -> float:
        """Lesion area over the whole spike, lesions included, from 0 to 100."""
        return 100 * self.lesion_px / self.spike_px

    @property
    def grade(self) -> int:
        """0 for no lesion, then (0, 25], (25, 50], (50, 75] and (75, 100] percent."""
        # Ceiling division on integers, so that an exact quarter is never rounded into the next grade.
        return -(-4 * self.lesion_px // self.spike_px)
