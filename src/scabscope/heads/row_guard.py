"""Tell a photo of a whole row from a close-up. Each command would misjudge the other's."""

from collections.abc import Callable

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.boxes import Heads
from scabscope.core.errors import PhotoError
from scabscope.heads.detection import TiledDetector
from scabscope.models.bundle import HeadSettings
from scabscope.models.loaded import HeadModel

# A spike this long, as a share of the photo's long side, is the subject of a close-up.
_SUBJECT_LENGTH = 0.3
_ROW_HEAD_LENGTH = 0.17
_LOOKS_PX = (512, 1024)
# From this many on, a photo is for `scan`, and below it may be for `grade`. So none is refused by both.
_MANY_HEADS = 12
_FEWEST_PLAIN = 4


def is_close_up(heads: Heads, shape: tuple[int, ...], settings: HeadSettings) -> bool:
    """A few spikes that fill the photo, or a few doubtful boxes, are no sample of a plot."""
    heads = heads[heads.score >= settings.min_score]
    if not 0 < len(heads) < _MANY_HEADS:
        return False
    # The more heads there are, the more of the long side each must fill.
    fill_photo = _length_px(heads) > (0.12 + 0.015 * len(heads)) * max(shape)
    return fill_photo or _plain_count(heads, settings) < _FEWEST_PLAIN


def refuse_row(rgb: Rgb, lengths_px: list[float], head_model: Callable[[], HeadModel]) -> None:
    """Raises where the head detector is sure of many heads, and of far more than the graded spikes."""
    long_side_px = max(rgb.shape)
    if lengths_px and np.median(lengths_px) > _SUBJECT_LENGTH * long_side_px:
        return
    model = head_model()
    zooms = [look_px / long_side_px for look_px in _LOOKS_PX]
    if lengths_px:
        # The spikes that were found give the scale, so one small look will do.
        zooms = [min(2 * model.settings.head_px / float(np.median(lengths_px)), zooms[-1])]
    for zoom in zooms:
        detector = TiledDetector(rgb, zoom, model, map)
        heads = detector.heads(model.settings.min_score)
        if _plain_count(heads, model.settings) < _MANY_HEADS / 2:
            continue
        are_many = len(heads) >= max(_MANY_HEADS, 1.5 * len(lengths_px))
        if are_many and _length_px(heads) < _ROW_HEAD_LENGTH * long_side_px:
            raise PhotoError(
                "This shows a row or a canopy, not a close-up. Measure it with `scabscope scan`."
            )


def _plain_count(heads: Heads, settings: HeadSettings) -> int:
    return int(np.count_nonzero(heads.score >= 0.75 * settings.sure_score))


def _length_px(heads: Heads) -> float:
    return float(np.median((heads.xyxy[:, 2:] - heads.xyxy[:, :2]).max(axis=1)))
