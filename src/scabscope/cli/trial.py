"""`scabscope trial`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import scabscope
from scabscope.cli.display import say, summarise_trial
from scabscope.cli.options import Join, JoinOn, SheetName, Table

JoinSheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet to read of the second table.")]


def _column(words: str) -> Any:
    return typer.Option(metavar="COL", help=words)


def trial(
    table: Table,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the tables and report.")],
    entry: Annotated[str, _column("The variety or line.")],
    trait: Annotated[list[str], typer.Option(metavar="COL...", help="The values to analyse.")],
    rep: Annotated[str | None, _column("The replicate. Without it, the design is completely random.")] = None,
    block: Annotated[str | None, _column("The incomplete block within its replicate.")] = None,
    env: Annotated[
        str | None, _column("The site or year. `sheet` reads each sheet of a workbook as one.")
    ] = None,
    date: Annotated[str | None, _column("The date or day of rating; several give AUDPC and AUDPS.")] = None,
    check: Annotated[
        list[str] | None, typer.Option(metavar="NAME...", help="Entries to compare with.")
    ] = None,
    flowering: Annotated[str | None, _column("The flowering date or day, as a covariate.")] = None,
    fdk: Annotated[str | None, _column("Damaged kernels in percent, which gives ISK.")] = None,
    join: Join = None,
    plot: JoinOn = None,
    sheet: SheetName = None,
    join_sheet: JoinSheet = None,
) -> None:
    """Rank the entries of a trial, from plots.csv or any table of ratings."""
    result = scabscope.trial(
        table,
        out,
        entry=entry,
        traits=trait,
        rep=rep,
        block=block,
        env=env,
        date=date,
        checks=check or (),
        flowering=flowering,
        fdk=fdk,
        join=join,
        plot=plot or (),
        sheet=sheet,
        join_sheet=join_sheet,
    )
    summarise_trial(result)
    say(f"Report: {out / 'report.html'}")
