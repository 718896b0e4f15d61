"""Tell touching spikes apart by their cores: the inner parts, which never touch."""

from collections.abc import Iterator

import cv2
import numpy as np

from scabscope.core.arrays import Mask
from scabscope.imaging.warp import Window

_CORE_DEPTH = 0.4


def window_of(mask: Mask, *, margin_px: int = 0) -> Window:
    """The bounds of a mask of bytes or booleans."""
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    rows = slice(max(y - margin_px, 0), y + height + margin_px)
    columns = slice(max(x - margin_px, 0), x + width + margin_px)
    return rows, columns


def regions(instances: Mask) -> Iterator[tuple[Window, Mask]]:
    """Each numbered region, in order, as its bounding window and its mask inside that window."""
    for number in np.flatnonzero(np.bincount(instances[instances > 0])).tolist():
        mask = instances == number
        yield (window := window_of(mask)), mask[window]


def cores_of(instances: Mask) -> Mask:
    """The pixels that lie deep inside their own spike, relative to its half width."""
    cores = np.zeros(instances.shape, bool)
    for window, mask in regions(instances):
        depth = cv2.distanceTransform(np.pad(mask.astype(np.uint8), 1), cv2.DIST_L2, 3)[1:-1, 1:-1]
        cores[window] |= depth > _CORE_DEPTH * depth.max()
    return cores


def without_specks(mask: Mask, *, min_area_px: float) -> Mask:
    """Drop the connected pieces of a mask that are smaller than the given area."""
    count, pieces = cv2.connectedComponents(mask.astype(np.uint8))
    if count <= 2:
        return mask & (np.count_nonzero(mask) >= min_area_px)
    numbers = np.asarray(pieces, np.intp)
    kept: Mask = mask & (np.bincount(numbers.ravel()) >= min_area_px).take(numbers)
    return kept


def split(spikes: Mask, cores: Mask) -> Mask:
    """Number each spike pixel after its nearest core. A blob without a core is left out."""
    cores = cores & spikes
    nearest: Mask = cv2.distanceTransformWithLabels((~cores).astype(np.uint8), cv2.DIST_L2, 3)[1]
    _, blobs = cv2.connectedComponents(spikes.astype(np.uint8))
    blob_of_core = np.full(int(nearest.max()) + 1, -1)
    blob_of_core[nearest[cores]] = blobs[cores]
    return np.where(blob_of_core.take(nearest) == blobs, nearest, 0)
