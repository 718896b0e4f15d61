"""Time `trial` on 5,000 and 20,000 plots with rows and columns, beside lme4 on the same model.

python benchmarks/trial_speed.py [SECONDS]

lme4 (Debian's r-cran-lme4) is timed if Rscript is on the path, and is stopped after SECONDS, 300 by default.
With its default settings, it fits the BLUPs alone.
`trial` also fits the BLUEs, finds every entry's errors and writes its report.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from timing import SCABSCOPE, compare

import scabscope

SIZES = (5000, 20_000)
TERMS = ("entry", "interaction", "block", "row", "column", "residual")
LME4 = """
suppressMessages(library(lme4))
files <- commandArgs(trailingOnly = TRUE)
plots <- within(read.csv(files[1]), {
  rep <- factor(paste(site, rep))
  interaction <- paste(site, entry)
  row <- paste(site, row)
  column <- paste(site, column)
})
model <- a ~ rep + (1 | entry) + (1 | interaction) + (1 | block) + (1 | row) + (1 | column)
cat(system.time(fit <- lmer(model, plots))[["elapsed"]])
write.csv(as.data.frame(VarCorr(fit)), files[2])
"""


def layout(count, rng):
    """Two sites of two replicates, in blocks of ten; each replicate lacks a sixth of the entries."""
    entry = np.concatenate([rng.permutation(count * 3 // 10)[: count // 4] for _ in range(4)])
    plot = np.arange(count)
    site, place = np.divmod(plot, count // 2)
    row, column = np.divmod(place, round(np.sqrt(count / 2)))
    table = pd.DataFrame(
        {"plot": plot + 100_001, "entry": [f"Line {index}" for index in entry], "site": site}
    )
    table = table.assign(rep=place // (count // 4), block=plot // 10, row=row, column=column)
    effects = (
        (10, entry),
        (4, plot // 10),
        (4, 2 * entry + site),
        (4, 2 * row + site),
        (4, 2 * column + site),
    )
    for trait in ("a", "b", "c"):
        table[trait] = 60 + sum(size * rng.normal(size=count)[codes] for size, codes in (*effects, (6, plot)))
    return table


def beside_lme4(table, ours, limit_s):
    script = table.with_suffix(".R")
    script.write_text(LME4)
    found = table.with_suffix(".variances")
    start = time.perf_counter()
    try:
        fit_s = float(subprocess.check_output(["Rscript", script, table, found], timeout=limit_s))
    except subprocess.TimeoutExpired:
        return f"stopped after {limit_s:.0f} s"
    seconds = time.perf_counter() - start
    theirs = pd.read_csv(found, index_col="grp")["vcov"].rename(str.lower)
    traits = pd.read_csv(ours / "traits.csv").iloc[0]
    gap = max(abs(traits[f"{term}_variance"] / theirs[term] - 1) for term in TERMS)
    return f"{seconds:.2f} s in all and {fit_s:.2f} s to fit; its variances are within {gap:.3%} of ours"


def seconds_to_fit(table):
    """Without imports and report, but with reading the table and both fits."""
    roles = {
        "entry": "entry",
        "rep": "rep",
        "block": "block",
        "env": "site",
        "row": "row",
        "column": "column",
    }
    trial = scabscope.trial
    start = time.perf_counter()
    trial(table, traits="a", checks="Line 1", **roles)
    return time.perf_counter() - start


def main(folder, limit_s):
    roles = ["--entry", "entry", "--rep", "rep", "--block", "block", "--env", "site", "--check", "Line 1"]
    roles += ["--row", "row", "--column", "column"]
    tables = {count: folder / f"{count}.csv" for count in SIZES}
    jobs = {}
    for count, table in tables.items():
        layout(count, np.random.default_rng(0)).to_csv(table, index=False)
        jobs[f"`trial`, {count:,} plots"] = [
            "trial",
            table,
            "--out",
            folder / f"{count}",
            *roles,
            "--trait",
            "a",
        ]
    small = tables[SIZES[0]]
    jobs[f"`trial`, {SIZES[0]:,} plots, three traits"] = [
        "trial",
        small,
        "--out",
        folder / "three",
        *roles,
        "--trait",
        *"abc",
    ]
    jobs[f"`agree`, {SIZES[0]:,} plots"] = ["agree", small, "--a", "a", "--b", "b", "--by", "site"]
    compare({name: (1, [SCABSCOPE, *words]) for name, words in jobs.items()}, rounds=3)
    for count, table in tables.items():
        print(f"scabscope.trial, {count:,} plots: {seconds_to_fit(table):.2f} s to fit", flush=True)
        if shutil.which("Rscript"):
            print(f"lme4, {count:,} plots: {beside_lme4(table, folder / f'{count}', limit_s)}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), float(sys.argv[1]) if sys.argv[1:] else 300)
