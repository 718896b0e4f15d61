"""`scabscope scan`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import scabscope
from scabscope.cli.display import progress_bars, summarise_scanning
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


def scan(
    paths: Paths,
    out: Out,
    plots: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot boundaries: GeoJSON, GeoPackage or shapefile.")
    ] = None,
    layout: Layout = None,
    plot: PlotColumn = None,
    entry: EntryColumn = None,
    sheet: SheetName = None,
    match: Match = "auto",
    variables: Variables = None,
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
    prune: Prune = False,
    overlays: Overlays = True,
    model: Model = "heads",
    precision: Precision = "auto",
    device: RunOn = "cpu",
    cluster: Cluster = None,
) -> None:
    """Count wheat heads, and scabbed ones, in frames taken from above or in an orthomosaic.

    Exits with 1 if some input could not be read; the others are still scanned.
    """
    with progress_bars() as update:
        scanning = scabscope.scan(
            paths,
            out,
            layout=layout,
            plot=plot,
            entry=entry,
            sheet=sheet,
            match=match,
            variables=pairs(variables),
            model=model,
            plots=plots,
            canopy_m=canopy_m,
            height_m=height_m,
            yaw=yaw,
            assume_nadir=assume_nadir,
            gsd_mm=gsd_mm,
            min_score=min_score,
            prune=prune,
            overlays=overlays,
            precision=precision,
            device=device,
            cluster=cluster,
            on_progress=update,
        )
    summarise_scanning(scanning, out)
    if any(result.error and result.name not in scanning.summary.kept for result in scanning.frames):
        raise typer.Exit(1)
