"""`scabscope train`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import scabscope
from scabscope.cli.display import progress_bars, say
from scabscope.cli.evaluate import as_text

app = typer.Typer(
    no_args_is_help=True,
    help="Train a model on labelled photos. A stopped run resumes with the same command.",
)

Out = Annotated[Path, typer.Option(metavar="MODEL", help="A new folder for the model.")]
Recipe = Annotated[str, typer.Option(metavar="NAME|FILE", help="default, paper or a TOML file.")]
Seed = Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")]
Steps = Annotated[int | None, typer.Option(help="Replaces the recipe's steps, for each network.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a GPU if there is one.")]


@app.command()
def spikes(
    data: Annotated[Path, typer.Argument(help="A folder with images/ and masks/.")],
    out: Out,
    recipe: Recipe = "default",
    seed: Seed = None,
    steps: Steps = None,
    device: Device = "auto",
) -> None:
    """Train a model for `grade`."""
    with progress_bars() as update:
        scores = scabscope.train_spikes(
            data, out, recipe=recipe, seed=seed, steps=steps, device=device, on_progress=update
        )
    _conclude(scores, out)


@app.command()
def heads(
    data: Annotated[Path, typer.Argument(help="A YOLO folder with images/ and labels/.")],
    out: Out,
    spikes: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A mask folder of close-ups, to simulate scab with.")
    ] = None,
    recipe: Recipe = "default",
    seed: Seed = None,
    steps: Steps = None,
    device: Device = "auto",
) -> None:
    """Train a model for `scan`."""
    with progress_bars() as update:
        scores = scabscope.train_heads(
            data, out, spikes=spikes, recipe=recipe, seed=seed, steps=steps, device=device, on_progress=update
        )
    _conclude(scores, out)


def _conclude(scores: "scabscope.SpikeScores | scabscope.HeadScores | None", out: Path) -> None:
    say(
        f"On the val split:\n{as_text(scores)}"
        if scores
        else "There is no val split, so the model was not scored."
    )
    say(f"Model: {out}")
