"""A run of `grade` or `scan` that writes nothing, and what it shares with one that does."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from scabscope.heads.tables import Scanning
from scabscope.io.fingerprints import fingerprint
from scabscope.io.images import Source
from scabscope.io.inputs import Given, Inputs, find_inputs, listed
from scabscope.io.metadata import PhotoMetadata
from scabscope.models.bundle import Bundle
from scabscope.report.gallery import Galleries
from scabscope.report.summary import RunSummary, copies_among
from scabscope.run.answers import RunResults
from scabscope.run.config import RunConfig
from scabscope.run.dispatch import Dispatcher
from scabscope.run.folder import is_output
from scabscope.run.jobs import Item, OnProgress, Result
from scabscope.spikes.tables import Grading

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".geojson", ".json", ".gpkg")
_SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg", ".qmd")


def described(bundle: Bundle, precision: str, **chosen: object) -> dict[str, Any]:
    """What run.json says of the model and the settings."""
    return {
        "model": {"name": bundle.folder.resolve().name, "sha256": bundle.sha256},
        "settings": {**bundle.manifest.settings.model_dump(), "precision": precision, **chosen},
    }


class Run:
    """Checks all that can be checked before anything is written."""

    def __init__(self, task: RunConfig, out: Path | None, cluster: str | None = None) -> None:
        self.task = task.anchored()
        self.bundle = Bundle.open(task.model)
        self.answers = RunResults(task)
        self.bundle.expect(task.kind)
        self._jobs = Dispatcher(self.task, self.bundle, out, self.answers.matcher, cluster)

    def in_memory(self, given: Given | Iterable[Given], on_progress: OnProgress) -> Grading | Scanning:
        inputs = self._find(listed(given))
        items = (Item(name, source, self.task.flight) for name, source in inputs.photos.items())
        outcomes = self._jobs.outcomes(items, Galleries(), on_progress, done=0, total=len(inputs.photos))
        results = [
            self._placed(outcome.result, source, outcome.clues)
            for source, outcome in zip(inputs.photos.values(), outcomes, strict=True)
        ]
        pictures = {
            result.name: fingerprint(inputs.photos[result.name]) for result in results if not result.error
        }
        return self.answers.of(results, RunSummary(inputs.passed_over, copies_among(pictures)))

    def _find(self, given: Sequence[Given]) -> Inputs:
        return find_inputs(given, is_output=self._is_no_photo)

    def _placed(self, result: Result, source: Source | None, clues: PhotoMetadata | None) -> Result:
        if not (matcher := self.answers.matcher):
            return result
        path = source if isinstance(source, Path) else None
        return replace(result, placement=matcher.place(result.name, path, clues or PhotoMetadata()))

    def _is_no_photo(self, path: Path) -> bool:
        """A layout, or the files of a shapefile, may lie among the photos."""
        if path.suffix.casefold() in (*_TABLE_SUFFIXES, *_SHAPEFILE_SUFFIXES):
            stem = Path(os.path.realpath(path)).with_suffix("")
            if any(stem == table.resolve().with_suffix("") for table in self.task.tables):
                return True
        return is_output(path)
