"""Real spikes lifted off their photos, to be pasted elsewhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb, Rng
from scabscope.core.labels import LabelledPhoto
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions, window_of
from scabscope.imaging.warp import blank, translation, warp_labels, warp_photo
from scabscope.synthetic.scene import Sprite
from scabscope.synthetic.spike import dress

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class LabelledSpike:
    photo: LabelledPhoto
    number: int
    axis: Axis
    spikelets: int = 0  # where they were counted


@dataclass(frozen=True, slots=True)
class LooseSpike:
    """A spike that can be pasted anywhere."""

    sprite: Sprite
    axis: Axis
    spikelets: int = 0

    @classmethod
    def of(cls, sprite: Sprite, spikelets: int = 0) -> Self:
        return cls(sprite, Axis.of(sprite.classes > 0), spikelets)


def pick(rng: Rng, items: Sequence[_T]) -> _T:
    return items[int(rng.integers(len(items)))]


def spikes_in(photos: Sequence[LabelledPhoto]) -> list[LabelledSpike]:
    spikes = []
    for photo in photos:
        for (rows, columns), mask in regions(photo.instances):
            number = int(photo.instances[rows, columns][mask][0])
            spikes.append(LabelledSpike(photo, number, Axis.of(mask, translation(columns.start, rows.start))))
    return spikes


def whole_spikes(spikes: Sequence[LabelledSpike]) -> list[LabelledSpike]:
    """A stubby outline is a spike half hidden or half out of frame, which looks wrong on its own."""
    return [spike for spike in spikes if spike.axis.length_px > 3 * spike.axis.width_px] or list(spikes)


def cut_out(rng: Rng, spike: LabelledSpike, *, length_px: int) -> LooseSpike:
    """Lift a real spike off its photo, slim and bend it, and give it drawn awns and a stem."""
    shape = (length_px * 6 // 5, length_px)
    slimming = translation(shape[1] / 2, 0) @ np.diag([rng.uniform(0.55, 1), 1, 1])
    matrix = slimming @ translation(-shape[1] / 2, 0) @ spike.axis.view(*shape, stretch=1)
    rgb = warp_photo(spike.photo.rgb, matrix, blank(*shape))
    classes = warp_labels(spike.photo.classes * (spike.photo.instances == spike.number), matrix, shape)
    if rng.random() < 0.4:
        rgb, classes = _bent(rgb, classes, sag_px=rng.normal(0, 0.08) * length_px)
    # The outermost pixels hold some of the old background.
    inner = cv2.erode(255 * (classes > 0).astype(np.uint8), np.ones((3, 3), np.uint8))
    alpha = cv2.GaussianBlur(inner, (0, 0), 0.7)
    rgba = cv2.cvtColor(np.dstack([rgb, alpha]), cv2.COLOR_RGBA2mRGBA)
    window = window_of(classes)
    return LooseSpike.of(dress(rng, Sprite(rgba[window], classes[window])), spike.spikelets)


def _bent(rgb: Rgb, classes: Mask, *, sag_px: float) -> tuple[Rgb, Mask]:
    xs, ys = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in classes.shape[::-1]))
    xs += np.float32(sag_px) * ((2 * ys / len(ys) - 1) ** 2 - 0.5)
    return cv2.remap(rgb, xs, ys, cv2.INTER_LINEAR), cv2.remap(classes, xs, ys, cv2.INTER_NEAREST)
