"""`scabscope grade`."""

from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import progress_bars, summarise
from scabscope.cli.options import Precision


def grade(
    paths: Annotated[
        list[Path], typer.Argument(help="Photos, or folders to search recursively.", readable=False)
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the tables, pictures and report.")],
    masks: Annotated[bool, typer.Option("--masks", help="Also write a class mask for each photo.")] = False,
    overlays: Annotated[bool, typer.Option(help="Write each photo with its spikes outlined.")] = True,
    model: Annotated[
        str, typer.Option(metavar="M", help="A trained model's folder, or the shipped one.")
    ] = "spikes",
    precision: Precision = "auto",
) -> None:
    """Measure the lesion share and grade of every spike in photos.

    Exits with 1 if some input could not be read; the others are still graded.
    """
    with progress_bars() as update:
        grading = scabscope.grade(
            paths, out, model=model, masks=masks, overlays=overlays, precision=precision, on_progress=update
        )
    summarise(grading, out)
    if grading.status_counts[scabscope.Status.ERROR]:
        raise typer.Exit(1)
