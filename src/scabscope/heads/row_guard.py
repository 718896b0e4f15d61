"""Tell a photo of a whole row from a close-up. `grade` would measure only a few of its heads."""

from collections.abc import Callable

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.errors import PhotoError
from scabscope.heads.detection import TiledDetector
from scabscope.models.loaded import HeadModel

# A spike this long, as a share of the photo's long side, is the subject of a close-up.
_SUBJECT_LENGTH = 0.3
_LOOKS_PX = (512, 1024)
_MANY_HEADS = 12


def refuse_row(rgb: Rgb, lengths_px: list[float], head_model: Callable[[], HeadModel]) -> None:
    """Raises where the head detector is sure of many heads, and of far more than the graded spikes."""
    long_side_px = max(rgb.shape)
    if lengths_px and np.median(lengths_px) > _SUBJECT_LENGTH * long_side_px:
        return
    model = head_model()
    for look_px in _LOOKS_PX:
        detector = TiledDetector(rgb, look_px / long_side_px, model, map)
        heads = detector.heads(0.75 * model.settings.sure_score)
        if len(heads) >= max(_MANY_HEADS, 1.5 * len(lengths_px)):
            raise PhotoError(
                "This shows a row or a canopy, not a close-up. Measure it with `scabscope scan`."
            )
