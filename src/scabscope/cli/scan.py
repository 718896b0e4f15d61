"""`scabscope scan`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import scabscope
from scabscope.cli import options
from scabscope.cli.display import run_and_summarise


def scan(
    paths: options.Paths,
    out: options.Out,
    plots: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot boundaries: GeoJSON, GeoPackage or shapefile.")
    ] = None,
    layout: options.Layout = None,
    plot: options.PlotColumn = None,
    entry: options.EntryColumn = None,
    sheet: options.SheetName = None,
    match: options.Match = "auto",
    variables: options.Variables = None,
    canopy_m: Annotated[float, typer.Option(metavar="M", help="Height of the heads above the soil.")] = 0.8,
    height_m: Annotated[
        float | None,
        typer.Option(metavar="M", help="Height of the camera above the soil.", show_default="from the tags"),
    ] = None,
    yaw: Annotated[
        Literal["gimbal", "flight"], typer.Option(help="Which tag says where the top of a frame points.")
    ] = "gimbal",
    assume_nadir: Annotated[
        bool, typer.Option("--assume-nadir", help="Frames without a camera angle look straight down.")
    ] = False,
    gsd_mm: Annotated[
        float | None,
        typer.Option(
            metavar="X", help="Millimetres a pixel, at the heads.", show_default="found for each frame"
        ),
    ] = None,
    min_score: Annotated[
        float | None,
        typer.Option(metavar="S", help="Lowest score that counts as a head.", show_default="the model's"),
    ] = None,
    prune: options.Prune = False,
    overlays: options.Overlays = True,
    model: options.Model = "heads",
    precision: options.Precision = "auto",
    device: options.RunOn = "cpu",
    cluster: options.Cluster = None,
) -> None:
    """Measure incidence, severity and the FHB index in photos of rows, drone frames or an orthomosaic.

    Exits with 1 if some input could not be read; the others are still scanned.
    """
    # The options have the names of the call's keywords.
    run_and_summarise(scabscope.scan, **locals())
