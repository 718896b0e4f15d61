"""A whole trial: every trait in every round, the traits derived from them, and the selection."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import is_zero
from scabscope.io.ratings import MEASURED_ONCE, bounds_of, kind_of, ratings
from scabscope.io.sheets import Sheet
from scabscope.io.tables import Table
from scabscope.trials.analysis import Analysis, analyse
from scabscope.trials.design import Roles, checks_in, plot_rows, read_design, with_sites
from scabscope.trials.escapes import drop_escapes
from scabscope.trials.plots import awaiting_review
from scabscope.trials.quantities import isk, progress_areas
from scabscope.trials.rounds import Round, by_plot, dates_in_words, rounds_of
from scabscope.trials.selection import selection_of

_TEXTS = ("entry", "trait", "date", "plot", "env", "design", "notes", "ranked_by", "sites", "dates")
_COUNTS = ("rank", "plots", "check", "entries", "escapes", "leading")
_VARIANCES = ("entry", "block", "interaction", "residual", "row", "column")
_TRAIT_COLUMNS = [
    *("trait", "date", "h2_cullis", "h2_piepho", "design", "entries", "plots", "mean", "blup_mean"),
    *("flowering_slope", "flowering_slope_se", *(f"{term}_variance" for term in _VARIANCES)),
    *("ranked_by", "leading", "sites", "dates", "notes"),
]
_SEASON_DAYS = 250
# Two threads that limit BLAS at once would each put back what the other had set.
_BLAS_LOCK = threading.Lock()


@dataclass(frozen=True, slots=True)
class Trial:
    """`design` has a row for each of the sheet's. `notes` say what was left out or assumed."""

    sheet: Sheet
    roles: Roles
    design: pd.DataFrame
    checks: list[str]
    analyses: list[Analysis]
    notes: list[str]

    @property
    def leading(self) -> list[Analysis]:
        """The analysis of each trait that the selection shows."""
        return [result for result in self.analyses if result.is_leading]

    @property
    def selection(self) -> pd.DataFrame:
        return selection_of(self.leading, self.design, self.checks)

    def tables(self) -> dict[str, Table]:
        entries = [one.table.reset_index().assign(trait=one.trait, date=one.date) for one in self.analyses]
        values = [one.plots.assign(trait=one.trait, date=one.date) for one in self.analyses]
        names = ["entry", "trait", "date", "blue", "se", "low", "high", "rank", "plots", "check"]
        names += [f"vs_{check}{end}" for check in self.checks for end in ("", "_se")]
        selection = self.selection
        return {
            "selection": _table([selection], list(selection.columns), decimals=3),
            "entries": _table(entries, [*names, "blup", "reliability"]),
            "traits": _table([pd.DataFrame(map(_trait_row, self.analyses))], _TRAIT_COLUMNS),
            "values": _table(values, ["plot", "env", "entry", "trait", "date", "value", "trend"]),
        }

    def to_dataframe(self, table: str = "entries") -> pd.DataFrame:
        """The rows of `entries.csv`, `selection.csv`, `traits.csv` or `values.csv`, unrounded."""
        tables = self.tables()
        if table not in tables:
            raise InputError(f"A trial has no table {table}, only {', '.join(tables)}.")
        return tables[table].to_dataframe()


def _table(parts: list[pd.DataFrame], names: list[str], decimals: int = 6) -> Table:
    kinds = {name: str if name in _TEXTS else int if name in _COUNTS else float for name in names}
    rows = pd.concat(parts or [pd.DataFrame()]).reindex(columns=names)
    rows = rows.astype({name: "Int64" for name in names if name in _COUNTS}).astype(object)
    cells = rows.where(rows.notna(), None).to_numpy().tolist()
    return Table(kinds, [dict(zip(names, row, strict=True)) for row in cells], decimals=decimals)


def _trait_row(result: Analysis) -> dict[str, object]:
    return {name: getattr(result, name, None) for name in _TRAIT_COLUMNS} | {
        "entries": len(result.table),
        "plots": len(result.plots),
        "mean": result.table["blue"].mean(),
        "leading": int(result.is_leading),
        "notes": " ".join(result.notes),
        **{f"{term}_variance": variance for term, variance in result.variances.items()},
    }


