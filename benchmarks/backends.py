"""How far each back end strays from OpenVINO in float32 on real photos, and how long it takes.

python benchmarks/backends.py $SCABSCOPE_DATA
"""

import os
import sys
import tempfile
from pathlib import Path

import pandas as pd
from timing import SCABSCOPE, timed

# Each has its options, and the most of the processor that OpenVINO may use.
BACKENDS = {
    "OpenVINO, float32": (["--precision", "float32"], "ALL"),
    "OpenVINO, default": ([], "ALL"),
    "OpenVINO, default, held to AVX2": ([], "AVX2"),
    "PyTorch on the processor, bfloat16": (["--device", "torch-cpu"], "ALL"),
}


def main(data, scratch):
    photos, frames, exact = (
        [data / "spikes/images" / split for split in ("val", "test")],
        data / "heads/images/test",
        None,
    )
    print(
        "| Back end | Share: mean, largest gap | Heads, scabbed | `grade`, s "
        "| `scan`, s |\n|---|---|---|---|---|"
    )
    for number, (name, (options, instructions)) in enumerate(BACKENDS.items()):
        os.environ["ONEDNN_MAX_CPU_ISA"] = instructions
        graded, scanned = scratch / f"graded{number}", scratch / f"scanned{number}"
        grade_s, _ = timed([SCABSCOPE, "grade", *photos, "--out", graded, *options])
        scan_s, _ = timed([SCABSCOPE, "scan", frames, "--out", scanned, *options])
        spikes, counts = pd.read_csv(graded / "spikes.csv"), pd.read_csv(scanned / "frames.csv")
        exact = spikes if exact is None else exact
        pairs = exact.merge(spikes, on="photo").query("abs(xmin_x - xmin_y) + abs(ymin_x - ymin_y) < 20")
        gaps = (pairs.lesion_pct_x - pairs.lesion_pct_y).abs()
        shares = f"{gaps.mean():.2f}, {gaps.max():.1f} ({len(pairs)} of {len(exact)} spikes)"
        print(
            f"| {name} | {shares} | {counts.heads.sum():,.0f}, "
            f"{counts.scabbed.sum():.0f} | {grade_s:.1f} | {scan_s:.1f} |"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
