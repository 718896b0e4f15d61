"""A linear mixed model for variety trials, fitted by REML.

    value = entry + fixed effects + block + entry x environment + error

Entries, and their interactions nested within them, have diagonal normal equations and are absorbed
exactly. What is left to factorise is only as large as the fixed effects and blocks, so thousands of
entries cost little. General-purpose packages keep them all in one dense system, and take minutes.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg, optimize, sparse

from scabscope.core.arrays import Floats, Mask

_LOG_RATIO_LIMIT = 13.0


def indicators(codes: Mask) -> sparse.csr_array:
    """A column for each level, with 1 in the rows that have it."""
    return sparse.csr_array((np.ones(len(codes)), (np.arange(len(codes)), codes)))


@dataclass(frozen=True, slots=True)
class Estimates:
    """Entry values whose covariance is `residual * (diag(own) + shared @ shared.T)`."""

    values: Floats
    own: Floats
    shared: Floats
    # Of the `residual`, and of the random terms `entry`, `block` and `interaction` where they are fitted.
    variances: dict[str, float]
    fixed: Floats

    def errors(self) -> Floats:
        errors: Floats = np.sqrt(self.variances["residual"] * (self.own + np.square(self.shared).sum(axis=1)))
        return errors

    def difference_errors(self, other: int) -> Floats:
        """The standard error of each entry's difference from one of them."""
        spread = self.own + self.own[other] + np.square(self.shared - self.shared[other]).sum(axis=1)
        spread[other] = 0
        errors: Floats = np.sqrt(self.variances["residual"] * spread)
        return errors

    def mean_difference_variance(self) -> float:
        centred = np.square(self.shared - self.shared.mean(axis=0)).sum()
        return float(2 * self.variances["residual"] * (self.own.mean() + centred / (len(self.own) - 1)))


@dataclass(frozen=True, slots=True)
class MixedModelData:
    """Plots: their values, and codes from 0 for their entry, block and entry-by-environment cell.

    `fixed` has no intercept, and is coded so that all its columns are 0 at the trial's average.
    """

    values: Floats
    entries: Mask
    fixed: Floats
    blocks: Mask | None = None
    cells: Mask | None = None

    def estimable(self) -> list[int]:
        """The fixed columns that say something which the entries and the columns before them do not."""
        by_entry = indicators(self.entries)
        within = self.fixed - ((by_entry.T @ self.fixed) / np.bincount(self.entries)[:, None])[self.entries]
        gram = within.T @ within
        kept = []
        for index, size in enumerate(np.square(self.fixed).sum(axis=0)):
            if gram[index, index] > 1e-9 * size:
                kept.append(index)
                gram = gram - np.outer(gram[index], gram[index]) / gram[index, index]
        return kept

    def fit(self, *, random_entries: bool, near: Mapping[str, float] | None = None) -> Estimates:
        """BLUEs of the entries' means, or with `random_entries` BLUPs of their effects.

        `near` are variances to start the search from.
        """
        return _Equations(self, random_entries).fit(near or {"residual": 1})


class _Equations:
    def __init__(self, plots: MixedModelData, random_entries: bool) -> None:
        self._random_entries = random_entries
        self._mean = plots.values.mean()
        fixed = np.column_stack([plots.fixed, np.ones(len(plots.values))]) if random_entries else plots.fixed
        blocks = [] if plots.blocks is None else [indicators(plots.blocks)]
        values = (plots.values - self._mean)[:, None]
        # Fixed effects, blocks, and last the values, whose pivot is then the residual sum of squares.
        columns = sparse.hstack([sparse.csr_array(fixed), *blocks, sparse.csr_array(values)], format="csr")
        self._fixed_count = fixed.shape[1]
        self._gram = (columns.T @ columns).toarray()
        cells = plots.entries if plots.cells is None else plots.cells
        self._cell_sizes = np.bincount(cells)
        self._cell_sums = indicators(cells).T.tocsr() @ columns
        entry_of = np.zeros(len(self._cell_sizes), int)
        entry_of[cells] = plots.entries
        self._cells_of = indicators(entry_of).T.tocsr()
        self._free = len(values) - self._fixed_count - (0 if random_entries else self._cells_of.shape[0])
        present = {"entry": random_entries, "block": bool(blocks), "interaction": plots.cells is not None}
        self._terms = [term for term, fitted in present.items() if fitted]

    def fit(self, near: Mapping[str, float]) -> Estimates:
        # Far out, the likelihood is too flat for a search to leave.
        ratios = [near.get(term, near["residual"]) / near["residual"] for term in self._terms]
        logs = np.log(np.clip(ratios, 0.02, 50))
        if self._terms:
            limits = [(-_LOG_RATIO_LIMIT, _LOG_RATIO_LIMIT)] * len(logs)
            # A large trial's likelihood is sharply peaked, so a steeper slope is already as near to the top.
            flat = min(1e-8 * self._free**2, 0.05)
            options: Any = {"eps": 1e-6, "ftol": 1e-11, "gtol": flat}
            logs = optimize.minimize(
                self._deviance, logs, method="L-BFGS-B", bounds=limits, options=options
            ).x
        factor, weights, sums, _ = self._absorbed(logs)
        # In units of the residual variance, the covariance of the other effects is inverse(lower @ lower.T).
        lower = factor[:-1, :-1]
        means = sums.toarray() / weights[:, None]
        effects = linalg.solve_triangular(lower, factor[-1, :-1], lower=True, trans="T")
        residual = float(factor[-1, -1] ** 2 / self._free)
        return Estimates(
            values=means[:, -1] - means[:, :-1] @ effects + (0 if self._random_entries else self._mean),
            own=1 / weights,
            shared=linalg.solve_triangular(lower, means[:, :-1].T, lower=True).T,
            variances={"residual": residual}
            | dict(zip(self._terms, (residual * np.exp(logs)).tolist(), strict=True)),
            fixed=effects[: self._fixed_count],
        )

    def _deviance(self, logs: Floats) -> float:
        """Minus twice the restricted likelihood, with the residual variance profiled out."""
        factor, _, _, log_determinant = self._absorbed(logs)
        pivots = np.log(np.diag(factor))
        return float(log_determinant + 2 * pivots[:-1].sum() + 2 * self._free * pivots[-1])

    def _absorbed(self, logs: Floats) -> tuple[Floats, Floats, sparse.csr_array, float]:
        """`logs` are the logarithms of each random term's variance over the residual's."""
        ratios = dict(zip(self._terms, np.exp(logs), strict=True))
        gram = self._gram.copy()
        interaction = ratios.get("interaction", 0)
        damping = 1 / (1 + interaction * self._cell_sizes)
        damped = sparse.diags_array(damping) @ self._cell_sums
        if interaction:
            gram -= interaction * (self._cell_sums.T @ damped).toarray()
        weights = self._cells_of @ (damping * self._cell_sizes) + 1 / ratios.get("entry", np.inf)
        sums = self._cells_of @ damped
        gram -= (sums.T @ (sparse.diags_array(1 / weights) @ sums)).toarray()
        blocks = np.arange(self._fixed_count, len(gram) - 1)
        gram[blocks, blocks] += 1 / ratios.get("block", 1)
        # Replicates that agree exactly would leave nothing to take the root of.
        gram[-1, -1] += 1e-12 * self._gram[-1, -1] + 1e-24
        log_determinant = np.log(weights).sum() - np.log(damping).sum()
        log_determinant += len(weights) * np.log(ratios.get("entry", 1))
        log_determinant += len(blocks) * np.log(ratios.get("block", 1))
        return linalg.cholesky(gram, lower=True, check_finite=False), weights, sums, float(log_determinant)
