"""`scabscope evaluate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import in_columns, say
from scabscope.cli.options import AnyModel, Classes, Data, Precision, pairs


def evaluate(
    model: AnyModel,
    data: Data,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Folder for a report with the worst cases.")
    ] = None,
    split: Annotated[
        str | None, typer.Option(metavar="S", help="The split to score.", show_default="val")
    ] = None,
    classes: Classes = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    precision: Precision = "auto",
) -> None:
    """Score a model on labelled photos."""
    from scabscope.evaluation.bundles import titled

    scores = scabscope.evaluate(
        model, data, out, split=split, classes=pairs(classes), precision=precision, on_summary=say
    )
    typer.echo(json.dumps(asdict(scores), indent=2) if as_json else in_columns(titled(scores).items()))
    if isinstance(scores, scabscope.SpikeScores) and not as_json:
        rows = ([f"Labelled {grade}", *map(str, row)] for grade, row in enumerate(scores.grade_confusion))
        typer.echo(f"\n{in_columns([['Measured grade', *'01234'], *rows])}")
    say(f"Report: {out / 'report.html'}" if out else "To see the worst cases, add --out DIR.")
