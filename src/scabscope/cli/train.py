"""`scabscope train`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

import scabscope
from scabscope.cli.display import in_columns, progress_bars, say
from scabscope.cli.options import Classes, Data, Device, Steps, pairs


def train(
    kind: Annotated[Literal["spikes", "heads"], typer.Argument(help="spikes for `grade`, heads for `scan`.")],
    data: Data,
    out: Annotated[Path, typer.Option(metavar="MODEL", help="A new folder for the model.")],
    start_from: Annotated[
        str | None,
        typer.Option("--from", metavar="MODEL", help="Fine-tune this model, trained or shipped."),
    ] = None,
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help="A built-in recipe or a TOML file.", show_default="default, or finetune"
        ),
    ] = None,
    classes: Classes = None,
    holdout: Annotated[
        float, typer.Option(metavar="SHARE", help="Held out where there is no val split.")
    ] = 0.2,
    split_by: Annotated[
        str | None,
        typer.Option(
            metavar="UNIT",
            help="photo, folder or a column of index.csv.",
            show_default="its plot or scene, else photo",
        ),
    ] = None,
    others: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Photos without outlines, in folders no_spike, healthy, ripe and smut."
        ),
    ] = None,
    canopies: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For spikes: crops from above, which are no close-ups.")
    ] = None,
    spikelets: Annotated[
        Path | None, typer.Option(metavar="FILE", help="For spikes: counts on the outlined spikes.")
    ] = None,
    spikes: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For heads: outlined close-ups, which teach lesions.")
    ] = None,
    originals: Annotated[
        Path | None, typer.Option(metavar="DIR", help="For heads: larger copies of the training frames.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Replaces the recipe's seed.")] = None,
    steps: Steps = None,
    device: Device = "auto",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check and summarise the labels, then stop.")
    ] = False,
) -> None:
    """Train a model on labelled photos. A stopped run resumes with the same command."""
    if kind == "spikes" and (spikes or originals):
        raise typer.BadParameter("--spikes and --originals are for training heads.")
    if kind == "heads" and (canopies or spikelets):
        raise typer.BadParameter("--canopies and --spikelets are for training spikes.")
    train_spikes = partial(scabscope.train_spikes, canopies=canopies, spikelets=spikelets)
    train_heads = partial(scabscope.train_heads, spikes=spikes, originals=originals)
    call = train_spikes if kind == "spikes" else train_heads
    summaries: list[str] = []

    def on_summary(summary: str) -> None:
        summaries.append(summary)
        say(summary)

    with progress_bars() as update:
        call(
            data,
            out,
            start_from=start_from,
            others=others,
            recipe=recipe,
            classes=pairs(classes),
            holdout=holdout,
            split_by=split_by,
            seed=seed,
            steps=steps,
            device=device,
            dry_run=dry_run,
            on_progress=update,
            on_summary=on_summary,
        )
    # Under torchrun, only the process that got the summary has written the model.
    if summaries and not dry_run:
        _conclude(out)


def _conclude(out: Path) -> None:
    from scabscope.evaluation.bundles import titled
    from scabscope.models.bundle import Bundle

    scores = Bundle.open(out).manifest.scores
    if (compared := scores.get("comparison", {})).get("before"):
        old = titled(compared["before"])
        new = titled(compared["after"])
        rows = [
            [f"On {compared['split']}", "old", "new"],
            *([title, old.get(title, ""), new[title]] for title in new),
        ]
        say(in_columns(rows))
        if compared["split"] == "val":
            say("These photos also chose the checkpoint. A `test` split gives a fairer comparison.")
    elif "val" in scores:
        say(in_columns([["On val", ""], *titled(scores["val"]).items()]))
    say(f"Model: {out}")
