"""One photo under review: what the page shows of it, and saving a change to it."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from filelock import FileLock

from scabscope.core.errors import BusyError, InputError
from scabscope.core.results import Result
from scabscope.io.fingerprints import fingerprint
from scabscope.pipeline.corrections import Correction, Edit
from scabscope.review import pictures
from scabscope.review.workspace import GalleryItem, Workspace
from scabscope.run.corrections import Owner, revision_of
from scabscope.run.journal import stamp_of

_UNDO_STEPS = 50
_GONE = "The original is not where it was. Run the command again with its new place to correct it."


@dataclass(frozen=True)
class _OpenPhoto:
    """Without a `correction`, it can only be looked at. One that is not stored yet has no `name`."""

    item: GalleryItem
    path: Path | None
    model: Result
    correction: Correction[Any] | None = None
    name: str | None = None
    stored: bytes | None = None

    @property
    def revision(self) -> str:
        return revision_of(self.stored or f"{self.item.entry.key} {self.item.entry.stamp}".encode())

    @property
    def undo_key(self) -> str:
        """Earlier states do not fit a file that has changed since."""
        return f"{self.item.entry.name} {self.item.entry.stamp}"

    @cached_property
    def result(self) -> Result:
        return self.correction.applied_to(self.model) if self.correction and self.name else self.model


class Editor:
    """Undo reaches back through the changes made since the server started."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._undo = defaultdict[str, deque[bytes | None]](partial(deque, maxlen=_UNDO_STEPS))

    def view(self, item: GalleryItem) -> dict[str, Any]:
        return self._view(self._open(item))

    def apply(self, item: GalleryItem, edit: Edit) -> dict[str, Any]:
        """The change is on the disk when this returns."""
        # A file lock, since a second server may have the same folder open.
        with FileLock(self._workspace.folder / ".corrections.lock"):
            self._change(self._open(item), edit)
            photo = self._open(item)
        self._workspace.show(replace(item, entry=photo.item.entry._replace(summary=photo.result.summary())))
        return self._view(photo)

    def _change(self, photo: _OpenPhoto, edit: Edit) -> None:
        correction = photo.correction
        if not (photo.path and correction):
            raise InputError("This input cannot be corrected.")
        if edit.revision != photo.revision:
            raise BusyError(
                "This photo was changed elsewhere, so that was not saved. It is now shown as it stands."
            )
        undo = self._undo[photo.undo_key]
        if edit.action == "undo":
            if not undo:
                raise InputError("There is nothing to undo.")
            self._save(photo, correction.decoded(undo[-1], photo.path) if undo[-1] else None)
            undo.pop()
            return
        before = correction.encoded("") if photo.name else None
        if edit.action == "reset":
            correction = None
        elif edit.action != "accept":
            correction = correction.edited(edit, photo.model, partial(pictures.reduced, photo.path))
        self._save(photo, correction)
        if (correction and correction.encoded("")) != before:
            undo.append(before)

    def _save(self, photo: _OpenPhoto, correction: Correction[Any] | None) -> None:
        assert photo.path
        workspace = self._workspace
        if correction is None:
            if photo.name:
                workspace.corrections.remove(photo.name)
            return
        own = photo.item.entry
        picture = own.fingerprint or fingerprint(photo.path)
        others = (item.entry for item in list(workspace.items.values()) if item.entry.name != own.name)
        copies = [str(entry.place(workspace.folder)) for entry in others if entry.fingerprint == picture]
        owner = Owner(str(workspace.folder), str(photo.path), picture, sorted(copies))
        workspace.corrections.put(photo.name or workspace.corrections.new_name(photo.path), owner, correction)

    def _open(self, item: GalleryItem) -> _OpenPhoto:
        path = item.entry.file(self._workspace.folder)
        if path and stamp_of(path) != item.entry.stamp:
            item = self._workspace.measure(item.entry.name, path)
        store = self._workspace.require_store()
        result = store.result(item.entry.name)
        if path is None or result.error:
            return _OpenPhoto(item, path, result)
        model = result.model or result
        if name := store.correction_of(item.entry):
            stored = store.corrections.content(name)
            return _OpenPhoto(item, path, model, store.read_correction(name, path), name, stored)
        return _OpenPhoto(item, path, model, store.runner.pipeline.draft(model))

    def _view(self, photo: _OpenPhoto) -> dict[str, Any]:
        result = photo.result
        view = result.summary() | {
            "name": photo.item.entry.name,
            "plot": photo.item.plot,
            "plotNote": photo.item.plot_note,
            "revision": photo.revision,
            "canUndo": bool(self._undo.get(photo.undo_key)),
            "size": photo.correction and photo.correction.size_wh,
            "model": (result.model or result).summary(),
        }
        if photo.correction:
            return view | photo.correction.view(result)
        why = "A mosaic is reviewed on the report's map." if photo.path else _GONE
        return view | {"locked": result.error or why}
