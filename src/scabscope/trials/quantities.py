"""The numbers that an FHB nursery works with. Shares are percentages."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.severity import GRADES, Severity

Z_95 = 1.959963984540054


def incidence(diseased: int, total: int) -> tuple[float, float, float] | tuple[None, None, None]:
    """Incidence with its 95 % Wilson interval.

    At 0 or 100 % there is one side only, and its limit is exact.
    """
    if not total:
        return None, None, None
    if diseased in (0, total):
        limit = 100 * 0.05 ** (1 / total)
        return (100.0, limit, 100.0) if diseased else (0.0, 0.0, 100 - limit)
    middle = (diseased + Z_95**2 / 2) / (total + Z_95**2)
    reach = Z_95 * sqrt(diseased * (total - diseased) / total + Z_95**2 / 4) / (total + Z_95**2)
    return 100 * diseased / total, 100 * (middle - reach), 100 * (middle + reach)


def disease_index(grades: Sequence[int], top_grade: int) -> float:
    return 100 * sum(grades) / (len(grades) * top_grade)


@dataclass(frozen=True, slots=True)
class Sample:
    """The spikes of one plot on one day. Every spike weighs the same, whatever its size."""

    spikes: Sequence[Severity]

    @property
    def diseased(self) -> int:
        return sum(spike.lesion_px > 0 for spike in self.spikes)

    @property
    def diseased_severity_pct(self) -> float | None:
        return self._total_pct / self.diseased if self.diseased else None

    @property
    def fhb_index(self) -> float | None:
        """The mean over all spikes, which is incidence times the severity of the diseased ones."""
        return self._total_pct / len(self.spikes) if self.spikes else None

    @property
    def grade_counts(self) -> list[int]:
        return [sum(spike.grade == grade for spike in self.spikes) for grade in GRADES]

    @property
    def disease_index(self) -> float | None:
        return disease_index([spike.grade for spike in self.spikes], GRADES[-1]) if self.spikes else None

    @property
    def _total_pct(self) -> float:
        return fsum(spike.lesion_pct for spike in self.spikes)


def isk(incidence_pct: Floats, diseased_severity_pct: Floats, damaged_kernels_pct: Floats) -> Floats:
    """A plot with no diseased spike has no such severity, and that term is then 0."""
    severity = np.where(incidence_pct == 0, 0, diseased_severity_pct)
    index: Floats = 0.3 * incidence_pct + 0.3 * severity + 0.4 * damaged_kernels_pct
    return index


def progress_areas(days: Floats, values: Floats) -> dict[str, float]:
    """The areas under the disease progress curve and stairs; relative ones are shares of 100 % throughout."""
    span, count = float(days[-1] - days[0]), len(days)
    curve = float(np.trapezoid(values, days))
    stairs = curve + float(values[0] + values[-1]) / 2 * span / (count - 1)
    return {
        "audpc": curve,
        "audpc_relative": curve / (100 * span),
        "audps": stairs,
        "audps_relative": stairs / (100 * span * count / (count - 1)),
    }
