"""Run the detector on windows of a frame, enlarged or shrunk to the scale that it knows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.batch import Mapper
from scabscope.core.boxes import Heads, areas
from scabscope.imaging.colour import cubic_contrast
from scabscope.imaging.nms import merge, nms
from scabscope.imaging.tiling import Tiling
from scabscope.imaging.warp import PADDING, resized
from scabscope.models.loaded import HeadModel

Box: TypeAlias = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class TiledDetector:
    """A frame as the detector sees it at `zoom`. Windows and boxes are in zoomed pixels."""

    rgb: Rgb
    zoom: float
    model: HeadModel
    mapper: Mapper

    @property
    def size_wh(self) -> tuple[int, int]:
        height, width = (max(round(side * self.zoom), 1) for side in self.rgb.shape[:2])
        return width, height

    def look(self, windows: Sequence[Box], min_score: float) -> list[Heads]:
        return list(self.mapper(lambda window: self._detect(window, min_score), windows))

    def heads(self, min_score: float) -> Heads:
        """Every head of the frame once, in the frame's own pixels."""
        settings = self.model.settings
        tiling = Tiling(settings.window_px, settings.overlap_px)
        # The contrast step depends on what a tile holds, so its tiles must be those of training.
        windows = (tiling.tiles_xyxy if settings.contrast == "cubic" else tiling.even_tiles_xyxy)(
            *self.size_wh
        )
        merged = merge(self.look(windows, min_score), windows)
        return merged.at(np.minimum(merged.xyxy / self.zoom, self.rgb.shape[1::-1] * 2, dtype=np.float32))

    def _detect(self, window: Box, min_score: float) -> Heads:
        left, top, right, bottom = window
        width = right - left
        height = bottom - top
        x1, y1, x2, y2 = (int(side / self.zoom + 0.5) for side in window)
        picture = self.rgb[y1 : max(y2, y1 + 1), x1 : max(x2, x1 + 1)]
        if (picture[::8, ::8] == picture[0, 0]).all():  # the empty border of a mosaic
            return Heads.joined()
        picture = resized(picture, width, height)
        if self.model.settings.contrast == "cubic":
            picture = cubic_contrast(picture)
        picture = cv2.copyMakeBorder(
            picture, 0, -height % 32, 0, -width % 32, cv2.BORDER_CONSTANT, value=PADDING
        )
        rows = self.model.detector(picture)
        rows = rows[rows[:, 4] >= min_score]
        xyxy = np.clip(
            rows[:, :4] + np.array([left, top] * 2, np.float32),
            [left, top] * 2,
            [right, bottom] * 2,
            dtype=np.float32,
        )
        scab_score = rows[:, 5] if rows.shape[1] > 5 else np.full(len(rows), np.nan, np.float32)
        return nms(Heads(xyxy, rows[:, 4], scab_score)[areas(xyxy) > 4])
