"""Where a frame or mosaic lies. Points are rows of longitude and latitude, in WGS 84."""

import datetime
from dataclasses import dataclass

from scabscope.core.arrays import Floats


@dataclass(frozen=True, slots=True, eq=False)
class Ground:
    """`rings` outline what is seen; a ring inside another is a hole.

    `corners` run clockwise from the top left. `error_m` is how far off a position may well be.
    `preview` is a small JPEG of the picture.
    """

    rings: tuple[Floats, ...]
    corners: Floats
    heads: Floats
    area_m2: float
    gsd_mm: float
    error_m: float
    date: datetime.date | None
    preview: bytes
    is_mosaic: bool = False
