"""The numbers that an FHB nursery works with. Shares are percentages."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean

import numpy as np
from scipy.special import stdtrit

from scabscope.core.arrays import Floats
from scabscope.core.severity import GRADES, Severity

Z_95 = 1.959963984540054
INCIDENCE = ("incidence_pct", "incidence_low_pct", "incidence_high_pct")


def incidence(counts: Sequence[tuple[int, int]]) -> dict[str, float]:
    """From the diseased and all spikes of each photo, with a 95 % Wilson interval.

    At 0 or 100 % there is one side only, and its limit is exact.
    """
    counts = [pair for pair in counts if pair[1]]
    if not counts:
        return {}
    diseased, total = map(sum, zip(*counts, strict=True))
    share = diseased / total
    limits: tuple[float, float]
    if diseased in (0, total):
        limits = (0.05 ** (1 / total), 1) if diseased else (0, 1 - 0.05 ** (1 / total))
    else:
        size = _effective_size(counts, share, total)
        middle = (share * size + Z_95**2 / 2) / (size + Z_95**2)
        reach = Z_95 * sqrt(share * (1 - share) * size + Z_95**2 / 4) / (size + Z_95**2)
        limits = (middle - reach, middle + reach)
    return dict(zip(INCIDENCE, (100 * diseased / total, 100.0 * limits[0], 100.0 * limits[1]), strict=True))


def _effective_size(counts: Sequence[tuple[int, int]], share: float, total: int) -> float:
    """Scab comes in patches, so the spikes of a photo are worth fewer independent ones.

    This is Korn and Graubard's (1998) size, from the variance between the photos and its degrees of freedom.
    It cannot be more than one for each spike, nor less than one for each photo.
    """
    if len(counts) == 1:
        return total
    variance = sum((sick - share * size) ** 2 / (1 - size / total) for sick, size in counts) / total**2
    widened = variance * (stdtrit(len(counts) - 1, 0.975) / Z_95) ** 2
    return float(np.clip(share * (1 - share) / max(widened, 1e-300), len(counts), total))


def disease_index(grades: Sequence[int], top_grade: int) -> float:
    return 100 * sum(grades) / (len(grades) * top_grade)


def severities(spikes: Sequence[Severity]) -> dict[str, float | None]:
    """Of one plot's spikes on one day. Every spike weighs the same, whatever its size."""
    diseased = [spike.lesion_pct for spike in spikes if spike.lesion_px]
    grades = [spike.grade for spike in spikes]
    return {
        "diseased": len(diseased),
        "diseased_severity_pct": fmean(diseased) if diseased else None,
        "fhb_index": fsum(diseased) / len(spikes),
        "disease_index": disease_index(grades, GRADES[-1]),
        **{f"grade_{grade}": grades.count(grade) for grade in GRADES},
    }


def isk(incidence_pct: Floats, diseased_severity_pct: Floats, damaged_kernels_pct: Floats) -> Floats:
    """A plot with no diseased spike has no such severity, and that term is then 0."""
    severity = np.where(incidence_pct == 0, 0, diseased_severity_pct)
    index: Floats = 0.3 * incidence_pct + 0.3 * severity + 0.4 * damaged_kernels_pct
    return index


def progress_areas(days: Floats, values: Floats) -> dict[str, Floats]:
    """The areas under each row's progress curve and stairs. Relative ones are shares of 100 % throughout."""
    span = days[-1] - days[0]
    step = span / (len(days) - 1)
    curve = np.asarray(np.trapezoid(values, days))
    stairs = curve + (values[..., 0] + values[..., -1]) / 2 * step
    return {
        "audpc": curve,
        "audpc_relative": curve / (100 * span),
        "audps": stairs,
        "audps_relative": stairs / (100 * (span + step)),
    }
