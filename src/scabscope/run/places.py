"""Where an input lies, however its path is spelled, and after it has moved along with the output folder."""

import os
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from operator import eq
from pathlib import Path


def absolute(path: str | os.PathLike[str]) -> Path:
    """Without `..`, but with its links, whose names may be those of plots."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def relative_to(path: str | Path, out: str | Path) -> str | None:
    try:
        return os.path.relpath(path, out)
    except ValueError:  # on another drive
        return None


def refound(path: str, relative: str | None, out: Path) -> Path:
    """A file may have stayed where it was, or have moved along with the output folder."""
    if relative is None or (relative.startswith("..") and os.path.lexists(path)):
        return Path(path)
    moved = absolute(out / relative)
    return moved if os.path.lexists(moved) else Path(path)


def shared_tail(first: Path, second: Path) -> int:
    """How many names at the end of two paths are the same."""
    return sum(takewhile(bool, map(eq, reversed(first.parts), reversed(second.parts))))


class Places:
    """Asks the disk once about each folder."""

    def __init__(self) -> None:
        self._real = cache(os.path.realpath)
        self._above = cache(self._folders_above)

    def key(self, path: Path) -> str:
        """The same for every spelling of a path. Two links to one photo are two inputs."""
        return os.path.normcase(f"{self._real(path.parent)}{os.sep}{path.name}")

    def keys(self, roots: Iterable[Path]) -> set[str]:
        """For `within`."""
        return {key for root in roots for key in (self.key(root), self.key(Path(self._real(root))))}

    def lineage(self, path: Path) -> list[str]:
        """The keys of a path and of the folders that hold it, the nearest first."""
        return [self.key(path), *self._above(path.parent)]

    def within(self, path: Path, keys: set[str]) -> bool:
        return not keys.isdisjoint(self.lineage(path))

    def _folders_above(self, folder: Path) -> list[str]:
        spellings = absolute(folder), Path(self._real(folder))
        return [self.key(above) for spelling in spellings for above in (spelling, *spelling.parents)]
