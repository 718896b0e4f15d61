"""The output folder of a run."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scabscope.core.errors import BusyError, InputError
from scabscope.io.atomic import atomic_write, require_closed
from scabscope.io.inputs import is_free
from scabscope.io.tables import Table
from scabscope.models.bundle import Bundle
from scabscope.report.page import write_page
from scabscope.run import corrections

FORMAT_VERSION = 1
RUN = "run.json"
JOURNAL = "journal.sqlite"
UPLOADS = "uploads"
MODELS = "models"
_SPARE_RUN = ".run.json"
_PICTURE_FOLDERS = ("overlays", "masks")
_REPORT = "report.html"
_USUAL_FILES = (_REPORT, "photos.csv", "spikes.csv", "frames.csv", "heads.csv", "truth.csv", JOURNAL)
# Users may keep their own files under these names, so only those that run.json lists are replaced.
_OPTIONAL_FILES = (
    "plots.csv",
    "entries.csv",
    "selection.csv",
    "traits.csv",
    "values.csv",
    "passed_over.csv",
    "exports",
    "map",
)
_REPLACED = (RUN, *_USUAL_FILES, *_OPTIONAL_FILES, *_PICTURE_FOLDERS)
_OWN_NAMES = {*_REPLACED, corrections.FOLDER, MODELS}
# The review page holds the lock for a moment at a time, so a run waits a little before it gives up.
_LOCK_TIMEOUT_S = 5


def read_run(folder: Path) -> dict[str, Any]:
    """What scabscope recorded in this folder; empty if it is not one of its output folders."""
    # A folder that was emptied of all but its hidden files is a new one.
    has_results = os.path.exists(folder / RUN) or os.path.exists(folder / JOURNAL)  # noqa: PTH110
    for name in (RUN, _SPARE_RUN) if has_results else ():
        with suppress(OSError, ValueError, RecursionError):
            run = json.loads((folder / name).read_bytes())
            if isinstance(run, dict) and run.keys() >= {"scabscope", "command"}:
                return run
    return {}


def restore_run(folder: Path, command: str, /, **details: Any) -> None:
    """No run starts beside a user's file under one of its own names, so the tables there are its own."""
    files = [name for name in _OPTIONAL_FILES if (folder / name).is_file()]
    _write_run(folder, _heading(command) | details | {"finished": False, "files": files})


def described(bundle: Bundle, precision: str, **options: object) -> dict[str, Any]:
    """What run.json says of the model and the settings."""
    return {
        "model": {"name": bundle.folder.resolve().name, "sha256": bundle.sha256},
        "settings": {**bundle.manifest.settings.model_dump(), "precision": precision, **options},
    }


def _heading(command: str) -> dict[str, Any]:
    return {"scabscope": version("scabscope"), "format_version": FORMAT_VERSION, "command": command}


def _write_run(folder: Path, run: Mapping[str, Any]) -> None:
    text = json.dumps(run, indent=2) + "\n"
    for name in (RUN, _SPARE_RUN):
        with atomic_write(folder / name) as draft:
            draft.write_text(text, encoding="utf-8")


def is_output(path: Path) -> bool:
    """Whether a run wrote this file or folder. Its overlays must not be graded as photos."""
    return path.name in _OWN_NAMES and bool(read_run(path.parent))


def _is_replaced(name: str) -> bool:
    return name.partition("/")[0] in _REPLACED and ".." not in name


def picture_path(folder: Path, name: str) -> Path:
    (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
    return path


class OutputFolder:
    """A new or empty folder, or one that the same command wrote before."""

    def __init__(self, path: Path, command: str) -> None:
        self.path = path
        self._command = command
        self._run = self._earlier()
        self._lock = FileLock(path / ".lock")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system frees the lock of a process that is killed. A thread that holds it may take it again."""
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(_LOCK_TIMEOUT_S)
        except Timeout as error:
            raise BusyError(
                f"Another run is writing to {self.path}. Wait for it, or choose another folder."
            ) from error
        try:
            yield
        finally:
            self._lock.release()

    @contextmanager
    def claimed(self, originals: Iterable[Path] = (), **details: Any) -> Iterator[None]:
        """Lock the folder and mark its run as unfinished, unless that would put originals at risk."""
        self._protect(originals)
        with self.locked():
            earlier = self._earlier()
            files = [
                name
                for name in earlier.get("files", ())
                if name.partition("/")[0] in _OPTIONAL_FILES and ".." not in name
            ]
            for name in _OPTIONAL_FILES:
                if name not in files and (self.path / name).is_file():
                    raise InputError(
                        f"{self.path / name} was not written by scabscope. Move it, or choose another folder."
                    )
            started = datetime.now().astimezone().isoformat(timespec="seconds")
            self._run = _heading(self._command)
            self.record(
                started=started, **details, finished=False, files=files, pictures=earlier.get("pictures", [])
            )
            yield

    def finish(
        self,
        template: str,
        values: Mapping[str, Any],
        tables: Mapping[str, Table],
        writers: Mapping[str, Callable[[Path], None]] | None = None,
    ) -> None:
        """Write the report, the tables and other files, and remove those of an earlier run beyond them.

        None is replaced until all are written, and all can be replaced.
        """
        writers = {**{f"{name}.csv": table.write for name, table in tables.items()}, **(writers or {})}
        earlier = self._run["files"]
        files = list(writers)
        self.record(files=[*earlier, *files])
        pictures = set(self._run["pictures"])
        writers[_REPORT] = partial(write_page, template=template, run=self._run, pictures=pictures, **values)
        with ExitStack() as drafts:
            for name, write in writers.items():
                write(drafts.enter_context(atomic_write(picture_path(self.path, name))))
            self.require_closed()
        for name in set(earlier).difference(files):
            (self.path / name).unlink(missing_ok=True)
        self.record(finished=self._run.get("all_measured", True), files=files)

    def require_closed(self) -> None:
        """Refuse while a table, map or export is open in a program that keeps it from being replaced."""
        names = {*read_run(self.path).get("files", ()), *_USUAL_FILES} - {JOURNAL}
        require_closed(self.path / name for name in sorted(names) if _is_replaced(name))

    def keep_pictures(self, pictures: Iterable[str], stale: Iterable[str] = ()) -> None:
        """Remove the pictures that earlier runs wrote, and that are not among these."""
        kept = set(pictures)
        for name in {*self._run["pictures"], *stale} - kept:
            if name.partition("/")[0] in _PICTURE_FOLDERS and ".." not in Path(name).parts:
                (self.path / name).unlink(missing_ok=True)
        self.record(pictures=sorted(kept))

    def _earlier(self) -> dict[str, Any]:
        earlier = read_run(self.path)
        if earlier.get("command") != self._command and not is_free(self.path):
            raise InputError(
                f"{self.path} holds other files, which could be overwritten. Choose a new or empty folder."
            )
        if earlier.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(
                f"{self.path} was written by a newer scabscope. Upgrade, or choose a new folder."
            )
        return earlier

    def _protect(self, originals: Iterable[Path]) -> None:
        own = tuple(f"{self.path.resolve() / name}{os.sep}" for name in _REPLACED)
        resolved = cache(os.path.realpath)
        for path in originals:
            real = resolved(path) if path.is_symlink() else Path(resolved(path.parent), path.name)
            if f"{real}{os.sep}".startswith(own):
                raise InputError(
                    f"{path} is among the results that this run replaces. Choose another folder."
                )

    def record(self, **state: Any) -> None:
        self._run |= state
        _write_run(self.path, self._run)
