"""A run's layout, and how the user wants it applied."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from scabscope.core.frames import FrameResult
from scabscope.core.results import Clue, PhotoResult
from scabscope.formats.layout import Layout
from scabscope.reports.exports import variables_with
from scabscope.trials.matching import Matcher
from scabscope.trials.nursery import Nursery
from scabscope.trials.plots import GRADED, SCANNED


class Plots:
    """Reads and checks the layout at once, before any photo is measured."""

    def __init__(
        self,
        path: Path,
        plot: str | None = None,
        match: Clue = "auto",
        variables: Mapping[str, str] | None = None,
    ) -> None:
        self.paths, self.matcher = [path], Matcher(Layout.read(path, plot), match)
        self.settings = {
            "layout": path.name,
            "plot": plot,
            "match": match,
            "variables": variables_with(variables or {}),
        }
        self.graded([])

    def graded(self, results: Sequence[PhotoResult]) -> Nursery:
        return Nursery.of(self.matcher.layout, {result.photo: result for result in results}, GRADED)

    def scanned(self, results: Sequence[FrameResult]) -> Nursery:
        return Nursery.of(self.matcher.layout, {result.frame: result for result in results}, SCANNED)
