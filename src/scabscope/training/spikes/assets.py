"""The material that training samples are composed from, made once a run."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import cv2
import numpy as np

from scabscope.core.arrays import Rgb, Rng
from scabscope.core.batch import usable_cores
from scabscope.core.labels import HEALTHY, LabelledPhoto
from scabscope.synthetic.backdrops import draw_card, draw_ground
from scabscope.synthetic.props import draw_prop
from scabscope.synthetic.scene import Sprite
from scabscope.synthetic.spike import draw_spike
from scabscope.training.cutouts import LabelledSpike, LooseSpike, cut_out, pick, spikes_in, whole_spikes
from scabscope.training.spikes.recipe import AugmentationConfig

_T = TypeVar("_T")
_SPIKE_PX = 320
_BACKDROP_PX = 512
_MAX_CUTOUTS = 1000
# The mean colour of healthy tissue in the photos that the shipped model learned from.
_USUAL_GREEN = np.array([142, 142, 87])


@dataclass(frozen=True, slots=True)
class AssetPool:
    photos: Sequence[LabelledPhoto]
    spikes: Sequence[LabelledSpike]
    cutouts: Sequence[LooseSpike] = ()
    drawn: Sequence[LooseSpike] = ()
    cards: Sequence[Rgb] = ()
    grounds: Sequence[Rgb] = ()
    props: Sequence[Sprite] = ()

    @classmethod
    def of(cls, photos: Sequence[LabelledPhoto], augmentation: AugmentationConfig, seed: int) -> Self:
        photos = [*photos, *_neutral(photos)] if augmentation.neutral_copies else photos
        spikes = spikes_in(photos)
        if not augmentation.composed:
            return cls(photos, spikes)
        whole = whole_spikes(photos)
        cutout_count = min(3 * len(whole), _MAX_CUTOUTS)
        seeds = np.random.SeedSequence(seed)

        def many(count: int, make: Callable[[Rng], _T]) -> list[_T]:
            with ThreadPoolExecutor(min(usable_cores(), 4)) as pool:
                return list(pool.map(make, map(np.random.default_rng, seeds.spawn(count))))

        side = {"height_px": _BACKDROP_PX, "width_px": _BACKDROP_PX}
        return cls(
            photos,
            spikes,
            cutouts=many(cutout_count, lambda rng: cut_out(rng, pick(rng, whole), length_px=_SPIKE_PX)),
            drawn=many(augmentation.drawn_spikes, _draw),
            cards=many(augmentation.backdrops, lambda rng: draw_card(rng, **side)),
            grounds=many(1 + augmentation.backdrops // 4, lambda rng: draw_ground(rng, **side)),
            props=many(augmentation.backdrops, lambda rng: draw_prop(rng, size_px=_SPIKE_PX)),
        )


def _neutral(photos: Sequence[LabelledPhoto]) -> list[LabelledPhoto]:
    """The photos under the white balance that gives their healthy tissue its usual green."""
    healthy = [photo.rgb[photo.classes == HEALTHY] for photo in photos]
    if not (means := [pixels.mean(axis=0) for pixels in healthy if len(pixels)]):
        return []
    gains = _USUAL_GREEN / np.maximum(np.mean(means, axis=0), 1)
    return [replace(photo, rgb=cv2.transform(photo.rgb, np.diag(gains))) for photo in photos]


def _draw(rng: Rng) -> LooseSpike:
    share = rng.choice([0, 1, rng.uniform(0.02, 0.25), rng.uniform(0.2, 0.95)], p=[0.3, 0.12, 0.28, 0.3])
    return LooseSpike.of(draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share))
