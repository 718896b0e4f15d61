"""One trait on one date: the model that its design calls for, the entries' values, and heritability."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.trials.reml import Estimates, MixedModelData, indicators

MAX_GROUPS = 4000


@dataclass(slots=True)
class Analysis:
    """`plots` are rows of the design with a `value`. `table` has the entries, from the lowest value up."""

    trait: str
    date: str | None
    plots: pd.DataFrame
    table: pd.DataFrame = field(default_factory=pd.DataFrame)
    design: str = "unreplicated: plain means"
    t_95: float = np.nan
    variances: dict[str, float] = field(default_factory=dict)
    h2_cullis: float | None = None
    h2_piepho: float | None = None
    flowering_slope: float | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def entries(self) -> list[str]:
        return list(self.table.index)


def coded(plots: pd.DataFrame, *parts: str) -> Mask:
    """A number for each combination of the parts, from 0 in the order of first appearance."""
    return plots.groupby(list(parts), sort=False).ngroup().to_numpy()


def analyse(trait: str, date: str | None, plots: pd.DataFrame, checks: Sequence[str]) -> Analysis:
    result = Analysis(trait, date, plots)
    if "flowering" in plots and (undated := plots["flowering"].isna().sum()):
        result.notes.append(f"{undated:,} plots have no flowering date, and are left out.")
        plots = plots.dropna(subset="flowering")
    table = plots.groupby("entry", sort=False)["value"].agg(blue="mean", plots="size")
    blues = None
    if len(table) < len(plots):
        blues = _modelled(result, plots)
    else:
        result.notes.append(
            "No entry has two plots, so these are plain means, with no errors or heritability."
        )
    table["blue"] = blues.values if blues else table["blue"]
    table["se"] = blues.errors() if blues else np.nan
    table["low"] = table["blue"] - result.t_95 * table["se"]
    table["high"] = table["blue"] + result.t_95 * table["se"]
    table["rank"] = table["blue"].round(8).rank(method="min").astype(int)
    table["check"] = table.index.isin(checks).astype(int)
    for index in np.flatnonzero(table["check"]).tolist():
        table[f"vs_{table.index[index]}"] = table["blue"] - table["blue"].iloc[index]
        table[f"vs_{table.index[index]}_se"] = blues.difference_errors(index) if blues else np.nan
    result.table = table.take(np.lexsort((table.index.str.lower(), table["rank"])))
    return result


def _modelled(result: Analysis, plots: pd.DataFrame) -> Estimates | None:
    """Environments and replicates are fixed; incomplete blocks and interactions are random."""
    entries = coded(plots, "entry")
    envs = coded(plots, "env")
    reps = coded(plots, "env", "rep")
    blocks = coded(plots, "env", "rep", "block")
    cells = coded(plots, "env", "entry")
    if blocks.max() >= MAX_GROUPS:
        raise InputError(f"The trial has more than the limit of {MAX_GROUPS:,} replicates and blocks.")
    fixed = _replicate_effects(envs, reps)
    if "flowering" in plots:
        fixed = np.column_stack(
            [fixed, plots["flowering"] - plots["flowering"].groupby(envs).transform("mean")]
        )
    has_blocks = reps.max() < blocks.max() < len(plots) - 1
    # With one plot a cell, the interaction is the residual. With one cell an entry, it is the entry.
    has_cells = entries.max() < cells.max() < len(plots) - 1
    values = plots["value"].to_numpy()
    model = MixedModelData(
        values, entries, fixed, blocks if has_blocks else None, cells if has_cells else None
    )
    kept = model.estimable()
    adjusted = reps.max() in kept
    if len(kept) - adjusted < reps.max():
        result.notes.append(
            "Some replicates or sites share no entry with the rest, so entries carry their differences."
        )
    if "flowering" in plots and not adjusted:
        result.notes.append("Flowering does not vary within entries, so nothing is adjusted for it.")
    free = len(plots) - entries.max() - 1 - len(kept)
    if free < 1:
        result.notes.append("Too few entries are repeated to fit the design, so these are plain means.")
        return None
    if has_cells:
        free = max(min(free, cells.max() - entries.max() - envs.max()), 1)
    model = replace(model, fixed=fixed[:, kept])
    blues = model.fit(random_entries=False)
    result.design = "complete blocks" if reps.max() > envs.max() else "completely random"
    result.design = "incomplete blocks" if has_blocks else result.design
    result.design += f", {envs.max() + 1} environments" if envs.max() else ""
    result.t_95 = float(stdtrit(free, 0.975))
    result.variances = blues.variances
    if adjusted:
        result.design += ", adjusted for flowering"
        result.flowering_slope = float(blues.fixed[-1])
    if entries.max() and np.ptp(values):
        error = blues.mean_difference_variance() / 2
        blups = model.fit(random_entries=True, near=blues.variances | {"entry": blues.values.var() - error})
        genetic = blups.variances["entry"]
        result.variances = blups.variances
        result.h2_cullis = max(1 - blups.mean_difference_variance() / (2 * genetic), 0)
        result.h2_piepho = genetic / (genetic + error)
    return blues


def _replicate_effects(envs: Mask, reps: Mask) -> Floats:
    """Coded to average 0 over the environments, each of which counts the same, and over its replicates."""
    env_of = np.zeros(reps.max() + 1, int)
    env_of[reps] = envs
    shares = 1 / (np.bincount(env_of)[env_of] * (envs.max() + 1))
    effects: Floats = (indicators(reps).toarray() - shares)[:, 1:]
    return effects
