"""A trial as its report shows it: a view for each trait and date, and the way from a plot to its photos."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from scabscope.core.arrays import Floats
from scabscope.core.results import Placement
from scabscope.io import columns
from scabscope.report.gallery import heat_colours
from scabscope.trials.analysis import Analysis, coded
from scabscope.trials.design import PLACE
from scabscope.trials.plots import awaiting_review
from scabscope.trials.trial import Trial

# Beyond this many plots in all views together a page gets slow, so further views are left to the tables.
_MAX_CELLS = 20_000
_MAX_CURVES = 150
_LABEL_HEIGHT = 0.055
_TITLES = {
    "fhb_index": "FHB index",
    "incidence_pct": "Incidence",
    "diseased_severity_pct": "Severity of diseased spikes",
    "isk": "ISK",
}


def ranking_page(trial: Trial, placements: Mapping[str, Placement]) -> dict[str, Any]:
    """The values of `answer.html`. Each trait's last date and its AUDPC come before the earlier dates."""
    design = trial.design
    is_followed = (design["plot"] != "") | ((design["date"] != "") & (design["rep"] != ""))
    units = pd.Series(coded(design.assign(alone=design.index.where(~is_followed, -1)), *PLACE, "alone"))
    field = _field(trial, units)
    last = {result.trait: result.date for result in trial.analyses}
    shown = [result for result in trial.analyses if not result.trait.endswith(("_audps", "_relative"))]
    shown.sort(key=lambda result: (result.date != last[result.trait], result.trait.endswith("_audpc")))
    shown = shown[: np.clip(_MAX_CELLS // len(field), 1, 12)]
    return {
        "views": [_view(result, trial.checks, units, field) for result in shown],
        "progress": _progress(trial),
        "is_mapped": field["is_mapped"].all(),
        "cards": _cards(trial, units, placements),
        "checks": trial.checks,
        "notes": trial.notes,
        "heat": list(map(tuple, heat_colours(np.linspace(0, 1, 21)).tolist())),
    }


def _cards(
    trial: Trial, units: "pd.Series[Any]", placements: Mapping[str, Placement]
) -> list[dict[str, Any]]:
    """Each plot with its photos, and with a line of words for each of its ratings."""
    photos_of = defaultdict[str | None, list[str]](list)
    for name, placement in placements.items():
        photos_of[placement.plot].append(name)
    sheet = trial.sheet
    words = [[date] for date in sheet.columns.get("date", trial.design["date"])]
    for result in trial.analyses:
        if result.trait in sheet.columns:
            for row, value in zip(result.plots.index, result.plots["value"], strict=True):
                words[row].append(f"{_title(result.trait)} {value:.4g}")
    flags = sheet.columns.get("flags", [""] * len(sheet))
    held = awaiting_review(sheet)
    cards = dict[int, dict[str, Any]]()
    for row, (unit, plot, entry) in enumerate(
        zip(units, trial.design["plot"], trial.design["entry"], strict=True)
    ):
        card = cards.setdefault(
            unit, {"name": plot or f"line {sheet.lines[row]}", "entry": entry, "ratings": []}
        )
        card["photos"] = photos_of.get(plot, [])
        card["ratings"].append(" · ".join(filter(None, (*words[row], flags[row].replace("_", " ")))))
        card["doubtful"] = card.get("doubtful") or held[row] or "too_ripe" in flags[row]
    return list(cards.values())


def _view(
    result: Analysis, checks: list[str], units: "pd.Series[Any]", field: pd.DataFrame
) -> dict[str, Any]:
    plots = result.plots.assign(unit=units).drop_duplicates("unit")
    values = plots["value"]
    table = result.table
    # An interval may reach past 0 or 100, but a percentage cannot.
    floor = min(table["blue"].min(), 0) if values.min() >= 0 else -np.inf
    ceiling = max(table["blue"].max(), 100) if values.max() <= 100 else np.inf
    bounds = table[["low", "blue", "high"]].apply(lambda end: end.fillna(table["blue"])).clip(floor, ceiling)
    ticks = _ticks(bounds.to_numpy())
    gaps = table.reindex(columns=[f"vs_{check}" for check in checks[:6]]).to_numpy()
    errors = table.reindex(columns=[f"vs_{check}_se" for check in checks[:6]]).to_numpy()
    ranking = table.reset_index().assign(
        place=(100 * (bounds - ticks[0]) / np.ptp(ticks)).to_numpy().tolist(),
        verdicts=np.where(np.abs(gaps) > result.t_95 * errors, np.sign(gaps), 0).tolist(),
        units=plots.groupby("entry")["unit"].agg(list)[table.index].to_numpy(),
    )
    cells = field.assign(value=plots.set_index("unit")["value"])
    cells = cells[cells["env"].isin(plots["env"])].reset_index().replace({np.nan: None})
    return {
        "title": ", ".join(filter(None, (_title(result.trait), result.date))),
        "analysis": result,
        "ticks": ticks,
        "ranking": ranking.to_dict("records"),
        "fields": {env: rows.to_dict("records") for env, rows in cells.groupby("env", sort=False)},
        "value_range": (values.min(), values.max()),
    }


def _field(trial: Trial, units: "pd.Series[Any]") -> pd.DataFrame:
    """Each plot's row and column in its environment. Where those lack or clash, in the table's order."""
    field = trial.design[["env"]].assign(unit=units, is_mapped=True)
    for axis, names in (("row", columns.ROW), ("column", columns.COLUMN)):
        header = trial.sheet.find(*names)
        field["is_mapped"] &= bool(header)
        texts = trial.sheet.columns.get(header or "", [""] * len(field))
        field[axis] = [re.sub(r"\d+", lambda number: number[0].zfill(12), text) for text in texts]
    field = field.drop_duplicates("unit").set_index("unit")
    field["is_mapped"] &= ~field.duplicated().groupby(field["env"]).transform("any")
    by_env = field.groupby("env")
    width = np.ceil(np.sqrt(2 * by_env["env"].transform("size")))
    for axis, in_order in zip(("row", "column"), divmod(by_env.cumcount(), width), strict=True):
        field[axis] = by_env[axis].rank(method="dense").where(field["is_mapped"], in_order + 1).astype(int)
    return field


def _progress(trial: Trial) -> dict[str, Any] | None:
    """The curves of the first trait, from 0 to 1 rightwards and upwards."""
    dated = [result for result in trial.analyses if result.date]
    dated = [result for result in dated if result.trait == dated[0].trait]
    if len(dated) < 2:
        return None
    days = np.array([result.plots["day"].iloc[0] for result in dated])
    xs = (days - days[0]) / np.ptp(days)
    curves = pd.DataFrame({x: result.table["blue"] for x, result in zip(xs, dated, strict=True)})
    ticks = _ticks(curves.fillna(0).assign(origin=0).to_numpy())
    curves = (curves - ticks[0]) / np.ptp(ticks)
    ranked = dated[-1].entries
    # The checks and both extremes are named; in a small trial, every entry is.
    named = [
        entry for entry in ranked if len(ranked) <= 12 or entry in (*trial.checks[:8], ranked[0], ranked[-1])
    ]
    steps = _LABEL_HEIGHT * np.arange(len(named))
    heights = (curves[1.0][named] - steps).cummax().clip(upper=1 - steps[-1]) + steps
    drawn = dict.fromkeys([*ranked[:: len(ranked) // _MAX_CURVES + 1], *named])
    return {
        "title": _title(dated[0].trait),
        "curves": [(entry, list(curves.loc[entry].dropna().items()), heights.get(entry)) for entry in drawn],
        "dates": [(result.date, x) for x, result in zip(xs, dated, strict=True)],
        "ticks": ticks,
    }


def _title(trait: str) -> str:
    base = trait.removesuffix("_audpc")
    return _TITLES.get(base, base) + (", AUDPC" if base != trait else "")


def _ticks(values: Floats) -> list[float]:
    """Round numbers, evenly spaced, that span the values."""
    rough = (float(np.ptp(values)) or 1) / 5
    step = min(size for size in 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10]) if size >= rough)
    first = int(np.floor(values.min() / step))
    count = max(int(np.ceil(values.max() / step)) - first, 1)
    return [float((first + index) * step) for index in range(count + 1)]
