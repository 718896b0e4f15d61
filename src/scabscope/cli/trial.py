"""`scabscope trial`."""

from pathlib import Path
from typing import Annotated, Any

import typer

import scabscope
from scabscope.cli.display import say, summarise_trial
from scabscope.cli.options import Join, JoinOn, JoinSheet, NotDetected, PointInoculated, SheetName, Table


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
    row: Annotated[str | None, _column("The plot's row in the field, to allow for uneven disease.")] = None,
    column: Annotated[str | None, _column("The plot's column or range in the field.")] = None,
    inoculation: Annotated[
        str | None, _column("The date of inoculation. Ratings go by days after it.")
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
    nd: NotDetected = None,
    point_inoculated: PointInoculated = False,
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
        row=row,
        column=column,
        date=date,
        inoculation=inoculation,
        checks=check or (),
        flowering=flowering,
        fdk=fdk,
        join=join,
        plot=plot or (),
        sheet=sheet,
        join_sheet=join_sheet,
        nd=nd,
        point_inoculated=point_inoculated,
    )
    summarise_trial(result)
    say(f"Report: {out / 'report.html'}")
