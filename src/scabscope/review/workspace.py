"""An output folder as the page works on it. Whatever writes to the folder goes through `FolderRun`."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.io.corrections import INDEX, Corrections
from scabscope.io.inputs import is_free
from scabscope.io.metadata import PhotoMetadata
from scabscope.io.tables import Table
from scabscope.models.bundle import Bundle
from scabscope.report.summary import RunSummary
from scabscope.run.config import RunConfig
from scabscope.run.folder import JOURNAL, RUN, UPLOADS, OutputFolder, read_run
from scabscope.run.folder_run import FolderRun
from scabscope.run.jobs import OnProgress
from scabscope.run.journal import DamagedJournalError, Entry, opened_journal, read_entries, stamp_of
from scabscope.run.places import absolute
from scabscope.run.recovery import recover_record
from scabscope.run.scope import Scope

_PATIENCE_S = 30


@dataclass(frozen=True, slots=True)
class Listed:
    """One input in the gallery."""

    entry: Entry
    plot: str | None
    plot_note: str | None


def id_of(name: str) -> str:
    return hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:14]


class Workspace:
    """`version` grows whenever `listed` changes. A new folder has no `run` until its kind is chosen."""

    def __init__(self, folder: Path, changes: Mapping[str, Any]) -> None:
        """`changes` replace parts of the task that the folder was last run with."""
        self.folder, self.version = absolute(folder), 0
        self.run: FolderRun | None = None
        self.listed, self.corrections = dict[str, Listed](), Corrections(self.folder)
        self._changes, self._lock, self._seen = dict(changes), RLock(), list[int]()
        recover_record(self.folder, needs_no_tables="layout" in changes)
        if (stored := read_run(folder)).get("command") in ("grade", "scan") and "task" not in stored:
            raise InputError(
                f"{folder} does not say where its photos are. Run `{stored['command']}` into it once more."
            )
        if not (stored.get("task") or is_free(folder)):
            raise InputError(
                f"{folder} is not a folder that `grade` or `scan` wrote. Give one of those, or a new folder. "
                f"To review photos that lie there, first run: scabscope grade {folder} --out DIR"
            )
        self.reload()
        if changes and (self.run or "model" in changes):
            self.change({})

    @property
    def was_cut_short(self) -> bool:
        """Whether a run has inputs left to measure, and these are still there."""
        scope = Scope.read(self.folder)
        return bool(scope.unfinished) and all(root.exists() for root in scope.roots)

    def reload(self) -> None:
        """Take in what another process has written to the folder since."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            if self._stamps() != self._seen and (task := Scope.read(self.folder).task):
                self._seen = self._stamps()
                self._start(task.model_dump() | {"device": "cpu"})
                self._relist()
        finally:
            self._lock.release()

    def change(self, changes: Mapping[str, Any]) -> None:
        """Choose the kind of a new folder, or another model or layout. The results follow at the next run."""
        with self._held():
            self._start((self.run.task.model_dump() if self.run else {}) | dict(changes)).record()
            self._relist()

    def measure(self, name: str, path: Path) -> Listed:
        """Bring one input up to date."""
        with self._running() as run:
            return self._list(*run.measure(name, path))

    def note(self, listed: Listed) -> None:
        """Show a correction in the gallery before the tables have it."""
        self.listed[id_of(listed.entry.name)] = listed
        self.version += 1

    def is_stale(self) -> bool:
        """Whether the tables lack an upload or a correction."""
        if not (self.run and self.listed):
            # The journal may have been lost.
            return bool(
                self.run and (Scope.read(self.folder).roots or any(self.upload_path("").glob("[!.]*")))
            )
        try:
            return not read_run(self.folder)["finished"] or self.run.lacks_corrections()
        except ScabscopeError:
            return True  # the refresh mends it, or shows the error on the page

    def refresh(self, on_progress: OnProgress) -> RunSummary:
        """Bring the tables and the report up to date. An input whose file is gone keeps its results."""
        with self._running() as run:
            summary = run.refresh(on_progress).summary
            self._relist()
            self._write_index()
        return summary

    def run_again(self, on_progress: OnProgress) -> RunSummary:
        """As the command line would with all that the folder was given: deleted photos are dropped."""
        with self._running() as run:
            try:
                summary = self._start(run.task.model_dump()).again(on_progress).summary
            finally:
                self.reload()
            self._write_index()
        return summary

    def part(self, name: str, column: str) -> Any:
        with opened_journal(self.folder) as journal:
            return journal.part(name, column)

    def upload_path(self, name: str) -> Path:
        return self.folder / UPLOADS / name

    def _start(self, task: dict[str, Any]) -> FolderRun:
        task = task | self._changes
        if "kind" not in task:
            task["kind"] = Bundle.open(task["model"]).manifest.settings.kind
        chosen = RunConfig.checked({"model": task["kind"]} | task, origin=self.folder / RUN)
        command = read_run(self.folder).get("command") or chosen.command
        self.run, self._changes = FolderRun(chosen, OutputFolder(self.folder, command)), {}
        return self.run

    @contextmanager
    def _held(self) -> Iterator[FolderRun | None]:
        if not self._lock.acquire(timeout=_PATIENCE_S):
            raise BusyError("The folder is being measured. Try again when that has finished.")
        try:
            self.reload()
            yield self.run
            self._seen = self._stamps()
        finally:
            self._lock.release()

    @contextmanager
    def _running(self) -> Iterator[FolderRun]:
        with self._held() as run:
            if run is None:
                raise InputError("Choose first whether these are close-ups of spikes or frames from above.")
            yield run

    def _stamps(self) -> list[int]:
        paths = (self.folder / name for name in (RUN, JOURNAL))
        return [number for path in paths if path.exists() for number in stamp_of(path)]

    def _relist(self) -> None:
        try:
            known = read_entries(self.folder)
        except DamagedJournalError:
            known = []
        self.listed = {id_of(entry.name): self._placed(entry, clues) for entry, clues in known}
        self.version += 1

    def _list(self, entry: Entry, clues: PhotoMetadata) -> Listed:
        self.note(listed := self._placed(entry, clues))
        return listed

    def _placed(self, entry: Entry, clues: PhotoMetadata) -> Listed:
        if not (self.run and (matcher := self.run.answers.matcher)):
            return Listed(entry, None, None)
        placement = matcher.place(entry.name, entry.place(self.folder), clues)
        return Listed(entry, placement.plot, placement.note)

    def _write_index(self) -> None:
        """Training keeps the photos of one plot on one side of its split."""
        rows = [
            (item.entry.correction, item.plot)
            for item in self.listed.values()
            if item.entry.revision and item.plot
        ]
        if rows:
            Table({"photo": str, "plot": str}, rows).write(self.corrections.folder / INDEX)
