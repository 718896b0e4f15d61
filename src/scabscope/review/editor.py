"""One photo under review: what the page shows of it, and saving a change to it."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from filelock import FileLock

from scabscope.core.arrays import Mask
from scabscope.core.corrections import Correction, SpikeMask
from scabscope.core.errors import BusyError, InputError
from scabscope.core.labels import LESION
from scabscope.heads.corrections import corrected_frame, corrected_photo
from scabscope.heads.result import FrameResult
from scabscope.io.corrections import Owner, decoded, encoded, revision_of
from scabscope.io.fingerprints import fingerprint
from scabscope.models.bundle import SpikeSettings
from scabscope.review import pictures
from scabscope.review.edits import Edit, edited
from scabscope.review.workspace import Listed, Workspace
from scabscope.run.jobs import Result
from scabscope.run.journal import stamp_of, summary_of
from scabscope.run.ownership import Ownership
from scabscope.spikes.result import PhotoResult

_UNDO_STEPS = 50


@dataclass(frozen=True, slots=True)
class _Opened:
    """`correction` is the name of the photo's, if it has one, and `stored` that file's content.

    Without a `path`, the photo can only be looked at.
    """

    listed: Listed
    model: Result
    state: Correction | None
    path: Path | None = None
    correction: str | None = None
    stored: bytes | None = None

    @property
    def revision(self) -> str:
        entry = self.listed.entry
        return revision_of(self.stored or f"{entry.key} {entry.stamp}".encode())

    @property
    def kind(self) -> str:
        return "spikes" if isinstance(self.model, PhotoResult) else "heads"

    @property
    def history_key(self) -> str:
        """Earlier states do not fit a file that has changed since."""
        return f"{self.listed.entry.name} {self.listed.entry.stamp}"

    @property
    def result(self) -> Result:
        if not (self.stored and self.state):
            return self.model
        if isinstance(self.model, PhotoResult):
            return corrected_photo(self.model, self.state)
        return corrected_frame(self.model, self.state)


class Editor:
    """Undo reaches back through the changes made since the server started."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._history = defaultdict[str, deque[bytes | None]](partial(deque, maxlen=_UNDO_STEPS))

    def view(self, listed: Listed) -> dict[str, Any]:
        return self._viewed(self._opened(listed))

    def apply(self, listed: Listed, edit: Edit) -> dict[str, Any]:
        """The change is on the disk when this returns."""
        workspace = self._workspace
        # A file lock, since a second server may have the same folder open.
        with FileLock(workspace.folder / ".corrections.lock"):
            opened = self._opened(listed)
            if not (opened.path and opened.state):
                raise InputError("This input cannot be corrected.")
            if edit.revision != opened.revision:
                raise BusyError(
                    "This photo was changed elsewhere, so that was not saved. It is now shown as it stands."
                )
            history = self._history[opened.history_key]
            before = encoded(opened.state, "") if opened.correction else None
            if edit.action == "undo":
                if not history:
                    raise InputError("There is nothing to undo.")
                self._save(opened, decoded(history[-1], opened.path, opened.kind) if history[-1] else None)
                history.pop()
            else:
                is_judged = isinstance(opened.model, FrameResult) and opened.model.is_scabbed is not None
                picture = partial(pictures.reduced, opened.path)
                is_reset = edit.action == "reset"
                state = (
                    None
                    if is_reset
                    else edited(opened.state, edit, opened.kind, picture, is_judged=is_judged)
                )
                self._save(opened, state)
                if (state and encoded(state, "")) != before:
                    history.append(before)
            opened = self._opened(listed)
        workspace.note(replace(listed, entry=opened.listed.entry._replace(summary=summary_of(opened.result))))
        return self._viewed(opened)

    def _save(self, opened: _Opened, state: Correction | None) -> None:
        assert opened.path
        workspace = self._workspace
        if state is None:
            if opened.correction:
                workspace.corrections.remove(opened.correction)
            return
        own = opened.listed.entry
        picture = own.fingerprint or fingerprint(opened.path)
        others = (item.entry for item in list(workspace.listed.values()) if item.entry.name != own.name)
        copies = [str(entry.place(workspace.folder)) for entry in others if entry.fingerprint == picture]
        owner = Owner(str(workspace.folder), str(opened.path), picture, sorted(copies))
        workspace.corrections.put(
            opened.correction or workspace.corrections.new_name(opened.path), owner, state
        )

    def _min_lesion_pct(self, model: PhotoResult) -> float:
        """No lesion that was counted stops counting, though another model may have measured the photo."""
        settings = self._workspace.run and self._workspace.run.bundle.manifest.settings
        assert isinstance(settings, SpikeSettings)
        return min(
            [settings.min_lesion_pct, *(spike.lesion_pct for spike in model.spikes if spike.lesion_px)]
        )

    def _opened(self, listed: Listed) -> _Opened:
        workspace, name = self._workspace, listed.entry.name
        if (path := listed.entry.file(workspace.folder)) and stamp_of(path) != listed.entry.stamp:
            listed = workspace.measure(name, path)
        result: Result = workspace.part(name, "result")
        if (
            path is None
            or result.error
            or (isinstance(result, FrameResult) and result.ground and result.ground.is_mosaic)
        ):
            return _Opened(listed, result, None)
        model = result.model or result
        correction = Ownership(workspace.folder, [listed.entry], is_whole=False).corrections.get(name)
        stored = workspace.corrections.content(correction) if correction else None
        if correction:
            state = workspace.corrections.read(
                correction, path, "spikes" if isinstance(model, PhotoResult) else "heads"
            )
        elif isinstance(model, PhotoResult):
            sketch = workspace.part(name, "sketch")
            state = Correction(
                sketch.original_wh,
                tuple(sketch.masks()),
                unchanged=True,
                min_lesion_pct=self._min_lesion_pct(model),
            )
        else:
            state = Correction(
                model.size_wh or (0, 0), (), model.boxes.xyxy, model.scab_calls, unchanged=True
            )
        return _Opened(listed, model, state, path, correction, stored)

    def _viewed(self, opened: _Opened) -> dict[str, Any]:
        result, state, listed = opened.result, opened.state, opened.listed
        view = summary_of(result) | {
            "name": listed.entry.name,
            "plot": listed.plot,
            "plotNote": listed.plot_note,
            "revision": opened.revision,
            "canUndo": bool(self._history.get(opened.history_key)),
            "size": state and state.size_wh,
            "model": summary_of(result.model or result),
        }
        if state is None:
            is_gone = not listed.entry.file(self._workspace.folder)
            gone = "The original is not where it was. Run the command again with its new place to correct it."
            return view | {
                "locked": result.error or (gone if is_gone else "A mosaic is reviewed on the report's map.")
            }
        if isinstance(result, FrameResult):
            calls = np.nan_to_num(state.calls, nan=-1)
            return view | {
                "scabbed": result.scabbed,
                "boxes": np.column_stack([result.boxes.xyxy.round(), calls]).astype(int).tolist(),
            }
        view["spikes"] = [
            {
                **{
                    name: getattr(spike, name)
                    for name in ("number", "lesion_pct", "grade", "flags", "visual_pct")
                },
                "model_pct": spike.model_pct if result.review else spike.lesion_pct,
                "box": spike.box_xyxy,
                "body": _rings(mask, mask.classes, state.size_wh),
                "lesion": _rings(mask, (mask.classes == LESION).view(np.uint8), state.size_wh),
            }
            for spike, mask in zip(result.spikes, state.spikes, strict=True)
        ]
        return view


def _rings(mask: SpikeMask, pixels: Mask, size_wh: tuple[int, int]) -> list[list[float]]:
    """Smoothed by about one pixel of the picture that the model measured on."""
    contours, _ = cv2.findContours(
        pixels, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(mask.left, mask.top)
    )
    return [
        cv2.approxPolyDP(contour, max(size_wh) / 1100, closed=True).ravel().tolist() for contour in contours
    ]
