"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Paths = Annotated[
    list[Path], typer.Argument(help="Photos, or folders to search recursively.", readable=False)
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Folder for the tables, pictures and report.")]
Overlays = Annotated[bool, typer.Option(help="Write each photo with what was found drawn on it.")]
Model = Annotated[str, typer.Option(metavar="M", help="A trained model's folder, or the shipped one.")]
Precision = Annotated[
    Literal["auto", "float32"], typer.Option(help="auto uses fewer bits where that is faster and as good.")
]

AnyModel = Annotated[str, typer.Argument(help="A trained model's folder, or `spikes` or `heads`.")]
Data = Annotated[
    Path, typer.Argument(help="A folder of labelled photos, or a COCO or CVAT file beside them.")
]
Classes = Annotated[
    list[str] | None,
    typer.Option(
        "--class",
        metavar="NAME=MEANING",
        help="What a class is: spike, healthy, lesion, background, ignore or skip.",
    ),
]
Steps = Annotated[int | None, typer.Option(help="Replaces the recipe's steps, for each network.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a GPU if there is one.")]


def pairs(items: list[str] | None) -> dict[str, str]:
    """The values of an option that is repeated as NAME=VALUE."""
    for item in items or ():
        if "=" not in item.strip("="):
            raise typer.BadParameter(f"{item!r} must have the form NAME=VALUE.")
    return {name: value for name, _, value in (item.rpartition("=") for item in items or ())}
