"""The mixed model that a trial's design calls for."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import stdtrit

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.trials.design import coded
from scabscope.trials.reml import MixedModelData, indicators

MAX_GROUPS = 6000


@dataclass(frozen=True, slots=True)
class Model:
    """`free` are the degrees of freedom of an entry's error. Any `flowering` is the last fixed column."""

    data: MixedModelData
    free: int
    flowering: Floats | None
    design: str
    notes: list[str]

    @property
    def t_95(self) -> float:
        return float(stdtrit(self.free, 0.975))


def model_of(plots: pd.DataFrame, *, with_flowering: bool = False) -> Model:
    """Sites and replicates are fixed. Incomplete blocks, rows, columns and interactions are random."""
    notes = list[str]()
    entries = coded(plots, "entry")
    envs = coded(plots, "env")
    reps = coded(plots, "env", "rep")
    blocks = coded(plots, "env", "rep", "block")
    cells = coded(plots, "env", "entry")
    random = {"block": blocks} if reps.max() < blocks.max() < len(plots) - 1 else {}
    random |= field_terms(plots, notes)
    if reps.max() + sum(codes.max() for codes in random.values()) >= MAX_GROUPS:
        raise InputError(
            f"The trial is past the limit of {MAX_GROUPS:,} replicates, blocks, rows and columns."
        )
    # Each site counts the same in an entry's mean, and so does each of its replicates.
    env_of = np.asarray(pd.Series(envs).groupby(reps).first(), int)
    average = (1 / (np.bincount(env_of)[env_of] * (envs.max() + 1)))[1:]
    fixed = indicators(reps)[:, 1:]
    flowering = None
    if with_flowering:
        flowering = (plots["flowering"] - plots["flowering"].groupby(envs).transform("mean")).to_numpy()
        fixed = sparse.csr_array(sparse.hstack([fixed, sparse.csr_array(flowering[:, None])]))
        average = np.append(average, 0)
    # With one plot a cell, the interaction is the residual. With one cell an entry, it is the entry.
    has_cells = entries.max() < cells.max() < len(plots) - 1
    values = plots["value"].to_numpy()
    data = MixedModelData(values, entries, fixed, average, random, cells if has_cells else None)
    kept = data.estimable()
    is_adjusted = reps.max() in kept
    if len(kept) - is_adjusted < reps.max():
        notes.append(
            "Some replicates or sites share no entry with the rest, so entries carry their differences."
        )
    free = len(plots) - entries.max() - 1 - len(kept)
    if has_cells:
        free = min(free, max(cells.max() - entries.max() - envs.max(), 1))
    parts = (
        ["incomplete blocks"] if "block" in random else ["complete blocks"] if reps.max() > envs.max() else []
    )
    parts += filter(None, [" and ".join(f"{term}s" for term in random if term != "block")])
    design = ", ".join(parts or ["completely random"])
    design += f", {envs.max() + 1} environments" if envs.max() else ""
    design += ", adjusted for flowering" if is_adjusted else ""
    data = replace(data, fixed=fixed[:, kept], average=average[kept])
    return Model(data, int(free), flowering if is_adjusted else None, design, notes)


def field_terms(plots: pd.DataFrame, notes: list[str]) -> dict[str, Mask]:
    """The rows and columns of each site, where they group the plots in a way of their own."""
    terms = dict[str, Mask]()
    for term in ("row", "column"):
        if (plots[term] == "").all():
            continue
        codes = coded(plots, "env", term)
        blocks = coded(plots, "env", "rep", "block")
        if coded(plots, "env", "rep", term).max() == coded(plots, "env", "rep").max():
            continue
        if 2 * (codes.max() + 1) > len(plots):
            notes.append(f"Most {term}s hold a single plot, so the analysis does without them.")
        elif np.array_equal(codes, coded(plots, "env", "entry")):
            notes.append(
                f"Each entry has a {term} to itself, so the {term}s' effects stay in the entries' values."
            )
        elif not any(np.array_equal(codes, other) for other in (blocks, *terms.values())):
            terms[term] = codes
    return terms