def run_trial(
    sheet: Sheet,
    roles: Roles,
    checks: Sequence[str] = (),
    notes: Sequence[str] = (),
    *,
    nd: str | float | None = None,
    point_inoculated: bool = False,
) -> Trial:
    notes = list(notes)
    sheet = plot_rows(sheet, roles, notes)
    names = dict.fromkeys(map(sheet.header, filter(None, (*roles.traits, roles.fdk))))
    traits = pd.DataFrame({name: ratings(sheet, name, nd, notes) for name in names})
    roles = with_sites(sheet, roles, notes)
    design = read_design(sheet, roles, traits, notes)
    checks = checks_in(sheet, design["entry"], checks)
    if roles.fdk:
        traits["isk"] = _isk(sheet, traits[sheet.header(roles.fdk)], design["unit"], notes)
    explained = _leave_out(sheet, design, traits, point_inoculated, notes)
    analyses = []
    # Small factorisations between sparse products are many times slower on threads that wait for each other.
    with _BLAS_LOCK, threadpool_limits(1, "blas"):
        for trait in traits.columns:
            rated = design.assign(value=traits[trait])
            for result in _series(sheet, trait, rated, notes):
                scale = bounds_of(result.trait, result.plots["value"].to_numpy())
                analyse(result, checks, scale, flowering=bool(roles.flowering))
                analyses.append(result)
            leading = [result for result in analyses if result.is_leading and result.trait == trait]
            absent = design["entry"][
                ~design["entry"].isin([*(leading[0].entries if leading else ()), *explained])
            ]
            # A healthy entry rightly lacks a severity of diseased spikes.
            if len(absent) and trait != "diseased_severity_pct":
                when = f" in the round of {leading[0].date}" if leading and leading[0].date else ""
                lack = f"No value of {trait}{when} for {_listed(absent, 5)}."
                notes.append(lack if leading or explained else f"No plot has a value of {trait}.")
    return Trial(sheet, roles, design, checks, analyses, list(dict.fromkeys(notes)))


def _leave_out(
    sheet: Sheet, design: pd.DataFrame, traits: pd.DataFrame, point_inoculated: bool, notes: list[str]
) -> set[str]:
    """Take out of `traits` the values that do not count, and return the entries that the notes name."""
    named = set[str]()
    if point_inoculated:
        has_value = traits.notna().any(axis=1)
        design["escapes"] = drop_escapes(sheet, design, traits)
        notes.append(
            "Likely escapes, which had no symptom at their last rating and are left out: "
            f"{design['escapes'].sum():,}."
        )
        lost = design["entry"][has_value & ~design["entry"].isin(design["entry"][traits.notna().any(axis=1)])]
        if len(lost):
            notes.append(
                f"No spike of {_listed(lost, 200)} had a symptom. Test them again: they may be resistant."
            )
        named.update(lost)
    held = awaiting_review(sheet)
    if any(held) and (from_photos := list(filter(columns.FROM_PHOTOS.fullmatch, traits.columns))):
        notes.append(
            "Plots that may be ripe and not blighted are left out of the ranking and the exports, "
            "until you accept their photos in scabscope review. "
            f"The entries concerned are {_listed(design['entry'][held], 200)}."
        )
        traits.loc[held, from_photos] = np.nan
        named.update(design["entry"][held])
    if "age" in design:
        unknown = design["day"].notna() & design["age"].isna() & traits.notna().any(axis=1)
        if count := design["unit"][unknown].nunique():
            notes.append(f"{count:,} plots have no usable inoculation date, and are left out.")
            traits.loc[unknown] = np.nan
    return named


def _listed(entries: "pd.Series[str]", most: int) -> str:
    names = entries.unique()
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def _isk(
    sheet: Sheet, kernels: "pd.Series[float]", units: "pd.Series[int]", notes: list[str]
) -> "pd.Series[float]":
    incidence = sheet.find(*columns.INCIDENCE)
    severity = sheet.find(*columns.SEVERITY)
    if not (incidence and severity):
        raise InputError(
            f"ISK needs columns called incidence and severity (or INC and SEV) in {sheet.origin}."
        )
    # The kernels are counted once, and may stand on any of the plot's rows.
    kernels = kernels.fillna(kernels.groupby(units).transform("mean"))
    field = [ratings(sheet, name, notes=notes) for name in (incidence, severity)]
    return pd.Series(isk(field[0], field[1], kernels.to_numpy()))


