"""From each input's result to a run's answer: plots, entries and maps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from scabscope.core.errors import InputError
from scabscope.heads.tables import Scanning
from scabscope.report.summary import RunSummary
from scabscope.run.config import RunConfig
from scabscope.run.jobs import matcher_for
from scabscope.spikes.tables import Grading

if TYPE_CHECKING:
    from scabscope.heads.maps.fields import Field
    from scabscope.heads.result import FrameResult


class RunResults:
    """Reads and checks the layout and the boundaries at once, before any photo is measured.

    SciPy and GDAL are imported only by the runs that need them, since each takes a good part of a second.
    """

    def __init__(self, task: RunConfig) -> None:
        self._kind, self.matcher, self._field = task.kind, matcher_for(task), _field_of(task)
        self.variables = dict[str, str]()
        if task.tables:
            from scabscope.trials.exports import variables_with

            self.variables = variables_with(dict(task.variables))
            self.of([], RunSummary())
        elif task.plot or task.entry or task.variables or task.match != "auto":
            raise InputError("Plots are matched to a layout. Give --layout too.")
        if task.sheet and not task.layout:
            raise InputError("--sheet names a sheet of the layout. Give --layout too.")

    def of(self, results: Sequence[Any], summary: RunSummary) -> Grading | Scanning:
        answer = self._plain(results, summary)
        if answer.nursery and any(result.review for result in results):
            unreviewed = [replace(result.model or result, placement=result.placement) for result in results]
            return replace(answer, nursery=answer.nursery.beside(self._plain(unreviewed, summary).nursery))
        return answer

    def _plain(self, results: Sequence[Any], summary: RunSummary) -> Grading | Scanning:
        answer = (
            Grading(tuple(results), summary) if self._kind == "spikes" else self._mapped(results, summary)
        )
        if self.matcher is None:
            return answer
        from scabscope.heads.plots import SCANNED
        from scabscope.spikes.plots import GRADED
        from scabscope.trials.nursery import Nursery

        measures: Any = GRADED if self._kind == "spikes" else SCANNED
        if isinstance(answer, Scanning) and answer.mapped:
            from scabscope.heads.maps.results import counted_by_plot

            results = counted_by_plot(results)
        return replace(
            answer,
            nursery=Nursery.of(self.matcher.layout, {result.name: result for result in results}, measures),
        )

    def _mapped(self, frames: Sequence["FrameResult"], summary: RunSummary) -> Scanning:
        if not (self._field or any(frame.ground for frame in frames)):
            return Scanning(tuple(frames), summary)
        from scabscope.heads.maps.results import SurveyResults

        mapped, nursery = SurveyResults.of(frames), None
        if self._field:
            nursery, plot_of = self._field.counted(mapped.surveys)
            mapped = replace(mapped, boundaries=self._field.boundaries, plot_of=plot_of)
            if unmapped := sum(not (frame.ground or frame.error) for frame in frames):
                note = f"Frames that are not mapped, and so in no plot: {unmapped:,}. frames.csv says why."
                nursery = replace(nursery, notes=(*nursery.notes, note))
        return Scanning(tuple(frames), summary, nursery, mapped)


def _field_of(task: RunConfig) -> "Field | None":
    if task.plots is None:
        return None
    from scabscope.heads.maps.fields import Field
    from scabscope.io.boundaries import Boundaries
    from scabscope.io.layout import Layout

    layout = (
        Layout.read(task.layout, task.plot, entry_column=task.entry, sheet_name=task.sheet)
        if task.layout
        else None
    )
    return Field.of(Boundaries.read(task.plots), layout, task.plot, task.entry)
