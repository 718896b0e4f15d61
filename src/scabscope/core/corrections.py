"""What a person has said is right for one photo. It stands on its own, whatever a model finds."""

from dataclasses import dataclass, field, replace

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.severity import Severity


@dataclass(frozen=True, slots=True, eq=False)
class SpikeMask:
    """One spike's classes in a window of the upright original, and a score typed in for it."""

    left: int
    top: int
    classes: Mask
    visual_pct: float | None = None

    @property
    def xyxy(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.classes.shape[1], self.top + self.classes.shape[0]

    @property
    def window(self) -> tuple[slice, slice]:
        left, top, right, bottom = self.xyxy
        return slice(top, bottom), slice(left, right)

    @property
    def painted(self) -> Severity:
        return Severity(int(np.count_nonzero(self.classes)), int(np.count_nonzero(self.classes == LESION)))

    @property
    def severity(self) -> Severity:
        """A typed score overrules the painted lesions."""
        painted = self.painted
        if self.visual_pct is None:
            return painted
        lesion_px = int(self.visual_pct * painted.spike_px / 100)
        return Severity(painted.spike_px, max(lesion_px, self.visual_pct > 0))

    def trimmed(self) -> "SpikeMask | None":
        """In the smallest window that holds it. None if nothing is left."""
        rows, columns = (np.flatnonzero(self.classes.any(axis=axis)).tolist() for axis in (1, 0))
        if not rows:
            return None
        classes = np.ascontiguousarray(self.classes[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
        return SpikeMask(self.left + columns[0], self.top + rows[0], classes, self.visual_pct)


@dataclass(frozen=True, slots=True, eq=False)
class Correction:
    """Spikes of a close-up, or boxes of a frame with 1 for scabbed, 0 for healthy and NaN for unknown.

    It is `unchanged` where the person accepted what the model found. `min_lesion_pct` is the smallest
    lesion that counted when it was made.
    """

    size_wh: tuple[int, int]
    spikes: tuple[SpikeMask, ...] = ()
    boxes_xyxy: Floats = field(default_factory=lambda: np.zeros((0, 4)))
    calls: Floats = field(default_factory=lambda: np.zeros(0))
    unchanged: bool = False
    min_lesion_pct: float = 0

    @property
    def counted_spikes(self) -> tuple[SpikeMask, ...]:
        """Without the lesions that are too small to count. `spikes` keeps them, so that strokes add up."""
        return tuple(
            replace(spike, classes=spike.classes.clip(max=HEALTHY))
            if 0 < spike.painted.lesion_pct < self.min_lesion_pct
            else spike
            for spike in self.spikes
        )

    @property
    def review(self) -> str:
        return "accepted" if self.unchanged else "corrected"
