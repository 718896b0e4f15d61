"""Count a survey's heads within each plot's boundary."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from scabscope.core.arrays import Floats
from scabscope.heads.maps.survey import Survey
from scabscope.heads.result import HeadTally

# A plot must be this many times as wide as a position's error, or too many of its heads are the neighbour's.
WIDTH_PER_ERROR = 5
_PARTLY_SEEN = 0.5
_MIN_JUDGED = 0.5


@dataclass(frozen=True, slots=True)
class Tally:
    """`rated` heads are those that could be told healthy or scabbed. What could not be counted is None."""

    area_m2: float
    seen_m2: float
    heads: int | None = None
    rated: HeadTally = HeadTally()  # noqa: RUF009
    scabbed: int | None = None
    flags: tuple[str, ...] = ()


def tallies_of(
    survey: Survey, boundaries: Mapping[str, Any]
) -> Iterator[tuple[str, Tally, dict[int, Floats]]]:
    """Each plot that the survey reaches, its tally, and the indices of its heads in each piece."""
    reach = shapely.box(
        *shapely.total_bounds([shapely.Polygon(piece.ground.corners) for piece in survey.pieces])
    )
    near = {plot: shape for plot, shape in boundaries.items() if shape.dwithin(reach, 1e-3)}
    polygons = shapely.transform(list(near.values()), survey.utm.metres)
    plot_tree = shapely.STRtree(polygons)
    pieces_of = defaultdict[int, list[int]](list)
    heads_of = defaultdict[int, dict[int, Floats]](dict)
    for number, piece in enumerate(survey.pieces):
        indices = np.flatnonzero(piece.counted)
        indices = indices[np.argsort(piece.heads_xy[indices, 0])]
        east = piece.heads_xy[indices, 0]
        for plot in plot_tree.query(piece.footprint, "intersects").tolist():
            within = indices[slice(*np.searchsorted(east, polygons[plot].bounds[::2]))]
            pieces_of[plot].append(number)
            heads_of[plot][number] = within[shapely.contains_xy(polygons[plot], *piece.heads_xy[within].T)]
    for index, (plot, polygon) in enumerate(zip(near, polygons, strict=True)):
        if polygon.area and index in pieces_of:
            trusted = {
                number: heads
                for number, heads in heads_of[index].items()
                if _is_wider(polygon, WIDTH_PER_ERROR * survey.pieces[number].ground.error_m)
            }
            yield plot, _tally(survey, polygon, pieces_of[index], trusted), trusted


def _is_wider(polygon: Any, width_m: float) -> bool:
    return not width_m or not polygon.buffer(-width_m / 2).is_empty


def _tally(survey: Survey, polygon: Any, reaching: list[int], trusted: dict[int, Floats]) -> Tally:
    pieces = [survey.pieces[number] for number in trusted or reaching]
    seen_m2 = sum(piece.share.intersection(polygon).area for piece in pieces)
    if not (trusted and seen_m2):
        pictured_m2 = shapely.union_all([piece.footprint for piece in pieces]).intersection(polygon).area
        flags = {flag.value for piece in pieces for flag in piece.result.flags}
        flags |= set() if trusted and flags else {"position_too_rough"}
        return Tally(polygon.area, pictured_m2, flags=tuple(sorted(flags)))
    chosen = list(zip(pieces, trusted.values(), strict=True))
    calls = np.concatenate([piece.result.scab_calls[heads] for piece, heads in chosen])
    lesion_pct = np.concatenate([piece.result.lesion_pct[heads] for piece, heads in chosen])
    rated = HeadTally.of(calls, lesion_pct)
    is_ripe = rated.judged < len(calls) and any("too_ripe" in piece.result.flags for piece in pieces)
    # The few heads of a ripe plot that stand beside a green one say nothing about it.
    if is_ripe and rated.judged < _MIN_JUDGED * len(calls):
        rated = HeadTally()
    is_empty = not len(calls) and any(piece.result.is_scabbed is not None for piece in pieces)
    raised = {"partly_seen": seen_m2 < _PARTLY_SEEN * polygon.area, "too_ripe": is_ripe}
    all_heads = pieces[0].result.all_heads
    return Tally(
        polygon.area,
        seen_m2,
        heads=len(calls) if all_heads else None,
        rated=rated if all_heads else HeadTally(),
        scabbed=rated.scabbed if rated.judged or is_empty else None,
        flags=tuple(flag for flag, is_raised in raised.items() if is_raised),
    )
