"""Files that arrive from the page."""

import filecmp
import re
import shutil
from itertools import count
from pathlib import Path, PurePosixPath
from threading import Lock

from scabscope.core.errors import InputError
from scabscope.review.workspace import GalleryItem, Workspace, id_of

MAX_UPLOAD_MB = 500
LAYOUT_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_NAMING = Lock()


def safe_name(given: str) -> PurePosixPath:
    """A path that stays inside its folder on any system. Folders are kept, since they may name plots."""
    parts = (re.sub(r'[\x00-\x1f<>:"|?*]', "_", part).strip(". ") for part in re.split(r"[/\\]", given))
    kept = [re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", part) for part in parts if part][-4:]
    if not kept or any(len(part.encode(errors="replace")) > 220 for part in kept):
        raise InputError("The file's name is empty or too long.")
    return PurePosixPath(*kept)


def add_photo(workspace: Workspace, given: str, received: Path) -> GalleryItem:
    """Phones call every photo image.jpg, so a name that is taken gets a number.

    The same file is kept once.
    """
    wanted = safe_name(given)
    with _NAMING:
        for number in count(1):
            name = str(wanted if number == 1 else wanted.with_stem(f"{wanted.stem}~{number}"))
            path = workspace.uploads / name
            if path.is_file() and filecmp.cmp(path, received, shallow=False):
                break
            if not (path.exists() or id_of(name) in workspace.items):
                path.parent.mkdir(parents=True, exist_ok=True)
                received.replace(path)
                break
    return workspace.measure(name, path)


def add_layout(workspace: Workspace, given: str, received: Path) -> None:
    """A layout that cannot be used leaves the folder as it was."""
    suffix = PurePosixPath(given).suffix.casefold()
    paths = (workspace.folder / f"layout-{number}{suffix}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    shutil.move(received, path)
    try:
        workspace.change({"layout": path, "plot": None, "entry": None, "sheet": None})
    except InputError as error:
        path.unlink()
        raise InputError(str(error).replace(str(path), given)) from error
