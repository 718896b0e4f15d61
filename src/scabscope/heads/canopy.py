"""What the canopy round each head says: whether it is ripe, and what colour a healthy head has there."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import centres, median_size_px
from scabscope.imaging.colour import greenness

# About a third of a metre of row.
_NEIGHBOURS = 48
_MIN_GREEN_SHARE = 0.12
SUSPECT_SCORE = 0.1
# Where nine heads in ten are suspect, the least suspect stand for the healthy ones.
HEALTHIEST_SHARE = 0.1
_EXACT_SEARCH = {"algorithm": 4}


@dataclass(frozen=True, slots=True, eq=False)
class Surroundings:
    """For each head, its nearest heads among those that the detector is sure of."""

    rgb: Rgb
    sure_xyxy: Floats
    colours: Floats
    is_sure: Mask
    neighbours: Mask

    @classmethod
    def of(cls, rgb: Rgb, xyxy: Floats, is_sure: Mask) -> Self:
        is_sure = is_sure if is_sure.any() else ~is_sure
        points = centres(xyxy).astype(np.float32)
        index = cv2.flann.Index(points[is_sure], _EXACT_SEARCH)  # type: ignore[arg-type]
        count = min(_NEIGHBOURS, int(is_sure.sum()))
        neighbours, _ = index.knnSearch(points, count, params={})
        return cls(rgb, xyxy[is_sure], head_colours(rgb, xyxy[is_sure]), is_sure, neighbours)

    def is_ripe(self) -> Mask:
        """The heads that stand in any patch of canopy that has hardly any green on and around its heads.

        Leaves stay green under scabbed heads and turn with ripe ones. Soil and weeds far from any head say
        nothing about the crop. All heads of a ripe patch count, so that a ripe plot is ripe up to its edge.
        """
        green_share = greenness(around(self.rgb, self.sure_xyxy)).mean(axis=1)
        # Green heads are unripe whatever stands behind them: soil, dry leaves or the sky.
        green_share[greenness(self.colours)] = 1
        ripe: Mask = green_share[self.neighbours].mean(axis=1) < _MIN_GREEN_SHARE
        in_ripe_patch = np.zeros(len(green_share), bool)
        in_ripe_patch[self.neighbours[ripe & self.is_sure]] = True
        ripe |= in_ripe_patch[self.neighbours[:, 0]]
        return ripe

    def healthy_colours(self, chosen: Mask, scab_score: Floats) -> Rgb:
        """For each chosen head, the mean colour of the heads near it that the detector does not suspect."""
        neighbours = self.neighbours[chosen]
        suspicion = np.nan_to_num(scab_score[self.is_sure], nan=1)[neighbours]
        limit = np.maximum(np.quantile(suspicion, HEALTHIEST_SHARE, axis=1, keepdims=True), SUSPECT_SCORE)
        is_healthy = (suspicion <= limit)[..., None]
        mean: Rgb = self.colours[neighbours].mean(axis=1, where=is_healthy).round().astype(np.uint8)
        return mean


def head_colours(rgb: Rgb, xyxy: Floats) -> Floats:
    """The colour of the middle of each box. Heads stand in more light than what shows between them."""
    pixels = _sampled(rgb, centres(xyxy), 0.15 * (xyxy[:, 2:] - xyxy[:, :2]), 4).astype(np.float32)
    weights = pixels[..., 1:2] ** 2 + 1
    colours: Floats = (pixels * weights).sum(axis=1) / weights.sum(axis=1)
    return colours


def around(rgb: Rgb, xyxy: Floats) -> Rgb:
    """A row of pixels for each head, from a grid on and around it."""
    return _sampled(rgb, centres(xyxy), np.full((len(xyxy), 2), median_size_px(xyxy)), 6)


def _sampled(rgb: Rgb, centres_xy: Floats, reach_xy: Floats, across: int) -> Rgb:
    points = centres_xy[..., None] + reach_xy[..., None] * np.linspace(-1, 1, across)
    xs = points[:, 0].clip(0, rgb.shape[1] - 1).astype(np.intp)
    ys = points[:, 1].clip(0, rgb.shape[0] - 1).astype(np.intp)
    pixels: Rgb = rgb[ys[:, :, None], xs[:, None, :]].reshape(len(points), -1, 3)
    return pixels
