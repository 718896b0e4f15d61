"""Analyse tables of plot values."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from scabscope.api.arguments import PathLike
from scabscope.core.errors import InputError
from scabscope.formats import columns
from scabscope.formats.sheet_files import read_sheet
from scabscope.formats.sheets import Sheet
from scabscope.reports.answer import answer_of
from scabscope.reports.folder import OutputFolder
from scabscope.trials.agreement import Agreement, agreement_in
from scabscope.trials.joining import joined, key_columns
from scabscope.trials.plan import Roles
from scabscope.trials.trial import Trial, run_trial

if TYPE_CHECKING:
    import pandas as pd

TableLike: TypeAlias = "PathLike | pd.DataFrame"
Names: TypeAlias = str | Sequence[str]


def trial(
    table: TableLike,
    out: PathLike | None = None,
    *,
    entry: str,
    traits: Names,
    rep: str | None = None,
    block: str | None = None,
    env: str | None = None,
    date: str | None = None,
    checks: Names = (),
    flowering: str | None = None,
    fdk: str | None = None,
    join: "TableLike | None" = None,
    plot: Names = (),
) -> Trial:
    """Estimate each entry's value, and each trait's heritability. All but `checks` name columns.

    `join` adds a second table, matched on the `plot` columns. With `out`, tables and a report are written.
    """
    folder = None if out is None else OutputFolder(Path(out), "trial")
    roles = Roles(
        entry, _listed(traits), rep, block, env, date, flowering, fdk, key_columns(_listed(plot))[0]
    )
    if not roles.traits:
        raise InputError("Name at least one trait.")
    sheet, notes = _read(table, join, _listed(plot), roles.named)
    result = run_trial(sheet, roles, _listed(checks), notes)
    if not result.analyses:
        raise InputError(f"{sheet.origin} has no value of {' or '.join(roles.traits)}.")
    if folder:
        originals = [Path(given) for given in (table, join) if isinstance(given, str | os.PathLike)]
        settings = asdict(roles) | {
            "table": Path(sheet.origin).name,
            "checks": result.checks,
            "overlays": False,
        }
        with folder.claimed(originals, model=None, settings=settings):
            folder.finish("trial.html", {"answer": answer_of(result, {})}, result.tables())
    return result


def agree(
    table: TableLike, *, a: str, b: str, by: Names = (), join: "TableLike | None" = None, plot: Names = ()
) -> Agreement:
    """Compare the column `a` with the reference `b`: over all rows, and in each group of the `by` columns."""
    sheet, notes = _read(table, join, _listed(plot), [a, b, *_listed(by)])
    return agreement_in(sheet, a, b, _listed(by), notes)


def _listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _read(
    table: TableLike, join: "TableLike | None", plot: list[str], named: list[str]
) -> tuple[Sheet, list[str]]:
    def read(given: TableLike, keys: list[str]) -> Sheet:
        expected = [*named, *(keys or (columns.PLOT if join is not None else ()))]
        return read_sheet(Path(given) if isinstance(given, str | os.PathLike) else given, expected)

    own, other = key_columns(plot)
    return (read(table, own), []) if join is None else joined(read(table, own), read(join, other), plot)
