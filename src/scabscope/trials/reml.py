"""A linear mixed model for variety trials, fitted by REML.

    value = entry + fixed effects + block + row + column + entry x environment + error

Entries, and their interactions nested within them, have diagonal normal equations and are absorbed
exactly, in sparse arithmetic. What is left to factorise is only as large as the fixed effects, blocks, rows
and columns, so thousands of entries cost little. The variances are found by average information (Gilmour,
Thompson and Cullis 1995), which takes a handful of factorisations.

Each variance is handled as its ratio to the residual's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from scipy import linalg, sparse

from scabscope.core.arrays import Floats, Mask

_MIN_RATIO = np.exp(-13)
_MAX_RATIO = np.exp(13)
_MAX_ITERATIONS = 100


def indicators(codes: Mask) -> sparse.csr_array:
    """A column for each level, with 1 in the rows that have it."""
    return sparse.csr_array((np.ones(len(codes)), (np.arange(len(codes)), codes)))


def _scaled(factors: Floats, rows: sparse.csr_array) -> sparse.csr_array:
    return sparse.csr_array(sparse.diags_array(factors) @ rows)


@dataclass(frozen=True)
class MixedModelData:
    """Plots: their values, and codes from 0 for their entry, further random terms and entry-by-site cell.

    `fixed` has no intercept. Entries' means are given where its columns are `average`.
    """

    values: Floats
    entries: Mask
    fixed: sparse.csr_array
    average: Floats
    random: Mapping[str, Mask] = field(default_factory=dict)
    cells: Mask | None = None

    def estimable(self) -> list[int]:
        """The fixed columns that say something which the entries and the columns before them do not."""
        sums = sparse.csr_array(indicators(self.entries).T @ self.fixed)
        gram = (self.fixed.T @ self.fixed).toarray()
        within = gram - (sums.T @ _scaled(1 / np.bincount(self.entries), sums)).toarray()
        lower = np.zeros_like(gram)
        for index in range(len(gram)):
            rest = within[index:, index] - lower[index:, :index] @ lower[index, :index]
            if rest[0] > 1e-9 * gram[index, index]:
                lower[index:, index] = rest / np.sqrt(rest[0])
        return np.flatnonzero(lower.diagonal()).tolist()

    def fit(self, *, random_entries: bool, near: Mapping[str, float] | None = None) -> "Fit":
        """BLUEs of the entries' means, or with `random_entries` BLUPs. `near` are variances to start from."""
        equations = _Equations(self, random_entries)
        near = near or {"residual": 1}
        start = [near.get(term, near["residual"] / 2) / near["residual"] for term in equations.terms]
        fit = Fit(equations, np.clip(start, 0.01, 100))
        for _ in range(_MAX_ITERATIONS if start else 0):
            step, gain = fit.newton_step()
            if gain < 1e-12 * equations.free or (better := fit.improved(step)) is None:
                break
            fit = better
        return fit


class _Equations:
    """All that does not depend on the variances."""

    def __init__(self, data: MixedModelData, random_entries: bool) -> None:
        self.data = data
        self.values = data.values - data.values.mean()
        intercept = sparse.csr_array(np.ones((len(data.values), int(random_entries))))
        parts = [data.fixed, intercept, *map(indicators, data.random.values())]
        self.columns = sparse.csr_array(sparse.hstack(parts))
        self.gram = self.columns.T @ self.columns
        ends = np.cumsum([part.shape[1] for part in parts])
        self.spans = dict(zip(data.random, map(np.arange, ends[1:], ends[2:]), strict=False))
        self.average = np.concatenate(
            [data.average, np.ones(int(random_entries)), np.zeros(ends[-1] - ends[1])]
        )
        self.cells = data.entries if data.cells is None else data.cells
        self.cell_sizes = np.bincount(self.cells)
        self.by_cell = indicators(self.cells).T.tocsr()
        self.cell_sums = self.by_cell @ self.columns
        self.entry_of = np.zeros(len(self.cell_sizes), int)
        self.entry_of[self.cells] = data.entries
        self.by_entry = indicators(self.entry_of).T.tocsr()
        self.free = len(data.values) - ends[1] - (0 if random_entries else data.entries.max() + 1)
        self.terms = dict(data.random)
        if data.cells is not None:
            self.terms["interaction"] = data.cells
        if random_entries:
            self.terms["entry"] = data.entries


