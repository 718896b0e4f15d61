"""How well two sets of ratings agree: model against rater, or rater against rater."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.core.severity import GRADES
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.trials.quantities import Z_95

_MIN_PAIRS = 3
_BEST_SHARE = 0.2
_TOP_SCORE = 10


@dataclass(frozen=True, slots=True)
class Agreement:
    """Of rows that have both values. Differences are a minus b. What cannot be computed is None."""

    n: int
    missing: int
    ccc: float | None = None
    ccc_low: float | None = None
    ccc_high: float | None = None
    pearson: float | None = None
    spearman: float | None = None
    bias: float | None = None
    limit_low: float | None = None
    limit_high: float | None = None
    kappa: float | None = None
    best_overlap_pct: float | None = None
    # The line b = intercept + slope * a, and the mean absolute error of b without it and with it, on
    # held-out rows.
    intercept: float | None = None
    slope: float | None = None
    raw_error: float | None = None
    held_out_error: float | None = None
    by: dict[str, str] = field(default_factory=dict)
    groups: tuple["Agreement", ...] = ()
    notes: tuple[str, ...] = ()


def agreement_in(sheet: Sheet, a: str, b: str, by: Sequence[str], notes: Sequence[str] = ()) -> Agreement:
    x = ratings(sheet, a)
    y = ratings(sheet, b)
    grades = _grades(x, y)
    if not (overall := agreement(x, y, grades)).n:
        raise InputError(f"No row of {sheet.origin} has a value in both {a} and {b}.")
    rows_of, headers = defaultdict[tuple[str, ...], list[int]](list), list(map(sheet.header, by))
    for row, key in enumerate(zip(*map(sheet.labels, by), strict=True)):
        if not sheet.is_remark(row):
            rows_of[key].append(row)
    groups = (
        replace(agreement(x[rows], y[rows], grades[:, rows]), by=dict(zip(headers, key, strict=True)))
        for key, rows in sorted(rows_of.items())
    )
    return replace(overall, groups=tuple(groups), notes=tuple(notes))


def agreement(a: Floats, b: Floats, grades: Floats) -> Agreement:
    """`grades` are the two sets in classes, for kappa."""
    both = ~np.isnan(a + b)
    a, b, count = a[both], b[both], int(both.sum())
    if count < _MIN_PAIRS:
        return Agreement(count, len(both) - count)
    with np.errstate(divide="ignore", invalid="ignore"):
        ccc, pearson, bias, reach = (
            _concordance(a, b),
            _correlation(a, b),
            np.mean(a - b),
            Z_95 * np.std(a - b, ddof=1),
        )
        slope = _covariance(a, b) / a.var()
        intercept = b.mean() - slope * a.mean()
        # Leaving out each row in turn inflates its residual by its leverage, so no refit is needed.
        leverage = (1 + np.square(a - a.mean()) / a.var()) / count
        held_out = np.abs(b - intercept - slope * a) / np.where(leverage < 1 - 1e-9, 1 - leverage, np.nan)
        values = [
            *(ccc, *_interval(ccc, pearson, bias / np.sqrt(a.std() * b.std()), count)),
            *(pearson, _correlation(_ranks(a), _ranks(b)), bias, bias - reach, bias + reach),
            # Kappa with quadratic weights is the concordance of the class numbers.
            *(_concordance(*grades[:, both]), _best_overlap_pct(a, b)),
            *(intercept, slope, np.abs(a - b).mean(), held_out.mean()),
        ]
    numbers = [float(value) if math.isfinite(value) else None for value in values]
    return Agreement(count, len(both) - count, *numbers)  # type: ignore[arg-type]


def _covariance(a: Floats, b: Floats) -> np.float64:
    return np.float64(np.mean((a - a.mean()) * (b - b.mean())))


def _correlation(a: Floats, b: Floats) -> np.float64:
    return np.float64(_covariance(a, b) / (a.std() * b.std()) if np.ptp(a) and np.ptp(b) else np.nan)


def _concordance(a: Floats, b: Floats) -> np.float64:
    """Lin (1989), with variances over n."""
    return np.float64(2 * _covariance(a, b) / (a.var() + b.var() + (a.mean() - b.mean()) ** 2))


def _interval(ccc: np.float64, r: np.float64, shift: np.float64, count: int) -> Floats:
    """On Fisher's z, with the variance of Lin's correction (2000)."""
    rest = 1 - ccc**2
    variance = (1 - r**2) * ccc**2 / (rest * r**2) + 2 * ccc**3 * (1 - ccc) * shift**2 / (r * rest**2)
    variance -= ccc**4 * shift**4 / (2 * r**2 * rest**2)
    bounds: Floats = np.tanh(np.arctanh(ccc) + np.array([-Z_95, Z_95]) * np.sqrt(variance / (count - 2)))
    return bounds


def _ranks(values: Floats) -> Floats:
    ordered = np.sort(values)
    return (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, side="right")) / 2


def _best_overlap_pct(a: Floats, b: Floats) -> float:
    """Of the fifth with the least disease.

    Rows tied at the cut share the places left, whatever their order.
    """
    wanted = max(round(_BEST_SHARE * len(a)), 1)

    def chosen(values: Floats) -> Floats:
        cut = np.sort(values)[wanted - 1]
        share: Floats = (values < cut) + (values == cut) * (wanted - np.sum(values < cut)) / np.sum(
            values == cut
        )
        return share

    return float(100 * np.minimum(chosen(a), chosen(b)).sum() / wanted) if np.ptp(a) and np.ptp(b) else np.nan


def _grades(a: Floats, b: Floats) -> Floats:
    """Small whole numbers are classes already. Percentages take the grades 0 to 4; other scales have none."""
    pair = np.array([a, b])
    is_score = [
        np.all((values == values.round()) & (values <= _TOP_SCORE) | np.isnan(values)) for values in pair
    ]
    if all(is_score):
        return pair
    is_share = not np.any((pair < 0) | (pair > 100))
    return np.ceil(pair * GRADES[-1] / 100) if is_share and not any(is_score) else np.full_like(pair, np.nan)
