"""Find photos that show the same thing: copies, bursts, and overlapping frames or tiles."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.imaging.warp import resized

FEATURE_IMAGE_PX = 512
_FEATURES = 600
_MAX_DIFFERING_BITS = 40
_MIN_AGREEING = 6
_LSH = {"algorithm": 6, "table_number": 6, "multi_probe_level": 0}


@dataclass(frozen=True, slots=True)
class Features:
    """ORB features: where each is, and its 256 bits."""

    points_xy: Floats
    bits: Mask

    @classmethod
    def of(cls, rgb: Rgb) -> Self:
        zoom = min(FEATURE_IMAGE_PX / max(rgb.shape), 1)
        small = resized(rgb, *(max(round(side * zoom), 8) for side in rgb.shape[1::-1]))
        # A narrow margin, since overlapping tiles share only a strip along their edges.
        orb = cv2.ORB.create(_FEATURES, nlevels=4, edgeThreshold=16, fastThreshold=8)
        points, bits = orb.detectAndCompute(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), None)
        points_xy = np.reshape([point.pt for point in points], (-1, 2))
        return cls(points_xy, np.reshape(bits if points else [], (-1, 32)))


def near_duplicate_pairs(photos: Sequence[Features]) -> list[tuple[int, int]]:
    """Photos in which several features match, and lie as one shift, turn and zoom would put them."""
    owners = np.repeat(np.arange(len(photos)), [len(photo.bits) for photo in photos])
    if len(set(owners)) < 2:
        return []
    points = np.concatenate([photo.points_xy for photo in photos]).astype(np.float32)
    bits = np.concatenate([photo.bits for photo in photos]).astype(np.uint8)
    # Longer keys for more photos, so that the buckets of the hash tables stay small.
    hashing = _LSH | {"key_size": int(np.clip(22 + 2 * np.log2(len(photos) / 200), 22, 31))}
    cv2.setRNGSeed(0)
    nearest, distances = cv2.flann.Index(bits, hashing).knnSearch(bits, 5, params={})  # type: ignore[arg-type]
    first, rank = np.nonzero((nearest >= 0) & (distances <= _MAX_DIFFERING_BITS))
    pairs = np.sort(np.column_stack([first, nearest[first, rank]]).astype(int), axis=1)
    matches = defaultdict[tuple[int, int], set[tuple[int, int]]](set)
    for a, b in pairs[owners[pairs[:, 0]] != owners[pairs[:, 1]]].tolist():
        matches[int(owners[a]), int(owners[b])].add((a, b))
    likely = {pair: sorted(matched) for pair, matched in matches.items() if len(matched) >= _MIN_AGREEING}
    return [pair for pair, matched in likely.items() if _agree(*points[np.transpose(matched)])]


def _agree(a_xy: Floats, b_xy: Floats) -> bool:
    matrix, inliers = cv2.estimateAffinePartial2D(a_xy, b_xy, ransacReprojThreshold=5)
    if matrix is None:
        return False
    # One corner gives a feature at each scale, so places are counted and not features.
    places = (len(np.unique(xy[inliers.ravel() > 0] // 12, axis=0)) for xy in (a_xy, b_xy))
    return min(places) >= _MIN_AGREEING
