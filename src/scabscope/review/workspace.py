"""An output folder as the page works on it. Whatever writes to the folder goes through `Run`."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

from scabscope.core.errors import BusyError, InputError
from scabscope.formats.clues import Clues
from scabscope.formats.corrections import Corrections
from scabscope.formats.inputs import is_free
from scabscope.formats.tables import Table
from scabscope.reports.folder import JOURNAL, RUN, UPLOADS, OutputFolder, read_run
from scabscope.runs.jobs import OnProgress
from scabscope.runs.journal import Entry, opened_journal, refound, relative_to, stamp_of
from scabscope.runs.ledger import Ledger
from scabscope.runs.run import Run, Scope
from scabscope.runs.task import Task
from scabscope.runtime.bundle import Bundle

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
        self.folder, self.version = folder.absolute(), 0
        self.run: Run | None = None
        self.listed, self.corrections = dict[str, Listed](), Corrections(self.folder)
        self._changes, self._lock, self._seen = dict(changes), RLock(), list[int]()
        self._scope = Scope()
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
        return not self._scope.all_measured and all(Path(path).exists() for path in self._scope.inputs)

    def reload(self) -> None:
        """Take in what another process has written to the folder since."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            if self._stamps() != self._seen and (stored := read_run(self.folder)).get("task"):
                self._seen = self._stamps()

                def found(path: str) -> str:
                    return str(refound(path, relative_to(path, stored["folder"]), self.folder))

                task = stored["task"] | {"device": "cpu"}
                task |= {
                    name: found(task[name])
                    for name in ("model", "layout", "plots")
                    if Path(task[name] or "").is_absolute()
                }
                self._scope = Scope(
                    list(map(found, stored["inputs"])), stored["passed_over"], stored["all_measured"]
                )
                self._start(task)
                self._relist()
        finally:
            self._lock.release()

    def change(self, changes: Mapping[str, Any]) -> None:
        """Choose the kind of a new folder, or another model or layout. The results follow at the next run."""
        with self._held():
            self._start((self.run.task.model_dump() if self.run else {}) | dict(changes))
            self._scope = self._scope._replace(all_measured=self._scope.all_measured and not self.listed)
            with self._writing(only=""):
                pass
            self._relist()

    def measure(self, name: str, path: Path) -> Listed:
        """Bring one input up to date."""
        with self._writing(only=name) as (run, ledger):
            run.update(ledger, {name: path}, lambda *_: None)
            return self._list(*ledger.known[name])

    def note(self, listed: Listed) -> None:
        """Show a correction in the gallery before the tables have it."""
        self.listed[id_of(listed.entry.name)] = listed
        self.version += 1

    def is_stale(self) -> bool:
        """Whether the tables lack an upload or a correction."""
        if not (self.run and self.listed):
            return False
        with opened_journal(self.folder) as journal:
            ledger = Ledger(self.folder, journal, self.run.key, self.run.task.kind)
            return not read_run(self.folder)["finished"] or bool(_outdated(ledger, self.folder))

    def refresh(self, on_progress: OnProgress) -> None:
        """Bring the tables and the report up to date. An input whose file is gone keeps its results."""
        with self._writing() as (run, ledger):
            run.update(ledger, _outdated(ledger, self.folder), on_progress)
            paths = {
                name: Path(entry.path) if entry.path else None for name, (entry, _) in ledger.known.items()
            }
            run.finish(ledger, paths, tuple(map(Path, self._scope.passed_over)))
        self._relist()
        self._write_index()

    def run_again(self, on_progress: OnProgress) -> None:
        """As the command line would: new and changed photos are measured, and removed ones are dropped."""
        with self._held() as run:
            assert run
            if missing := [path for path in self._scope.inputs if not Path(path).exists()]:
                raise InputError(
                    f"{missing[0]} is gone. If it has moved, run the command again with its new place."
                )
            try:
                self._start(run.task.model_dump()).of(self._scope.inputs, on_progress)
            finally:
                self.reload()
            self._write_index()

    def part(self, name: str, column: str) -> Any:
        with opened_journal(self.folder) as journal:
            return journal.part(name, column)

    def upload_path(self, name: str) -> Path:
        return self.folder / UPLOADS / name

    def _start(self, task: dict[str, Any]) -> Run:
        task = task | self._changes
        if "kind" not in task:
            task["kind"] = Bundle.open(task["model"]).manifest.settings.kind
        chosen = Task.checked({"model": task["kind"]} | task, origin=self.folder / RUN)
        command = read_run(self.folder).get("command") or ("grade" if chosen.kind == "spikes" else "scan")
        self.run, self._changes = Run(chosen, OutputFolder(self.folder, command)), {}
        return self.run

    @contextmanager
    def _held(self) -> Iterator[Run | None]:
        if not self._lock.acquire(timeout=_PATIENCE_S):
            raise BusyError("The folder is being measured. Try again when that has finished.")
        try:
            self.reload()
            yield self.run
            self._seen = self._stamps()
        finally:
            self._lock.release()

    @contextmanager
    def _writing(self, only: str | None = None) -> Iterator[tuple[Run, Ledger]]:
        with self._held() as run:
            if run is None:
                raise InputError("Choose first whether these are close-ups of spikes or frames from above.")
            with run.writing(self._scope, only=only) as ledger:
                yield run, ledger

    def _stamps(self) -> list[int]:
        paths = (self.folder / name for name in (RUN, JOURNAL))
        return [number for path in paths if path.exists() for number in stamp_of(path)]

    def _relist(self) -> None:
        with opened_journal(self.folder) as journal:
            self.listed = {
                id_of(entry.name): self._placed(entry, clues) for entry, clues in journal.entries()
            }
        self.version += 1

    def _list(self, entry: Entry, clues: Clues) -> Listed:
        self.note(listed := self._placed(entry, clues))
        return listed

    def _placed(self, entry: Entry, clues: Clues) -> Listed:
        if not (self.run and (matcher := self.run.answers.matcher)):
            return Listed(entry, None, None)
        placement = matcher.place(entry.name, Path(entry.path) if entry.path else None, clues)
        return Listed(entry, placement.plot, placement.note)

    def _write_index(self) -> None:
        """Training keeps the photos of one plot on one side of its split."""
        rows = [
            (item.entry.content, item.plot)
            for item in self.listed.values()
            if item.entry.revision and item.plot
        ]
        if rows:
            Table({"photo": str, "plot": str}, rows).write(self.corrections.folder / "index.csv")


def _outdated(ledger: Ledger, folder: Path) -> dict[str, Path]:
    suspects = (
        entry for entry, _ in ledger.known.values() if entry.revision or ledger.may_be_corrected(entry.stamp)
    )
    files = ((entry, entry.file(folder)) for entry in suspects)
    return {
        entry.name: path
        for entry, path in files
        if path and ledger.wanted(entry.name, path).revision != entry.revision
    }
