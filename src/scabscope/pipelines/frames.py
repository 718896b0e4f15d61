"""From one frame to its heads, and which of them are scabbed."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.boxes import Heads, centres, median_size_px
from scabscope.core.errors import InputError, PhotoError
from scabscope.core.frames import FrameFlag, FrameResult
from scabscope.formats.flight import ground_sample_mm
from scabscope.formats.images import Photo
from scabscope.imaging.colour import greenness, is_grey
from scabscope.imaging.merging import agreed
from scabscope.pipelines.scale import HEAD_MM, find_head_px, is_familiar
from scabscope.pipelines.windows import Mapper, Zoomed
from scabscope.runtime.bundle import SURE_SCORE
from scabscope.runtime.model import HeadModel

MIN_HEAD_PX = 14
# A frame that must shrink this much is quick to scan, so it is scanned at several zooms and they vote.
_SPARE_ZOOM, _STEPS = 0.6, (0.75, 0.87, 1, 1.15)
_MIN_GREEN_SHARE = 0.12
# Barometric height can be several times too large near the ground, so tags that say "too coarse" are
# believed outright only beyond this factor. Short of it, the heads themselves decide.
_TAG_DOUBT = 4


@dataclass(frozen=True, slots=True)
class Scanner:
    """A model with the user's choices. `gsd_mm` replaces the search for the scale."""

    model: HeadModel
    gsd_mm: float | None = None
    min_score: float | None = None
    mapper: Mapper = map

    def __post_init__(self) -> None:
        if self.min_score is not None and not 0.01 <= self.min_score <= 1:
            raise InputError(f"The lowest score must be from 0.01 to 1, not {self.min_score}.")
        if self.gsd_mm is not None and not 0.01 <= self.gsd_mm < np.inf:
            raise InputError(
                f"The ground sample distance must be at least 0.01 mm a pixel, not {self.gsd_mm}."
            )

    def scan(self, name: str, photo: Photo) -> tuple[FrameResult, Rgb]:
        """The result, and the frame's pixels."""
        rgb, settings = photo.pixels(), self.model.settings
        result = FrameResult(name, all_heads=settings.classes != ("scab",), size_wh=photo.size_wh)
        head_px = self._head_px(photo, rgb)
        if head_px is not None and head_px < MIN_HEAD_PX:
            return replace(result, flags=(FrameFlag.TOO_COARSE,)), rgb
        return self.at_size(result, rgb, head_px), rgb

    def at_size(self, blank: FrameResult, rgb: Rgb, head_px: float | None) -> FrameResult:
        """Fill in a result from a picture whose heads have this size, or that has none."""
        return self._judged(blank, self._heads(rgb, head_px) if head_px else Heads.joined(), rgb)

    def search(self, rgb: Rgb, guess_px: float | None) -> float | None:
        at_zoom = partial(Zoomed, rgb, model=self.model, mapper=self.mapper)
        return find_head_px(at_zoom, self.model.settings.head_px, guess_px)

    def scabbed(self, heads: Heads) -> Mask:
        settings = self.model.settings
        return heads.scab_score >= (0 if settings.classes == ("scab",) else settings.min_scab_score)

    def _heads(self, rgb: Rgb, head_px: float) -> Heads:
        known_px, min_score = self.model.settings.head_px, self.min_score or self.model.settings.min_score
        zoom = 1 if is_familiar(head_px, known_px) else known_px / head_px
        if zoom > _SPARE_ZOOM:
            return Zoomed(rgb, zoom, self.model, self.mapper).heads(min_score)
        heads = agreed(
            [Zoomed(rgb, zoom * step, self.model, self.mapper).heads(min_score / 3) for step in _STEPS]
        )
        return heads[heads.score >= min_score]

    def _head_px(self, photo: Photo, rgb: Rgb) -> float | None:
        if self.gsd_mm:
            return HEAD_MM / self.gsd_mm
        tagged_mm = ground_sample_mm(photo.tags, photo.size_wh)
        guess_px = HEAD_MM / tagged_mm if tagged_mm else None
        if guess_px and guess_px < MIN_HEAD_PX / _TAG_DOUBT:
            return guess_px
        return self.search(rgb, guess_px if guess_px and guess_px >= MIN_HEAD_PX else None) or guess_px

    def _judged(self, result: FrameResult, heads: Heads, rgb: Rgb) -> FrameResult:
        settings = self.model.settings
        if settings.classes == ("scab",):
            heads = replace(heads, scab_score=heads.score)
        else:
            # Scraps of dry leaf have the colour of scab, but make unconvincing heads.
            heads = replace(heads, scab_score=heads.scab_score * np.minimum(heads.score / SURE_SCORE, 1))
        result = replace(result, boxes=heads, head_px=median_size_px(heads.xyxy) if len(heads) else None)
        if settings.classes == ("head",):
            return result
        if len(heads) and is_grey(_around(rgb, heads)):
            raise PhotoError("The frame has no colour, so bleached heads cannot be told from green ones.")
        if len(heads) and is_ripe(rgb, heads):
            unjudged = replace(heads, scab_score=np.full_like(heads.score, np.nan))
            return replace(result, boxes=unjudged, flags=(FrameFlag.TOO_RIPE,))
        return replace(result, is_scabbed=self.scabbed(heads))


def is_ripe(rgb: Rgb, heads: Heads) -> bool:
    """Whether hardly any of the canopy on and around the heads is green.

    Leaves stay green under scabbed heads and turn with ripe ones. Soil and weeds far from any head say
    nothing about the crop.
    """
    return bool(greenness(_around(rgb, heads)).mean() < _MIN_GREEN_SHARE)


def _around(rgb: Rgb, heads: Heads) -> Rgb:
    """A row of pixels for each of a few hundred heads, from a grid on and around it."""
    sample = heads[:: len(heads) // 400 + 1]
    steps = np.linspace(-1, 1, 12) * median_size_px(sample.xyxy)
    xs, ys = (
        np.clip(centres(sample.xyxy)[:, [axis]] + steps, 0, rgb.shape[1 - axis] - 1).astype(int)
        for axis in (0, 1)
    )
    pixels: Rgb = rgb[ys[:, :, None], xs[:, None, :]].reshape(len(sample), -1, 3)
    return pixels
