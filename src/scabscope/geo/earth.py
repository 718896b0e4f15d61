"""Metres east and north of a place, and back. Good to a millimetre over a frame."""

import numpy as np
from numpy.typing import ArrayLike

from scabscope.core.arrays import Floats

_RADIUS_M = 6_378_137.0
_ECCENTRICITY_SQUARED = 6.694379990e-3


def metres_per_degree(latitude: float) -> Floats:
    """Of longitude and of latitude, on the WGS 84 ellipsoid."""
    angle = np.radians(latitude)
    flattened = 1 - _ECCENTRICITY_SQUARED * np.sin(angle) ** 2
    radii = (
        _RADIUS_M / np.sqrt(flattened) * np.array([np.cos(angle), (1 - _ECCENTRICITY_SQUARED) / flattened])
    )
    metres: Floats = np.radians(radii)
    return metres


def in_metres(points: Floats, origin: ArrayLike) -> Floats:
    offsets: Floats = (points - np.asarray(origin)) * metres_per_degree(np.asarray(origin)[1])
    return offsets


def enclosed_m2(ring: Floats) -> float:
    east, north = in_metres(ring, ring[0]).T
    return float(abs(east @ np.roll(north, 1) - north @ np.roll(east, 1)) / 2)
