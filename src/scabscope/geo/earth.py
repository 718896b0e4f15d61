"""Metres east and north of a place, and back. Good to a millimetre over a frame."""

import numpy as np
from numpy.typing import ArrayLike

from scabscope.core.arrays import Floats

_STEP_DEG = 1e-3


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
    from pyproj import Geod  # slow to load, and only frames with a position need it

    earth = Geod(ellps="WGS84")
    latitude = np.asarray(origin)[1]
    east_m = earth.line_length([0, _STEP_DEG], [latitude, latitude])
    north_m = earth.line_length([0, 0], [latitude - _STEP_DEG / 2, latitude + _STEP_DEG / 2])
    metres: Floats = np.array([east_m, north_m]) / _STEP_DEG
    return metres
