"""An output folder as the page works on it. Whatever writes to the folder goes through its store."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import Any

from scabscope.core.batch import OnProgress
from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.io.inputs import is_free
from scabscope.io.tables import Table
from scabscope.models.bundle import Bundle
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.results import RunSummary
from scabscope.run.corrections import INDEX, Corrections
from scabscope.run.folder import JOURNAL, RUN, UPLOADS, OutputFolder, read_run
from scabscope.run.history import RunHistory, recover_record
from scabscope.run.journal import DamagedJournalError, Entry, read_entries, stamp_of
from scabscope.run.places import absolute
from scabscope.run.runner import PIPELINES
from scabscope.run.store import ResultStore

_LOCK_TIMEOUT_S = 30


@dataclass(frozen=True, slots=True)
class GalleryItem:
    """One input in the gallery."""

    entry: Entry
    plot: str | None
    plot_note: str | None


def id_of(name: str) -> str:
    return hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:14]


class Workspace:
    """`version` grows whenever `items` change. A new folder has no `store` until its kind is chosen."""

    def __init__(self, folder: Path, changes: Mapping[str, Any]) -> None:
        """`changes` replace some of the settings that the folder was last run with."""
        self.folder = absolute(folder)
        self.uploads = self.folder / UPLOADS
        self.corrections = Corrections(self.folder)
        self.store: ResultStore | None = None
        self.items = dict[str, GalleryItem]()
        self.version = 0
        self._changes = dict(changes)
        self._lock = RLock()
        self._seen = list[int]()
        recover_record(self.folder, needs_no_tables="layout" in changes)
        if not (read_run(folder).get("task") or is_free(folder)):
            raise InputError(
                f"{folder} is not a folder that `grade` or `scan` wrote. Give one of those, or a new folder. "
                f"To review photos that lie there, first run: scabscope grade {folder} --out DIR"
            )
        self.reload()
        if changes and (self.store or "model" in changes):
            self.change({})

    @property
    def was_cut_short(self) -> bool:
        """Whether a run has inputs left to measure, and these are still there."""
        history = RunHistory.read(self.folder)
        return bool(history.unfinished) and all(root.exists() for root in history.roots)

    def require_store(self) -> ResultStore:
        if self.store is None:
            raise InputError("Choose first whether these are close-ups of spikes or frames from above.")
        return self.store

    def reload(self) -> None:
        """Take in what another process has written to the folder since."""
        if not self._lock.acquire(blocking=False):
            return
        try:
            if self._stamps() != self._seen and (config := RunHistory.read(self.folder).config):
                self._seen = self._stamps()
                self._open(config.model_dump() | {"device": "cpu"})
                self._list_all()
        finally:
            self._lock.release()

    def change(self, changes: Mapping[str, Any]) -> None:
        """Choose the kind of a new folder, or another model or layout. The results follow at the next run."""
        with self._held():
            settings = self.store.config.model_dump() if self.store else {}
            self._open(settings | dict(changes)).record()
            self._list_all()

    def measure(self, name: str, path: Path) -> GalleryItem:
        """Bring one input up to date."""
        with self._held():
            return self.show(self._placed(self.require_store().measure(name, path)))

    def show(self, item: GalleryItem) -> GalleryItem:
        """Put a change in the gallery before the tables have it."""
        self.items[id_of(item.entry.name)] = item
        self.version += 1
        return item

    def is_stale(self) -> bool:
        """Whether the tables lack an upload or a correction."""
        if self.store is None:
            return False
        if not self.items:
            # The journal may have been lost.
            return bool(RunHistory.read(self.folder).roots) or any(self.uploads.glob("[!.]*"))
        try:
            return not read_run(self.folder)["finished"] or self.store.lacks_corrections()
        except ScabscopeError:
            return True  # the refresh mends it, or shows the error on the page

    def refresh(self, on_progress: OnProgress) -> RunSummary:
        """Bring the tables and the report up to date. An input whose file is gone keeps its results."""
        with self._held():
            summary = self.require_store().add([], on_progress).summary
            self._list_all()
            self._write_index()
        return summary

    def run_again(self, on_progress: OnProgress) -> RunSummary:
        """As the command line would with all that the folder was given: deleted photos are dropped."""
        with self._held():
            try:
                summary = self._open(self.require_store().config.model_dump()).again(on_progress).summary
            finally:
                self.reload()
            self._write_index()
        return summary

    def _open(self, settings: dict[str, Any]) -> ResultStore:
        settings = settings | self._changes
        if "kind" not in settings:
            settings["kind"] = Bundle.open(settings["model"]).manifest.settings.kind
        config = RunConfig.checked({"model": settings["kind"]} | settings, origin=self.folder / RUN)
        command = read_run(self.folder).get("command") or PIPELINES[config.kind].command
        self.store = ResultStore(config, OutputFolder(self.folder, command))
        self._changes = {}
        return self.store

    @contextmanager
    def _held(self) -> Iterator[None]:
        if not self._lock.acquire(timeout=_LOCK_TIMEOUT_S):
            raise BusyError("The folder is being measured. Try again when that has finished.")
        try:
            self.reload()
            yield
            self._seen = self._stamps()
        finally:
            self._lock.release()

    def _stamps(self) -> list[int]:
        paths = (self.folder / name for name in (RUN, JOURNAL))
        return [number for path in paths if path.exists() for number in stamp_of(path)]

    def _list_all(self) -> None:
        try:
            entries = read_entries(self.folder)
        except DamagedJournalError:
            entries = []
        self.items = {id_of(entry.name): self._placed(entry) for entry in entries}
        self.version += 1

    def _placed(self, entry: Entry) -> GalleryItem:
        if not (matcher := self.require_store().runner.matcher):
            return GalleryItem(entry, None, None)
        placement = matcher.place(entry.name, entry.place(self.folder), entry.metadata)
        return GalleryItem(entry, placement.plot, placement.note)

    def _write_index(self) -> None:
        """Training keeps the photos of one plot on one side of its split."""
        corrected = [item for item in self.items.values() if item.entry.revision and item.plot]
        if corrected:
            rows = [{"photo": item.entry.correction, "plot": item.plot} for item in corrected]
            Table({"photo": str, "plot": str}, rows).write(self.corrections.folder / INDEX)
