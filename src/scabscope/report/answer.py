"""What a report says first: how the entries rank, and the way from each plot to its photos."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from scabscope.core.results import Placement
from scabscope.report.gallery import heat_colours
from scabscope.report.rankings import Rankings, title_of
from scabscope.trials.plots import awaiting_review
from scabscope.trials.trial import Trial

HEAT_STEPS = 20


class PlotCard(NamedTuple):
    """`ratings` has, for each of the plot's rows, its date and its values in words."""

    name: str
    entry: str
    ratings: list[str]
    photos: list[str]
    doubtful: bool


def answer_of(trial: Trial, placements: Mapping[str, Placement]) -> dict[str, Any]:
    """The values of `answer.html`."""
    rankings, photos_of = Rankings(trial), defaultdict[str | None, list[str]](list)
    for name, placement in placements.items():
        photos_of[placement.plot].append(name)
    sheet, plan = trial.sheet, trial.plan
    words = defaultdict[int, list[str]](list)
    for series in trial.series:
        if series.trait in sheet.columns:
            for row, value in zip(series.rows, series.values.tolist(), strict=True):
                words[row].append(f"{title_of(series.trait)} {value:.4g}")
    flags = sheet.columns.get("flags", [""] * len(sheet))
    held = awaiting_review(sheet)
    dates = sheet.columns.get("date", plan.dates)
    cards = [
        PlotCard(
            plan.plots[rows[0]] or f"line {sheet.lines[rows[0]]}",
            plan.entries[rows[0]],
            [
                " · ".join(filter(None, (dates[row], *words[row], flags[row].replace("_", " "))))
                for row in rows
            ],
            photos_of.get(plan.plots[rows[0]], []),
            any(held[row] or "too_ripe" in flags[row] for row in rows),
        )
        for rows in rankings.plot_rows
    ]
    return {
        "views": rankings.views(),
        "progress": rankings.progress(),
        "is_mapped": rankings.is_mapped,
        "cards": cards,
        "checks": trial.checks,
        "notes": trial.notes,
        "heat": list(map(tuple, heat_colours(np.linspace(0, 1, HEAT_STEPS + 1)).tolist())),
    }
