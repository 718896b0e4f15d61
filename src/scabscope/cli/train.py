"""`scabscope train`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import scabscope
from scabscope.cli.display import progress_bars, say
from scabscope.cli.evaluate import as_text

app = typer.Typer(no_args_is_help=True, help="Train a model on labelled photos.")


@app.command()
def spikes(
    data: Annotated[Path, typer.Argument(help="A folder with images/ and masks/.")],
    out: Annotated[Path, typer.Option(metavar="MODEL", help="A new folder for the model.")],
    recipe: Annotated[
        str, typer.Option(metavar="NAME|FILE", help="default, paper or a TOML file.")
    ] = "default",
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    steps: Annotated[int | None, typer.Option(help="Replaces the recipe's steps, for each network.")] = None,
    device: Annotated[
        Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a GPU if there is one.")
    ] = "auto",
) -> None:
    """Train a spike model. If it is stopped, the same command goes on from the last checkpoint."""
    with progress_bars() as update:
        scores = scabscope.train_spikes(
            data, out, recipe=recipe, seed=seed, steps=steps, device=device, on_progress=update
        )
    say(
        f"On the val split:\n{as_text(scores)}"
        if scores
        else "There is no val split, so the model was not scored."
    )
    say(f"Model: {out}")
