"""Scores in words."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from scabscope.evaluation.bundles import Scores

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
    "diseased_share_error": "The same on diseased spikes",
    "healthy_as_grade_0_pct": "Healthy spikes given grade 0, %",
    "same_grade_pct": "Spikes given the right grade, %",
    "frames": "Frames",
    "boxes": "Labelled boxes",
    "ap50": "Heads: AP50, %",
    "ap50_95": "Heads: AP50-95, %",
    "precision": "Heads: precision, %",
    "recall": "Heads: recall, %",
    "count_error_pct": "Count error, %",
    "scab_ap50": "Scab: AP50, %",
    "scab_precision": "Scab: precision, %",
    "scab_recall": "Scab: recall, %",
    "parameters": "Parameters",
    "gmacs": "GMac",
}


def titled(scores: Scores | Mapping[str, Any]) -> dict[str, str]:
    values = scores if isinstance(scores, Mapping) else asdict(scores)
    return {
        _TITLES[name]: "not measured" if value is None else f"{round(value, 2):,}"
        for name, value in values.items()
        if name in _TITLES and (value is not None or name not in ("parameters", "gmacs"))
    }
