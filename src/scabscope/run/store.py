"""Which inputs a run must measure, and which the journal already has."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from scabscope.geo.camera import Flight
from scabscope.io.corrections import Corrections, revision_of
from scabscope.io.flight import Tags
from scabscope.io.images import Source
from scabscope.io.metadata import PhotoMetadata, date_taken, nearby_path
from scabscope.models.bundle import Bundle
from scabscope.run.config import RunConfig
from scabscope.run.jobs import Item
from scabscope.run.journal import Entry
from scabscope.run.places import Places


class ResultStore:
    """The entries of an output folder's journal, beside its corrections and the options of its flights."""

    def __init__(
        self,
        out: Path,
        known: Iterable[tuple[Entry, PhotoMetadata]],
        task: RunConfig,
        bundle: Bundle,
        flights: Mapping[Path, Flight],
    ) -> None:
        self.known = {entry.name: (entry, clues) for entry, clues in known}
        self._out = out
        self._task = task
        self._corrections = Corrections(out)
        self._places = Places()
        self._flights = {key: flight for root, flight in flights.items() for key in self._places.keys([root])}
        self._key = cache(lambda flight: task.model_copy(update={"flight": flight}).key(bundle))

    def entry(self, name: str) -> Entry | None:
        return self.known[name][0] if name in self.known else None

    def wanted(self, entry: Entry, correction: str | None) -> Entry:
        """The entry that an input would get if it were measured now, as yet without its outcome."""
        key = self._key(self._flight(entry))
        if path := entry.place(self._out):
            # A frame's result holds the date that its path gave it.
            dated = date_taken(Tags(), nearby_path(entry.name, path)) if self._task.kind == "heads" else None
            key = f"{key} {dated}"
        revision = revision_of(self._corrections.content(correction)) if correction else None
        return entry._replace(key=key, correction=correction, revision=revision)

    def has(self, wanted: Entry) -> bool:
        """Errors are always tried again, since their cause may have passed."""
        if not (wanted.stamp and (old := self.entry(wanted.name))):
            return False
        if (old.stamp, old.key, old.revision) != (wanted.stamp, wanted.key, wanted.revision):
            return False
        return not old.is_error and all((self._out / name).exists() for name in old.pictures)

    def is_current(self, entry: Entry) -> bool:
        """Whether the task's model and options measured it."""
        return entry.key.split()[0] == self._key(self._flight(entry)).split()[0]

    def item(self, wanted: Entry, source: Source) -> Item:
        correction = None
        if wanted.correction and isinstance(source, Path):
            correction = self._corrections.read(wanted.correction, source, self._task.kind)
        return Item(wanted.name, source, self._flight(wanted), correction)

    def _flight(self, entry: Entry) -> Flight:
        """That of the nearest folder that was given, since each flight has its own heights."""
        path = entry.place(self._out) if self._task.kind == "heads" else None
        flights = map(self._flights.get, self._places.lineage(path) if path else ())
        return next(filter(None, flights), self._task.flight)
