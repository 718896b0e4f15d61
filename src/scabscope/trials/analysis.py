"""One trait in one round of rating: the entries' values, their ranking, and heritability."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy import sparse

from scabscope.core.arrays import Floats
from scabscope.trials.design import coded
from scabscope.trials.model import Model, field_terms, model_of
from scabscope.trials.reml import Fit, MixedModelData

_FEW_DEGREES = 10
# The error of the flowering slope may move the entries by this share of their spread.
_MAX_SLOPE_NOISE = 0.25
_MIN_RELIABILITY = 0.01


@dataclass(slots=True)
class Analysis:
    """`plots` are rows of the design with a `value` and, where rows or columns are fitted, a `trend`.

    `table` has the entries in the order of their rank. Its `value` is the mean, BLUE or BLUP that they are
    `ranked_by`. `differences` has that value's distance from each check, and `verdicts` its sign where
    its 95 % interval leaves out 0.
    """

    trait: str
    date: str | None
    dates: str
    plots: pd.DataFrame
    is_leading: bool = False
    table: pd.DataFrame = field(default_factory=pd.DataFrame)
    differences: pd.DataFrame = field(default_factory=pd.DataFrame)
    verdicts: pd.DataFrame = field(default_factory=pd.DataFrame)
    design: str = "unreplicated: plain means"
    ranked_by: str = "mean"
    variances: dict[str, float] = field(default_factory=dict)
    h2_cullis: float | None = None
    h2_piepho: float | None = None
    blup_mean: float | None = None
    flowering_slope: float | None = None
    flowering_slope_se: float | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def entries(self) -> list[str]:
        return list(self.table.index)

    @property
    def sites(self) -> str:
        return "; ".join(self.plots["env"].unique())


def analyse(result: Analysis, checks: Sequence[str], scale: tuple[float, float], *, flowering: bool) -> None:
    """Fill in an analysis from its plots. Estimates are kept within the trait's `scale`."""
    model = (_adjusted_model(result) if flowering else None) or model_of(result.plots)
    table = result.plots.groupby("entry", sort=False).agg(blue=("value", "mean"), plots=("value", "size"))
    table[["se", "blup", "reliability"]] = np.nan
    blues = blups = None
    if model.free < 1:
        table["blue"] = _plain_means(result)
    else:
        result.design = model.design
        result.notes += model.notes
        blups = _blups(result, model)
        blues = model.data.fit(random_entries=False, near=blups.variances if blups else None)
        table["blue"] = blues.values
        table["se"] = blues.errors()
        result.variances = (blups or blues).variances
        result.ranked_by = "BLUE"
        if model.flowering is not None:
            result.flowering_slope = float(blues.effects[len(model.data.average) - 1])
        if model.free < _FEW_DEGREES < (table["plots"] == 1).sum():
            result.notes.append("Few plots repeat an entry, so the errors and reliabilities are rough.")
    if blues and blups:
        genetic = blups.variances["entry"]
        table["blup"] = blups.values
        table["reliability"] = np.clip(1 - blups.effect_variances / genetic, 0, 1)
        result.blup_mean = blups.mean
        result.h2_cullis = max(1 - blups.mean_difference_variance() / (2 * genetic), 0)
        result.h2_piepho = genetic / (genetic + blues.mean_difference_variance() / 2)
        if table["reliability"].max() < _MIN_RELIABILITY:
            result.notes.append(
                "The entries differ no more than their plots do, so this ranking may be chance."
            )
        elif table["plots"].nunique() > 1:
            result.ranked_by = "BLUP"
    _rank(result, table, checks, scale, model.t_95, blues, blups if result.ranked_by == "BLUP" else blues)


def _adjusted_model(result: Analysis) -> Model | None:
    """The model with flowering, if the data support a slope. Only the plots of one entry tell it."""
    dated = result.plots.dropna(subset="flowering")
    model = model_of(dated, with_flowering=True) if len(dated) else None
    if model is None or model.flowering is None or model.free < 1:
        result.notes.append("Flowering varies too little within entries, so nothing is adjusted for it.")
        return None
    fit = model.data.fit(random_entries=False)
    slope = float(fit.effects[len(model.data.average) - 1])
    error = fit.effect_error(len(model.data.average) - 1)
    means = (
        pd.DataFrame({"day": model.flowering, "value": model.data.values}).groupby(model.data.entries).mean()
    )
    # A slope that passes the test by chance does harm where it is carried far beyond the days it came from.
    is_carried_far = error * means["day"].std() > _MAX_SLOPE_NOISE * means["value"].std()
    if abs(slope) <= model.t_95 * error or is_carried_far:
        result.notes.append(
            f"The flowering slope is {slope:.3g} a day with a standard error of {error:.2g}. "
            "That is too uncertain, so nothing is adjusted for it."
        )
        return None
    if undated := len(result.plots) - len(dated):
        result.notes.append(f"{undated:,} plots have no flowering date, and are left out.")
    result.plots = dated
    result.flowering_slope = slope
    result.flowering_slope_se = error
    return model


