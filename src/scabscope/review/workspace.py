"""An output folder as the page works on it. Whatever writes to the folder goes through its store."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock

from scabscope.core.batch import OnProgress
from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.core.results import Placement
from scabscope.io.cells import folded
from scabscope.io.inputs import is_free
from scabscope.io.tables import Table
from scabscope.models.bundle import Bundle
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.results import RunSummary
from scabscope.run.choices import Choice, Choices, plot_named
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
    """One input in the gallery. `drawn` changes whenever its overlay does."""

    entry: Entry
    placement: Placement | None
    drawn: str

    @property
    def plot(self) -> str | None:
        return self.placement.plot if self.placement else None

    @property
    def plot_note(self) -> str | None:
        return self.placement.note if self.placement else None

    @property
    def day(self) -> date | None:
        return self.placement.date if self.placement else None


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
        self.choices = Choices(self.folder)
        self.version = 0
        self._corrected = dict[str, Entry]()
        self._changes = dict(changes)
        self._lock = RLock()
        # Corrections do not wait for a run, but must not fall into the moment when it lists its results.
        self._listing = RLock()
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
            entry = self.require_store().measure(name, path)
            self._corrected.pop(entry.name, None)
            item = self.items[id_of(entry.name)] = self._item(entry)
            self.version += 1
            return item

    def original(self, item: GalleryItem) -> Path:
        if not (path := item.entry.file(self.folder)):
            raise InputError("The original is not where it was.")
        return path

    @contextmanager
    def correcting(self) -> Iterator[None]:
        """A file lock, since a second server may have the same folder open."""
        with self._listing, FileLock(self.folder / ".corrections.lock"):
            yield

    def show_correction(self, entry: Entry) -> None:
        """Put a change in the gallery before the journal has it."""
        self._corrected[entry.name] = entry
        self._show_corrected([entry])

    def plot_named(self, typed: str) -> str:
        """As the layout spells it. Without one, as it was first typed."""
        if not (typed := " ".join(typed.split())):
            raise InputError("Type a plot.")
        store = self.require_store()
        if store.config.plots:
            raise InputError("The plots of this folder come from their boundaries.")
        if store.runner.matcher:
            return plot_named(typed, store.runner.matcher.layout)
        return next((plot for plot in self.choices.plots if folded(plot) == folded(typed)), typed)

    def choose_plot(self, item: GalleryItem, plot: str | None) -> GalleryItem:
        """Without a plot, the photo's name and tags decide again."""
        self._choose(item.entry, plot=plot)
        key = id_of(item.entry.name)
        self.items[key] = replace(self.items.get(key, item), placement=self._placement(item.entry))
        self.version += 1
        return self.items[key]

    def remove(self, item: GalleryItem) -> None:
        """The file stays as it is. Later runs pass it over, and training no longer finds its correction."""
        if not item.entry.path:
            raise InputError("This result has no file. Drop it with --prune.")
        with self._held():
            with self.correcting():
                name = self.require_store().correction_of(item.entry)
                aside = name and self.corrections.set_aside(name)
            self._choose(item.entry, is_removed=True, correction=aside, fingerprint=item.entry.fingerprint)
            self._corrected.pop(item.entry.name, None)
            self.items.pop(id_of(item.entry.name), None)
            self.version += 1

    def restore(self, choice: Choice) -> GalleryItem | None:
        """With its plot and its correction. A file that has been moved returns once a run finds it."""
        with self._held():
            with self.correcting():
                if choice.correction:
                    self.corrections.bring_back(choice.correction)
                Choices(self.folder).put(choice._replace(is_removed=False, correction=None))
                self.choices = Choices(self.folder)
            path = self.choices.place_of(choice)
            return self.measure(choice.name, path) if path.is_file() else None

    def is_stale(self) -> bool:
        """Whether the tables lack an upload, a correction or a choice."""
        if self.store is None:
            return False
        choices = self.choices.path
        if choices.exists() and choices.stat().st_mtime > (self.folder / RUN).stat().st_mtime:
            return True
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
            settled = dict(self._corrected)
            summary = self.require_store().add([], on_progress).summary
            with self._listing:
                self._corrected = {
                    name: entry for name, entry in self._corrected.items() if entry is not settled.get(name)
                }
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
        # Placing a season's photos takes seconds, which corrections do not wait for.
        while True:
            with self._listing:
                choices = self.choices = Choices(self.folder)
            kept = (entry for entry in entries if not choices.of(entry).is_removed)
            items = {id_of(entry.name): self._item(entry) for entry in kept}
            with self._listing:
                if self.choices is choices:  # else a plot was chosen meanwhile
                    self.items = items
                    self._show_corrected(self._corrected.values())
                    return

    def _show_corrected(self, entries: Iterable[Entry]) -> None:
        """These are newer than the journal."""
        for newer in entries:
            key = id_of(newer.name)
            if (item := self.items.get(key)) and item.entry.stamp == newer.stamp:
                entry = item.entry._replace(
                    correction=newer.correction, revision=newer.revision, summary=newer.summary
                )
                self.items[key] = replace(item, entry=entry)
        self.version += 1

    def _item(self, entry: Entry) -> GalleryItem:
        return GalleryItem(
            entry, self._placement(entry), id_of(f"{entry.key} {entry.stamp} {entry.revision}")
        )

    def _placement(self, entry: Entry) -> Placement | None:
        return self.choices.placement(entry, self.require_store().runner.matcher)

    def _choose(self, entry: Entry, **changes: Any) -> None:
        with self.correcting():
            choices = Choices(self.folder)
            others = (item.entry for item in list(self.items.values()) if item.entry.name != entry.name)
            copies = {other.name for other in others if other.fingerprint == entry.fingerprint}
            choice = choices.of(entry)
            choices.put(choice._replace(copies=tuple(sorted(copies.union(choice.copies))), **changes))
            self.choices = choices

    def _write_index(self) -> None:
        """Training keeps the photos of one plot on one side of its split."""
        corrected = [item for item in self.items.values() if item.entry.revision and item.plot]
        if corrected:
            rows = [{"photo": item.entry.correction, "plot": item.plot} for item in corrected]
            Table({"photo": str, "plot": str}, rows).write(self.corrections.folder / INDEX)
