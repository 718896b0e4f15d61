"""The journal of an output folder: each result as soon as it is known, so that no work is done twice."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from scabscope.core.errors import ScabscopeError
from scabscope.core.results import Result
from scabscope.io.codec import from_json, to_json
from scabscope.io.fingerprints import fingerprint
from scabscope.io.images import Source
from scabscope.io.metadata import PhotoMetadata
from scabscope.pipeline.protocol import Pipeline
from scabscope.report.gallery import Card
from scabscope.run.folder import JOURNAL
from scabscope.run.places import absolute, refound, relative_to

_COMMIT_EVERY_S = 0.5
_SET_ASIDE = ".journal.damaged"
# Any other code tells of the disk or of another process, and not of what the file holds.
_DAMAGE_CODES = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_TABLES = """
    create table if not exists entries (name text primary key, entry text, clues text);
    create table if not exists outcomes (name text primary key, result text, cards text, sketch text);
"""


class DamagedJournalError(ScabscopeError):
    """The journal has been set aside, and the next run measures all its inputs again."""


class Entry(NamedTuple):
    """What a result was made from, and enough of it to list it. All but `metadata` is stored in this order.

    `stamp` is the file's size and times, and `key` the settings'. `correction` is the name of the one
    applied, and `revision` its state. Entries of release 0.1.0 have no `fingerprint`.
    """

    name: str
    path: str | None
    relative: str | None
    stamp: list[int]
    key: str
    correction: str | None
    revision: str | None
    pictures: list[str]
    summary: dict[str, Any]
    fingerprint: str | None = None
    metadata: PhotoMetadata = PhotoMetadata()

    @property
    def is_error(self) -> bool:
        return self.summary.get("status") == "error"

    def place(self, out: Path) -> Path | None:
        """Where the original is, or was. An array has none."""
        return refound(self.path, self.relative, out) if self.path else None

    def file(self, out: Path) -> Path | None:
        """The original, if it can still be found."""
        path = self.place(out)
        return path if path and os.path.exists(path) else None  # noqa: PTH110


def entry_for(name: str, source: Source, out: Path, earlier: Entry | None) -> Entry:
    """An input as it is now, as yet without its settings and its result."""
    entry = Entry(name, None, None, [], "", earlier.correction if earlier else None, None, [], {})
    if isinstance(source, Path):
        path = str(absolute(source))
        entry = entry._replace(path=path, relative=relative_to(path, out))
        with suppress(OSError):  # the runner will give the file its error row
            entry = entry._replace(stamp=stamp_of(source))
    known = earlier.fingerprint if earlier and earlier.stamp == entry.stamp else None
    return entry._replace(fingerprint=known or fingerprint(source))


def stamp_of(path: Path) -> list[int]:
    """Editing a file changes its ctime, even where its size and date are put back."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


class Journal:
    """Names are stored as JSON, since a file's name need not be valid Unicode."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._committed_at = time.monotonic()

    def entries(self, only: str | None, limit: int) -> list[Entry]:
        where, names = ("order by rowid", []) if only is None else ("where name = ?", [json.dumps(only)])
        rows = self._connection.execute(f"select entry, clues from entries {where} limit ?", [*names, limit])
        with _decoding():
            return [
                Entry(*json.loads(entry))._replace(
                    metadata=from_json(metadata, PhotoMetadata) or PhotoMetadata()
                )
                for entry, metadata in rows
            ]

    def read(self, name: str, pipeline: Pipeline[Any]) -> tuple[Result, list[Card]]:
        query = "select result, cards, sketch from outcomes where name = ?"
        row = self._connection.execute(query, [json.dumps(name)]).fetchone()
        if not (row or self.entries(name, 1)):
            raise ScabscopeError(f"{name} is no longer in this folder.")
        with _decoding():
            result, cards, sketch = row
            return pipeline.restore(result, sketch), from_json(cards, list[Card])

    def put(self, entry: Entry, result: Result, cards: Sequence[Card]) -> None:
        row = [json.dumps(entry.name), to_json(result), to_json(cards)]
        self._connection.execute("replace into outcomes values (?, ?, ?, 'null')", row)
        self.put_entry(entry)
        if time.monotonic() - self._committed_at > _COMMIT_EVERY_S:
            self.commit()

    def put_entry(self, entry: Entry) -> None:
        self._connection.execute(
            "insert into entries values (?, ?, ?) "
            "on conflict do update set entry = excluded.entry, clues = excluded.clues",
            [json.dumps(entry.name), json.dumps(entry[:-1]), to_json(entry.metadata)],
        )

    def commit(self) -> None:
        self._connection.commit()
        self._committed_at = time.monotonic()

    def remove(self, names: Iterable[str]) -> None:
        rows = [[json.dumps(name)] for name in names]
        for table in ("entries", "outcomes"):
            self._connection.executemany(f"delete from {table} where name = ?", rows)


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, zlib.error) as error:
        raise sqlite3.DatabaseError(error) from error


@contextmanager
def opened_journal(out: Path) -> Iterator[Journal]:
    """What was put is kept even if the run is interrupted."""
    try:
        with closing(sqlite3.connect(out / JOURNAL, timeout=30)) as connection:
            connection.executescript(_TABLES)
            try:
                yield Journal(connection)
            finally:
                connection.commit()
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) not in _DAMAGE_CODES:
            raise ScabscopeError(
                f"{out} cannot be written: {error}. Mend that, and the same command resumes."
            ) from error
        (out / JOURNAL).replace(out / _SET_ASIDE)
        raise DamagedJournalError(
            f"{out / JOURNAL} was damaged. Run again, and it is rebuilt with all corrections."
        ) from error


def read_entries(out: Path, only: str | None = None, *, limit: int = -1) -> list[Entry]:
    """All of them, or that of the input named `only`. This creates no journal."""
    if not (out / JOURNAL).exists():
        return []
    with opened_journal(out) as journal:
        return journal.entries(only, limit)
