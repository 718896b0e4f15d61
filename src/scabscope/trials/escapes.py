"""Point inoculation can fail. A spike that never shows a symptom says nothing of its entry's resistance."""

import re

import numpy as np
import pandas as pd

from scabscope.core.errors import InputError
from scabscope.io.ratings import MEASURED_ONCE, kind_of
from scabscope.io.sheets import Sheet

_MEAN_OF_SPIKES = re.compile(r"(model_)?(fhb_index|incidence_pct|disease_index|spikelet_pct)")


def drop_escapes(sheet: Sheet, design: pd.DataFrame, traits: pd.DataFrame) -> "pd.Series[int]":
    """Take the likely escapes out of `traits`, on every date. Returns their count on each last rating.

    A row is one spike, unless it counts its `spikes` and the `diseased` ones as `plots.csv` does.
    """
    if sheet.find("spikes") and sheet.find("diseased"):
        spikes = pd.Series(sheet.numbers("spikes")).fillna(0)
        clean = (spikes - sheet.numbers("diseased")).fillna(0)
    else:
        symptoms = traits[_symptom_traits(list(traits.columns))].max(axis=1)
        spikes = symptoms.notna().astype(float)
        clean = (symptoms == 0).astype(float)
    units = design["unit"]
    days = design["day"].fillna(-np.inf)
    is_last = days == days.where(spikes > 0).groupby(units).transform("max")
    escapes = clean.where(is_last, 0)
    of_plot = escapes.groupby(units).transform("sum")
    # Spikes are not followed from date to date, but an escape was among the clean ones on each of them.
    taken = (of_plot - clean.groupby([units, days]).cumsum() + clean).clip(0, clean)
    left = 1 - (taken / spikes).fillna(0)
    none_left = (of_plot > 0) & (of_plot == spikes.where(is_last, 0).groupby(units).transform("sum"))
    traits.loc[(left == 0) | none_left] = np.nan
    for trait in filter(_MEAN_OF_SPIKES.fullmatch, traits.columns):
        traits[trait] = (traits[trait] / left).clip(upper=100)
    return escapes.astype(int)


def _symptom_traits(traits: list[str]) -> list[str]:
    """A table may have a column for each rating, such as `day 7` and `day 14`."""
    rated = [trait for trait in traits if kind_of(trait) not in (*MEASURED_ONCE, "isk")]
    if not rated:
        raise InputError("Escapes are told by their symptoms. Name the trait that rates those too.")
    stems = [re.sub(r"\d+", "", trait) for trait in rated]
    alike = [trait for trait, stem in zip(rated, stems, strict=True) if stem == stems[0]]
    return list(filter(kind_of, rated)) or alike
