"""One photo under review: what the page shows of it, and saving a change to it."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from scabscope.core.errors import BusyError, InputError
from scabscope.core.results import Result
from scabscope.io.fingerprints import fingerprint
from scabscope.pipeline.corrections import Correction, Edit
from scabscope.review import pictures
from scabscope.review.workspace import GalleryItem, Workspace
from scabscope.run.corrections import Owner, revision_of
from scabscope.run.journal import Entry, stamp_of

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
    def entry(self) -> Entry:
        """As the journal will have it once the tables are up to date."""
        revision = revision_of(self.stored) if self.stored else None
        return self.item.entry._replace(correction=self.name, revision=revision)

    @property
    def revision(self) -> str:
        return revision_of_entry(self.entry)

    @cached_property
    def result(self) -> Result:
        return self.correction.applied_to(self.model) if self.correction and self.name else self.model


@dataclass(slots=True)
class _History:
    """The states that one tab's changes to a photo replaced, compressed, and the revision they led to."""

    revision: str
    states: list[bytes | None] = field(default_factory=list)


def revision_of_entry(entry: Entry) -> str:
    return entry.revision or revision_of(f"{entry.key} {entry.stamp}".encode())


class Editor:
    """A tab undoes its own changes, back to when the server started or another tab changed the photo."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._histories = dict[tuple[object, ...], _History]()

    def view(self, item: GalleryItem, tab: str = "") -> dict[str, Any]:
        return self._view(self._open(self._up_to_date(item)), tab)

    def result(self, item: GalleryItem) -> Result:
        """With its correction and its plot, though the tables may not have those yet."""
        return replace(self._open(item).result, placement=item.placement)

    def apply(self, item: GalleryItem, edit: Edit) -> dict[str, Any]:
        """The change is on the disk when this returns."""
        item = self._up_to_date(item)
        with self._workspace.correcting():
            before = self._open(item)
            if edit.revision != before.revision:
                self._workspace.show_correction(before.entry._replace(summary=before.result.summary()))
                raise BusyError(
                    "This photo was changed elsewhere, so that was not saved. It is now shown as it stands."
                )
            states = self._history(before, edit.tab).states
            self._change(before, edit, states)
            photo = self._open(item)
            self._histories[_history_key(photo, edit.tab)] = _History(photo.revision, states)
            self._workspace.show_correction(photo.entry._replace(summary=photo.result.summary()))
        return self._view(photo, edit.tab)

    def _history(self, photo: _OpenPhoto, tab: str) -> _History:
        history = self._histories.get(_history_key(photo, tab))
        return history if history and history.revision == photo.revision else _History(photo.revision)

    def _change(self, photo: _OpenPhoto, edit: Edit, states: list[bytes | None]) -> None:
        correction = photo.correction
        if not (photo.path and correction):
            raise InputError("This input cannot be corrected.")
        if edit.action == "undo":
            if not states:
                raise InputError("This tab has made no change here that it could undo.")
            self._save(
                photo, correction.decoded(zlib.decompress(states[-1]), photo.path) if states[-1] else None
            )
            states.pop()
            return
        before = correction.encoded("") if photo.name else None
        # Whoever starts to correct a photo has all of it before them, which a sheet does not show.
        if edit.action == "accept" or not (photo.name or edit.action == "call"):
            correction = correction.accepted()
        if edit.action == "reset":
            correction = None
        elif edit.action != "accept":
            networks = self._workspace.require_store().runner.networks
            correction = correction.edited(edit, photo.model, partial(pictures.reduced, photo.path), networks)
        self._save(photo, correction)
        if edit.action == "call" or (correction and correction.encoded("")) != before:
            states.append(before and zlib.compress(before, 1))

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

    def _up_to_date(self, item: GalleryItem) -> GalleryItem:
        path = item.entry.file(self._workspace.folder)
        if path and stamp_of(path) != item.entry.stamp:
            return self._workspace.measure(item.entry.name, path)
        return item

    def _open(self, item: GalleryItem) -> _OpenPhoto:
        path = item.entry.file(self._workspace.folder)
        store = self._workspace.require_store()
        result = store.result(item.entry.name)
        if path is None or result.error:
            return _OpenPhoto(item, path, result)
        model = result.model or result
        if name := store.correction_of(item.entry):
            stored = store.corrections.content(name)
            return _OpenPhoto(item, path, model, store.read_correction(name, path), name, stored)
        return _OpenPhoto(item, path, model, store.runner.pipeline.draft(model))

    def _view(self, photo: _OpenPhoto, tab: str) -> dict[str, Any]:
        result = photo.result
        states = self._history(photo, tab).states
        view = result.summary() | {
            "name": photo.item.entry.name,
            "plot": photo.item.plot,
            "plotNote": photo.item.plot_note,
            "revision": photo.revision,
            "canUndo": bool(states),
            "isOwn": states[:1] == [None],
            "size": photo.correction and photo.correction.has_copy and photo.correction.size_wh,
            "model": (result.model or result).summary(),
        }
        if photo.correction:
            return view | photo.correction.view(result)
        return view | {"locked": result.error or _GONE}


def _history_key(photo: _OpenPhoto, tab: str) -> tuple[object, ...]:
    """Earlier states do not fit a file that has changed since."""
    return tab, photo.item.entry.name, *photo.item.entry.stamp
