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
    """Draw synthetic close-ups, rows and a flight with known scab, and measure them."""
    with progress_bars() as update:
        grading, scanning = scabscope.demo(out, on_progress=update)
    say("This wheat is synthetic: it shows the output, not the accuracy on real photos.")
    say("What was drawn is in truth.csv, beside each report.\n")
    summarise(grading, out)
    say("")
    summarise(scanning, out / "canopy")
    say(f"\nEntries ranked from one photo of each row: {out / 'rows' / 'report.html'}")
