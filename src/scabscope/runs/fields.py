"""A scan's plot boundaries, and the layout that names their entries."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from scabscope.formats.boundaries import Boundaries
from scabscope.formats.layout import Layout
from scabscope.reports.exports import variables_with
from scabscope.reports.mapped import Mapped
from scabscope.reports.scanning import Scanning
from scabscope.trials.fields import Field


class FieldPlots:
    """Reads and checks both files at once, before any frame is scanned."""

    def __init__(
        self, path: Path, layout: Path | None, plot: str | None, variables: Mapping[str, str]
    ) -> None:
        shapes = Boundaries.read(path)
        self._field = Field.of(shapes, Layout.read(layout, plot) if layout else None, plot)
        self.paths = [path, *filter(None, [layout])]
        self.settings = {
            "plots": path.name,
            "layout": layout and layout.name,
            "plot": plot,
            "variables": variables_with(variables),
        }
        self._field.counted([])

    def applied(self, scanning: Scanning) -> Scanning:
        mapped = Mapped.of(scanning.frames)
        nursery, plot_of = self._field.counted(mapped.surveys)
        if unmapped := sum(not (result.ground or result.error) for result in scanning.frames):
            note = f"{unmapped:,} frames are not mapped, and so in no plot. frames.csv says why."
            nursery = replace(nursery, notes=(*nursery.notes, note))
        return replace(
            scanning,
            nursery=nursery,
            mapped=replace(mapped, boundaries=self._field.boundaries, plot_of=plot_of),
        )
