"""One trait on one date: the model that its design calls for, the entries' values, and heritability."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.special import stdtrit

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.trials.design import Plan
from scabscope.trials.reml import Estimates, MixedModelData, indicators

MAX_GROUPS = 4000


@dataclass(frozen=True, slots=True)
class Analysis:
    """Arrays follow `entries`, from the lowest value up. Without replication there are no errors."""

    trait: str
    date: str | None
    design: str
    entries: list[str]
    plots: Mask
    values: Floats
    estimates: Estimates | None = None
    # Student's t for a 95 % interval.
    reach: float = np.nan
    variances: dict[str, float] = field(default_factory=dict)
    h2_cullis: float | None = None
    h2_piepho: float | None = None
    flowering_slope: float | None = None
    notes: tuple[str, ...] = ()

    @property
    def errors(self) -> Floats:
        return self.estimates.errors() if self.estimates else np.full(len(self.entries), np.nan)

    @property
    def ranks(self) -> Mask:
        """From 1, the least disease. Equal entries share a rank."""
        rounded = self.values.round(8)
        return 1 + np.searchsorted(rounded, rounded)

    def scaled(self, trait: str, factor: float) -> "Analysis":
        """The analysis of values that are this many times as large."""

        def squared(variances: dict[str, float]) -> dict[str, float]:
            return {term: factor**2 * variance for term, variance in variances.items()}

        return replace(
            self,
            trait=trait,
            values=factor * self.values,
            estimates=self.estimates and replace(self.estimates, variances=squared(self.estimates.variances)),
            variances=squared(self.variances),
            flowering_slope=self.flowering_slope and factor * self.flowering_slope,
        )

    def against(self, check: str) -> tuple[Floats, Floats]:
        """Each entry's difference from a check, and the standard error of that difference."""
        unknown = np.full(len(self.entries), np.nan)
        if check not in self.entries:
            return unknown, unknown
        index = self.entries.index(check)
        return self.values - self.values[index], self.estimates.difference_errors(
            index
        ) if self.estimates else unknown


def coded(keys: Iterable[Hashable]) -> Mask:
    """Numbers from 0 in the order of first appearance."""
    codes: dict[Hashable, int] = {}
    return np.array([codes.setdefault(key, len(codes)) for key in keys], int)


def analyse(trait: str, date: str | None, plan: Plan, values: Floats) -> Analysis | None:
    """`values` has one number a row of `plan`, and NaN for a missing plot. None where all are missing."""
    known, notes = ~np.isnan(values), []
    if plan.flowering is not None:
        if undated := int(np.sum(known & np.isnan(plan.flowering))):
            notes.append(f"{undated:,} plots have no flowering date, and are left out.")
        known &= ~np.isnan(plan.flowering)
    if not known.any():
        return None
    plan, values = plan.rows(np.flatnonzero(known)), values[known]
    names, entries = list(dict.fromkeys(plan.entries)), coded(plan.entries)
    counts = np.bincount(entries)
    means = np.bincount(entries, values) / counts
    result = Analysis(trait, date, "unreplicated: plain means", names, counts, means, notes=tuple(notes))
    if counts.max() > 1:
        result = _modelled(result, plan, entries, values)
    else:
        result = _noted(
            result, "No entry has two plots, so these are plain means, with no errors or heritability."
        )
    order = np.lexsort((np.char.lower(names), result.values.round(8)))
    estimates = result.estimates and replace(
        result.estimates, own=result.estimates.own[order], shared=result.estimates.shared[order]
    )
    ranked = [names[index] for index in order]
    return replace(
        result, entries=ranked, plots=counts[order], values=result.values[order], estimates=estimates
    )


def _noted(result: Analysis, note: str) -> Analysis:
    return replace(result, notes=(*result.notes, note))


def _modelled(result: Analysis, plan: Plan, entries: Mask, values: Floats) -> Analysis:
    """Environments and replicates are fixed; incomplete blocks and interactions are random."""
    envs, reps = coded(plan.envs), coded(zip(plan.envs, plan.reps, strict=True))
    blocks, cells = coded(zip(reps, plan.blocks, strict=True)), coded(zip(envs, entries, strict=True))
    if blocks.max() >= MAX_GROUPS:
        raise InputError(f"The trial has more than the limit of {MAX_GROUPS:,} replicates and blocks.")
    fixed = _replicate_effects(envs, reps)
    group_count = fixed.shape[1]
    if plan.flowering is not None:
        usual = np.bincount(envs, plan.flowering) / np.bincount(envs)
        fixed = np.column_stack([fixed, plan.flowering - usual[envs]])
    has_blocks = reps.max() < blocks.max() < len(values) - 1
    # With one plot in each cell, the interaction is the residual. With one cell for each entry, it is the
    # entry.
    has_cells = entries.max() < cells.max() < len(values) - 1
    plots = MixedModelData(
        values, entries, fixed, blocks if has_blocks else None, cells if has_cells else None
    )
    kept = plots.estimable()
    if sum(index < group_count for index in kept) < group_count:
        note = (
            "Some replicates or environments share no entry with the rest, "
            "so entries carry their differences."
        )
        result = _noted(result, note)
    adjusted = group_count in kept
    if plan.flowering is not None and not adjusted:
        result = _noted(result, "Flowering does not vary within entries, so nothing is adjusted for it.")
    plots = replace(plots, fixed=fixed[:, kept])
    free = len(values) - len(result.entries) - len(kept)
    if free < 1:
        return _noted(result, "Too few entries are repeated to fit the design, so these are plain means.")
    if has_cells:
        free = max(min(free, cells.max() - entries.max() - envs.max()), 1)

    blues = plots.fit(random_entries=False)
    parts = [
        "incomplete blocks"
        if has_blocks
        else "complete blocks"
        if reps.max() > envs.max()
        else "completely random"
    ]
    parts += [f"{envs.max() + 1} environments"] * bool(envs.max()) + ["adjusted for flowering"] * adjusted
    result = replace(
        result,
        design=", ".join(parts),
        values=blues.values,
        estimates=blues,
        reach=float(stdtrit(free, 0.975)),
        variances=blues.variances,
        flowering_slope=float(blues.fixed[-1]) if adjusted else None,
    )
    if len(result.entries) < 2 or not np.ptp(values):
        return result
    spread = blues.values.var() - blues.mean_difference_variance() / 2
    blups = plots.fit(random_entries=True, near=blues.variances | {"entry": spread})
    genetic = blups.variances["entry"]
    return replace(
        result,
        variances=blups.variances,
        h2_cullis=max(1 - blups.mean_difference_variance() / (2 * genetic), 0),
        h2_piepho=genetic / (genetic + blues.mean_difference_variance() / 2),
    )


def _replicate_effects(envs: Mask, reps: Mask) -> Floats:
    """Coded to average 0 over the environments, each of which counts the same, and over its replicates."""
    env_of = np.zeros(reps.max() + 1, int)
    env_of[reps] = envs
    shares = 1 / (np.bincount(env_of)[env_of] * (envs.max() + 1))
    effects: Floats = (indicators(reps).toarray() - shares)[:, 1:]
    return effects
