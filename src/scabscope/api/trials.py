"""Analyse tables of plot values."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from scabscope.api.arguments import PathLike
from scabscope.core.errors import InputError
from scabscope.io import columns
from scabscope.io.headers import Expected
from scabscope.io.sheet_files import only_sheet, read_sheets
from scabscope.io.sheets import Sheet
from scabscope.io.sites import as_sites
from scabscope.report.rankings import ranking_page
from scabscope.run.folder import OutputFolder
from scabscope.trials.agreement import Agreement, agreement_in
from scabscope.trials.design import Roles
from scabscope.trials.joining import joined, key_columns
from scabscope.trials.trial import Trial, run_trial

TableLike: TypeAlias = PathLike | pd.DataFrame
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
    row: str | None = None,
    column: str | None = None,
    date: str | None = None,
    inoculation: str | None = None,
    checks: Names = (),
    flowering: str | None = None,
    fdk: str | None = None,
    join: TableLike | None = None,
    plot: Names = (),
    sheet: str | None = None,
    join_sheet: str | None = None,
    nd: str | float | None = None,
    point_inoculated: bool = False,
) -> Trial:
    """Estimate each entry's value, and each trait's heritability. Most arguments name columns.

    `join` adds a second table, matched on the `plot` columns. `sheet` and `join_sheet` choose among the
    sheets of workbooks. `nd` is a laboratory's limit of detection, or `missing`, for its results that say ND.
    With `out`, tables and a report are written.
    """
    folder = None if out is None else OutputFolder(Path(out), "trial")
    ids, _ = key_columns(_listed(plot))
    roles = Roles(
        entry, _listed(traits), rep, block, env, row, column, date, inoculation, flowering, fdk, ids
    )
    if not roles.traits:
        raise InputError("Name at least one trait.")
    rows, notes = _read(table, join, _listed(plot), roles.named, sheet, join_sheet, env)
    result = run_trial(rows, roles, _listed(checks), notes, nd=nd, point_inoculated=point_inoculated)
    if not result.analyses:
        lack = f"{rows.origin} has no value of {' or '.join(roles.traits)}."
        raise InputError(" ".join([lack, *result.notes]))
    if folder:
        originals = [Path(given) for given in (table, join) if isinstance(given, str | os.PathLike)]
        settings = dict(asdict(roles), table=Path(rows.origin).name, checks=result.checks, overlays=False)
        settings |= {"nd": nd, "point_inoculated": point_inoculated}
        with folder.claimed(originals, model=None, settings=settings):
            folder.finish("trial.html", {"answer": ranking_page(result, {})}, result.tables())
    return result


def agree(
    table: TableLike,
    *,
    a: str,
    b: str,
    by: Names = (),
    join: TableLike | None = None,
    plot: Names = (),
    sheet: str | None = None,
    join_sheet: str | None = None,
    nd: str | float | None = None,
) -> Agreement:
    """Compare the column `a` with the reference `b`: over all rows, and in each group of the `by` columns."""
    rows, notes = _read(table, join, _listed(plot), [a, b, *_listed(by)], sheet, join_sheet)
    return agreement_in(rows, a, b, _listed(by), nd, notes)


def _listed(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _read(
    table: TableLike,
    join: TableLike | None,
    plot: list[str],
    named: list[str],
    sheet: str | None,
    join_sheet: str | None,
    env: str | None = None,
) -> tuple[Sheet, list[str]]:
    def read(given: TableLike, keys: list[str], name: str | None, option: str) -> Sheet:
        expected: Expected = [*named, *keys] if keys or join is None else [*named, columns.PLOT]
        sheets = read_sheets(Path(given) if isinstance(given, str | os.PathLike) else given, expected, name)
        return only_sheet(as_sites(sheets, env) if env else sheets, option)

    own, other = key_columns(plot)
    first = read(table, own, sheet, "--sheet")
    if join is None:
        if join_sheet is not None:
            raise InputError("--join-sheet chooses a sheet of the second table. Give --join too.")
        return first, list(first.notes)
    second = read(join, other, join_sheet, "--join-sheet")
    both, notes = joined(first, second, plot, env)
    return both, [*first.notes, *second.notes, *notes]
