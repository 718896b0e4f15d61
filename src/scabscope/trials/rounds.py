"""Which ratings belong together: the rounds of each site, and then those of different sites."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from statistics import median_low
from typing import Any

import numpy as np
import pandas as pd

_UNDATED = -np.inf
# Scab changes little within the first span, and a great deal beyond the second.
_NEAR_DAYS = 3
_FAR_DAYS = 6
_FULL_SHARE = 0.75
_REGULAR_SHARE = 0.8


@dataclass(frozen=True, slots=True)
class Round:
    """`plots` has a row for each plot. Its `day` and `date` are the usual ones of the round at its site.

    A plot `is_main` where that round holds at least half as many plots as the site's largest. A full round
    holds most plots of every site. `dates` says in words when each site was rated.
    """

    label: str | None
    dates: str
    plots: pd.DataFrame
    is_full: bool


def rounds_of(rated: pd.DataFrame, notes: list[str]) -> list[Round]:
    """`rated` are rows of the design with a `value`. They go by their `age` if they have one."""
    by_age = "age" in rated
    if by_age:
        rated = rated.assign(day=rated["age"])
    days = pd.concat([_site_rounds(rows, by_age, notes) for _, rows in rated.groupby("env")])
    rated = rated.assign(usual=days).dropna(subset="usual")
    visits = rated.groupby(["env", "usual"])["unit"].nunique().rename("count").reset_index()
    is_large = 2 * visits["count"] >= visits.groupby("env")["count"].transform("max")
    is_only = is_large.groupby(visits["env"]).transform("sum") == 1
    visits["is_main"] = is_large & ((visits["usual"] != _UNDATED) | is_only)
    visits["round"] = _matched_by_age(visits) if by_age else _matched_in_order(visits)
    visits["apart"] = visits["env"].mask(visits["is_main"] | by_age | (visits["env"].nunique() == 1), "")
    rated = rated.join(visits.set_index(["env", "usual"]), on=["env", "usual"])
    dated = rated.dropna(subset="day").drop_duplicates("day")
    date_of = {day: f"{day:g}" if by_age else date for day, date in dated[["day", "date"]].to_numpy()}
    sizes = rated.groupby("env")["unit"].nunique()
    rounds = []
    for (day, site), rows in rated.groupby(["round", "apart"]):
        counts = rows[rows["is_main"]].groupby("env")["count"].first().reindex(sizes.index)
        label = f"{date_of.get(day, '')} {site}".strip() or None
        plots = by_plot(rows, notes)
        plots = plots.assign(
            day=plots["usual"].replace(_UNDATED, np.nan),
            date=[date_of.get(day, "") for day in plots["usual"]],
        )
        rounds.append(Round(label, dates_in_words(rows), plots, all(counts >= _FULL_SHARE * sizes)))
        if by_age and (spread := rows["day"].max() - rows["day"].min()) > _NEAR_DAYS:
            notes.append(
                f"The plots of day {label} were rated up to {spread:g} days apart, counted from inoculation. "
                "Those rated earlier will look more resistant."
            )
    return rounds


def by_plot(rows: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """The plot is the experimental unit, so several rows of one plot are averaged and are no replicates."""
    if rows.duplicated(["unit", "date"]).any():
        notes.append(
            "Some plots have several rows, which are averaged. "
            "If they are of different dates or plots, give --date, --env or --plot."
        )
    if again := len(rows.drop_duplicates(["unit", "date"])) - rows["unit"].nunique():
        notes.append(f"{again:,} ratings repeat a plot within days, and are averaged with its other one.")
    plots = rows.assign(value=rows.groupby("unit")["value"].transform("mean"))
    return plots.drop_duplicates("unit").dropna(subset="value")


def dates_in_words(rows: pd.DataFrame) -> str:
    """Such as `North: 2026-07-21; South: 2026-07-13 to 2026-07-14`."""
    sites = []
    for site, dated in rows[rows["date"] != ""].groupby("env"):
        dates = sorted(dated["date"].unique(), key=lambda text: text.zfill(10))
        words = " to ".join(dict.fromkeys((dates[0], dates[-1])))
        if "age" in dated and dated["age"].notna().any():
            ages = " to ".join(dict.fromkeys(f"{age:g}" for age in dated["age"].agg(["min", "max"])))
            words = f"{ages} days after inoculation" + (f" ({words})" if words != ages else "")
        sites.append(f"{site!s}: {words}" if site else words)
    undated = sorted(set(rows["env"]) - set(rows["env"][rows["date"] != ""])) if sites else []
    return "; ".join([*sites, *(f"{site}: no date" for site in undated)])


def _site_rounds(rows: pd.DataFrame, by_age: bool, notes: list[str]) -> "pd.Series[float]":
    """For each row the usual day of its round, or NaN if it has none."""
    visits = rows[["unit", "day"]].dropna().drop_duplicates().sort_values("day", kind="stable")
    if visits.empty:
        return pd.Series(_UNDATED, rows.index)
    count = visits["unit"].nunique()
    few = min(max(count / 10, 1), count / 3)
    # A rating that soon follows another of its plot is a retake, unless many do.
    gaps = visits.groupby("unit")["day"].diff()
    is_retake = (gaps <= _NEAR_DAYS) & (gaps.notna().groupby(visits["day"]).transform("sum") <= count / 3)
    firsts = visits[~is_retake] if is_retake.sum() <= count / 3 else visits
    sessions = _sessions(
        firsts.groupby("day")["unit"].agg(set).to_dict(), few, _FAR_DAYS if by_age else np.inf
    )
    by_session = firsts.groupby(firsts["day"].map(sessions))
    usual = by_session["day"].transform("quantile", 0.5, "lower")
    sizes = by_session["unit"].transform("nunique")
    ratings = firsts.groupby("unit")["day"].transform("size")
    most = ratings.mode().max()
    is_regular = ratings == most
    full_rounds = usual[sizes >= _FULL_SHARE * count].nunique()
    if not by_age and most > max(full_rounds, 1) and is_regular.sum() / most >= _REGULAR_SHARE * count:
        notes.append(
            "Plots were rated on days of their own, so each one's first rating goes with the others' first, "
            "and its last with their last."
        )
        regular = firsts[is_regular]
        usual = regular.groupby(regular.groupby("unit").cumcount())["day"].transform("quantile", 0.5, "lower")
    else:
        usual = usual[(sizes > few) | (sizes == sizes.max())]
    visits["usual"] = _with_strays(visits, usual, firsts.index, notes)
    found = rows.join(visits.set_index(["unit", "day"]), on=["unit", "day"])["usual"]
    is_undated = rows["day"].isna()
    if usual.nunique() == 1:
        found[is_undated & ~rows["unit"].isin(visits["unit"])] = usual.iloc[0]
    if (apart := is_undated & found.isna()).any():
        notes.append("Ratings without a date belong to no round, and are analysed apart.")
    return found.mask(apart, _UNDATED)


def _sessions(items_on: Mapping[Any, set[Hashable]], few: float, max_gap: float) -> dict[float, float]:
    """Going through a nursery can take days. A session lasts until its items start to come up again.

    Returns for each day the first day of its session.
    """
    first_of = dict[float, float]()
    seen = set[Hashable]()
    first = last = -np.inf
    for day, items in sorted(items_on.items()):
        repeats = 2 * len(items & seen) > min(len(items), len(seen))
        if repeats or day - last > (_NEAR_DAYS if len(seen) <= few else max_gap):
            seen = set()
            first = day
        seen |= items
        first_of[day] = first
        last = day
    return first_of


def _with_strays(
    visits: pd.DataFrame, usual: "pd.Series[float]", firsts: pd.Index, notes: list[str]
) -> "pd.Series[float]":
    """Visits that make no round of their own join the nearest, and retakes that of the visit before them."""
    days = np.unique(usual)
    found = usual.reindex(visits.index)
    strays = visits.loc[firsts.difference(usual.index)]
    distances = np.abs(strays["day"].to_numpy()[:, None] - days)
    found[strays.index] = days[distances.argmin(axis=1)]
    found = found.groupby(visits["unit"]).ffill()
    # A far one may fill a gap, but would falsify a rating that the plot has.
    has_another = found.groupby([visits["unit"], found]).transform("size") > 1
    far = strays.index[(distances.min(axis=1) > _FAR_DAYS) & has_another[strays.index].to_numpy()]
    if len(far):
        notes.append(f"{len(far):,} ratings lie a week or more from any round, and are left out.")
    found[far] = np.nan
    return found


def _matched_in_order(visits: pd.DataFrame) -> "pd.Series[float]":
    """First with first and last with last. Rounds are called by the days of the site that has the most."""
    by_site = [days for _, days in visits[visits["is_main"]].groupby("env")["usual"]]
    longest = max(by_site, key=lambda days: (len(days), days.iloc[-1])).to_numpy()
    matched = visits["usual"].copy()
    for days in by_site:
        matched[days.index] = longest[np.linspace(len(longest) - 1, 0, len(days)).round().astype(int)[::-1]]
    return matched


def _matched_by_age(visits: pd.DataFrame) -> "pd.Series[float]":
    dated = visits[visits["usual"] != _UNDATED]
    sessions = _sessions(dated.groupby("usual")["env"].agg(set).to_dict(), 0, _FAR_DAYS)
    matched = dated["usual"].groupby(dated["usual"].map(sessions)).transform(median_low)
    return matched.reindex(visits.index, fill_value=_UNDATED)
