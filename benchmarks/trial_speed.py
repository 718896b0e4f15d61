"""Time `trial` on 5,000 plots of 1,500 entries, and the report of 20,000 photos.

python benchmarks/trial_speed.py      (needs chromium on the PATH)
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd
from timing import timed

import scabscope
from scabscope.core.results import Placement
from scabscope.formats.images import Photo
from scabscope.pipelines.spikes import measure
from scabscope.reports.folder import OutputFolder
from scabscope.reports.grade_output import MAX_CARDS, GradeOutput
from scabscope.runs.measuring import begin
from scabscope.runs.plots import Plots
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.openvino_backend import load_spike_model
from scabscope.synthetic import draw_photo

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


def write_report(folder, table, rng):
    """One real measurement stands in for every photo, with its lesions redrawn."""
    bundle, plots, out = (
        Bundle.open("spikes"),
        Plots(folder / "layout.csv"),
        OutputFolder(folder / "graded", "grade"),
    )
    measured = measure(Photo(draw_photo(rng, [0.2, 0.5, 0]).rgb), load_spike_model(bundle, "float32"))
    output = GradeOutput(begin(out, bundle, "float32", [], masks=False, overlays=True, **plots.settings))
    for index in range(MAX_CARDS // 3):
        output.add(f"{index}.jpg", measured)
    results = []
    for index in range(4 * PLOTS):
        share, day = table.a[index // 4] / 100 * (1 + index % 2) / 2, date(2026, 6, 14 + 7 * (index % 2))
        shares = np.clip(rng.normal(share, 0.15, 3), 0, 1)
        spikes = [
            replace(spike, lesion_px=int(spike.spike_px * part))
            for spike, part in zip(measured.spikes, shares, strict=True)
        ]
        placement = Placement(str(table["plot"][index // 4]), day, "By the file name.")
        results.append(scabscope.PhotoResult(f"{index}.jpg", tuple(spikes), placement=placement))
    started = time.perf_counter()
    output.finish(scabscope.Grading(tuple(results), (), plots.graded(results)))
    print(f"Plots, entries, exports and report of 20,000 photos: {time.perf_counter() - started:.1f} s")
    return folder / "graded/report.html"


def opening_s(page, folder):
    words = ["chromium", "--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
    words += ["--disable-component-update", "--no-sandbox"][: 1 + (os.geteuid() == 0)]
    started = time.perf_counter()
    options = [
        f"--user-data-dir={folder / 'browser'}",
        f"--screenshot={folder / 'page.png'}",
        "--window-size=1300,1900",
    ]
    subprocess.run([*words, *options, page.as_uri()], check=True, capture_output=True)
    return time.perf_counter() - started


def main(folder):
    rng = np.random.default_rng(0)
    (table := layout(rng)).to_csv(folder / "layout.csv", index=False)
    roles = ["--entry", "entry", "--rep", "rep", "--block", "block", "--env", "site", "--check", "Line 1"]
    for traits in (["a"], ["a", "b", "c"]):
        command = [
            sys.executable,
            "-m",
            "scabscope",
            "trial",
            folder / "layout.csv",
            "--out",
            folder / "trial",
        ]
        print(
            "trial, {} traits: {:.1f} s, {:.0f} MB".format(
                len(traits), *timed([*command, *roles, "--trait", *traits])
            )
        )
    page = write_report(folder, table, rng)
    print(
        f"Chromium starts and shows its {page.stat().st_size / 1e6:.0f} MB in {opening_s(page, folder):.1f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
