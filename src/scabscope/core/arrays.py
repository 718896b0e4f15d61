"""Names for the arrays that pass between layers. Images are height x width (x channel)."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs promise no element type, so the names document it and do not enforce it.
Rgb: TypeAlias = NDArray[Any]  # uint8 sRGB
Mask: TypeAlias = NDArray[Any]  # bool, or one integer a pixel
Floats: TypeAlias = NDArray[Any]
Rng: TypeAlias = np.random.Generator


def mean_or_none(values: Floats | list[float] | list[bool], *, scale: float = 1) -> float | None:
    """The mean of what could be measured; None where nothing could."""
    known = np.asarray(values, float)
    known = known[~np.isnan(known)]
    return float(scale * known.mean()) if known.size else None
