"""What a layout adds to a run's tables and files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scabscope.core.errors import InputError
from scabscope.io.tables import Table

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.trials.nursery import Nursery


def with_plots(tables: dict[str, Table], nursery: "Nursery | None") -> dict[str, Table]:
    """The first table has a row for each input, which gains its plot and date."""
    if nursery is None:
        return tables
    if not nursery.placements:
        return tables | nursery.tables()
    name, inputs = next(iter(tables.items()))
    key = next(iter(inputs.columns))
    placed = {
        photo: {"plot": place.plot, "date": str(place.date or "") or None, "plot_note": place.note}
        for photo, place in nursery.placements.items()
    }
    columns = {"plot": str, "date": str, "plot_note": str}
    inputs = inputs.with_columns(columns, lambda row: placed.get(str(row[key]), {}))
    return tables | {name: inputs} | nursery.tables()


def as_dataframe(tables: dict[str, Table], name: str) -> "pd.DataFrame":
    if name not in tables:
        raise InputError(f"This run has no table {name}, only {', '.join(tables)}. Plots need a layout.")
    return tables[name].to_dataframe()


def nursery_output(
    nursery: "Nursery | None", variables: Mapping[str, str]
) -> tuple[dict[str, Callable[[Path], None]], dict[str, Any]]:
    """The exports' writers, and the values of `nursery.html`."""
    if nursery is None:
        return {}, {"nursery": None}
    # These bring SciPy and pandas, which a run without a layout need not wait for.
    from scabscope.report.rankings import ranking_page
    from scabscope.trials.exports import Exports

    answer = nursery.trial and ranking_page(nursery.trial, nursery.placements)
    return Exports(nursery, variables).writers(), {"nursery": nursery, "answer": answer}
