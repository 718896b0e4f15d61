"""A trial as its report shows it: the selection, a view for each trait and round, and each plot's photos."""

import io
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from scabscope.core.arrays import Floats
from scabscope.core.results import Placement
from scabscope.io import columns
from scabscope.report.gallery import heat_colours
from scabscope.trials.analysis import Analysis
from scabscope.trials.plots import awaiting_review
from scabscope.trials.selection import FLOWERING, side_by_side
from scabscope.trials.trial import Trial

# Beyond this many plots in all views together a page gets slow, so further views are left to the tables.
_MAX_CELLS = 20_000
_MAX_CURVES = 150
_MAX_CHARTS = 8
_MAX_CHECKS = 12
_MAX_VIEWS = 12
# Longer plot ids and entry names are broken over several lines.
_MAX_NAME_LENGTH = 36
_MAX_ID_LENGTH = 10
_LABEL_HEIGHT = 0.055
_LONG_DECIMALS = re.compile(r"\d+\.\d{4,}")
_NO_VALUE = (205, 208, 205)
_TITLES = {
    "fhb_index": "FHB index",
    "incidence_pct": "Incidence",
    "diseased_severity_pct": "Severity of diseased spikes",
    "spikelet_pct": "Diseased spikelets",
    "isk": "ISK",
    FLOWERING: "Flowering day",
}


@dataclass(slots=True)
class PlotCard:
    """`ratings` has a line of words for each of the plot's rows."""

    name: str
    entry: str
    photos: list[str]
    ratings: list[str]
    doubtful: bool = False


