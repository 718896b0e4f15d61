"""The material that training samples are composed from, made once a run."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self, TypeVar

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb, Rng
from scabscope.core.labels import LabelledPhoto
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import blank, shifting, warp_labels, warp_photo
from scabscope.runtime.cores import usable_cores
from scabscope.synthetic.backdrops import draw_card, draw_ground
from scabscope.synthetic.props import draw_prop
from scabscope.synthetic.spike import draw_spike, dress
from scabscope.synthetic.sprite import Sprite
from scabscope.training.recipe import Variety

_T = TypeVar("_T")
_SPIKE_PX = 320
_BACKDROP_PX = 512
_MAX_CUTOUTS = 1000


@dataclass(frozen=True, slots=True)
class LabelledSpike:
    photo: LabelledPhoto
    number: int
    axis: Axis


@dataclass(frozen=True, slots=True)
class LooseSpike:
    """A spike that can be pasted anywhere."""

    sprite: Sprite
    axis: Axis

    @classmethod
    def of(cls, sprite: Sprite) -> Self:
        return cls(sprite, Axis.of(sprite.classes > 0))


@dataclass(frozen=True, slots=True)
class Stock:
    photos: Sequence[LabelledPhoto]
    spikes: Sequence[LabelledSpike]
    cutouts: Sequence[LooseSpike] = ()
    drawn: Sequence[LooseSpike] = ()
    cards: Sequence[Rgb] = ()
    grounds: Sequence[Rgb] = ()
    props: Sequence[Sprite] = ()

    @classmethod
    def of(cls, photos: Sequence[LabelledPhoto], variety: Variety, seed: int) -> Self:
        spikes = [spike for photo in photos for spike in _spikes_in(photo)]
        if not variety.composed:
            return cls(photos, spikes)
        # A stubby outline is a spike half hidden or half out of frame, which looks wrong on its own.
        whole = [spike for spike in spikes if spike.axis.length_px > 3 * spike.axis.width_px] or spikes
        seeds = np.random.SeedSequence(seed)

        def many(count: int, make: Callable[[Rng], _T]) -> list[_T]:
            with ThreadPoolExecutor(min(usable_cores(), 4)) as pool:
                return list(pool.map(make, map(np.random.default_rng, seeds.spawn(count))))

        side = {"height_px": _BACKDROP_PX, "width_px": _BACKDROP_PX}
        return cls(
            photos,
            spikes,
            cutouts=many(min(3 * len(whole), _MAX_CUTOUTS), lambda rng: _cut_out(rng, pick(rng, whole))),
            drawn=many(variety.drawn_spikes, _draw),
            cards=many(variety.backdrops, lambda rng: draw_card(rng, **side)),
            grounds=many(1 + variety.backdrops // 4, lambda rng: draw_ground(rng, **side)),
            props=many(variety.backdrops, lambda rng: draw_prop(rng, size_px=_SPIKE_PX)),
        )


def pick(rng: Rng, items: Sequence[_T]) -> _T:
    return items[int(rng.integers(len(items)))]


def _spikes_in(photo: LabelledPhoto) -> list[LabelledSpike]:
    return [
        LabelledSpike(
            photo,
            int(photo.instances[rows, columns][mask][0]),
            Axis.of(mask, shifting(columns.start, rows.start)),
        )
        for (rows, columns), mask in regions(photo.instances)
    ]


def _draw(rng: Rng) -> LooseSpike:
    share = rng.choice([0, 1, rng.uniform(0.02, 0.25), rng.uniform(0.2, 0.95)], p=[0.3, 0.12, 0.28, 0.3])
    return LooseSpike.of(draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share))


def _cut_out(rng: Rng, spike: LabelledSpike) -> LooseSpike:
    """Lift a real spike off its photo, slim and bend it, and give it drawn awns and a stem."""
    shape = (_SPIKE_PX + 64, _SPIKE_PX)
    slimming = np.diag([rng.uniform(0.55, 1), 1, 1])
    matrix = (
        shifting(shape[1] / 2, 0) @ slimming @ shifting(-shape[1] / 2, 0) @ spike.axis.view(*shape, stretch=1)
    )
    rgb = warp_photo(spike.photo.rgb, matrix, blank(*shape))
    classes = warp_labels(spike.photo.classes * (spike.photo.instances == spike.number), matrix, shape)
    if rng.random() < 0.4:
        rgb, classes = _bent(rgb, classes, sag_px=rng.normal(0, 0.08) * _SPIKE_PX)
    # The outermost pixels hold some of the old background.
    alpha = cv2.GaussianBlur(
        cv2.erode(255 * (classes > 0).astype(np.uint8), np.ones((3, 3), np.uint8)), (0, 0), 0.7
    )
    x, y, width, height = cv2.boundingRect(classes)
    rgba = cv2.cvtColor(np.dstack([rgb, alpha]), cv2.COLOR_RGBA2mRGBA)
    window = slice(y, y + height), slice(x, x + width)
    return LooseSpike.of(dress(rng, Sprite(rgba[window], classes[window])))


def _bent(rgb: Rgb, classes: Mask, *, sag_px: float) -> tuple[Rgb, Mask]:
    xs, ys = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in classes.shape[::-1]))
    xs += np.float32(sag_px) * ((2 * ys / len(ys) - 1) ** 2 - 0.5)
    return cv2.remap(rgb, xs, ys, cv2.INTER_LINEAR), cv2.remap(classes, xs, ys, cv2.INTER_NEAREST)
