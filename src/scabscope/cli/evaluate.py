"""`scabscope evaluate`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import scabscope
from scabscope.cli.options import Precision

_TITLES = {
    "photos": "Photos",
    "spikes": "Labelled spikes",
    "miou": "mIoU, %",
    "mpa": "Mean pixel accuracy, %",
    "accuracy": "Pixel accuracy, %",
    "lesion_iou": "Lesion IoU, %",
    "found_pct": "Spikes found, %",
    "extra_pct": "Extra spikes, %",
    "share_error": "Error in lesion share, points",
    "diseased_share_error": "  on diseased spikes",
    "healthy_as_grade_0_pct": "Healthy spikes given grade 0, %",
    "same_grade_pct": "Spikes given the right grade, %",
    "frames": "Frames",
    "boxes": "Labelled boxes",
    "ap50": "Heads: AP50, %",
    "ap50_95": "  AP50-95, %",
    "precision": "  precision, %",
    "recall": "  recall, %",
    "count_error_pct": "Count error, %",
    "scab_ap50": "Scab: AP50, %",
    "scab_precision": "  precision, %",
    "scab_recall": "  recall, %",
}


def as_text(scores: "scabscope.SpikeScores | scabscope.HeadScores") -> str:
    return "\n".join(
        f"{_TITLES[name]:<33}{'not measured' if value is None else round(value, 2)}"
        for name, value in asdict(scores).items()
    )


def evaluate(
    model: Annotated[str, typer.Argument(help="A trained model's folder, or `spikes` or `heads`.")],
    data: Annotated[Path, typer.Argument(help="A folder with images/, and masks/ or labels/.")],
    split: Annotated[
        str | None, typer.Option(metavar="S", help="The split to score.", show_default="val")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    precision: Precision = "auto",
) -> None:
    """Score a model on labelled photos."""
    scores = scabscope.evaluate(model, data, split=split, precision=precision)
    typer.echo(json.dumps(asdict(scores), indent=2) if as_json else as_text(scores))
