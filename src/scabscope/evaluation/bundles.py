"""Score a model on disk, of either kind."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any, TypeAlias

from safetensors import SafetensorError, safe_open

from scabscope.heads import metrics as heads
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import WEIGHTS, Bundle, SpikeSettings
from scabscope.models.openvino_backend import count_macs
from scabscope.spikes import metrics as spikes

Scores: TypeAlias = spikes.SpikeScores | heads.HeadScores
METRICS = {"spikes": spikes, "heads": heads}
_BUFFERS = ("running_mean", "running_var", "num_batches_tracked", "anchors_wh")
_TILE_PX = 416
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


def score_bundle(
    bundle: Bundle, precision: str, files: Sequence[LabelledFile], labelled: Classes
) -> tuple[Scores, list[float]]:
    """The scores, and the model's error on each photo."""
    settings = bundle.manifest.settings
    scores, errors = METRICS[settings.kind].score(bundle, precision, files, labelled)
    shapes = [(_TILE_PX, _TILE_PX)]
    if isinstance(settings, SpikeSettings):
        shapes = [(settings.scene_px, settings.scene_px), *filter(None, [settings.closeup_hw])]
    gmacs = sum(map(count_macs, bundle.files, shapes)) / 1e9
    return replace(scores, parameters=_parameters(bundle), gmacs=gmacs), errors


def titled(scores: Scores | Mapping[str, Any]) -> dict[str, str]:
    values = scores if isinstance(scores, Mapping) else asdict(scores)
    return {
        _TITLES[name]: "not measured" if value is None else f"{round(value, 2):,}"
        for name, value in values.items()
        if name in _TITLES and (value is not None or name not in ("parameters", "gmacs"))
    }


def _parameters(bundle: Bundle) -> int | None:
    """A bundle runs without its weights file, so that may be absent."""
    try:
        with safe_open(bundle.folder / WEIGHTS, framework="numpy") as weights:
            names = [name for name in weights.keys() if not name.endswith(_BUFFERS)]  # noqa: SIM118
            return sum(math.prod(weights.get_slice(name).get_shape()) for name in names)
    except (OSError, SafetensorError):
        return None
