"""Score a model on disk, of either kind."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from safetensors import SafetensorError, safe_open

from scabscope.heads import metrics as heads
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import WEIGHTS, Bundle, SpikeSettings
from scabscope.models.openvino_backend import count_macs, load_head_model, load_spike_model
from scabscope.spikes import metrics as spikes

Scores: TypeAlias = spikes.SpikeScores | heads.HeadScores
_BUFFERS = ("running_mean", "running_var", "num_batches_tracked", "anchors_wh")
_TILE_PX = 416


def score_bundle(
    bundle: Bundle, precision: str, files: Sequence[LabelledFile], labelled: Classes
) -> tuple[Scores, list[float]]:
    """The scores, and how wrong the model is on each photo."""
    scores: Scores
    if isinstance(settings := bundle.manifest.settings, SpikeSettings):
        photos = spikes.compare_all(load_spike_model(bundle, precision), files)
        scores, wrongness = spikes.summarise(photos), [photo.wrongness for photo in photos]
        shapes = [(settings.scene_px,) * 2, *filter(None, [settings.closeup_hw])]
    else:
        frames = heads.compare_all(load_head_model(bundle, precision), files)
        scores = heads.summarise(frames, settings, labelled)
        wrongness, shapes = [frame.wrongness(settings, labelled) for frame in frames], [(_TILE_PX,) * 2]
    gmacs = sum(map(count_macs, bundle.files, shapes)) / 1e9
    return replace(scores, parameters=_parameters(bundle), gmacs=gmacs), wrongness


def _parameters(bundle: Bundle) -> int | None:
    """A bundle runs without its weights file, so that may be absent."""
    try:
        with safe_open(bundle.folder / WEIGHTS, framework="numpy") as weights:
            names = [name for name in weights.keys() if not name.endswith(_BUFFERS)]  # noqa: SIM118
            return sum(math.prod(weights.get_slice(name).get_shape()) for name in names)
    except (OSError, SafetensorError):
        return None
