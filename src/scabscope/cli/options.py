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