def _series(sheet: Sheet, trait: str, rows: pd.DataFrame, notes: list[str]) -> Iterator[Analysis]:
    """The plots' values of a trait in each round, and then their areas over the rounds."""
    rated = rows.dropna(subset="value")
    if rated.empty:
        return
    if _is_measured_once(trait, rated):
        if rated.duplicated("unit").any() and rated["day"].nunique() > 1:
            notes.append(f"{trait} has one value for each plot, so it is analysed once and has no AUDPC.")
        rated = _without_copies(sheet, trait, rated.drop_duplicates("unit"), notes)
        yield Analysis(trait, None, "", rated, is_leading=True)
        return
    if rated["day"].isna().all():
        plots = _without_copies(sheet, trait, by_plot(rated, notes), notes)
        yield Analysis(trait, None, dates_in_words(rated), plots, is_leading=True)
        return
    if kind_of(trait) == "severity" and (incidence := sheet.find(*columns.INCIDENCE)):
        # A healthy plot was rated too, though it has no severity of diseased spikes.
        is_healthy = list(map(is_zero, sheet.columns[incidence]))
        rated = rows[rows["value"].notna() | np.array(is_healthy)]
    rounds = [one for one in rounds_of(rated, notes) if len(one.plots)]
    if not rounds:
        return
    by_size = sorted(rounds, key=lambda one: (one.is_full, one.is_full or len(one.plots)))
    leading = by_size[-1]
    for one in rounds:
        label = one.label if len(rounds) > 1 or rated["is_dated"].any() else None
        yield Analysis(trait, label, one.dates, one.plots, is_leading=one is leading)
    if len(rounds) > 1 and trait not in ("isk", "diseased_severity_pct"):
        yield from _areas(trait, rounds, notes)
    if leading is not rounds[-1] or not leading.is_full:
        which = "last full" if leading.is_full else "largest"
        lacking = "Later rounds lack" if leading.is_full else "Every round lacks"
        notes.append(
            f"{lacking} a site or over a quarter of its plots, "
            f"so the selection goes by the {which} round, of {leading.label or 'no date'}."
        )


def _is_measured_once(trait: str, rated: pd.DataFrame) -> bool:
    """A result of the harvest, or one that a join or a fill has copied to each of its plot's dates."""
    by_unit = rated.groupby("unit")
    if by_unit["value"].nunique().max() > 1 or columns.FROM_PHOTOS.fullmatch(trait):
        return False
    is_copied = by_unit["day"].nunique().max() > 1 and rated["value"].nunique() > 1
    return bool(is_copied or kind_of(trait) in MEASURED_ONCE)


def _without_copies(sheet: Sheet, trait: str, plots: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """One result for the pooled grain of several plots is one value, and no set of perfect replicates."""
    if trait not in sheet.sources:
        return plots
    samples = pd.Series(np.array(sheet.sources[trait][1], float))[plots.index]
    if not samples.duplicated().any():
        return plots
    notes.append(f"Some results of {trait} stand for several plots. Each counts once.")
    pooled = plots.assign(rep="", block="", row="", column="")
    if plots["env"].groupby(samples).nunique().max() > 1:
        pooled["env"] = ""
    return pooled[~samples.duplicated()]


def _areas(trait: str, rounds: list[Round], notes: list[str]) -> Iterator[Analysis]:
    """Areas compare only over one span, so a plot needs the first and the last round of its site."""
    rated = pd.concat([one.plots for one in rounds])
    rated = rated[rated["is_main"]].dropna(subset="day")
    if not rated["is_followed"].all():
        notes.append(
            "Plots cannot be followed from date to date, so there is no AUDPC. Give --plot or --rep."
        )
        return
    parts = []
    spans = {}
    for site, rows in rated.groupby("env"):
        curves = rows.pivot(index="unit", columns="day", values="value")
        if curves.shape[1] < 2:
            notes.append(f"{site or 'The trial'!s} has no second round of most plots, and so no AUDPC.")
            continue
        days = curves.columns.to_numpy()
        if days[-1] - days[0] > _SEASON_DAYS:
            notes.append(
                f"The ratings of {site or 'the trial'!s} lie more than a season apart, so there is no AUDPC. "
                "Check their dates, or give each year as an environment."
            )
            continue
        has_gap = curves.isna().any(axis=1)
        if has_gap.any():
            curves[has_gap] = curves[has_gap].T.interpolate("index", limit_area="inside").T
        curves = curves.dropna()
        if short := len(has_gap) - len(curves):
            where = f" of {site!s}" if site else ""
            notes.append(
                f"{short:,} plots{where} lack {trait} on the first or last date, and have no AUDPC of it."
            )
        parts.append(pd.DataFrame(progress_areas(days, curves.to_numpy()), curves.index))
        spans[site] = days[-1] - days[0]
    if not any(map(len, parts)):
        return
    areas = pd.concat(parts)
    rated = rated[rated["unit"].isin(areas.index)]
    plots = rated.drop_duplicates("unit").sort_index()
    for name in areas.columns:
        if name.endswith("relative") and not rated["value"].between(0, 100).all():
            continue
        result = Analysis(
            f"{trait}_{name}", None, dates_in_words(rated), plots.assign(value=plots["unit"].map(areas[name]))
        )
        if len(set(spans.values())) > 1 and not name.endswith("relative"):
            result.notes.append(
                "Each site's areas cover its own span of days, so the longer spans weigh more. "
                "The relative areas in entries.csv weigh the sites alike."
            )
        yield result
