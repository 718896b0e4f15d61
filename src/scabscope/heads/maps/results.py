"""What positions on the ground add to a scan: totals that count each head once, and maps."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self

from scabscope.core.arrays import Mask
from scabscope.heads.maps.field_map import FieldMap, field_map
from scabscope.heads.maps.gis import write_geopackage, write_grid
from scabscope.heads.maps.grid import Grid
from scabscope.heads.maps.survey import Survey, surveys_of
from scabscope.heads.maps.twins import with_switches_counted
from scabscope.heads.result import FrameResult
from scabscope.io.tables import Table
from scabscope.report.gallery import Card

_MAX_MAPS = 12


@dataclass(frozen=True, slots=True)
class SurveyResults:
    """`counted` and `plot_of` have, by frame, a value for each of its heads."""

    surveys: Sequence[Survey]
    counted: Mapping[str, Mask]
    boundaries: Mapping[str, Any] = field(default_factory=dict)
    plot_of: Mapping[str, Mask] = field(default_factory=dict)

    @classmethod
    def of(cls, results: Sequence[FrameResult]) -> Self:
        surveys = list(map(with_switches_counted, surveys_of(results)))
        return cls(
            surveys, {piece.result.frame: piece.counted for survey in surveys for piece in survey.pieces}
        )

    def cards_by_place(self, cards: Sequence[Card], maps: Sequence[FieldMap]) -> dict[Any, list[Card]]:
        """The cards of counted heads by their plot, and by the numbers of their map and hot spot."""
        found = defaultdict[Any, list[Card]](list)
        pieces = {
            piece.result.frame: (number, piece)
            for number, shown in enumerate(maps)
            for piece in shown.survey.pieces
        }
        for card in cards:
            if card.name in self.plot_of and (plot := self.plot_of[card.name][card.subject]):
                found[plot].append(card)
            if card.name in pieces and self.counted[card.name][card.subject]:
                number, piece = pieces[card.name]
                xy = piece.heads_xy[card.subject]
                for index, spot in enumerate(maps[number].spots):
                    if (spot.bounds[0] <= xy).all() and (xy <= spot.bounds[1]).all():
                        found[number, index].append(card)
        return found

    def output(self, tables: Mapping[str, Table]) -> tuple[dict[str, Callable[[Path], None]], list[FieldMap]]:
        """The writers of the GIS files, and the report's maps."""
        if not self.surveys:
            return {}, []
        writers: dict[str, Callable[[Path], None]] = {
            "map/scabscope.gpkg": lambda path: write_geopackage(
                path, self.surveys, tables, self.boundaries, self.plot_of
            )
        }
        grids = list(map(Grid.of, self.surveys))
        for number, (survey, grid) in enumerate(zip(self.surveys, grids, strict=True), start=1):
            which = "" if len(grids) == 1 else f"-{number}-{survey.date or 'undated'}"
            if not grid:
                continue
            for trait in grid.layers():
                name = f"map/{trait.removesuffix('_pct')}{which}.tif"
                writers[name] = partial(write_grid, grid=grid, trait=trait, epsg=survey.utm.epsg)
        shown = zip(self.surveys[:_MAX_MAPS], grids, strict=False)
        return writers, [field_map(survey, grid, self.boundaries) for survey, grid in shown]


def counted_by_plot(results: Sequence[FrameResult]) -> list[FrameResult]:
    """Each frame without the heads that another frame of its plot and date counts.

    Frames of other plots take none, since by ordinary GPS they would often seem to overlap it.
    """
    groups = defaultdict[object, list[FrameResult]](list)
    for result in results:
        if result.ground and result.placement and result.placement.plot is not None:
            groups[result.placement.plot, result.placement.date].append(result)
    counted = dict[str, Mask]()
    for frames in groups.values():
        if len(frames) > 1:
            counted |= SurveyResults.of(frames).counted
    return [result.only(counted[result.frame]) if result.frame in counted else result for result in results]
