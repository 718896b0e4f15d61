"""Photos that are only sorted by kind. A model outlines their spikes, and the kind says what these are."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from scabscope.core.batch import run_batch
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION, LabelledPhoto
from scabscope.core.results import Flag
from scabscope.imaging.axis import Axis
from scabscope.io.images import Photo
from scabscope.models.bundle import Bundle
from scabscope.models.loaded import SpikeModel
from scabscope.models.openvino_backend import load_spike_model
from scabscope.spikes.result import SmuttedSpike, Spike
from scabscope.spikes.segmentation import WORKING_PX, measure
from scabscope.training.extras import ExtraPhotos, read_pixels

# Labels that leave a choice of classes: background or healthy, and healthy or lesion.
NO_LESION = 3
TISSUE = 4
# Tissue too, since how much of a smutted spike is lesion has no answer.
SMUT = 5
_MIN_LENGTH_PX = 80
_MIN_SLENDERNESS = 2.5
_MOSTLY_PCT = 45
_RIM_PX = 6


@dataclass(frozen=True, slots=True)
class OtherPhotos:
    """In `spikeless`, what the model took for a spike has a number, but is background."""

    spikeless: Sequence[LabelledPhoto] = ()
    healthy: Sequence[LabelledPhoto] = ()
    ripe: Sequence[LabelledPhoto] = ()
    smut: Sequence[LabelledPhoto] = ()

    @classmethod
    def outlined(cls, extras: ExtraPhotos, bundle: Bundle) -> Self:
        if not extras.others:
            return cls()
        # In float32, every processor gives the same outlines.
        model = load_spike_model(bundle, "float32")

        def read(kind: str) -> list[LabelledPhoto]:
            return list(run_batch(partial(_outlined, kind, model), extras.other_paths(kind)))

        return cls(read("no_spike"), read("healthy"), read("ripe"), read("smut"))


def _outlined(kind: str, model: SpikeModel, path: Path) -> LabelledPhoto:
    rgb = read_pixels(path, WORKING_PX)
    result, _ = measure(path.name, Photo(rgb), model)
    # The model leaves some spikes out, so the rest of a photo is not known to be background.
    rest = {"no_spike": BACKGROUND, "healthy": NO_LESION}.get(kind, IGNORE)
    classes = np.full(rgb.shape[:2], rest, np.uint8)
    instances = np.zeros(rgb.shape[:2], np.uint8)
    found = np.zeros(rgb.shape[:2], bool)
    for spike in result.found:
        body = spike.mask > 0
        found[spike.window] |= body
        if (label := _label_of(spike, kind)) is not None:
            classes[spike.window][body] = label
            instances[spike.window][body] = spike.number
    beside = cv2.dilate(instances, np.ones((2 * _RIM_PX + 1,) * 2, np.uint8)) > 0
    classes[beside & ~found] = BACKGROUND
    return LabelledPhoto(path.name, rgb, classes, instances)


def _label_of(spike: Spike | SmuttedSpike, kind: str) -> int | None:
    """None for a fragment, whose outline is not worth learning."""
    if kind == "no_spike":
        return BACKGROUND
    axis = Axis.of(spike.mask)
    if axis.length_px < _MIN_LENGTH_PX or axis.slenderness < _MIN_SLENDERNESS:
        return None
    if isinstance(spike, SmuttedSpike):
        return SMUT if kind == "smut" else None
    if kind == "ripe":
        return LESION if Flag.NO_GREEN_TISSUE in spike.flags or spike.lesion_pct > _MOSTLY_PCT else TISSUE
    if kind == "smut" and spike.lesion_px:
        # Sound spikes stand beside the smutted ones, and an outline may run across both.
        return SMUT if spike.lesion_pct > _MOSTLY_PCT else None
    # A spike of one golden colour could as well be bleached.
    return TISSUE if Flag.NO_GREEN_TISSUE in spike.flags else HEALTHY
