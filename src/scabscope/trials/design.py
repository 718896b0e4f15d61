"""Where each row of a table stands in its trial: entry, replicate, block, environment, plot and date."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import date
from difflib import get_close_matches

import numpy as np
import pandas as pd

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.cells import MISSING, folded, is_summary
from scabscope.io.layout import NO_YEAR, dates_or_days, day_in_year, days_after
from scabscope.io.ratings import MEASURED_ONCE, kind_of, ratings
from scabscope.io.sheets import Sheet, header_key
from scabscope.io.sites import site_column

_PLACE = ["env", "entry", "rep", "block", "row", "column", "plot"]
# Beyond these days after inoculation, a year or a month was mistyped.
_AGES = (-30, 150)
# Heads are ripe by then, so a larger number is a day of the year.
_LAST_RATING_DAY = 60
_CHECK_MARKS = ("1", "yes", "y", "true", "x", "check", "control")


@dataclass(frozen=True, slots=True)
class Roles:
    """The columns that play each part."""

    entry: str
    traits: Sequence[str]
    rep: str | None = None
    block: str | None = None
    env: str | None = None
    row: str | None = None
    column: str | None = None
    date: str | None = None
    inoculation: str | None = None
    flowering: str | None = None
    fdk: str | None = None
    plot: Sequence[str] = ()

    @property
    def named(self) -> list[str]:
        return [*(name for name in astuple(self) if isinstance(name, str)), *self.traits, *self.plot]


def coded(plots: pd.DataFrame, *parts: str) -> Mask:
    """A number for each combination of the parts, from 0 in the order of first appearance."""
    return plots.groupby(list(parts), sort=False).ngroup().to_numpy()


def plot_rows(sheet: Sheet, roles: Roles, notes: list[str]) -> Sheet:
    """The rows that are plots of an entry."""
    entries = sheet.texts(roles.entry)
    blanks = sheet.blanks(roles.entry)
    traits = list(map(sheet.texts, roles.traits))
    rows = []
    for row, entry in enumerate(entries):
        if is_summary(entry or sheet.first_cell(row)):
            notes.append(f"{sheet.place(row)} is a summary, and is left out.")
        elif not (blanks[row] or sheet.is_remark(row)):
            rows.append(row)
        elif not sheet.is_remark(row) and any(texts[row].casefold() not in MISSING for texts in traits):
            raise InputError(f"{sheet.place(row)} has a value, but no entry in the column {roles.entry}.")
    if not rows:
        raise InputError(f"{sheet.origin} has no entry in the column {roles.entry}.")
    return sheet.rows(rows)


def with_sites(sheet: Sheet, roles: Roles, notes: list[str]) -> Roles:
    """Plots of different sites must never pass for one field, whatever the options."""
    header = site_column(sheet)
    if roles.env or not header or len(set(sheet.names(header)) - {""}) < 2:
        return roles
    if not _names_environments(sheet, header, roles):
        notes.append(
            f"All plots are analysed as one site. If the column {header} names several, give --env {header}."
        )
        return roles
    notes.append(f"The column {header} is taken for the sites. Name another with --env.")
    return replace(roles, env=header)


def _names_environments(sheet: Sheet, header: str, roles: Roles) -> bool:
    """A `location` or `year` may also be a plot's place in the field, or where and when a line was bred."""
    taken = filter(
        None, (roles.entry, roles.rep, roles.block, roles.env, roles.row, roles.column, roles.date)
    )
    if header in map(sheet.find, taken) or any(sheet.blanks(header)):
        return False
    names = sheet.names(header)
    entries = sheet.names(roles.entry)
    is_crossed = len(set(zip(names, entries, strict=True))) > len(set(entries))
    return is_crossed and len(set(names)) <= len(names) / 2