class Fit:
    """The solution for one set of variances. The other effects are those that are not absorbed."""

    def __init__(self, equations: _Equations, ratios: Floats) -> None:
        self._equations = equations
        self._ratios = dict(zip(equations.terms, ratios, strict=True))
        self._interaction = self._ratios.get("interaction", 0)
        self._damping = 1 / (1 + self._interaction * equations.cell_sizes)
        self._weights = equations.by_entry @ (self._damping * equations.cell_sizes)
        self._weights += 1 / self._ratios.get("entry", np.inf)
        damped = _scaled(self._damping, equations.cell_sums)
        sums = equations.by_entry @ damped
        # How much of each other effect an entry's estimate carries, before that is taken off.
        self._loadings = _scaled(1 / self._weights, sums)
        reduced = equations.gram - sums.T @ self._loadings
        if self._interaction:
            reduced -= self._interaction * (equations.cell_sums.T @ damped)
        matrix = reduced.toarray(order="F")
        for term, span in equations.spans.items():
            matrix[span, span] += 1 / self._ratios[term]
        self._lower = linalg.cholesky(matrix, lower=True, overwrite_a=True, check_finite=False)
        self.effects, self._entry_effects, self._residuals = self._solved(equations.values)
        # Replicates that agree exactly would leave nothing to take the logarithm of.
        floor = 1e-12 * equations.values @ equations.values + 1e-24
        self._squares = max(equations.values @ self._residuals, floor)
        self.deviance = (
            equations.free * np.log(self._squares)
            + 2 * np.log(self._lower.diagonal()).sum()
            + np.log(self._weights).sum()
            - np.log(self._damping).sum()
            + sum(len(span) * np.log(self._ratios[term]) for term, span in equations.spans.items())
            + len(self._weights) * np.log(self._ratios.get("entry", 1))
        )

    @property
    def variances(self) -> dict[str, float]:
        return {
            term: float(self._residual * ratio) for term, ratio in {"residual": 1, **self._ratios}.items()
        }

    @property
    def mean(self) -> float:
        """With random entries, the mean that their effects are deviations from."""
        return float(self._equations.data.values.mean() + self._equations.average @ self.effects)

    @property
    def values(self) -> Floats:
        return self.mean + self._entry_effects

    @property
    def trend(self) -> Floats:
        """For each plot, the sum of its other effects."""
        trend: Floats = self._equations.columns @ self.effects
        return trend

    @cached_property
    def effect_variances(self) -> Floats:
        """The error variance of each entry's effect."""
        parts = (self._loadings[start : start + 1000] for start in range(0, len(self._weights), 1000))
        shared = np.concatenate([part.multiply(part @ self._inverse).sum(axis=1) for part in parts])
        variances: Floats = self._residual * (1 / self._weights + shared)
        return variances

    def errors(self) -> Floats:
        return self._errors_beside(self._equations.average, 0)

    def difference_errors(self, other: int) -> Floats:
        """The standard error of each entry's difference from one of them."""
        errors = self._errors_beside(self._loadings[[other]].toarray()[0], 1 / self._weights[other])
        errors[other] = 0
        return errors

    def effect_error(self, index: int) -> float:
        return float(np.sqrt(self._residual * self._inverse[index, index]))

    def mean_difference_variance(self) -> float:
        count = len(self._weights)
        total = self._loadings.sum(axis=0)
        of_sum = self._residual * (np.sum(1 / self._weights) + total @ self._inverse @ total)
        return float(2 * (self.effect_variances.sum() - of_sum / count) / (count - 1))

    def newton_step(self) -> tuple[Floats, float]:
        """The step of the ratios, within their bounds, and the fall in deviance that it promises."""
        equations = self._equations
        ratios = np.array(list(self._ratios.values()))
        sums = [np.bincount(codes, self._residuals)[codes] for codes in equations.terms.values()]
        squares = np.array(sums) @ self._residuals
        gradient = np.array(list(map(self._trace, equations.terms))) - squares / self._residual
        information = np.array(sums) @ np.array([self._solved(one)[2] for one in sums]).T
        information = (information - np.outer(squares, squares) / self._squares) / self._residual
        # A variance of which the data say nothing stays where it is.
        curvatures = np.maximum(information.diagonal(), 1e-6 / (ratios + 0.01) ** 2)
        np.fill_diagonal(information, curvatures)
        step = np.zeros(len(ratios))
        # Solved one ratio at a time, since that heeds the bounds.
        for index in [*range(len(ratios))] * 20:
            wanted = step[index] - (gradient[index] + information[index] @ step) / curvatures[index]
            step[index] = min(max(wanted, _MIN_RATIO - ratios[index]), _MAX_RATIO - ratios[index])
        return step, float(-gradient @ step / 2)

    def improved(self, step: Floats) -> "Fit | None":
        """The first fit that is better, at that step or at halves of it."""
        ratios = np.array(list(self._ratios.values()))
        fits = (Fit(self._equations, ratios + step / 2**halvings) for halvings in range(12))
        return next((fit for fit in fits if fit.deviance < self.deviance), None)

    @property
    def _residual(self) -> float:
        return float(self._squares / self._equations.free)

    @cached_property
    def _inverse(self) -> Floats:
        """The covariance of the other effects, over the residual variance."""
        if not len(self._lower):
            return self._lower
        half, _ = linalg.lapack.dpotri(self._lower, lower=True)
        inverse: Floats = np.add(half, half.T, order="C")
        np.fill_diagonal(inverse, half.diagonal())
        return inverse

    def _errors_beside(self, loading: Floats, own: float) -> Floats:
        through = self._inverse @ loading
        added = own + loading @ through - 2 * (self._loadings @ through)
        errors: Floats = np.sqrt(np.maximum(self.effect_variances + self._residual * added, 0))
        return errors

    def _absorbed(self, values: Floats) -> tuple[Floats, Floats]:
        """The entries' effects and the residuals, if there were no other effects."""
        equations = self._equations
        sums = self._damping * (equations.by_cell @ values)
        effects = equations.by_entry @ sums / self._weights
        fitted = self._damping * effects[equations.entry_of] + self._interaction * sums
        return effects, values - fitted[equations.cells]

    def _solved(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """The other effects, the entries' effects and the residuals."""
        columns = self._equations.columns
        effects = columns.T @ self._absorbed(values)[1]
        if len(effects):
            effects = linalg.cho_solve((self._lower, True), effects, check_finite=False)
        return effects, *self._absorbed(values - columns @ effects)

    def _trace(self, term: str) -> float:
        """The trace of Z'PZ for one term, from the error variances of its effects."""
        equations = self._equations
        if term == "entry":
            errors = np.sum(1 / self._weights) + self._shared(self._loadings, self._loadings)
        elif term == "interaction":
            shrinking = self._interaction * self._damping
            direct = _scaled(shrinking, equations.cell_sums)
            shares = shrinking * equations.cell_sizes
            squares = equations.by_entry @ shares**2
            crossed = _scaled(squares, self._loadings) - 2 * (equations.by_entry @ _scaled(shares, direct))
            errors = shrinking.sum() + np.sum(squares / self._weights)
            errors += self._shared(direct, direct) + self._shared(crossed, self._loadings)
        else:
            errors = self._inverse.diagonal()[equations.spans[term]].sum()
        ratio = self._ratios[term]
        return float((equations.terms[term].max() + 1 - errors / ratio) / ratio)

    def _shared(self, left: sparse.csr_array, right: sparse.csr_array) -> float:
        """The trace of left @ inverse @ right.T."""
        product = (left.T @ right).tocoo()
        return float(product.data @ self._inverse[product.col, product.row])
