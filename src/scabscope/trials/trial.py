"""A whole trial: every trait on every date, and the traits derived from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from scabscope.core.arrays import Floats
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.io.tables import Table
from scabscope.trials.analysis import Analysis, analyse, coded
from scabscope.trials.design import PLACE, Roles, checks_in, plot_rows, read_design
from scabscope.trials.plots import awaiting_review
from scabscope.trials.quantities import isk, progress_areas

_TEXTS = ("entry", "trait", "date", "plot", "env", "design", "notes")
_COUNTS = ("rank", "plots", "check", "entries")
_VARIANCES = ("entry", "block", "interaction", "residual")


@dataclass(frozen=True, slots=True)
class Trial:
    """`design` has a row for each of the sheet's. `notes` say what was left out or assumed."""

    sheet: Sheet
    design: pd.DataFrame
    checks: list[str]
    analyses: list[Analysis]
    notes: list[str]

    def tables(self) -> dict[str, Table]:
        entries = [one.table.reset_index().assign(trait=one.trait, date=one.date) for one in self.analyses]
        values = [one.plots.assign(trait=one.trait, date=one.date) for one in self.analyses]
        traits = [pd.DataFrame(map(_trait_row, self.analyses))]
        of_entries = ["entry", "trait", "date", "blue", "se", "low", "high", "rank", "plots", "check"]
        of_entries += [f"vs_{check}{end}" for check in self.checks for end in ("", "_se")]
        of_traits = ["trait", "date", "h2_cullis", "h2_piepho", "design", "entries", "plots", "mean"]
        of_traits += ["flowering_slope", *(f"{term}_variance" for term in _VARIANCES), "notes"]
        return {
            "entries": _table(entries, of_entries),
            "traits": _table(traits, of_traits),
            "values": _table(values, ["plot", "env", "entry", "trait", "date", "value"]),
        }

    def to_dataframe(self, table: str = "entries") -> pd.DataFrame:
        """The rows of `entries.csv`, `traits.csv` or `values.csv`, unrounded."""
        return self.tables()[table].to_dataframe()


def _table(parts: list[pd.DataFrame], names: list[str]) -> Table:
    kinds = {name: str if name in _TEXTS else int if name in _COUNTS else float for name in names}
    rows = pd.concat(parts or [pd.DataFrame()]).reindex(columns=names).astype(object)
    cells = rows.where(rows.notna(), None).to_numpy().tolist()
    return Table(kinds, [dict(zip(names, row, strict=True)) for row in cells], decimals=6)


def _trait_row(result: Analysis) -> dict[str, object]:
    named = ("trait", "date", "h2_cullis", "h2_piepho", "design", "flowering_slope")
    return {name: getattr(result, name) for name in named} | {
        "entries": len(result.table),
        "plots": result.table["plots"].sum(),
        "mean": result.table["blue"].mean(),
        "notes": " ".join(result.notes),
        **{f"{term}_variance": variance for term, variance in result.variances.items()},
    }


def run_trial(sheet: Sheet, roles: Roles, checks: Sequence[str] = (), notes: Sequence[str] = ()) -> Trial:
    notes = list(notes)
    sheet = plot_rows(sheet, roles, notes)
    traits = pd.DataFrame({sheet.header(name): ratings(sheet, name) for name in roles.traits})
    if roles.fdk:
        traits["isk"] = _isk(sheet, roles.fdk)
    design = read_design(sheet, roles, traits.notna().any(axis=1).to_numpy(), notes)
    checks = checks_in(sheet, design["entry"], checks)
    held = awaiting_review(sheet)
    from_photos = [trait for trait in traits if columns.FROM_PHOTOS.fullmatch(str(trait))]
    if any(held) and from_photos:
        notes.append(
            "Plots that may be ripe and not blighted are left out of the ranking and the exports, "
            "until you accept their photos in scabscope review. "
            f"The entries concerned are {_listed(design['entry'][held], 200)}."
        )
        traits.loc[held, from_photos] = np.nan
    analyses = []
    for trait in traits.columns:
        rated = design.assign(value=traits[trait]).dropna(subset="value")
        found = (analyse(name, date, plots, checks) for name, date, plots in _series(trait, rated, notes))
        analyses += [result for result in found if result.entries]
        explained = {entry for result in analyses if result.trait == trait for entry in result.entries}
        explained.update(design["entry"][held] if trait in from_photos else ())
        absent = design["entry"][~design["entry"].isin(explained)]
        # A healthy entry rightly lacks a severity of diseased spikes.
        if len(absent) and trait != "diseased_severity_pct":
            lack = f"No value of {trait} for {_listed(absent, 5)}."
            notes.append(lack if explained else f"No plot has a value of {trait}.")
    return Trial(sheet, design, checks, analyses, list(dict.fromkeys(notes)))


def _listed(entries: "pd.Series[str]", most: int) -> str:
    names = entries.unique()
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _isk(sheet: Sheet, fdk: str) -> Floats:
    incidence = sheet.find(*columns.INCIDENCE)
    severity = sheet.find(*columns.SEVERITY)
    if not (incidence and severity):
        raise InputError(
            f"ISK needs columns called incidence and severity (or INC and SEV) in {sheet.origin}."
        )
    return isk(ratings(sheet, incidence), ratings(sheet, severity), ratings(sheet, fdk))


def _series(
    trait: str, rated: pd.DataFrame, notes: list[str]
) -> Iterator[tuple[str, str | None, pd.DataFrame]]:
    """The plots' values of a trait on each date, and then their areas over the dates."""
    for _, rows in rated.groupby(rated["day"].fillna(-np.inf)):
        # The plot is the experimental unit, so several rows of one plot are averaged and are no replicates.
        units = coded(rows.assign(plot=rows["plot"].mask(rows["plot"] == "", rows.index.astype(str))), *PLACE)
        plots = rows.assign(value=rows["value"].groupby(units).transform("mean"))[
            ~pd.Index(units).duplicated()
        ]
        if len(plots) < len(rows):
            notes.append(
                "Some plots have several rows, which are averaged. "
                "If they are different plots, give --env or --plot."
            )
        yield trait, rows["date"].iloc[0] or None, plots
    dated = rated[rated.groupby("env")["day"].transform("nunique") > 1].dropna(subset="day")
    # The severity of diseased spikes has no value until a plot has one, and so no curve.
    if dated.empty or trait in ("isk", "diseased_severity_pct"):
        return
    if dated[dated["plot"] == ""].duplicated([*PLACE, "day"]).any():
        notes.append(
            "Plots cannot be followed from date to date, so there is no AUDPC. Give --plot or --rep."
        )
        return
    areas = pd.concat([_areas(rows) for _, rows in dated.groupby("env")]).sort_index()
    if (short := len(dated.drop_duplicates(PLACE)) - len(areas)) and len(areas):
        notes.append(f"{short:,} plots lack {trait} on the first or last date, and have no AUDPC of it.")
    for name in areas.columns:
        if rated["value"].between(0, 100).all() or not name.endswith("relative"):
            yield f"{trait}_{name}", None, dated.loc[areas.index].assign(value=areas[name])


def _areas(rows: pd.DataFrame) -> pd.DataFrame:
    """Areas compare only over one span, so a plot needs its environment's first and last date."""
    first_row = rows.index.to_series().groupby(coded(rows, *PLACE)).transform("first")
    curves = rows.pivot_table("value", first_row, "day")
    curves = curves.T.interpolate("index", limit_area="inside").T.dropna()
    return pd.DataFrame(progress_areas(curves.columns.to_numpy(), curves.to_numpy()), curves.index)
