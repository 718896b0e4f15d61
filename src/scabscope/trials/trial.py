"""A whole trial: every trait on every date, and the traits derived from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.io.tables import Cell, Table
from scabscope.spikes.plots import GRADED
from scabscope.trials.analysis import Analysis, analyse, coded
from scabscope.trials.design import Plan, Roles, checks_in, plot_rows, read_plan
from scabscope.trials.plots import awaiting_review
from scabscope.trials.quantities import isk, progress_areas

if TYPE_CHECKING:
    import pandas as pd

_MAX_HELD_NAMES = 200
_VARIANCES = ("entry", "block", "interaction", "residual")


@dataclass(frozen=True, slots=True)
class Series:
    """One value a plot. `rows` are the plots' rows in the trial's table."""

    trait: str
    date: str | None
    rows: list[int]
    values: Floats


@dataclass(frozen=True, slots=True)
class Trial:
    """`analyses` follow `series`. `notes` say what was left out or assumed."""

    sheet: Sheet
    plan: Plan
    checks: list[str]
    series: list[Series]
    analyses: list[Analysis]
    notes: list[str]

    def tables(self) -> dict[str, Table]:
        entries: dict[str, type] = dict.fromkeys(("entry", "trait", "date"), str)
        entries |= dict.fromkeys(("blue", "se", "low", "high"), float) | dict.fromkeys(
            ("rank", "plots", "check"), int
        )
        entries |= {f"vs_{check}{end}": float for check in self.checks for end in ("", "_se")}
        traits: dict[str, type] = {"trait": str, "date": str, "h2_cullis": float, "h2_piepho": float}
        traits |= {"design": str, "entries": int, "plots": int, "mean": float, "flowering_slope": float}
        traits |= {f"{term}_variance": float for term in _VARIANCES} | {"notes": str}
        values: dict[str, type] = dict.fromkeys(("plot", "env", "entry", "trait", "date"), str) | {
            "value": float
        }
        return {
            "entries": Table(entries, list(self._entry_rows()), decimals=6),
            "traits": Table(traits, list(map(_trait_row, self.analyses)), decimals=6),
            "values": Table(values, list(self._value_rows()), decimals=6),
        }

    def to_dataframe(self, table: Literal["entries", "traits", "values"] = "entries") -> "pd.DataFrame":
        """The rows of `entries.csv`, `traits.csv` or `values.csv`, unrounded."""
        return self.tables()[table].to_dataframe()

    def _entry_rows(self) -> Iterator[list[Cell]]:
        for result in self.analyses:
            reach = result.reach * result.errors
            numbers = [result.values, result.errors, result.values - reach, result.values + reach]
            numbers += [result.ranks, result.plots, np.isin(result.entries, self.checks).astype(int)]
            numbers += [column for check in self.checks for column in result.against(check)]
            for entry, *cells in zip(result.entries, *map(_cells, numbers), strict=True):
                yield [entry, result.trait, result.date, *cells]

    def _value_rows(self) -> Iterator[list[Cell]]:
        plan = self.plan
        for series in self.series:
            for row, value in zip(series.rows, _cells(series.values), strict=True):
                yield [plan.plots[row], plan.envs[row], plan.entries[row], series.trait, series.date, value]


def _cells(numbers: Floats) -> list[Cell]:
    return [None if number != number else number for number in numbers.tolist()]


def _trait_row(result: Analysis) -> list[Cell]:
    return [
        *(result.trait, result.date, result.h2_cullis, result.h2_piepho, result.design, len(result.entries)),
        *(int(result.plots.sum()), float(result.values.mean()), result.flowering_slope),
        *(*map(result.variances.get, _VARIANCES), " ".join(result.notes)),
    ]


def run_trial(sheet: Sheet, roles: Roles, checks: Sequence[str] = (), notes: Sequence[str] = ()) -> Trial:
    sheet, row_notes = plot_rows(sheet, roles)
    traits = {sheet.header(name): ratings(sheet, name) for name in roles.traits}
    if roles.fdk:
        traits["isk"] = _isk(sheet, roles.fdk)
    plan, plan_notes = read_plan(sheet, roles, np.isfinite(list(traits.values())).sum(axis=0) > 0)
    chosen, notes = checks_in(sheet, plan, checks), [*notes, *row_notes, *plan_notes]
    held = np.array(awaiting_review(sheet))
    held_entries = dict.fromkeys(entry for entry, is_held in zip(plan.entries, held, strict=True) if is_held)
    from_photos = [
        trait for trait in traits if trait == "isk" or trait.removeprefix("model_") in GRADED.columns
    ]
    if held_entries and from_photos:
        notes.append(
            "Plots that may be ripe and not blighted are left out of the ranking and the exports, "
            "until you accept their photos in scabscope review. "
            f"The entries concerned are {_listed(list(held_entries), _MAX_HELD_NAMES)}."
        )
        traits |= {trait: np.where(held, np.nan, traits[trait]) for trait in from_photos}
    series, analyses = list[Series](), list[Analysis]()
    for trait, values in traits.items():
        for one in _series(trait, values, plan, notes):
            factor = _factor(series[-1], one) if series else None
            if (
                result := analyses[-1].scaled(one.trait, factor)
                if factor
                else analyse(one.trait, one.date, plan.rows(one.rows), one.values)
            ):
                series.append(one)
                analyses.append(result)
        ranked = {entry for result in analyses if result.trait == trait for entry in result.entries}
        if trait == "diseased_severity_pct":  # which a healthy entry rightly lacks
            continue
        explained = ranked.union(held_entries if trait in from_photos else ())
        if absent := [entry for entry in dict.fromkeys(plan.entries) if entry not in explained]:
            notes.append(
                f"No value of {trait} for {_listed(absent, 5)}."
                if explained
                else f"No plot has a value of {trait}."
            )
    return Trial(sheet, plan, chosen, series, analyses, list(dict.fromkeys(notes)))


def _listed(names: list[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _factor(first: Series, second: Series) -> float | None:
    """Relative areas are as a rule multiples of the plain ones, and then need no model of their own."""
    if (first.date, first.rows) != (second.date, second.rows) or not first.values.any():
        return None
    factor = float(np.abs(second.values).sum() / np.abs(first.values).sum())
    return factor if np.allclose(factor * first.values, second.values, rtol=1e-12, atol=0) else None


def _isk(sheet: Sheet, fdk: str) -> Floats:
    incidence, severity = sheet.find(*columns.INCIDENCE), sheet.find(*columns.SEVERITY)
    if not (incidence and severity):
        raise InputError(
            f"ISK needs columns called incidence and severity (or INC and SEV) in {sheet.origin}."
        )
    return isk(*(ratings(sheet, name) for name in (incidence, severity, fdk)))


def _series(trait: str, values: Floats, plan: Plan, notes: list[str]) -> Iterator[Series]:
    """The trait on each date, then its areas over the dates."""
    by_plot = defaultdict[tuple[str, ...], list[int]](list)
    for row in np.flatnonzero(~np.isnan(values)).tolist():
        place = plan.envs[row], plan.entries[row], plan.reps[row], plan.blocks[row], plan.plots[row]
        by_plot[place].append(row)
    by_date = defaultdict[str, list[int]](list)
    for row in sorted(row for rows in by_plot.values() for row in rows):
        by_date[plan.dates[row]].append(row)
    is_dated = any(by_date)
    for date, rows in sorted(
        by_date.items(), key=lambda item: np.nan_to_num(plan.days[item[1][0]], nan=-np.inf)
    ):
        yield _by_plot(Series(trait, date or None, rows, values[rows]), plan, notes)
    # The severity of diseased spikes has no value until a plot has one, and so no curve.
    if is_dated and trait not in ("isk", "diseased_severity_pct"):
        yield from _areas(trait, values, plan, by_plot, notes)


def _by_plot(series: Series, plan: Plan, notes: list[str]) -> Series:
    """The plot is the experimental unit, so several rows of one plot are averaged and are no replicates."""
    keys = [
        (plan.envs[row], plan.entries[row], plan.reps[row], plan.blocks[row], plan.plots[row] or row)
        for row in series.rows
    ]
    codes = coded(keys)
    if codes.max() + 1 == len(codes):
        return series
    notes.append(
        "Some plots have several rows, which are averaged. If they are different plots, give --env or --plot."
    )
    rows = np.array(series.rows)[np.unique(codes, return_index=True)[1]].tolist()
    return Series(series.trait, series.date, rows, np.bincount(codes, series.values) / np.bincount(codes))


def _areas(
    trait: str, values: Floats, plan: Plan, by_plot: dict[tuple[str, ...], list[int]], notes: list[str]
) -> Iterator[Series]:
    """Areas compare only over one span, so a plot needs its environment's first and last date."""
    days, seen = np.array(plan.days), defaultdict[str, set[float]](set)
    for (env, *_), rows in by_plot.items():
        seen[env].update(day for day in days[rows].tolist() if day == day)
    spans = {env: np.array(sorted(found)) for env, found in seen.items() if len(found) > 1}
    areas, short = dict[int, dict[str, float]](), 0
    for (env, *_, plot), rows in by_plot.items():
        if (span := spans.get(env)) is None:
            continue
        rows = [row for row in rows if plan.dates[row]]
        own, codes = np.unique(days[rows], return_inverse=True)
        if len(own) < len(rows) and not plot:
            notes.append(
                "Plots cannot be followed from date to date, so there is no AUDPC. Give --plot or --rep."
            )
            return
        if len(own) and (own[0], own[-1]) == (span[0], span[-1]):
            curve = np.interp(span, own, np.bincount(codes, values[rows]) / np.bincount(codes))
            areas[rows[0]] = progress_areas(span, curve)
        else:
            short += 1
    if short and areas:
        notes.append(f"{short:,} plots lack {trait} on the first or last date, and have no AUDPC of it.")
    is_share = 0 <= np.nanmin(values) <= np.nanmax(values) <= 100
    for name in next(iter(areas.values()), ()):
        if is_share or not name.endswith("relative"):
            yield Series(
                f"{trait}_{name}", None, list(areas), np.array([area[name] for area in areas.values()])
            )
