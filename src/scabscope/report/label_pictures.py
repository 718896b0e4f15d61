"""Photos with their labels drawn on."""

from dataclasses import replace

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.boxes import Heads, median_size_px
from scabscope.core.labels import IGNORE, LabelledPhoto
from scabscope.heads.draw import boxed
from scabscope.heads.result import FrameResult
from scabscope.imaging.instances import regions
from scabscope.io.annotations.files import LabelledFile
from scabscope.spikes.draw import mark


def with_outlines(photo: LabelledPhoto) -> Rgb:
    """Ignored areas are darkened."""
    picture = np.where((photo.classes == IGNORE)[..., None], photo.rgb // 2, photo.rgb)
    for window, body in regions(photo.instances):
        mark(picture, photo.classes[window] * body, window, line_px=max(round(max(picture.shape) / 500), 1))
    return picture


def with_boxes(file: LabelledFile, rgb: Rgb) -> Rgb:
    """`rgb` is the file's photo at any size."""
    xyxy, is_scabbed = file.boxes()
    heads = Heads(xyxy * rgb.shape[1] / file.size_wh[0], *np.ones((2, len(xyxy))))
    result = FrameResult(file.name, heads, is_scabbed)
    return boxed(rgb, replace(result, head_px=median_size_px(heads.xyxy)) if len(heads) else result)
