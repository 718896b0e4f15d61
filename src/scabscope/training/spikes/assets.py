"""The material that training samples are composed from, made once a run."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Self, TypeVar

import cv2
import numpy as np

from scabscope.core.arrays import Rgb, Rng
from scabscope.core.batch import usable_cores
from scabscope.core.labels import HEALTHY, LabelledPhoto
from scabscope.synthetic.backdrops import draw_card, draw_clutter, draw_ground
from scabscope.synthetic.props import draw_prop
from scabscope.synthetic.scene import Sprite
from scabscope.synthetic.spike import draw_spike
from scabscope.training.cutouts import LabelledSpike, LooseSpike, cut_out, pick, spikes_in, whole_spikes
from scabscope.training.others import SMUT, OtherPhotos
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.smut import smutted

_T = TypeVar("_T")
_SPIKE_PX = 320
_BACKDROP_PX = 512
_MAX_CUTOUTS = 1400
# The mean colour of healthy tissue in the photos that the shipped model learned from.
_USUAL_GREEN = np.array([142, 142, 87])


@dataclass(frozen=True, slots=True)
class AssetPool:
    photos: Sequence[LabelledPhoto]
    spikes: Sequence[LabelledSpike]
    # The spikes of the other photos. A kind is listed as often as it should be drawn.
    other_kinds: Sequence[Sequence[LabelledSpike]] = ()
    spikeless: Sequence[Rgb] = ()
    # What the starting model took for a spike, where there is none.
    decoys: Sequence[LabelledSpike] = ()
    canopies: Sequence[Rgb] = ()
    cutouts: Sequence[LooseSpike] = ()
    drawn: Sequence[LooseSpike] = ()
    cards: Sequence[Rgb] = ()
    grounds: Sequence[Rgb] = ()
    clutter: Sequence[Rgb] = ()
    props: Sequence[Sprite] = ()

    @classmethod
    def of(
        cls,
        photos: Sequence[LabelledPhoto],
        recipe: SpikeRecipe,
        others: OtherPhotos = OtherPhotos(),  # noqa: B008
        canopies: Sequence[Rgb] = (),
        spikelets: Mapping[tuple[str, int], int] = {},
    ) -> Self:
        """`spikelets` are counts, by a photo's name and a spike's number."""
        variety = recipe.variety
        photos = [*photos, *_neutral(photos)] if variety.neutral_copies else photos
        spikes = [
            replace(spike, spikelets=spikelets.get((spike.photo.name, spike.number), 0))
            for spike in spikes_in(photos)
        ]
        healthy = spikes_in(others.healthy)
        smut = spikes_in(others.smut)
        real = cls(
            photos,
            spikes,
            other_kinds=[
                kind for kind in (healthy, healthy, healthy, smut, smut, spikes_in(others.ripe)) if kind
            ],
            spikeless=[photo.rgb for photo in others.spikeless],
            decoys=spikes_in(others.spikeless),
            canopies=canopies,
        )
        return real._with_loose_parts(recipe) if variety.composed else real

    @property
    def has_smut(self) -> bool:
        return any(SMUT in spike.photo.classes for kind in self.other_kinds for spike in kind)

    def _with_loose_parts(self, recipe: SpikeRecipe) -> Self:
        variety = recipe.variety
        whole = whole_spikes(self.spikes)
        other_kinds = [whole_spikes(kind) for kind in self.other_kinds]
        seeds = np.random.SeedSequence(recipe.seed)

        def many(count: int, make: Callable[[Rng], _T]) -> list[_T]:
            with ThreadPoolExecutor(min(usable_cores(), 4)) as pool:
                return list(pool.map(make, map(np.random.default_rng, seeds.spawn(count))))

        def cutout(rng: Rng) -> LooseSpike:
            is_other = other_kinds and rng.random() < variety.others
            return cut_out(rng, pick(rng, pick(rng, other_kinds) if is_other else whole), length_px=_SPIKE_PX)

        def painted_smut(rng: Rng) -> LooseSpike:
            return smutted(rng, cut_out(rng, pick(rng, whole), length_px=_SPIKE_PX))

        count = min((6 if other_kinds else 3) * len(whole), _MAX_CUTOUTS)
        side = {"height_px": _BACKDROP_PX, "width_px": _BACKDROP_PX}
        return replace(
            self,
            cutouts=many(count, cutout) + many(count // 3 if self.has_smut else 0, painted_smut),
            drawn=many(variety.drawn_spikes, _draw),
            cards=many(variety.backdrops, lambda rng: draw_card(rng, **side)),
            grounds=many(1 + variety.backdrops // 4, lambda rng: draw_ground(rng, **side)),
            clutter=many(1 + variety.backdrops // 3, lambda rng: draw_clutter(rng, **side)),
            props=many(variety.backdrops, lambda rng: draw_prop(rng, size_px=_SPIKE_PX)),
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
    spikelets = int(rng.integers(12, 26))
    return LooseSpike.of(
        draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share, spikelets=spikelets), spikelets
    )