def read_design(sheet: Sheet, roles: Roles, traits: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """A row for each of the sheet's, in which a part that the trial lacks is empty.

    `unit` numbers the plots, and `day` puts `date` on a line. `age` counts the days after inoculation.
    """
    rated = traits.notna().any(axis=1)
    design = pd.DataFrame({"entry": _entry_names(sheet, roles.entry, notes), "date": "", "day": np.nan})
    for part in ("rep", "block", "env", "row", "column"):
        if name := getattr(roles, part):
            _require(sheet, name, rated & np.array(sheet.blanks(name)))
        design[part] = sheet.names(name) if name else ""
    if (year := sheet.find(*columns.YEAR)) and _names_environments(sheet, year, roles):
        site_years = (design["env"] + " " + pd.Series(sheet.names(year))).str.strip()
        if site_years.nunique() > design["env"].nunique():
            design["env"] = site_years
            notes.append(f"Each {year} of a site is an environment of its own.")
    ids = _id_columns(sheet, roles)
    design["plot"] = list(map(" ".join, zip(*map(sheet.names, ids), strict=True))) if ids else ""
    unnamed = design["plot"].str.strip() == ""
    if rated.iloc[-1] and unnamed.iloc[-1] and unnamed.mean() < 0.5:
        raise InputError(f"{sheet.place(-1)} has a value, but no plot. If it is a summary, delete the row.")
    _add_dates(sheet, roles, design, rated, notes)
    if roles.date:
        in_season = traits[[trait for trait in traits.columns if kind_of(trait) not in MEASURED_ONCE]]
        _require(sheet, roles.date, in_season.notna().any(axis=1) & design["day"].isna())
    # Rows without a plot id are plots of their own, unless their place recurs from date to date.
    nameless = design[unnamed & rated]
    turns = nameless.groupby([*_PLACE, *(["date"] if design["is_dated"].any() else [])]).cumcount()
    design["unit"] = coded(design.assign(turn=turns.reindex(design.index, fill_value=0)), *_PLACE, "turn")
    design["is_followed"] = not turns.any()
    plots = design.drop_duplicates("unit")
    clashes = [plots.duplicated(["env", *parts, "row", "column"]).any() for parts in ([], ["rep"])]
    if roles.row and roles.column and clashes == [True, False]:
        # Each replicate counts its rows and columns from 1.
        design["row"] = design["rep"] + " " + design["row"]
        design["column"] = design["rep"] + " " + design["column"]
    if roles.flowering:
        design["flowering"] = _flowering_days(sheet, roles.flowering, design["env"])
    elif (name := sheet.find(*columns.FLOWERING, *columns.FLOWERING_DAY)) and name not in traits:
        try:
            design["flowering"] = _flowering_days(sheet, name, design["env"])
        except InputError as error:
            notes.append(f"The selection does not show flowering. {error}")
    return design


def _entry_names(sheet: Sheet, header: str, notes: list[str]) -> list[str]:
    """`Byrd.` is `Byrd`. Whether `Sumai3` is `Sumai 3` cannot be known, so a note asks."""
    names = sheet.names(header)
    first = dict[str, str]()
    spelled = {name: first.setdefault(_entry_key(name), name) for name in sorted(set(names), key=len)}
    alike = defaultdict[str, list[str]](list)
    for key, name in sorted(first.items()):
        # A mark between two digits matters: 1-12 is not 11-2.
        alike[re.sub(r"(?<!\d)[\s_.,-]+|[\s_.,-]+(?![\d\s_.,-])", "", key)].append(name)
    if pairs := [" and ".join(group) for group in alike.values() if len(group) > 1]:
        notes.append(
            f"Names that differ only in spaces or marks are ranked as different entries: {len(pairs):,} "
            f"({'; '.join(pairs[:5])}). If they are the same, spell them alike."
        )
    return [spelled[name] for name in names]


def _entry_key(name: str) -> str:
    return folded(name).rstrip(".,; ")


def _id_columns(sheet: Sheet, roles: Roles) -> list[str]:
    """A join may go by the date too, or by the entry alone. Neither tells one plot from another."""
    date_column = sheet.find(*filter(None, [roles.date]), *columns.DATE, *columns.AGE)
    ids = [header for header in map(sheet.header, roles.plot) if header != date_column]
    if set(ids) - set(map(sheet.header, filter(None, (roles.entry, roles.env)))):
        return ids
    return list(filter(None, [sheet.find("plot", *columns.PLOT)]))


def _require(sheet: Sheet, name: str, lacking: "pd.Series[bool]") -> None:
    if lacking.any():
        raise InputError(
            f"{sheet.place(int(lacking.argmax()))} has a value, but nothing in the column {name}."
        )


def _add_dates(
    sheet: Sheet, roles: Roles, design: pd.DataFrame, rated: "pd.Series[bool]", notes: list[str]
) -> None:
    """Ratings of one plot on several days must never pass for replicates, whatever the options."""
    header = roles.date or sheet.find(*columns.DATE, *columns.AGE)
    repeats = design[rated].duplicated(_PLACE)
    has_ids = (design["plot"] != "").any()
    has_places = roles.rep or (roles.row and roles.column)
    is_repeated = repeats.any() if has_ids else has_places and repeats.mean() > 0.25
    design["is_dated"] = bool(roles.date or (header and is_repeated))
    if not header:
        if roles.inoculation:
            raise InputError("--inoculation needs the date of each rating too. Name its column with --date.")
        return
    inoculation = roles.inoculation or sheet.find(*columns.INOCULATION)
    if not (design["is_dated"].any() or (inoculation and (has_ids or has_places)) or roles.inoculation):
        design["date"] = sheet.columns[header]
        with suppress(InputError):
            design["date"] = sheet.labels(header)
        if not (has_ids or has_places) and design[rated].groupby("entry")["date"].nunique().max() > 1:
            notes.append("An entry's rows count as replicates. If its plots were rated again, give --date.")
        return
    if sheet.holds_numbers(header):
        design["day"] = sheet.numbers(header)
        design["date"] = ["" if np.isnan(day) else f"{day:g}" for day in design["day"]]
    else:
        dates = sheet.dates(header)
        design["day"] = [day.toordinal() if day else np.nan for day in dates]
        design["date"] = [str(day or "") for day in dates]
    if sheet.holds_numbers(header) and header_key(header) in map(header_key, columns.AGE):
        design["age"] = design["day"]
    elif inoculation:
        design["age"] = _ages(sheet, inoculation, header)
        _check_ages(sheet, inoculation, design, rated, notes, is_asked=bool(roles.inoculation))
    elif not roles.date and (name := sheet.find(*columns.AGE)) and sheet.holds_numbers(name):
        ages = design.assign(age=sheet.numbers(name))
        counts = ages[rated].groupby(_PLACE)[["day", "age"]].nunique()
        # A layout's column has one number for a plot, whenever that was rated.
        if counts["day"].equals(counts["age"]):
            design["age"] = ages["age"]


def _ages(sheet: Sheet, inoculation: str, rating: str) -> Floats:
    """The days from each row's inoculation to its rating. Beside dates, a number is a day of the year."""
    if not sheet.holds_numbers(rating):
        return np.array(list(map(days_after, dates_or_days(sheet, inoculation), sheet.dates(rating))), float)
    days = sheet.numbers(rating)
    if sheet.holds_numbers(inoculation):
        days -= sheet.numbers(inoculation)
    elif np.any(days > _LAST_RATING_DAY):
        days -= np.array([day and day_in_year(day) for day in sheet.dates(inoculation, NO_YEAR)], float)
    return days


def _check_ages(
    sheet: Sheet,
    name: str,
    design: pd.DataFrame,
    rated: "pd.Series[bool]",
    notes: list[str],
    *,
    is_asked: bool,
) -> None:
    """A column that the user named must be right. One that was only found is used as far as it is."""
    dated = rated & design["day"].notna()
    if (unlikely := dated & design["age"].notna() & ~design["age"].between(*_AGES)).any():
        row = design.iloc[int(unlikely.argmax())]
        cause = (
            f"puts the rating of {row['date']} on day {row['age']:,.0f} after inoculation. Check both dates"
        )
        refusal = sheet.refusal(name, int(unlikely.argmax()), cause)
        if is_asked:
            raise refusal
        notes.append(str(refusal))
        design["age"] = design["age"].mask(unlikely)
    if is_asked:
        _require(sheet, name, dated & design["age"].isna())
    if not design["age"][dated].notna().groupby(design["env"]).mean().min() >= 0.5:
        del design["age"]
        if dated.any() and not all(sheet.blanks(name)):
            notes.append(f"Most plots of a site have no usable {name}, so the ratings go by their dates.")


def _flowering_days(sheet: Sheet, name: str, envs: "pd.Series[str]") -> "pd.Series[float]":
    """Numbers stay as they are. Dates become days of the year in which their site began to flower."""
    if sheet.holds_numbers(name):
        return pd.Series(ratings(sheet, name))
    dates = pd.Series([day.toordinal() if day else np.nan for day in sheet.dates(name, NO_YEAR)])
    firsts = dates.groupby(envs).transform("min")
    day_of_year = {day: day_in_year(date.fromordinal(int(day))) for day in firsts.dropna().unique()}
    return dates - firsts + firsts.map(day_of_year)


def checks_in(sheet: Sheet, entries: "pd.Series[str]", named: Sequence[str]) -> list[str]:
    """The checks that the user names, or else those that the table marks."""
    spelled = {_entry_key(entry): entry for entry in entries.unique()}
    for name in named:
        if _entry_key(name) not in spelled:
            near = ", ".join(spelled[key] for key in get_close_matches(folded(name), spelled, cutoff=0.5))
            hint = f" Near it: {near}." if near else ""
            raise InputError(f"The check {name} is not an entry of {sheet.origin}.{hint}")
    if named or not (header := sheet.find(*columns.CHECK)):
        return list(dict.fromkeys(spelled[_entry_key(name)] for name in named))
    return list(entries[[folded(text) in _CHECK_MARKS for text in sheet.texts(header)]].unique())
