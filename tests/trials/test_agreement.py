import json

import numpy as np
import pandas as pd
import pytest

import scabscope

# Bland and Altman (1986), as in epiR's example.
X = [494, 395, 516, 434, 476, 557, 413, 442, 650, 433, 417, 656, 267, 478, 178, 423, 427]
Y = [512, 430, 520, 428, 500, 600, 364, 380, 658, 445, 432, 626, 260, 477, 259, 350, 451]


def agree(a, b):
    return scabscope.agree(pd.DataFrame({"a": a, "b": b}), a="a", b="b")


def test_the_published_concordance():
    found = agree(X, Y)
    assert (found.ccc, found.ccc_low, found.ccc_high, found.pearson) == pytest.approx(
        (0.942742, 0.850492, 0.978726, 0.943279), abs=1e-6
    )
    assert (found.bias, found.limit_low, found.limit_high) == pytest.approx(
        (-2.1176, -78.096, 73.861), abs=1e-3
    )
    assert found.spearman == pytest.approx(pd.Series(X).rank().corr(pd.Series(Y).rank()))
    assert found.kappa is None


def test_the_line_is_checked_on_rows_that_it_was_not_fitted_to():
    errors = [
        Y[row] - np.polyval(np.polyfit(np.delete(X, row), np.delete(Y, row), 1), X[row]) for row in range(17)
    ]
    found = agree(X, Y)
    assert (found.slope, found.intercept) == pytest.approx(np.polyfit(X, Y, 1))
    assert found.held_out_error == pytest.approx(np.abs(errors).mean())


def test_weighted_kappa_is_that_of_the_table_of_grades():
    a, b = np.random.default_rng(0).integers(5, size=(2, 60))
    b = np.where(np.arange(60) % 2, a, b)
    seen, weights = pd.crosstab(a, b).to_numpy() / 60, np.subtract.outer(range(5), range(5)) ** 2
    expected = 1 - (weights * seen).sum() / (weights * np.outer(seen.sum(axis=1), seen.sum(axis=0))).sum()
    assert (agree(a, b).kappa, agree(24.5 * a, 25 * b).kappa) == pytest.approx((expected, expected))


def test_the_best_fifth_does_not_depend_on_the_order_of_ties():
    a, b = np.array([0, 0, 0, 0, 5, 6, 7, 8, 9, 10]), np.array([0, 1, 9, 8, 2, 3, 4, 5, 6, 7])
    assert agree(a, b).best_overlap_pct == agree(a[::-1], b[::-1]).best_overlap_pct == 50


def test_what_cannot_be_computed_is_missing():
    flat = agree([0, 0, 0, None], [0, 0, 0, 4])
    assert (flat.n, flat.missing, flat.ccc, flat.slope, flat.bias) == (3, 1, None, None, 0)
    assert agree([1, 2], [1, 2]).ccc is None


def test_five_raters_at_each_site_and_date(command, data):
    path = data / "trials/five-raters.csv"
    found = json.loads(
        command("agree", path, "--a", "A", "--b", "B", "--by", "Location", "Rating_Date", "--json").stdout
    )
    groups = pd.read_csv(path).dropna(subset=["A", "B"]).groupby(["Location", "Rating_Date"])
    assert [(tuple(group["by"].values()), group["n"], group["bias"]) for group in found["groups"]] == [
        (key, len(rows), pytest.approx((rows.A - rows.B).mean())) for key, rows in groups
    ]
