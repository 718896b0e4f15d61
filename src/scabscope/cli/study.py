"""`scabscope study`."""

from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.display import progress_bars
from scabscope.cli.options import Classes, Data, Device, Steps, pairs


def study(
    name: Annotated[
        str,
        typer.Argument(
            help="unet-ablation, unet-attention, unet-gates, unet-baselines, unet-backbones, "
            "lwsdnet-ablation, lwsdnet-convolutions, lwsdnet-distillation or lwsdnet-detectors."
        ),
    ],
    data: Data,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the runs, which studies can share.")],
    steps: Steps = None,
    size: Annotated[int | None, typer.Option(metavar="PX", help="Replaces the side of the input.")] = None,
    seeds: Annotated[int, typer.Option(help="Runs of each row.")] = 3,
    row: Annotated[
        list[str] | None, typer.Option(metavar="RECIPE", help="Train only these rows, or `none`.")
    ] = None,
    predictions: Annotated[
        list[str] | None, typer.Option(metavar="NAME=FILE", help="Another detector's COCO results, as a row.")
    ] = None,
    split: Annotated[str, typer.Option(metavar="S", help="The split to score.")] = "val",
    classes: Classes = None,
    device: Device = "auto",
) -> None:
    """Run one of the papers' comparisons, and print its table beside the paper's."""
    with progress_bars() as update:
        result = scabscope.study(
            name,
            data,
            out,
            steps=steps,
            size_px=size,
            seeds=seeds,
            rows=row,
            predictions=pairs(predictions),
            split=split,
            classes=pairs(classes),
            device=device,
            on_progress=update,
        )
    typer.echo(result.markdown())
