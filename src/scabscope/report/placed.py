"""What a layout adds to a run's tables and files."""

from collections.abc import Callable, Mapping
from dataclasses import replace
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
    placed = (nursery.placements.get(str(row[0])) for row in inputs.rows)
    rows = [
        (*row, *((place.plot, place.date and place.date.isoformat(), place.note) if place else [None] * 3))
        for row, place in zip(inputs.rows, placed, strict=True)
    ]
    columns = inputs.columns | dict.fromkeys(("plot", "date", "plot_note"), str)
    return tables | {name: replace(inputs, columns=columns, rows=rows)} | nursery.tables()


def as_dataframe(tables: dict[str, Table], name: str) -> "pd.DataFrame":
    if name not in tables:
        raise InputError(
            f"This run has no table {name}, only {', '.join(tables)}. Plots and entries need a layout."
        )
    return tables[name].to_dataframe()


def nursery_output(
    nursery: "Nursery | None", variables: Mapping[str, str]
) -> tuple[dict[str, Callable[[Path], None]], dict[str, Any]]:
    """The exports' writers, and the values of `nursery.html`."""
    if nursery is None:
        return {}, {"nursery": None}
    # These bring SciPy, which a run without a layout need not wait for.
    from scabscope.report.answer import answer_of
    from scabscope.trials.exports import Exports

    answer = nursery.trial and answer_of(nursery.trial, nursery.placements)
    return Exports(nursery, variables).writers(), {"nursery": nursery, "answer": answer}
