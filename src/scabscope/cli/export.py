"""`scabscope export`."""

from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import say
from scabscope.cli.options import AnyModel


def export(
    model: AnyModel,
    out: Annotated[Path, typer.Option(metavar="FILE.onnx", help="A new file.")],
    severity: Annotated[
        bool, typer.Option("--severity", help="For heads, add the output lesion_pcts.")
    ] = False,
) -> None:
    """Write a model as one ONNX file, for phones and on-board computers."""
    scabscope.export(model, out, severity=severity)
    say(f"Wrote {out} ({out.stat().st_size / 1e6:.1f} MB). Its input `rgb` is uint8, height x width x 3.")
