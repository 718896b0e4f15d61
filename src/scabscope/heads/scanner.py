"""From one frame to its heads, and which of them are scabbed."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.batch import Mapper
from scabscope.core.boxes import Heads, median_size_px
from scabscope.core.errors import InputError, PhotoError
from scabscope.core.results import Flag
from scabscope.heads.canopy import Surroundings, around
from scabscope.heads.detection import TiledDetector
from scabscope.heads.result import FrameResult
from scabscope.heads.row_guard import is_close_up
from scabscope.heads.scale import HEAD_MM, find_head_px, zoom_for
from scabscope.heads.second_look import second_look
from scabscope.imaging.colour import is_grey
from scabscope.imaging.nms import demote_nested, fuse_boxes
from scabscope.io.flight import ground_sample_mm
from scabscope.io.images import Photo
from scabscope.models.loaded import HeadModel

MIN_HEAD_PX = 14
# A frame that is small, or must shrink this much, is quick to scan. So several zooms of it vote.
_SPARE_ZOOM = 0.6
_VOTING_ZOOMS = (0.7, 1, 1.3)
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
        rgb = photo.pixels()
        settings = self.model.settings
        result = FrameResult(name, all_heads=settings.classes != ("scab",), size_wh=photo.size_wh)
        tagged_mm = ground_sample_mm(photo.tags, photo.size_wh)
        head_px = self._head_px(rgb, tagged_mm)
        if head_px is not None and head_px < MIN_HEAD_PX:
            return replace(result, flags=(Flag.TOO_COARSE,)), rgb
        is_small = rgb.shape[0] * rgb.shape[1] <= settings.small_frame_px
        heads = self._heads(rgb, head_px, is_small=is_small) if head_px else Heads.joined()
        if not (self.gsd_mm or tagged_mm) and is_close_up(heads, rgb.shape, settings):
            return replace(result, flags=(Flag.CLOSE_UP,)), rgb
        return self._judged(result, heads, rgb, head_px or 0), rgb

    def at_size(self, blank: FrameResult, rgb: Rgb, head_px: float) -> FrameResult:
        """Fill in a result from a picture whose heads have this size."""
        return self._judged(blank, self._heads(rgb, head_px), rgb, head_px)

    def scabbed(self, heads: Heads) -> Mask:
        settings = self.model.settings
        return heads.scab_score >= (0 if settings.classes == ("scab",) else settings.scab_threshold)

    @property
    def _lowest_score(self) -> float:
        return self.min_score or self.model.settings.min_score

    def _heads(self, rgb: Rgb, head_px: float, *, is_small: bool = False) -> Heads:
        min_score = self._lowest_score
        zoom = zoom_for(head_px, self.model.settings.head_px)
        if is_small or zoom <= _SPARE_ZOOM:
            detectors = (TiledDetector(rgb, zoom * step, self.model, self.mapper) for step in _VOTING_ZOOMS)
            heads = fuse_boxes([detector.heads(min_score / 3) for detector in detectors])
        else:
            heads = TiledDetector(rgb, zoom, self.model, self.mapper).heads(min_score)
        heads = demote_nested(heads[heads.score >= min_score])
        return heads[heads.score >= min_score]

    def _head_px(self, rgb: Rgb, tagged_mm: float | None) -> float | None:
        if self.gsd_mm:
            return HEAD_MM / self.gsd_mm
        guess_px = HEAD_MM / tagged_mm if tagged_mm else None
        if guess_px and guess_px < MIN_HEAD_PX / _TAG_DOUBT:
            return guess_px
        at_zoom = partial(TiledDetector, rgb, model=self.model, mapper=self.mapper)
        first_px = guess_px if guess_px and guess_px >= MIN_HEAD_PX else None
        return find_head_px(at_zoom, self.model.settings, first_px) or guess_px

    def _judged(self, result: FrameResult, heads: Heads, rgb: Rgb, head_px: float) -> FrameResult:
        settings = self.model.settings
        flags: tuple[Flag, ...] = ()
        if settings.classes == ("scab",):
            heads = replace(heads, scab_score=heads.score)
        if len(heads) and settings.classes != ("head",):
            if is_grey(around(rgb, heads.xyxy[:: len(heads) // 400 + 1])):
                raise PhotoError("The frame has no colour, so bleached heads cannot be told from green ones.")
            surroundings = Surroundings.of(rgb, heads.xyxy, heads.score >= settings.min_score)
            is_ripe = surroundings.is_ripe()
            flags = (Flag.TOO_RIPE,) if is_ripe.any() else ()
            heads = replace(heads, scab_score=np.where(is_ripe, np.nan, heads.scab_score))
            heads = self._measured(heads, surroundings, head_px)
        is_judged = settings.classes != ("head",) and not (flags and np.isnan(heads.scab_score).all())
        return replace(
            result,
            boxes=heads,
            is_scabbed=self.scabbed(heads) if is_judged else None,
            head_px=median_size_px(heads.xyxy) if len(heads) else None,
            flags=flags,
        )

    def _measured(self, heads: Heads, surroundings: Surroundings, head_px: float) -> Heads:
        settings = self.model.settings
        if settings.classes == ("scab",):
            return heads
        if settings.second_look and self.model.lesions:
            heads = second_look(heads, surroundings, self.model.lesions, settings.second_look, self.mapper)
            heads = heads[heads.score >= self._lowest_score]
            if head_px < settings.second_look.min_severity_px:
                heads = replace(heads, lesion_pct=np.full_like(heads.score, np.nan))
        conviction = np.minimum(heads.score / settings.convincing_score, 1)
        return replace(heads, scab_score=heads.scab_score * conviction)
