"""Plots from their boundaries: which shape is which plot of the layout, and what was counted in each."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Self

import numpy as np
import shapely

from scabscope.core.arrays import Mask
from scabscope.core.errors import InputError
from scabscope.heads.maps.survey import Survey
from scabscope.heads.maps.tallies import WIDTH_PER_ERROR, Tally, tallies_of
from scabscope.heads.plots import tally_cells
from scabscope.io import columns
from scabscope.io.boundaries import Boundaries
from scabscope.io.cells import folded
from scabscope.io.flight import ORDINARY_GPS_M
from scabscope.io.layout import Layout, plot_names
from scabscope.io.sheets import Sheet
from scabscope.io.sites import site_column
from scabscope.io.tables import Row
from scabscope.trials.nursery import Nursery
from scabscope.trials.plots import INDEX_COLUMNS, Measures, plot_table

_OTHER_IDS = ("id", "name", "label", "fid")


def _cells(tallies: Sequence[Tally]) -> Row:
    if not tallies:
        return {"seen_pct": 0.0, "flags": "not_seen"}
    tally = max(tallies, key=lambda tally: (tally.heads is not None, tally.seen_m2))
    cells = tally_cells([tally.rated])
    for name, count in (("heads", tally.heads), ("scabbed", tally.scabbed)):
        cells[name] = count
        cells[f"{name}_per_m2"] = None if count is None else count / tally.seen_m2
    seen_pct = min(100 * tally.seen_m2 / tally.area_m2, 100)
    return cells | {"area_m2": tally.area_m2, "seen_pct": seen_pct, "flags": ";".join(tally.flags)}


_AREAS = dict.fromkeys(("heads_per_m2", "scabbed_per_m2", "area_m2", "seen_pct"), float)
MAPPED = Measures({"heads": int, "scabbed": int, **INDEX_COLUMNS, **_AREAS, "flags": str}, _cells)


@dataclass(frozen=True, slots=True)
class Field:
    """`boundaries` are by plot, in longitude and latitude."""

    layout: Layout
    boundaries: dict[str, Any]
    notes: list[str]

    @classmethod
    def of(
        cls,
        shapes: Boundaries,
        layout: Layout | None,
        plot_column: str | None,
        entry_column: str | None = None,
    ) -> Self:
        """With a layout, the shapes' column that names the most of its plots joins the two."""
        sheet = shapes.sheet
        if shapes.fids and _goes_by_fid(sheet, layout, plot_column):
            sheet = replace(sheet, columns={"fid": shapes.fids, **sheet.columns})
        if layout is None:
            header = plot_column or (None if sheet.find(*columns.PLOT) else sheet.find(*_OTHER_IDS))
            layout = Layout.of(sheet, header, entry_column)
            plots: list[str | None] = list(plot_names(sheet, layout.id_column))
        else:
            likely = filter(None, map(sheet.find, (*filter(None, [plot_column]), *columns.PLOT, *_OTHER_IDS)))
            choices = [_plots_named(sheet, header, layout) for header in likely]
            plots = max(choices, key=lambda plots: len(set(plots) - {None}), default=[])
            if not any(plots):
                hint = (
                    " Ids repeat between sites, so the shapes need a column called site."
                    if layout.sites
                    else ""
                )
                raise InputError(
                    f"No plot of {sheet.origin} is in {layout.sheet.origin}. Both need the same ids, "
                    f"such as {layout.plots[0]}, in a column called plot or named with --plot.{hint}"
                )
        parts = defaultdict[str | None, list[Any]](list)
        for plot, polygon in zip(plots, shapes.polygons, strict=True):
            parts[plot].append(polygon)
        notes = []
        if strays := parts.pop(None, None):
            first = sheet.place(plots.index(None))
            notes.append(f"{len(strays):,} shapes are not in the layout, such as {first}.")
        if unshaped := [plot for plot in layout.plots if plot not in parts]:
            notes.append(f"{len(unshaped):,} plots of the layout have no boundary, such as {unshaped[0]}.")
        if split := [plot for plot, polygons in parts.items() if len(polygons) > 1]:
            notes.append(f"{len(split):,} plots have several shapes, which count as one, such as {split[0]}.")
        return cls(layout, {str(plot): shapely.union_all(shapes) for plot, shapes in parts.items()}, notes)

    def counted(self, surveys: Sequence[Survey]) -> tuple[Nursery, dict[str, Mask]]:
        """The plots, and for each frame the plot of each of its heads."""
        found = defaultdict[str, list[tuple[date | None, Tally]]](list)
        plot_of = dict[str, Mask]()
        for survey in surveys:
            plot_of |= {piece.result.frame: np.full(len(piece.counted), None) for piece in survey.pieces}
            for plot, tally, heads in tallies_of(survey, self.boundaries):
                found[plot].append((survey.date, tally))
                for number, indices in heads.items():
                    plot_of[survey.pieces[number].result.frame][indices] = plot
        nursery = Nursery.of_plots(self.layout, plot_table(self.layout, found, MAPPED), {})
        notes = list(self.notes)
        if rough := sum("position_too_rough" in str(row["flags"]) for row in nursery.plots.rows):
            error_m = max(piece.ground.error_m for survey in surveys for piece in survey.pieces)
            width_m = math.ceil(100 * WIDTH_PER_ERROR * error_m) / 100
            # Under RTK, most of the error is the gimbal's, which grows with the height.
            remedy = "fly with RTK" if error_m >= ORDINARY_GPS_M else "fly lower"
            notes.append(
                f"{rough:,} plots are not counted: the frames' positions may be {error_m:.2g} m off, "
                f"so plots must be at least {width_m:.2f} m wide. Stitch the frames into "
                f"an orthomosaic, draw the plots on it and scan that; or {remedy}."
            )
        if surveys and not found:
            notes.append("No plot lies under the pictures. Check the coordinate system of the plots' file.")
        return replace(nursery, notes=(*notes, *nursery.notes)), plot_of


def _goes_by_fid(sheet: Sheet, layout: Layout | None, plot_column: str | None) -> bool:
    """A fid is mostly the order of drawing, and would match plots 1, 2 and 3 of a layout by chance."""
    if folded(layout.id_column if layout else plot_column or "") == "fid":
        return True
    return not sheet.columns if layout else not sheet.find(*columns.PLOT, *_OTHER_IDS)


def _plots_named(sheet: Sheet, header: str, layout: Layout) -> list[str | None]:
    """Each shape's plot in the layout, by its id and, where ids repeat, by its site."""
    found = [layout.ids.get(folded(text), set()) for text in sheet.columns[header]]
    if layout.sites and (column := site_column(sheet)):
        sites = (layout.sites.get(folded(text), set()) for text in sheet.columns[column])
        found = [plots & at_site for plots, at_site in zip(found, sites, strict=True)]
    return [next(iter(plots)) if len(plots) == 1 else None for plots in found]
