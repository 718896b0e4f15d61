"""`scabscope agree`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import in_columns, say
from scabscope.cli.options import Join, JoinOn, JoinSheet, NotDetected, SheetName, Table

_LINES = {
    "Rows with both values": "{n}",
    "Rows with one missing": "{missing}",
    "Concordance (Lin)": "{ccc:.3f}",
    "  its 95 % interval": "{ccc_low:.2f} to {ccc_high:.2f}",
    "Bias, a - b": "{bias:.2f}",
    "  limits of agreement": "{limit_low:.1f} to {limit_high:.1f}",
    "Correlation (Pearson)": "{pearson:.3f}",
    "Rank correlation": "{spearman:.3f}",
    "Weighted kappa": "{kappa:.3f}",
    "Best 20 % in common": "{best_overlap_pct:.0f} %",
    "Fitted line, b =": "{intercept:.3g} {slope:+.3g} a",
    "Mean error of a as it is": "{raw_error:.2f}",
    "  through the line, held out": "{held_out_error:.2f}",
}
_SIDE_BY_SIDE = 5


def agree(
    table: Table,
    a: Annotated[str, typer.Option("--a", metavar="COL", help="The ratings to judge, such as fhb_index.")],
    b: Annotated[str, typer.Option("--b", metavar="COL", help="The ratings to judge them by.")],
    by: Annotated[
        list[str] | None, typer.Option(metavar="COL...", help="Also compare within these groups.")
    ] = None,
    join: Join = None,
    plot: JoinOn = None,
    sheet: SheetName = None,
    join_sheet: JoinSheet = None,
    nd: NotDetected = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Compare two sets of ratings: model against rater, or rater against rater."""
    result = scabscope.agree(
        table, a=a, b=b, by=by or (), join=join, plot=plot or (), sheet=sheet, join_sheet=join_sheet, nd=nd
    )
    for note in result.notes:
        say(note)
    if as_json:
        typer.echo(json.dumps(asdict(result), indent=2))
        return
    columns = [[" ".join(one.by.values()) or "all", *_figures(one)] for one in (result, *result.groups)]
    for start in range(0, len(columns), _SIDE_BY_SIDE):
        shown = zip([f"a = {a}, b = {b}", *_LINES], *columns[start : start + _SIDE_BY_SIDE], strict=True)
        typer.echo(in_columns(shown) + "\n")


def _figures(result: "scabscope.Agreement") -> list[str]:
    known = {name: value for name, value in asdict(result).items() if value is not None}

    def shown(form: str) -> str:
        try:
            return form.format_map(known)
        except KeyError:
            return "not measured"

    return list(map(shown, _LINES.values()))