def ranking_page(trial: Trial, placements: Mapping[str, Placement]) -> dict[str, Any]:
    """The values of `answer.html`. The selection's analyses come first, then AUDPC, then the other rounds."""
    field = _field(trial)
    views = [result for result in trial.analyses if not result.trait.endswith(("_audps", "_relative"))]
    views.sort(key=lambda result: (not result.is_leading, not result.trait.endswith("_audpc")))
    shown = views[: np.clip(_MAX_CELLS // len(field), 1, _MAX_VIEWS)]
    progress = _progress(trial)
    cards = _cards(trial, placements)
    return {
        "selection": _selection(trial) if trial.leading else None,
        "views": [_view(result, _view_title(result, views), field, trial.checks) for result in shown],
        "views_left_out": [_view_title(result, views) for result in views[len(shown) :]],
        "progress": progress[:_MAX_CHARTS],
        "charts_left_out": [chart["title"] for chart in progress[_MAX_CHARTS:]],
        "is_mapped": field["is_mapped"].all(),
        "could_fit_trend": not (trial.roles.row or trial.roles.column or placements),
        "cards": cards,
        "anchors": {card.name: f"p{index}" for index, card in enumerate(cards)},
        "id_length": min(max(len(card.name) for card in cards), _MAX_ID_LENGTH),
        "name_length": min(max(len(card.entry) for card in cards), _MAX_NAME_LENGTH),
        "shown_checks": trial.checks[:_MAX_CHECKS],
        "checks": trial.checks,
        "notes": trial.notes,
        "heat": list(map(tuple, heat_colours(np.linspace(0, 1, 21)).tolist())),
    }


def _selection(trial: Trial) -> dict[str, Any]:
    table = trial.selection.set_index("entry")
    first = trial.leading[0]
    analyses = side_by_side(trial.leading)
    names = [name for name in (*analyses, FLOWERING) if name in table]
    shown = table.reindex(columns=["rank", "plots", "reliability", "escapes"]).reset_index()
    shown["cells"] = _filled(table[names]).to_numpy().tolist()
    shown["gaps"] = _gaps(first, table.index, trial.checks)
    return {
        "first": first,
        "title": _title(first.trait),
        "traits": [(_title(name), table[name].abs().max(), analyses.get(name)) for name in names],
        "rows": list(_filled(shown).itertuples()),
        "has_escapes": "escapes" in table,
    }


def _gaps(result: Analysis, entries: pd.Index, checks: list[str]) -> list[Any]:
    """For each entry, its difference from each check if they were compared, and its sign if it is clear."""
    shown = checks[:_MAX_CHECKS]
    differences = _filled(result.differences.reindex(entries, columns=shown)).to_numpy().tolist()
    verdicts = result.verdicts.reindex(entries, columns=shown, fill_value=0).to_numpy().tolist()
    return [list(zip(*pair, strict=True)) for pair in zip(differences, verdicts, strict=True)]


def _filled(table: pd.DataFrame) -> pd.DataFrame:
    """With None for what is missing, as the templates expect."""
    return table.astype(object).where(table.notna(), None)


def _cards(trial: Trial, placements: Mapping[str, Placement]) -> list[PlotCard]:
    photos_of = defaultdict[str | None, list[str]](list)
    for name, placement in placements.items():
        photos_of[placement.plot].append(name)
    sheet = trial.sheet
    traits = dict.fromkeys(result.trait for result in trial.analyses)
    rated = {_title(trait): sheet.columns[trait] for trait in traits if trait in sheet.columns}
    flags = sheet.columns.get("flags", [""] * len(sheet))
    held = awaiting_review(sheet)
    cards = dict[int, PlotCard]()
    places = trial.design[["unit", "plot", "entry", "date"]].to_numpy().tolist()
    for row, (unit, plot, entry, date) in enumerate(places):
        card = cards.setdefault(
            unit, PlotCard(plot or f"line {sheet.lines[row]}", entry, photos_of[plot], [])
        )
        card.doubtful |= held[row] or "too_ripe" in flags[row]
        words = [
            f"{title} {_LONG_DECIMALS.sub(_rounded, texts[row])}"
            for title, texts in rated.items()
            if texts[row]
        ]
        card.ratings.append(" · ".join(filter(None, (date, *words, flags[row].replace("_", " ")))))
    return list(cards.values())


def _rounded(number: re.Match[str]) -> str:
    return f"{float(number[0]):.4g}"


def _view_title(result: Analysis, analyses: list[Analysis]) -> str:
    """Sites are rated on dates of their own, so a round of several is called by its number."""
    when = result.date
    if when and ("age" in result.plots or when.isdecimal()):
        when = f"day {when}"
    elif when and result.plots["env"].nunique() > 1:
        earlier = sum(one.trait == result.trait and "" < (one.date or "") < when for one in analyses)
        when = f"round {earlier + 1}"
    return ", ".join(filter(None, (_title(result.trait), when)))


def _view(result: Analysis, title: str, field: pd.DataFrame, checks: list[str]) -> dict[str, Any]:
    plots = result.plots.set_index("unit")
    table = result.table
    value_range = (plots["value"].min(), plots["value"].max())
    bounds = table[["value_low", "value", "value_high"]].apply(lambda end: end.fillna(table["value"]))
    ticks = _ticks(bounds.to_numpy())
    units_of = plots.groupby("entry").indices
    units = plots.index.to_numpy()
    ranking = _filled(table[["rank", "value", "value_low", "value_high", "reliability"]]).reset_index()
    ranking["place"] = (100 * (bounds - ticks[0]) / np.ptp(ticks)).to_numpy().tolist()
    ranking["gaps"] = _gaps(result, table.index, checks)
    ranking["units"] = [units[units_of[entry]].tolist() for entry in table.index]
    cells = field.join(plots.reindex(columns=["value", "trend"])).reset_index()
    return {
        "title": title,
        "analysis": result,
        "ticks": ticks,
        "ranking": list(ranking.itertuples()),
        "fields": [
            (site, list(_filled(rows).itertuples()), _trend_picture(rows, value_range))
            for site, rows in cells.groupby("env", sort=False)
            if rows["value"].notna().any()
        ],
        "value_range": value_range,
    }


def _trend_picture(cells: pd.DataFrame, value_range: tuple[float, float]) -> bytes | None:
    """What an average entry would show in each plot, as a PNG in the colours of the field."""
    fitted = cells.dropna(subset="trend")
    if fitted.empty or not cells["is_mapped"].all():
        return None
    shares = (fitted["value"].mean() + fitted["trend"] - value_range[0]) / (np.ptp(value_range) or 1)
    picture = np.full((cells["row"].max(), cells["column"].max(), 3), _NO_VALUE, np.uint8)
    picture[fitted["row"] - 1, fitted["column"] - 1] = heat_colours(shares.to_numpy())
    encoded = io.BytesIO()
    Image.fromarray(picture).save(encoded, "PNG")
    return encoded.getvalue()


def _field(trial: Trial) -> pd.DataFrame:
    """Each plot's row and column at its site. Where those lack or clash, in the table's order."""
    field = trial.design[["env", "unit"]].assign(is_mapped=True)
    for axis, names in (("row", columns.ROW), ("column", columns.COLUMN)):
        header = getattr(trial.roles, axis) or trial.sheet.find(*names)
        field["is_mapped"] &= bool(header)
        texts = trial.sheet.columns.get(header or "", [""] * len(field))
        texts = trial.design[axis].tolist() if getattr(trial.roles, axis) and axis == "row" else texts
        padded = {text: re.sub(r"\d+", lambda number: number[0].zfill(12), text) for text in set(texts)}
        field[axis] = [padded[text] for text in texts]
    field = field.drop_duplicates("unit").set_index("unit")
    by_site = field.groupby("env")
    sizes = by_site["env"].transform("size")
    area = by_site["row"].transform("nunique") * by_site["column"].transform("nunique")
    is_mapped = (
        field["is_mapped"] & ~field.duplicated().groupby(field["env"]).transform("any") & (area < 100 * sizes)
    )
    width = np.ceil(np.sqrt(2 * sizes))
    in_order = dict(zip(("row", "column"), divmod(by_site.cumcount(), width), strict=True))
    places = {
        axis: by_site[axis].rank(method="dense").where(is_mapped, in_order[axis] + 1) for axis in in_order
    }
    return field.assign(is_mapped=is_mapped, **places).astype(dict.fromkeys(places, int))


def _progress(trial: Trial) -> list[dict[str, Any]]:
    """For each site, the curves of the first trait that has any, from 0 to 1 rightwards and upwards."""
    dated = [result for result in trial.analyses if result.date]
    plots = [result.plots for result in dated if result.trait == dated[0].trait]
    if len(plots) < 2:
        return []
    rated = pd.concat(plots).query("is_main").dropna(subset="day")
    charts = list[dict[str, Any]]()
    for site, rows in rated.groupby("env", sort=False):
        curves = rows.pivot_table("value", "entry", "day")
        if curves.shape[1] > 1:
            dates = rows.groupby("day")["date"].first()
            title = ", ".join(filter(None, (_title(dated[0].trait), str(site))))
            charts.append(
                {"title": title, "by_age": "age" in rows, **_chart(curves, dates.tolist(), trial.checks)}
            )
    return charts


def _chart(curves: pd.DataFrame, dates: list[str], checks: list[str]) -> dict[str, Any]:
    days = curves.columns.to_numpy()
    ticks = _ticks(curves.fillna(0).assign(origin=0).to_numpy())
    curves = ((curves - ticks[0]) / np.ptp(ticks)).set_axis((days - days[0]) / np.ptp(days), axis=1)
    last = curves[1.0].dropna().sort_values()
    # The checks and both extremes are named; in a small trial, every entry is.
    named = last if len(last) <= 12 else last[last.index.isin([*checks[:8], *last.index[[0, -1]]])]
    steps = _LABEL_HEIGHT * np.arange(len(named))
    heights = (named - steps).cummax().clip(upper=1 - steps[-1]) + steps
    drawn = dict.fromkeys([*last.index[:: len(last) // _MAX_CURVES + 1], *named.index])
    return {
        "curves": [(entry, list(curves.loc[entry].dropna().items()), heights.get(entry)) for entry in drawn],
        "dates": list(zip(dates, curves.columns, strict=True)),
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
