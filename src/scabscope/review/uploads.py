"""Files that arrive from the page."""

import filecmp
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from threading import Lock

from scabscope.core.errors import InputError
from scabscope.io.fingerprints import fingerprint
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


def add_photo(workspace: Workspace, given: str, received: Path, plot: str = "") -> tuple[GalleryItem, bool]:
    """Returns the photo, and whether it is new. A picture that the folder has is not counted twice.

    Phones call every photo image.jpg, so a name that is taken gets a number.
    """
    wanted = safe_name(given)
    with _NAMING:
        known = _known(workspace, received)
        item = known or _added(workspace, wanted, received)
        if plot.strip() and not (known and known.plot):
            # A shot is kept even if the layout has lost its plot since. Its result then says so.
            with suppress(InputError):
                plot = workspace.plot_named(plot)
            item = workspace.choose_plot(item, plot)
    return item, known is None


def _known(workspace: Workspace, received: Path) -> GalleryItem | None:
    picture = fingerprint(received)
    size = received.stat().st_size
    for item in list(workspace.items.values()):
        entry = item.entry
        # Results of the first release have no fingerprint.
        may_be_same = entry.fingerprint == picture if entry.fingerprint else entry.stamp[:1] == [size]
        if may_be_same and (path := entry.file(workspace.folder)) and fingerprint(path) == picture:
            return item
    return None


def _added(workspace: Workspace, wanted: PurePosixPath, received: Path) -> GalleryItem:
    picture = fingerprint(received)
    for choice in workspace.choices.removed:
        if choice.fingerprint == picture and (item := workspace.restore(choice)):
            return item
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


def add_layout(workspace: Workspace, given: str, received: Path, *, replacing: bool) -> str | None:
    """Returns a question instead where the folder has plots already, since ratings look like a layout.

    A layout that cannot be used leaves the folder as it was.
    """
    store = workspace.require_store()
    name = safe_name(given).name
    paths = (workspace.folder / f"layout-{number}-{name}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    shutil.move(received, path)
    changes = {"layout": path, "plot": None, "entry": None, "sheet": None}
    try:
        if store.config.tables and not replacing:
            layout = store.config.model_copy(update=changes).read_layout()
            assert layout
            path.unlink()
            entries = "" if layout.entry_column else " It names no entries, so there would be no ranking."
            return (
                f"Should {name} replace {store.config.tables[0].name} as the layout? "
                f"Plots in it: {len(layout.plots):,}.{entries} "
                "To compare ratings with the results, use scabscope agree instead."
            )
        workspace.change(changes)
    except InputError as error:
        path.unlink()
        raise InputError(str(error).replace(str(path), given)) from error
    return None
