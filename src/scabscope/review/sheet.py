"""The sheet of heads: a screenful of the most doubtful calls, of any number of inputs."""

import base64
from collections.abc import Iterable, Sequence
from itertools import starmap
from threading import Semaphore
from typing import Any

from scabscope.io.images import jpeg
from scabscope.pipeline.corrections import Suspect
from scabscope.review.editor import revision_of_entry
from scabscope.review.workspace import GalleryItem, Workspace, id_of

# Each frame on a sheet must be decoded, so a sheet draws on no more than these pixels, or on one frame.
_MAX_PIXELS = 60_000_000
# A frame takes 150 MB.
_DECODING = Semaphore(2)


class Sheets:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._known = dict[str, tuple[object, int, list[Suspect]]]()

    def page(
        self, only: GalleryItem | None, plot: str | None, *, again: bool, skip: int, count: int
    ) -> dict[str, Any]:
        """Heads that were checked come `again` only on request. They keep their order, and so need `skip`.

        The `following` heads will be the next sheet, so that their crops can be fetched meanwhile.
        """
        items = [only] if only else list(self._workspace.items.values())
        found = list(self._suspects(item for item in items if again or not _is_checked(item)))
        plots = sorted({own for item, head in found if (own := head.plot or item.plot)})
        left = [
            (item, head)
            for item, head in found
            if (again or not head.is_checked) and plot in (None, head.plot or item.plot)
        ]
        if again:
            left.sort(key=lambda pair: (pair[0].entry.name, -pair[1].doubt))
        else:
            left.sort(key=lambda pair: -pair[1].doubt)
        left = left[skip:]
        shown = self._affordable(left, count, in_a_row=again)
        shown_ids = {id(head) for _, head in shown}
        rest = [(item, head) for item, head in left if id(head) not in shown_ids]
        return {
            "heads": list(starmap(_listed, shown)),
            "following": list(starmap(_listed, self._affordable(rest, count, in_a_row=again))),
            "left": len(left),
            "plots": plots,
        }

    def crops(self, item: GalleryItem, boxes: Sequence[Sequence[float]]) -> list[str]:
        pipeline = self._workspace.require_store().runner.pipeline
        path = self._workspace.original(item)
        with _DECODING:
            crops = pipeline.crops(path, boxes)
        return [base64.b64encode(jpeg(crop, quality=88)).decode() for crop in crops]

    def _affordable(
        self, heads: list[tuple[GalleryItem, Suspect]], count: int, *, in_a_row: bool
    ) -> list[tuple[GalleryItem, Suspect]]:
        shown = list[tuple[GalleryItem, Suspect]]()
        pixels = dict[str, int]()
        for item, head in heads:
            name = item.entry.name
            if name not in pixels and (
                not pixels or sum(pixels.values()) + self._known[name][1] <= _MAX_PIXELS
            ):
                pixels[name] = self._known[name][1]
            if name in pixels:
                shown.append((item, head))
            if len(shown) == count or (in_a_row and name not in pixels):
                break
        return shown

    def _suspects(self, items: Iterable[GalleryItem]) -> Iterable[tuple[GalleryItem, Suspect]]:
        """An input whose original is gone cannot be corrected, and so has none."""
        store = self._workspace.require_store()
        for item in items:
            entry = item.entry
            if entry.is_error or not (path := entry.file(self._workspace.folder)):
                continue
            state = entry.key, entry.stamp, entry.revision, store.config
            if entry.name not in self._known or self._known[entry.name][0] != state:
                result = store.result(entry.name)
                model = result.model or result
                pipeline = store.runner.pipeline
                if entry.correction and entry.revision:
                    correction = store.read_correction(entry.correction, path)
                else:
                    correction = pipeline.draft(model)
                width, height = correction.size_wh
                pixels = width * height if correction.has_copy else 0
                self._known[entry.name] = state, pixels, pipeline.suspects(correction, model)
            yield from ((item, head) for head in self._known[entry.name][2])


def _listed(item: GalleryItem, head: Suspect) -> dict[str, Any]:
    return head._asdict() | {
        "id": id_of(item.entry.name),
        "name": item.entry.name,
        "plot": head.plot or item.plot,
        "revision": revision_of_entry(item.entry),
    }


def _is_checked(item: GalleryItem) -> bool:
    return item.entry.summary["review"] not in (None, "partial")
