"""Files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# The draft's name must fit in 255 bytes too.
_KEPT_CHARACTERS = 60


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
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
