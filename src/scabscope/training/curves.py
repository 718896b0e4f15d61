"""Learning curves, as a table and a picture."""

import math
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from scabscope.io.tables import Table
from scabscope.training.checkpoint import Point


def write_curves(curves: dict[str, list[Point]], folder: Path, score_name: str) -> None:
    rows = [
        (stage, int(step), loss, None if math.isnan(score) else score)
        for stage, curve in curves.items()
        for step, loss, score in curve
    ]
    columns: dict[str, type] = {"stage": str, "step": int, "loss": float, f"val_{score_name.lower()}": float}
    Table(columns, rows, decimals=4).write(folder / "curves.csv")

    figure = Figure(figsize=(4.5 * len(curves), 6), layout="constrained")
    panels = figure.subplots(2, len(curves), sharex="col", squeeze=False).T
    for (above, below), (stage, curve) in zip(panels, curves.items(), strict=True):
        steps, losses, scores = np.array(curve).T
        above.plot(steps, losses, color="#5b655b", linewidth=1)
        above.set(title=stage, ylabel="training loss")
        checked = ~np.isnan(scores)
        below.plot(steps[checked], scores[checked], "o-", color="#3f7d44")
        below.set(xlabel="step", ylabel=f"{score_name} on val, %")
        if checked.any():
            kept = len(scores) - 1 - np.nanargmax(scores[::-1])
            below.plot(steps[kept], scores[kept], "o", color="#a93a28", markersize=10, label="kept")
            below.legend(loc="lower right")
    figure.savefig(folder / "curves.png", dpi=110)
