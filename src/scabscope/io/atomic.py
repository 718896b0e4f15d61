"""Files that appear whole or not at all."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from scabscope.core.errors import BusyError

# The draft's name must fit in 255 bytes too.
_KEPT_CHARACTERS = 60
# Windows cannot move a file while it is open, and a virus scanner opens each new one for a moment.
_WAITS_S = (0, 0.02, 0.1, 0.4)


@contextmanager
def atomic_write(path: Path, *, durable: bool = False) -> Iterator[Path]:
    """Give a hidden path to write to, and move it onto `path` once that has succeeded.

    With `durable`, the file has reached the disk by then, so that a power cut cannot empty it.
    """
    draft = path.with_name(f".{path.name[-_KEPT_CHARACTERS:]}.part")
    try:
        draft.unlink(missing_ok=True)  # left by a process that was killed
        yield draft
        if durable:
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
        if not _moved(draft, path):
            raise _in_use([path])
    finally:
        draft.unlink(missing_ok=True)


def require_closed(paths: Iterable[Path]) -> None:
    """Refuse if any of these files could not be replaced now. Moving a file onto itself changes nothing."""
    if held := [path for path in paths if path.is_file() and not _moved(path, path)]:
        raise _in_use(held)


def _moved(source: Path, target: Path) -> bool:
    for wait_s in _WAITS_S:
        time.sleep(wait_s)
        with suppress(PermissionError):
            source.replace(target)
            return True
    return False


def _in_use(paths: list[Path]) -> BusyError:
    return BusyError(
        f"Close {' and '.join(map(str, paths))} in Excel, QGIS or whichever program has it open, and try "
        "again. If it is not open, check that it is not read-only."
    )
