"""Which inputs a run must measure, and which the journal already has."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from scabscope.formats.clues import Clues, date_taken, nearby_path
from scabscope.formats.corrections import Corrections, content_name, decoded, revision_of
from scabscope.formats.flight import Tags
from scabscope.formats.images import Source
from scabscope.runs.jobs import Item
from scabscope.runs.journal import Entry, Journal, relative_to, stamp_of


class Ledger:
    """The journal of an output folder, beside that folder's corrections."""

    def __init__(self, out: Path, journal: Journal, key: str, kind: str, only: str | None = None) -> None:
        """With `only`, it knows of that one input."""
        self._out, self.journal, self._key, self._kind = out, journal, key, kind
        self.known: dict[str, tuple[Entry, Clues]] = {
            entry.name: (entry, clues) for entry, clues in journal.entries(only)
        }
        self._corrections = Corrections(out)
        self._corrected = self._corrections.names()
        self._sizes = {int(name.partition("-")[0]) for name in self._corrected}

    def wanted(self, name: str, source: Source) -> Entry:
        """The entry that an input would get if it were measured now, as yet without its outcome."""
        entry = Entry(name, None, None, [], self._key, None, None, [], {})
        if isinstance(source, Path):
            path = str(source.absolute())
            # A frame's result holds the date that its path gave it.
            dated = date_taken(Tags(), nearby_path(name, source)) if self._kind == "heads" else None
            entry = entry._replace(
                path=path, relative=relative_to(path, self._out), key=f"{self._key} {dated}"
            )
            with suppress(OSError):  # the job will give the file its error row
                entry = entry._replace(stamp=stamp_of(source))
                old = self.known.get(name, (None,))[0]
                content = old.content if old and old.stamp == entry.stamp else None
                content = content or (content_name(source) if self.may_be_corrected(entry.stamp) else None)
                entry = entry._replace(content=content, revision=self.revision(content))
        return entry

    def may_be_corrected(self, stamp: list[int]) -> bool:
        return bool(stamp) and stamp[0] in self._sizes

    def revision(self, content: str | None) -> str | None:
        stored = self._corrections.content(content) if content and content in self._corrected else None
        return None if stored is None else revision_of(stored)

    def has(self, wanted: Entry) -> bool:
        """Errors are always tried again, since their cause may have passed."""
        if not (wanted.stamp and (old := self.known.get(wanted.name, (None,))[0])):
            return False
        if (old.stamp, old.key, old.revision) != (wanted.stamp, wanted.key, wanted.revision):
            return False
        if old.summary["status"] == "error" or not all((self._out / name).exists() for name in old.pictures):
            return False
        if (current := wanted._replace(pictures=old.pictures, summary=old.summary)) != old:
            self.journal.update(current)
        return True

    def item(self, wanted: Entry, source: Source) -> Item:
        if wanted.content and wanted.revision and (stored := self._corrections.content(wanted.content)):
            return Item(
                wanted.name, source, decoded(stored, self._corrections.path(wanted.content), self._kind)
            )
        return Item(wanted.name, source)

    def pictures(self) -> Iterable[str]:
        return (name for entry, _ in self.known.values() for name in entry.pictures)
