"""`scabscope demo`."""

from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import progress_bars, say, summarise


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the photos and results.")] = Path(
        "scabscope-demo"
    ),
) -> None:
    """Draw synthetic spikes with known lesions, and grade them."""
    with progress_bars() as update:
        grading = scabscope.demo(out, on_progress=update)
    say("These spikes are synthetic: they show the output, not the accuracy on real photos.")
    say(f"Compare {out / 'spikes.csv'} with the drawn lesions in {out / 'truth.csv'}.")
    summarise(grading, out)
