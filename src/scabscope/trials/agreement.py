"""How well two sets of ratings agree: model against rater, or rater against rater."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.core.severity import GRADES
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.trials.quantities import Z_95

_MIN_PAIRS = 3
_BEST_SHARE = 0.2
_TOP_SCORE = 10
_BOTH_SIDES = np.array([-Z_95, Z_95])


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
    # The line b = intercept + slope * a, and b's mean absolute error without it and, held out, with it.
    intercept: float | None = None
    slope: float | None = None
    raw_error: float | None = None
    held_out_error: float | None = None
    by: dict[str, str] = field(default_factory=dict)
    groups: tuple["Agreement", ...] = ()
    notes: tuple[str, ...] = ()


def agreement_in(
    sheet: Sheet, a: str, b: str, by: Sequence[str], nd: str | float | None, notes: list[str]
) -> Agreement:
    x = ratings(sheet, a, nd, notes)
    y = ratings(sheet, b, nd, notes)
    grades = _grades(x, y)
    if not (overall := agreement(x, y, grades)).n:
        raise InputError(f"No row of {sheet.origin} has a value in both {a} and {b}.")
    rows_of = defaultdict[tuple[str, ...], list[int]](list)
    for row, key in enumerate(zip(*map(sheet.labels, by), strict=True)):
        if not sheet.is_remark(row):
            rows_of[key].append(row)
    groups = (
        replace(
            agreement(x[rows], y[rows], grades[:, rows]),
            by=dict(zip(map(sheet.header, by), key, strict=True)),
        )
        for key, rows in sorted(rows_of.items())
    )
    return replace(overall, groups=tuple(groups), notes=tuple(notes))


@np.errstate(divide="ignore", invalid="ignore")
def agreement(a: Floats, b: Floats, grades: Floats) -> Agreement:
    """`grades` are the two sets in classes, for kappa."""
    both = ~np.isnan(a + b)
    a = a[both]
    b = b[both]
    found: dict[str, Any] = {}
    if len(a) >= _MIN_PAIRS:
        pair = pd.DataFrame({"a": a, "b": b})
        found = {method: pair.corr(method).to_numpy()[0, 1] for method in ("pearson", "spearman")}
        found["ccc"] = _concordance(a, b)
        found["bias"] = np.mean(a - b)
        shift = found["bias"] / np.sqrt(a.std() * b.std())
        found["ccc_low"], found["ccc_high"] = _interval(found["ccc"], found["pearson"], shift, len(a))
        found["limit_low"], found["limit_high"] = found["bias"] + _BOTH_SIDES * np.std(a - b, ddof=1)
        # Kappa with quadratic weights is the concordance of the class numbers.
        found["kappa"] = _concordance(*grades[:, both])
        found["best_overlap_pct"] = _best_overlap_pct(pair)
        found["slope"] = np.cov(a, b, bias=True)[0, 1] / a.var()
        found["intercept"] = b.mean() - found["slope"] * a.mean()
        found["raw_error"] = np.abs(a - b).mean()
        # Leaving out each row in turn inflates its residual by its leverage, so no refit is needed.
        leverage = (1 + np.square(a - a.mean()) / a.var()) / len(a)
        residuals = np.abs(b - found["intercept"] - found["slope"] * a)
        found["held_out_error"] = np.mean(residuals / np.where(leverage < 1 - 1e-9, 1 - leverage, np.nan))
    found = {name: float(value) for name, value in found.items() if np.isfinite(value)}
    return Agreement(len(a), len(both) - len(a), **found)


def _concordance(a: Floats, b: Floats) -> np.float64:
    """Lin (1989), with variances over n."""
    return np.float64(2 * np.cov(a, b, bias=True)[0, 1] / (a.var() + b.var() + (a.mean() - b.mean()) ** 2))


def _interval(ccc: np.float64, r: np.float64, shift: np.float64, count: int) -> Floats:
    """On Fisher's z, with the variance of Lin's correction (2000)."""
    rest = 1 - ccc**2
    variance = (1 - r**2) * ccc**2 / (rest * r**2) + 2 * ccc**3 * (1 - ccc) * shift**2 / (r * rest**2)
    variance -= ccc**4 * shift**4 / (2 * r**2 * rest**2)
    bounds: Floats = np.tanh(np.arctanh(ccc) + _BOTH_SIDES * np.sqrt(variance / (count - 2)))
    return bounds


def _best_overlap_pct(pair: pd.DataFrame) -> float:
    """Of the fifth with the least disease. Rows tied at the cut share the places left."""
    wanted = max(round(_BEST_SHARE * len(pair)), 1)
    below = pair.rank(method="min") - 1
    chosen = ((wanted - below) / (pair.rank(method="max") - below)).clip(0, 1)
    return float(100 * chosen.min(axis=1).sum() / wanted) if pair.nunique().min() > 1 else np.nan


def _grades(a: Floats, b: Floats) -> Floats:
    """Small whole numbers are classes already. Percentages take the grades 0 to 4; other scales have none."""
    pair = np.array([a, b])
    is_score = np.all((pair == pair.round()) & (pair <= _TOP_SCORE) | np.isnan(pair), axis=1)
    if all(is_score):
        return pair
    is_share = not np.any((pair < 0) | (pair > 100))
    return np.ceil(pair * GRADES[-1] / 100) if is_share and not any(is_score) else np.full_like(pair, np.nan)
