"""Options that several commands share."""

from typing import Annotated, Literal

import typer

Precision = Annotated[
    Literal["auto", "float32"],
    typer.Option(help="auto uses bfloat16 on processors that have it, which is faster."),
]
