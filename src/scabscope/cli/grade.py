"""`scabscope grade`."""

from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import progress_bars, summarise_grading
from scabscope.cli.options import (
    Cluster,
    EntryColumn,
    Layout,
    Match,
    Model,
    Out,
    Overlays,
    Paths,
    PlotColumn,
    Precision,
    Prune,
    RunOn,
    SheetName,
    Variables,
    pairs,
)


def grade(
    paths: Paths,
    out: Out,
    layout: Layout = None,
    plot: PlotColumn = None,
    entry: EntryColumn = None,
    sheet: SheetName = None,
    match: Match = "auto",
    variables: Variables = None,
    masks: Annotated[bool, typer.Option("--masks", help="Also write a class mask for each photo.")] = False,
    prune: Prune = False,
    overlays: Overlays = True,
    model: Model = "spikes",
    precision: Precision = "auto",
    device: RunOn = "cpu",
    cluster: Cluster = None,
) -> None:
    """Measure the lesion share and grade of every spike in photos.

    Exits with 1 if some input could not be read; the others are still graded.
    """
    with progress_bars() as update:
        grading = scabscope.grade(
            paths,
            out,
            layout=layout,
            plot=plot,
            entry=entry,
            sheet=sheet,
            match=match,
            variables=pairs(variables),
            model=model,
            masks=masks,
            prune=prune,
            overlays=overlays,
            precision=precision,
            device=device,
            cluster=cluster,
            on_progress=update,
        )
    summarise_grading(grading, out)
    if any(result.error and result.name not in grading.summary.kept for result in grading.photos):
        raise typer.Exit(1)
