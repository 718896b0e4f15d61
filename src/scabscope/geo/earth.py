"""Metres east and north of a place, and back. Good to a millimetre over a frame."""

import numpy as np
from numpy.typing import ArrayLike

from scabscope.core.arrays import Floats

# The ellipsoid of WGS 84.
_EQUATOR_RADIUS_M = 6_378_137
_ECCENTRICITY_SQUARED = 0.00669437999014


def in_metres(points: Floats, origin: ArrayLike) -> Floats:
    offsets: Floats = np.subtract(points, origin) * _metres_per_degree(origin)
    return offsets


def in_degrees(east_north_m: Floats, origin: ArrayLike) -> Floats:
    points: Floats = np.add(origin, east_north_m / _metres_per_degree(origin))
    return points


def enclosed_m2(ring: Floats) -> float:
    east, north = in_metres(ring, ring[0]).T
    return float(abs(east @ np.roll(north, 1) - north @ np.roll(east, 1)) / 2)


def _metres_per_degree(origin: ArrayLike) -> Floats:
    """East and north, from the ellipsoid's two radii of curvature."""
    latitude = np.radians(np.asarray(origin)[1])
    squeeze = 1 - _ECCENTRICITY_SQUARED * np.sin(latitude) ** 2
    radii = np.array([np.cos(latitude), (1 - _ECCENTRICITY_SQUARED) / squeeze]) / np.sqrt(squeeze)
    metres: Floats = np.radians(_EQUATOR_RADIUS_M * radii)
    return metres
