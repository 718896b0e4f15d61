"""A whole run of `grade` or `scan`: from the inputs, by way of the journal, to the output folder."""

import gc
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple

from scabscope.formats.clues import Clues
from scabscope.formats.images import Source
from scabscope.formats.inputs import Given, find_inputs, listed
from scabscope.reports.folder import UPLOADS, OutputFolder, is_output
from scabscope.reports.gallery import Galleries
from scabscope.reports.grade_output import write_grading
from scabscope.reports.grading import Grading
from scabscope.reports.scan_output import write_scanning
from scabscope.reports.scanning import Scanning
from scabscope.runs.answers import Answers
from scabscope.runs.dispatch import Dispatcher
from scabscope.runs.jobs import Item, OnProgress, Result
from scabscope.runs.journal import Entry, opened_journal, summary_of
from scabscope.runs.ledger import Ledger
from scabscope.runs.task import Task
from scabscope.runtime.bundle import Bundle

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".geojson", ".json", ".gpkg")
_SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".prj", ".cpg", ".qmd")


class Scope(NamedTuple):
    """What a run was given, what it passed over, and whether the journal has all the rest."""

    inputs: Sequence[str] = ()
    passed_over: Sequence[str] = ()
    all_measured: bool = True


def described(bundle: Bundle, precision: str, **chosen: object) -> dict[str, Any]:
    """What run.json says of the model and the settings."""
    return {
        "model": {"name": bundle.folder.resolve().name, "sha256": bundle.sha256},
        "settings": {**bundle.manifest.settings.model_dump(), "precision": precision, **chosen},
    }


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A season's results are millions of objects that all stay, so searching them for garbage only costs."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Run:
    """Checks all that can be checked before anything is written."""

    def __init__(self, task: Task, folder: OutputFolder | None, cluster: str | None = None) -> None:
        self.task, self._folder = task.anchored(), folder
        self._bundle, self.answers = Bundle.open(task.model), Answers(task)
        self._bundle.expect(task.kind)
        self._out, self.key = folder.path.absolute() if folder else None, task.key(self._bundle)
        self._jobs = Dispatcher(self.task, self._bundle, self._out, self.answers.matcher, cluster)

    def of(self, given: Given | Iterable[Given], on_progress: OnProgress) -> Grading | Scanning:
        """Measure these inputs, and the photos that were added on the review page."""
        items = listed(given)
        uploads = [path for path in ([self._out / UPLOADS] if self._out else []) if any(path.glob("[!.]*"))]
        inputs = find_inputs([*items, *uploads], is_output=self._is_no_photo)
        if self._folder is None:
            jobs = (Item(*pair) for pair in inputs.photos.items())
            outcomes = self._jobs.outcomes(jobs, Galleries(), on_progress, done=0, total=len(inputs.photos))
            results = [
                self._placed(outcome.result, source, outcome.clues)
                for source, outcome in zip(inputs.photos.values(), outcomes, strict=True)
            ]
            return self.answers.of(results, tuple(inputs.passed_over))
        paths = [str(Path(item).absolute()) for item in items if isinstance(item, str | os.PathLike)]
        scope = Scope(paths, list(map(str, inputs.passed_over)), all_measured=False)
        with self.writing(scope, inputs.paths) as ledger:
            stale = list(ledger.pictures())
            ledger.journal.remove(ledger.known.keys() - inputs.photos.keys())
            self.update(ledger, inputs.photos, on_progress)
            self._folder.record(all_measured=True)
            return self.finish(ledger, inputs.photos, tuple(inputs.passed_over), stale)

    @contextmanager
    def writing(
        self, scope: Scope, originals: Sequence[Path] = (), only: str | None = None
    ) -> Iterator[Ledger]:
        """Hold the output folder. `scope` is recorded, so that the review page can run it again."""
        assert self._folder
        assert self._out
        task = self.task
        chosen = task.model_dump(
            include={"device", "overlays", "plot", "match"} | ({"masks"} if task.kind == "spikes" else set())
        )
        chosen |= asdict(task.flight) if task.kind == "heads" else {}
        chosen |= {"min_score": task.min_score} if task.min_score else {}
        details = described(self._bundle, self._jobs.precision, **chosen, variables=self.answers.variables)
        details |= {"task": task.model_dump(mode="json"), "folder": str(self._out), **scope._asdict()}
        with (
            self._folder.claimed([*originals, *task.tables], **details),
            opened_journal(self._out) as journal,
        ):
            yield Ledger(self._out, journal, self.key, task.kind, only)

    def update(self, ledger: Ledger, sources: Mapping[str, Source], on_progress: OnProgress) -> None:
        """Measure the inputs that the journal lacks, or has from another file, model or correction."""
        wanted = (ledger.wanted(name, source) for name, source in sources.items())
        pending = [entry for entry in wanted if not (ledger.has(entry) and self._is_placed(ledger, entry))]
        items = (ledger.item(entry, sources[entry.name]) for entry in pending)
        galleries, done = Galleries(), len(sources) - len(pending)
        outcomes = self._jobs.outcomes(items, galleries, on_progress, done=done, total=len(sources))
        for entry, outcome in zip(pending, outcomes, strict=True):
            entry = entry._replace(pictures=list(outcome.pictures), summary=summary_of(outcome.result))
            ledger.journal.put(entry, replace(outcome, cards=tuple(filter(galleries.add, outcome.cards))))
            ledger.known[entry.name] = entry, outcome.clues or Clues()
        ledger.journal.commit()

    @_without_collecting()
    def finish(
        self,
        ledger: Ledger,
        sources: Mapping[str, Source | None],
        passed_over: tuple[Path, ...],
        stale: Sequence[str] = (),
    ) -> Grading | Scanning:
        """Write the tables and the report from the journal, the same however the run went."""
        assert self._folder
        galleries, results = Galleries(), []
        for name, source in sources.items():
            results.append(self._placed(ledger.journal.part(name, "result"), source, ledger.known[name][1]))
            for card in ledger.journal.part(name, "cards"):
                galleries.add(card)
        answer = self.answers.of(results, passed_over)
        self._folder.keep_pictures(
            (picture for name in sources for picture in ledger.known[name][0].pictures), stale
        )
        if isinstance(answer, Grading):
            write_grading(self._folder, answer, galleries)
        else:
            write_scanning(self._folder, answer, galleries)
        return answer

    def _placed(self, result: Result, source: Source | None, clues: Clues | None) -> Result:
        if not (matcher := self.answers.matcher):
            return result
        return replace(
            result,
            placement=matcher.place(
                result.name, source if isinstance(source, Path) else None, clues or Clues()
            ),
        )

    def _is_placed(self, ledger: Ledger, entry: Entry) -> bool:
        """A photo that an edited layout no longer names is searched for a small QR code after all."""
        matcher = self.answers.matcher
        return not (
            matcher
            and entry.path
            and matcher.wants_more(entry.name, Path(entry.path), ledger.known[entry.name][1])
        )

    def _is_no_photo(self, path: Path) -> bool:
        """A layout, or the files of a shapefile, may lie among the photos."""
        if path.suffix.casefold() in (*_TABLE_SUFFIXES, *_SHAPEFILE_SUFFIXES):
            stem = path.resolve().with_suffix("")
            if any(stem == table.resolve().with_suffix("") for table in self.task.tables):
                return True
        return is_output(path)
