"""The absorbed equations against the textbook ones, with every matrix written out."""

import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.sparse import csr_array

from scabscope.trials.reml import MixedModelData


@pytest.mark.parametrize("random_entries", [False, True])
def test_reml_with_blocks_environments_a_covariate_and_missing_plots(random_entries):
    rng = np.random.default_rng(0)
    entries, reps = np.concatenate([rng.permutation(15) for _ in range(6)]), np.repeat(np.arange(6), 15)
    blocks, cells = np.arange(90) // 5, entries * 3 + reps // 2
    fixed = np.column_stack([np.eye(6)[reps][:, 1:] - 1 / 6, rng.normal(size=90)])
    values = fixed @ rng.normal(size=6) + rng.normal(size=90)
    values += sum(
        size * rng.normal(size=90)[codes] for size, codes in ((2, entries), (1, blocks), (1, cells))
    )
    rows = np.arange(90) % 7
    values += 2 * rng.normal(size=7)[rows]
    kept = np.arange(90) % 11 > 0
    rows = rows[kept]
    values, entries, fixed, blocks = values[kept], entries[kept], fixed[kept], blocks[kept]
    cells = np.unique(cells[kept], return_inverse=True)[1]
    fit = MixedModelData(
        values, entries, csr_array(fixed), np.zeros(6), {"block": blocks, "row": rows}, cells
    ).fit(random_entries=random_entries)

    z = np.eye(15)[entries]
    x = np.column_stack([np.ones(len(z)) if random_entries else z, fixed])
    terms = {"residual": np.arange(len(z)), "block": blocks, "row": rows, "interaction": cells}
    terms |= {"entry": entries} if random_entries else {}

    def solved(logs):
        v = sum(
            np.exp(log) * (codes[:, None] == codes) for log, codes in zip(logs, terms.values(), strict=True)
        )
        inverse = np.linalg.inv(v)
        covariance = np.linalg.inv(x.T @ inverse @ x)
        p = inverse - inverse @ x @ covariance @ x.T @ inverse
        deviance = np.linalg.slogdet(v)[1] - np.linalg.slogdet(covariance)[1] + values @ p @ values
        return deviance, covariance, covariance @ x.T @ inverse @ values, p

    logs = minimize(lambda logs: solved(logs)[0], np.zeros(len(terms))).x
    _, covariance, effects, p = solved(logs)
    assert fit.variances == pytest.approx(dict(zip(terms, np.exp(logs), strict=True)), rel=1e-3)
    if random_entries:
        genetic = np.exp(logs[-1])
        effects, covariance = genetic * z.T @ p @ values, genetic * np.eye(15) - genetic**2 * z.T @ p @ z
    assert fit.values - (fit.mean if random_entries else 0) == pytest.approx(effects[:15], abs=1e-3)
    errors = fit.effect_variances if random_entries else fit.errors() ** 2
    assert errors == pytest.approx(np.diag(covariance)[:15], rel=1e-3)
    assert fit.difference_errors(0)[1] ** 2 == pytest.approx(
        np.sum(covariance[:2, :2] * [[1, -1], [-1, 1]]), rel=1e-3
    )
