"""The pictures of one field on one day, laid together in metres."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
import shapely

from scabscope.core.arrays import Floats, Mask
from scabscope.geo.ground import Ground
from scabscope.geo.overlap import shares_of
from scabscope.heads.result import FrameResult
from scabscope.io.crs import DEGREES, crs_named, reprojected

# Pictures in the same or a neighbouring square of this many degrees, about 500 m, are of one site.
_SITE_DEG = 0.005
_HEAD_RECORD = np.dtype([(name, float) for name in ("east", "north", "call", "lesion_pct")])


class Utm:
    """The UTM zone of a place."""

    def __init__(self, longitude: float, latitude: float) -> None:
        self.epsg = (32601 if latitude >= 0 else 32701) + int((longitude + 180) // 6) % 60
        self._crs = crs_named(f"EPSG:{self.epsg}")

    def metres(self, degrees: Floats) -> Floats:
        return reprojected(degrees, DEGREES, self._crs)

    def degrees(self, metres: Floats) -> Floats:
        return reprojected(metres, self._crs, DEGREES)


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """A frame or mosaic: the `share` of its `footprint` that is counted from it, and its heads there."""

    result: FrameResult
    ground: Ground
    footprint: Any
    share: Any
    heads_xy: Floats
    counted: Mask

    @property
    def counted_heads(self) -> Floats:
        """A record for each. Its `call` is 1 for scabbed or 0 for healthy, and NaN is not known."""
        columns = np.column_stack([self.heads_xy, self.result.scab_calls, self.result.lesion_pct])
        records: Floats = columns[self.counted].ravel().view(_HEAD_RECORD)
        return records


@dataclass(frozen=True, slots=True, eq=False)
class Survey:
    date: datetime.date | None
    utm: Utm
    pieces: list[Piece]

    @property
    def heads(self) -> Floats:
        return np.concatenate([piece.counted_heads for piece in self.pieces])

    @property
    def area_m2(self) -> float:
        return float(sum(piece.share.area for piece in self.pieces))

    @property
    def bounds(self) -> Floats:
        outlines = [ring for piece in self.pieces for ring in piece.ground.rings or [piece.ground.corners]]
        bounds: Floats = shapely.bounds(shapely.multipoints(self.utm.metres(np.concatenate(outlines))))
        return bounds


def surveys_of(results: Sequence[FrameResult]) -> list[Survey]:
    """Pictures without a date join their site's one dated flight, where it has just one."""
    placed = [(result, result.ground) for result in results if result.ground]
    sites = _sites(
        [tuple((ground.corners.mean(axis=0) // _SITE_DEG).astype(int).tolist()) for _, ground in placed]
    )
    dates = defaultdict[int, set[datetime.date]](set)
    for site, (_, ground) in zip(sites, placed, strict=True):
        dates[site].update(filter(None, [ground.date]))
    groups = defaultdict[tuple[int, datetime.date | None], list[tuple[FrameResult, Ground]]](list)
    for site, pair in zip(sites, placed, strict=True):
        groups[site, pair[1].date or (min(dates[site]) if len(dates[site]) == 1 else None)].append(pair)
    return [_survey(date, members) for (_, date), members in groups.items()]


def _sites(squares: list[tuple[int, ...]]) -> list[int]:
    site_of = dict[tuple[int, ...], int]()
    known = set(squares)
    for number, square in enumerate(squares):
        reached = [square]
        while reached:
            if (here := reached.pop()) in known and here not in site_of:
                site_of[here] = number
                reached += [(here[0] + east, here[1] + north) for east in (-1, 0, 1) for north in (-1, 0, 1)]
    return [site_of[square] for square in squares]


def _survey(date: datetime.date | None, members: list[tuple[FrameResult, Ground]]) -> Survey:
    utm = Utm(*members[0][1].corners[0])
    footprints = [outline_of([utm.metres(ring) for ring in ground.rings]) for _, ground in members]
    usable = [
        index for index, (result, _) in enumerate(members) if result.is_counted and footprints[index].area
    ]
    shares = dict.fromkeys(range(len(members)), shapely.Polygon())
    if usable:
        mosaics = [members[index][1].is_mosaic for index in usable]
        shares |= zip(usable, shares_of([footprints[index] for index in usable], mosaics), strict=True)
    pieces = []
    for index, (result, ground) in enumerate(members):
        heads_xy = utm.metres(ground.heads)
        share = shares[index]
        is_whole = share.area > 0.9999 * footprints[index].area
        counted = np.ones(len(heads_xy), bool) if is_whole else shapely.contains_xy(share, *heads_xy.T)
        pieces.append(Piece(result, ground, footprints[index], share, heads_xy, counted))
    return Survey(date, utm, pieces)


def outline_of(rings: Sequence[Floats]) -> Any:
    """What lies within an odd number of the rings."""
    polygons = (
        shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False) for ring in rings
    )
    return reduce(shapely.symmetric_difference, polygons, shapely.Polygon())