def _blups(result: Analysis, model: Model) -> Fit | None:
    data = model.data
    if not data.entries.max() or not np.ptp(data.values):
        return None
    if model.flowering is not None:
        # With random entries, a slope would also take up the link between earliness and true resistance.
        values = data.values - (result.flowering_slope or 0) * model.flowering
        data = replace(data, values=values, fixed=data.fixed[:, :-1], average=data.average[:-1])
    blups = data.fit(random_entries=True)
    if data.random.keys() - {"block"}:
        _keep_trend(result, blups.trend)
    return blups


def _plain_means(result: Analysis) -> "pd.Series[float]":
    """Without replication the entries cannot be told from the error, but the field's trend still can."""
    plots = result.plots
    values = plots["value"].to_numpy()
    repeats = (
        "Too few entries are repeated" if plots["entry"].duplicated().any() else "No entry has two plots"
    )
    means = "plain means"
    if terms := field_terms(plots, result.notes):
        no_fixed = sparse.csr_array((len(plots), 0))
        trend = (
            MixedModelData(values, coded(plots, "env"), no_fixed, np.zeros(0), terms)
            .fit(random_entries=False)
            .trend
        )
        values = values - trend
        _keep_trend(result, trend)
        means = "means less the field's trend"
        result.design = f"unreplicated: {' and '.join(f'{term}s' for term in terms)}"
    result.notes.append(f"{repeats}, so these are {means}, with no errors or heritability.")
    if plots["env"].nunique() > 1:
        result.notes.append("They carry the differences between the sites, so compare only within a site.")
    return pd.Series(values).groupby(plots["entry"].to_numpy()).mean()


def _keep_trend(result: Analysis, trend: Floats) -> None:
    centres = pd.Series(trend).groupby(result.plots["env"].to_numpy()).transform("mean")
    result.plots = result.plots.assign(trend=trend - centres.to_numpy())


def _rank(
    result: Analysis,
    table: pd.DataFrame,
    checks: Sequence[str],
    scale: tuple[float, float],
    t_95: float,
    blues: Fit | None,
    ranked: Fit | None,
) -> None:
    table["value"] = ranked.values if ranked else table["blue"]
    reach = t_95 * ranked.errors() if ranked else np.nan
    table["value_low"] = table["value"] - reach
    table["value_high"] = table["value"] + reach
    table["low"] = table["blue"] - t_95 * table["se"]
    table["high"] = table["blue"] + t_95 * table["se"]
    table["rank"] = table["value"].round(8).rank(method="min").astype(int)
    table["check"] = table.index.isin(checks).astype(int)
    estimates = ["blue", "low", "high", "blup", "value", "value_low", "value_high"]
    if beyond := int((~table["value"].round(8).between(*scale)).sum()):
        result.notes.append(
            f"{beyond:,} estimates lie beyond the scale. They keep their rank, and are shown at its end."
        )
    table[estimates] = table[estimates].clip(*scale)
    versus = {}
    differences = {}
    errors = {}
    for check in filter(table.index.__contains__, checks):
        index = table.index.tolist().index(check)
        versus[f"vs_{check}"] = table["blue"] - table["blue"].iloc[index]
        versus[f"vs_{check}_se"] = blues.difference_errors(index) if blues else np.nan
        differences[check] = table["value"] - table["value"].iloc[index]
        errors[check] = ranked.difference_errors(index) if ranked else np.nan
    order = np.lexsort((table.index.str.lower(), table["rank"]))
    result.table = table.join(pd.DataFrame(versus, table.index)).take(order)
    gaps = pd.DataFrame(differences, table.index)
    is_clear = gaps.abs() > t_95 * pd.DataFrame(errors, table.index)
    result.differences = gaps.take(order)
    result.verdicts = gaps.apply(np.sign).where(is_clear, 0).take(order)
