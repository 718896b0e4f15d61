"""Share the ground out among overlapping pictures, so that each piece is counted from one."""

from typing import Any

import numpy as np
import shapely

# Edges snap to a tenth of a millimetre, which keeps rounding from leaving slivers.
_GRID_M = 1e-4


def shares_of(footprints: list[Any], first: list[bool]) -> list[Any]:
    """The part of each footprint that is its own. Those marked `first` take theirs whole, in order.

    The others take the ground nearest to their middle, where heads are seen most nearly from above.
    """
    footprints = list(shapely.set_precision(footprints, _GRID_M))
    shares = [shapely.Polygon()] * len(footprints)
    tree = shapely.STRtree(footprints)

    def take(index: int, wanted: Any, rivals: list[int]) -> None:
        taken = shapely.union_all([shares[rival] for rival in rivals])
        shares[index] = _areas(shares[index].union(_areas(wanted.difference(taken))))

    def neighbours(index: int) -> list[int]:
        return list(map(int, tree.query(footprints[index])))

    for index in np.flatnonzero(first).tolist():
        take(index, footprints[index], neighbours(index))
    rest = [index for index in range(len(footprints)) if not first[index]]
    middles = shapely.get_coordinates(shapely.centroid([footprints[index] for index in rest])).round(3)
    middles, owners = np.unique(middles, axis=0, return_index=True)
    if len(middles) > 1:
        extent = shapely.box(*shapely.total_bounds(footprints))
        cells = shapely.voronoi_polygons(shapely.multipoints(middles), extend_to=extent, ordered=True).geoms
        for index, cell in zip((rest[owner] for owner in owners), cells, strict=True):
            near = _areas(shapely.intersection(footprints[index], cell, grid_size=_GRID_M))
            take(index, near, [rival for rival in neighbours(index) if first[rival]])
    # Along the edge of a flight, the nearest frame does not always see a spot that another does.
    for index in rest:
        take(index, footprints[index], neighbours(index))
    return shares


def _areas(geometry: Any) -> Any:
    """Without the points and lines that touching edges leave."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return shapely.set_precision(shapely.multipolygons(parts[shapely.area(parts) > 0]), _GRID_M)
