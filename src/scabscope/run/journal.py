"""The journal of an output folder: each result as soon as it is known, so that no work is done twice."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from scabscope.core.errors import ScabscopeError
from scabscope.heads.result import FrameResult
from scabscope.io.fingerprints import fingerprint
from scabscope.io.images import Source
from scabscope.io.metadata import PhotoMetadata
from scabscope.run.codec import dumped, loaded
from scabscope.run.folder import JOURNAL
from scabscope.run.jobs import Outcome, Result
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
    """What an outcome was made from, and enough of it to list it. It is stored as a list, in this order.

    `stamp` is the file's size and times, and `key` the task's. `correction` is the name of the one applied,
    and `revision` its state. Entries of the first release have no `fingerprint`.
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
    """An input as it is now, as yet without its task and its outcome."""
    entry = Entry(name, None, None, [], "", earlier.correction if earlier else None, None, [], {})
    if isinstance(source, Path):
        path = str(absolute(source))
        entry = entry._replace(path=path, relative=relative_to(path, out))
        with suppress(OSError):  # the job will give the file its error row
            entry = entry._replace(stamp=stamp_of(source))
    known = earlier.fingerprint if earlier and earlier.stamp == entry.stamp else None
    return entry._replace(fingerprint=known or fingerprint(source))


def stamp_of(path: Path) -> list[int]:
    """Editing a file changes its ctime, even where its size and date are put back."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def summary_of(result: Result) -> dict[str, Any]:
    """`doubt` puts first what most needs a look."""
    own: dict[str, Any]
    if isinstance(result, FrameResult):
        scores = result.boxes.scab_score
        unsure = float((abs(scores - 0.5) < 0.25).mean()) if len(scores) else 0
        own = {
            "count": result.heads,
            "value": result.incidence_pct,
            "grades": [],
            "flags": list(result.flags),
        }
        doubt = 100 * (bool(result.flags) + unsure)
    else:
        spikes = result.spikes
        flags = sorted({flag for spike in spikes for flag in spike.flags})
        mean = sum(spike.lesion_pct for spike in spikes) / len(spikes) if spikes else None
        own = {
            "count": len(spikes),
            "value": mean,
            "grades": sorted({spike.grade for spike in spikes}),
            "flags": flags,
        }
        doubt = (
            max((spike.doubt_pct for spike in spikes), default=50)
            + 100 * bool(flags)
            + 100 * ("uncertain" in flags)
        )
    return own | {
        "status": result.status,
        "reason": result.reason,
        "review": result.review,
        "doubt": round(doubt, 2),
    }


class Journal:
    """Names are stored as JSON, since a file's name need not be valid Unicode."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._committed_at = connection, time.monotonic()

    def entries(self, only: str | None, limit: int) -> list[tuple[Entry, PhotoMetadata]]:
        where, names = ("order by rowid", []) if only is None else ("where name = ?", [json.dumps(only)])
        rows = self._connection.execute(f"select entry, clues from entries {where} limit ?", [*names, limit])
        with _decoding():
            return [(Entry(*json.loads(entry)), loaded(clues) or PhotoMetadata()) for entry, clues in rows]

    def part(self, name: str, column: str) -> Any:
        """The `result`, `cards` or `sketch` of an outcome."""
        row = self._connection.execute(
            f"select {column} from outcomes where name = ?", [json.dumps(name)]
        ).fetchone()
        if not (row or self.entries(name, 1)):
            raise ScabscopeError(f"{name} is no longer in this folder.")
        with _decoding():
            return loaded(row[0])

    def put(self, entry: Entry, outcome: Outcome) -> None:
        name, parts = json.dumps(entry.name), (outcome.result, outcome.cards, outcome.sketch)
        self._connection.execute("replace into outcomes values (?, ?, ?, ?)", [name, *map(dumped, parts)])
        self._connection.execute(
            "insert into entries values (?, ?, ?) on conflict do update set entry = "
            "excluded.entry, clues = excluded.clues",
            [name, json.dumps(entry), dumped(outcome.clues)],
        )
        if time.monotonic() - self._committed_at > _COMMIT_EVERY_S:
            self.commit()

    def commit(self) -> None:
        self._connection.commit()
        self._committed_at = time.monotonic()

    def update(self, entry: Entry) -> None:
        self._connection.execute(
            "update entries set entry = ? where name = ?", [json.dumps(entry), json.dumps(entry.name)]
        )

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


def read_entries(out: Path, only: str | None = None, *, limit: int = -1) -> list[tuple[Entry, PhotoMetadata]]:
    """All of them, or that of the input named `only`. This creates no journal."""
    if not (out / JOURNAL).exists():
        return []
    with opened_journal(out) as journal:
        return journal.entries(only, limit)
