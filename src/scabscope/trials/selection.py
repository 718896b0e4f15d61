"""The table that a breeder selects from: a row for each entry, with its traits side by side."""

from collections.abc import Sequence

import pandas as pd

from scabscope.io.ratings import KINDS, kind_of
from scabscope.trials.analysis import Analysis

FLOWERING = "flowering_day"
_OWN_COLUMNS = ("entry", "rank", "check", "plots", "reliability", "escapes", FLOWERING)


def side_by_side(leading: Sequence[Analysis]) -> dict[str, Analysis]:
    """Each trait under its column's name, in the order in which nurseries report them."""
    order = [*KINDS, None]
    ordered = sorted(leading, key=lambda result: order.index(kind_of(result.trait)))
    return {f"{one.trait}_value" if one.trait in _OWN_COLUMNS else one.trait: one for one in ordered}


def selection_of(leading: Sequence[Analysis], design: pd.DataFrame, checks: Sequence[str]) -> pd.DataFrame:
    """Ranked by the first trait. Entries that lack it come last."""
    if not leading:
        return pd.DataFrame(columns=["entry"])
    first = leading[0].table
    entries = pd.Index([*first.index, *design["entry"]], name="entry").unique()
    table = first.reindex(entries, columns=["rank", "check", "plots", "reliability"])
    table["check"] = entries.isin(checks).astype(int)
    table["plots"] = table["plots"].fillna(0)
    if "escapes" in design:
        table["escapes"] = design.groupby("entry")["escapes"].sum()
    values = {name: result.table["value"] for name, result in side_by_side(leading).items()}
    if "flowering" in design and design["flowering"].notna().any():
        values[FLOWERING] = _flowering_days(design.dropna(subset="flowering").drop_duplicates("unit"))
    traits = pd.DataFrame(values).reindex(entries)
    differences = [(traits - traits.loc[check]).add_suffix(f"_vs_{check}") for check in checks]
    return pd.concat([table, traits, *differences], axis=1).reset_index()


def _flowering_days(plots: pd.DataFrame) -> "pd.Series[float]":
    """An entry that is missing from a late site must not seem early."""
    by_site = plots.groupby("env")["flowering"]
    lateness = plots["flowering"] - by_site.transform("mean")
    days: pd.Series[float] = lateness.groupby(plots["entry"]).mean() + by_site.mean().mean()
    return days
