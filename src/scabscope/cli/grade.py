"""`scabscope grade`."""

from typing import Annotated

import typer

import scabscope
from scabscope.cli import options
from scabscope.cli.display import run_and_summarise


def grade(
    paths: options.Paths,
    out: options.Out,
    layout: options.Layout = None,
    plot: options.PlotColumn = None,
    entry: options.EntryColumn = None,
    sheet: options.SheetName = None,
    match: options.Match = "auto",
    variables: options.Variables = None,
    point_inoculated: options.PointInoculated = False,
    one_spike: Annotated[
        bool, typer.Option("--one-spike", help="Count only each photo's subject, not the spikes behind it.")
    ] = False,
    masks: Annotated[bool, typer.Option("--masks", help="Also write a class mask for each photo.")] = False,
    prune: options.Prune = False,
    overlays: options.Overlays = True,
    model: options.Model = "spikes",
    precision: options.Precision = "auto",
    device: options.RunOn = "cpu",
    cluster: options.Cluster = None,
) -> None:
    """Measure the lesion share and grade of every spike in photos.

    Exits with 1 if some input could not be read; the others are still graded.
    """
    # The options have the names of the call's keywords.
    run_and_summarise(scabscope.grade, **locals())
