"""A trial as its report shows it: a view for each trait and date, with the ranking and the field."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.io import columns
from scabscope.trials.analysis import Analysis
from scabscope.trials.trial import Series, Trial

# Beyond this many plots in all views together a page gets slow, so further views are left to the tables.
_MAX_CELLS = 20_000
_MAX_CURVES = 150
_TITLES = {
    "fhb_index": "FHB index",
    "incidence_pct": "Incidence",
    "diseased_severity_pct": "Severity of diseased spikes",
    "isk": "ISK",
}


class Ranked(NamedTuple):
    """`place` is where the value and its interval lie on the axis, in percent. `verdicts` are -1, 0 or 1."""

    entry: str
    rank: int
    value: float
    reach: float | None
    place: tuple[float, float, float]
    verdicts: list[int | None]
    plots: list[int]


class Cell(NamedTuple):
    plot: int
    value: float | None
    row: int
    column: int


@dataclass(frozen=True, slots=True)
class View:
    title: str
    analysis: Analysis
    ticks: list[tuple[float, float]]
    ranking: list[Ranked]
    fields: dict[str, list[Cell]]
    value_range: tuple[float, float]


class Curve(NamedTuple):
    entry: str
    points: list[tuple[float, float]]
    label_y: float | None


@dataclass(frozen=True, slots=True)
class Progress:
    """Coordinates run from 0 to 1, rightwards and upwards."""

    title: str
    curves: list[Curve]
    dates: list[tuple[str, float]]
    ticks: list[tuple[float, float]]


class Rankings:
    """Plots are numbered in the order of `plot_rows`, which has each one's rows in the trial's table."""

    def __init__(self, trial: Trial) -> None:
        self.trial, plan = trial, trial.plan
        rows_of = defaultdict[object, list[int]](list)
        for row, key in enumerate(
            zip(plan.envs, plan.entries, plan.reps, plan.blocks, plan.plots, strict=True)
        ):
            rows_of[key if plan.plots[row] or (plan.dates[row] and plan.reps[row]) else row].append(row)
        self.plot_rows = list(rows_of.values())
        self._plot_of = {row: plot for plot, rows in enumerate(self.plot_rows) for row in rows}
        self.is_mapped = True
        self._places = self._placed()

    def views(self) -> list[View]:
        """Each trait on its last date and its AUDPC come first, then the earlier dates."""
        pairs = list(zip(self.trial.series, self.trial.analyses, strict=True))
        last = {series.trait: series.date for series, _ in pairs}
        shown = [pair for pair in pairs if not pair[0].trait.endswith(("_audps", "_relative"))]
        shown.sort(key=lambda pair: (pair[0].date != last[pair[0].trait], pair[0].trait.endswith("_audpc")))
        return [self._view(*pair) for pair in shown[: min(max(_MAX_CELLS // len(self.plot_rows), 1), 12)]]

    def progress(self) -> Progress | None:
        """Of the first trait. The checks and both extremes are named; in a small trial, every entry is."""
        trial = self.trial
        dated = [pair for pair in zip(trial.series, trial.analyses, strict=True) if pair[0].date]
        dated = [pair for pair in dated if pair[0].trait == dated[0][0].trait]
        if len(dated) < 2:
            return None
        days = np.array([trial.plan.days[series.rows[0]] for series, _ in dated])
        xs = ((days - days[0]) / np.ptp(days)).tolist()
        ticks, low, span = _axis(np.concatenate([[0], *(result.values for _, result in dated)]))
        points = defaultdict[str, list[tuple[float, float]]](list)
        for x, (_, result) in zip(xs, dated, strict=True):
            for entry, value in zip(result.entries, result.values.tolist(), strict=True):
                points[entry].append((x, (value - low) / span))
        ranked = dated[-1][1].entries
        named = [
            entry
            for entry in ranked
            if len(ranked) <= 12 or entry in (*trial.checks[:8], ranked[0], ranked[-1])
        ]
        heights, floor = {}, -1.0
        for index, entry in enumerate(named):
            floor = heights[entry] = min(
                max(points[entry][-1][1], floor + 0.055), 1 - 0.055 * (len(named) - 1 - index)
            )
        drawn = dict.fromkeys([*ranked[:: len(ranked) // _MAX_CURVES + 1], *named])
        curves = [Curve(entry, points[entry], heights.get(entry)) for entry in drawn]
        dates = [(series.date or "", x) for x, (series, _) in zip(xs, dated, strict=True)]
        return Progress(title_of(dated[0][0].trait), curves, dates, ticks)

    def _view(self, series: Series, result: Analysis) -> View:
        value_of = dict(zip(map(self._plot_of.__getitem__, series.rows), series.values.tolist(), strict=True))
        plots_of = defaultdict[str, list[int]](list)
        for plot in value_of:
            plots_of[self.trial.plan.entries[self.plot_rows[plot][0]]].append(plot)
        reach = np.nan_to_num(result.reach * result.errors)
        # An interval may reach past 0 or 100, but a percentage cannot.
        floor = min(result.values.min(), 0) if series.values.min() >= 0 else -np.inf
        ceiling = max(result.values.max(), 100) if series.values.max() <= 100 else np.inf
        bounds = np.clip([result.values - reach, result.values, result.values + reach], floor, ceiling)
        ticks, low, span = _axis(bounds)
        verdicts = [
            [
                None if np.isnan(error) else int(np.sign(gap) * (abs(gap) > result.reach * error))
                for gap, error in zip(*pair, strict=True)
            ]
            for pair in map(result.against, self.trial.checks[:6])
        ]
        places, ranks = (100 * (bounds - low) / span).T.tolist(), result.ranks.tolist()
        ranking = [
            Ranked(
                *(
                    entry,
                    ranks[index],
                    float(result.values[index]),
                    float(reach[index]) if result.estimates else None,
                ),
                *(places[index], [column[index] for column in verdicts], plots_of[entry]),
            )
            for index, entry in enumerate(result.entries)
        ]
        fields = {
            env: [Cell(plot, value_of.get(plot), *place) for plot, place in places.items()]
            for env, places in self._places.items()
            if not value_of.keys().isdisjoint(places)
        }
        title = ", ".join(filter(None, (title_of(series.trait), series.date)))
        return View(title, result, ticks, ranking, fields, (series.values.min(), series.values.max()))

    def _placed(self) -> dict[str, dict[int, tuple[int, int]]]:
        """Each environment's plots by row and column.

        Where those are missing or clash, in the table's order.
        """
        sheet, by_env = self.trial.sheet, defaultdict[str, list[int]](list)
        for plot, rows in enumerate(self.plot_rows):
            by_env[self.trial.plan.envs[rows[0]]].append(plot)
        headers = list(filter(None, (sheet.find(*columns.ROW), sheet.find(*columns.COLUMN))))
        placed = {}
        for env, plots in by_env.items():
            axes = ([sheet.columns[header][self.plot_rows[plot][0]] for plot in plots] for header in headers)
            places = list(zip(*map(_positions, axes), strict=True))
            if len(headers) < 2 or len(set(places)) < len(plots):
                width = int(np.ceil(np.sqrt(2 * len(plots))))
                places, self.is_mapped = (
                    [(1 + index // width, 1 + index % width) for index in range(len(plots))],
                    False,
                )
            placed[env] = dict(zip(plots, places, strict=True))
        return placed


def _positions(names: list[str]) -> list[int]:
    """From 1, in natural order."""
    ordered = sorted(set(names), key=lambda name: re.sub(r"\d+", lambda number: number[0].zfill(12), name))
    position = {name: index for index, name in enumerate(ordered, start=1)}
    return [position[name] for name in names]


def title_of(trait: str) -> str:
    base = trait.removesuffix("_audpc")
    return _TITLES.get(base, base) + (", AUDPC" if base != trait else "")


def _axis(values: Floats) -> tuple[list[tuple[float, float]], float, float]:
    """Round ticks, each with its share of the way along; and the axis's start and length."""
    rough = (float(np.ptp(values)) or 1) / 5
    step = min(size for size in 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10]) if size >= rough)
    first = int(np.floor(values.min() / step))
    count = max(int(np.ceil(values.max() / step)) - first, 1)
    return (
        [(float((first + index) * step), index / count) for index in range(count + 1)],
        first * step,
        count * step,
    )
