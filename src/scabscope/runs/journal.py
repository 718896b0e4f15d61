"""The journal of an output folder: each result as soon as it is known, so that no work is done twice."""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from scabscope.core.errors import ScabscopeError
from scabscope.core.frames import FrameResult
from scabscope.formats.clues import Clues
from scabscope.reports.folder import JOURNAL
from scabscope.runs.codec import dumped, loaded
from scabscope.runs.jobs import Outcome, Result

_COMMIT_EVERY_S = 0.5
_TABLES = """
    create table if not exists entries (name text primary key, entry text, clues text);
    create table if not exists outcomes (name text primary key, result text, cards text, sketch text);
"""


class Entry(NamedTuple):
    """What an outcome was made from, and enough of it to list it.

    `stamp` is the file's size and times, `key` the task's, and `revision` that of the correction applied.
    `content` is the name of the file's content, where it has been hashed.
    """

    name: str
    path: str | None
    relative: str | None
    stamp: list[int]
    key: str
    content: str | None
    revision: str | None
    pictures: list[str]
    summary: dict[str, Any]

    def file(self, out: Path) -> Path | None:
        """The original, if it can still be found."""
        path = refound(self.path, self.relative, out) if self.path else None
        return path if path and path.exists() else None


def stamp_of(path: Path) -> list[int]:
    """Editing a file changes its ctime, even where its size and date are put back."""
    status = path.stat()
    return [status.st_size, status.st_mtime_ns, status.st_ctime_ns]


def relative_to(path: str | Path, out: str | Path) -> str | None:
    try:
        return os.path.relpath(path, out)
    except ValueError:  # on another drive
        return None


def refound(path: str, relative: str | None, out: Path) -> Path:
    """A file may have stayed where it was, or have moved along with the output folder."""
    if relative is None or (relative.startswith("..") and Path(path).exists()):
        return Path(path)
    moved = Path(os.path.abspath(out / relative))  # noqa: PTH100
    return moved if moved.exists() else Path(path)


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

    def entries(self, only: str | None = None) -> Iterator[tuple[Entry, Clues]]:
        where, names = ("order by rowid", []) if only is None else ("where name = ?", [json.dumps(only)])
        for entry, clues in self._connection.execute(
            f"select entry, clues from entries {where}", names
        ).fetchall():
            yield Entry(*json.loads(entry)), loaded(clues)

    def part(self, name: str, column: str) -> Any:
        """The `result`, `cards` or `sketch` of an outcome."""
        row = self._connection.execute(
            f"select {column} from outcomes where name = ?", [json.dumps(name)]
        ).fetchone()
        return loaded(row[0]) if row else None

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
def opened_journal(out: Path | None) -> Iterator[Journal]:
    """What was put is kept even if the run is interrupted. Without a folder, nothing is."""
    try:
        with closing(sqlite3.connect(out / JOURNAL if out else ":memory:", timeout=30)) as connection:
            connection.executescript(_TABLES)
            try:
                yield Journal(connection)
            finally:
                connection.commit()
    except sqlite3.OperationalError as error:
        raise ScabscopeError(
            f"{out} cannot be written: {error}. Mend that, and the same command resumes."
        ) from error
    except sqlite3.DatabaseError as error:
        raise ScabscopeError(
            f"{out}/{JOURNAL} is damaged. Delete it, and the photos are measured again."
        ) from error
