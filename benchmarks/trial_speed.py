"""Time `trial` and `agree` on 5,000 plots of 1,500 entries.

python benchmarks/trial_speed.py
"""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from timing import SCABSCOPE, compare

PLOTS, ENTRIES = 5000, 1500


def layout(rng):
    """Two sites of two replicates, in blocks of ten; each replicate lacks a sixth of the entries."""
    entry = np.concatenate([rng.permutation(ENTRIES)[: PLOTS // 4] for _ in range(4)])
    plot = np.arange(PLOTS)
    table = pd.DataFrame(
        {"plot": plot + 10001, "entry": [f"Line {index}" for index in entry], "site": plot // 2500}
    )
    table = table.assign(rep=plot // 1250 % 2, block=plot // 10, row=plot % 2500 // 50, column=plot % 50)
    for trait in ("a", "b", "c"):
        effects = ((10, entry), (4, plot // 10), (4, 2 * entry + plot // 2500), (6, plot))
        table[trait] = 40 + sum(size * rng.normal(size=PLOTS)[codes] for size, codes in effects)
    return table


def main(folder):
    layout(np.random.default_rng(0)).to_csv(table := folder / "plots.csv", index=False)
    roles = ["--entry", "entry", "--rep", "rep", "--block", "block", "--env", "site", "--check", "Line 1"]
    trial = [SCABSCOPE, "trial", table, "--out", folder / "trial", *roles, "--trait"]
    jobs = {
        "`trial`, one trait": [*trial, "a"],
        "`trial`, three traits": [*trial, "a", "b", "c"],
        "`agree`": [SCABSCOPE, "agree", table, "--a", "a", "--b", "b", "--by", "site"],
    }
    compare({name: (1, words) for name, words in jobs.items()}, rounds=3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
