"""The changes that a person can make to a photo's spikes or a frame's boxes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import ConfigDict, Field

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import areas
from scabscope.core.corrections import Correction, SpikeMask
from scabscope.core.errors import InputError
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.imaging.instances import regions, split, without_specks
from scabscope.io.settings import Settings
from scabscope.review.brush import brushed, stroked

_Pixels = Annotated[float, Field(ge=-1e5, le=1e6)]
_BRUSHES = {"lesion": LESION, "healthy": HEALTHY, "background": BACKGROUND}
# What is left of a spike counts as a speck below this share of it.
_SPECK = 0.02


class Edit(Settings):
    """`revision` is that of the state which the person saw. Points are pixels of the upright original."""

    model_config = ConfigDict(defer_build=False)  # FastAPI needs it built

    revision: str
    action: Literal[
        "lesion", "healthy", "background", "add", "split", "drop", "score",
        "switch", "box", "delete",
        "accept", "undo", "reset",
    ]  # fmt: skip
    points: Annotated[list[tuple[_Pixels, _Pixels]], Field(max_length=5000)] = []  # noqa: RUF012
    radius: float = Field(default=20, gt=0, le=5000)
    snap: bool = True
    spike: int = 0
    value: float | None = Field(default=None, ge=0, le=100)


def edited(
    state: Correction, edit: Edit, kind: str, picture: Callable[[], Rgb], *, is_judged: bool
) -> Correction:
    """`is_judged` says whether the model could tell scab in a frame."""
    if edit.action == "accept":
        return state
    if (edit.action in ("switch", "box", "delete")) != (kind == "heads"):
        raise InputError(f"{edit.action} is not a correction of {kind}.")
    if not edit.points and edit.action not in ("drop", "score"):
        raise InputError(f"{edit.action} needs points.")
    if kind == "heads":
        return _with_boxes(state, edit.action, np.array(edit.points), is_judged)
    return replace(state, spikes=tuple(_with_spikes(state, edit, picture)), unchanged=False)


def _with_spikes(state: Correction, edit: Edit, picture: Callable[[], Rgb]) -> Iterable[SpikeMask]:
    spikes, points = list(state.spikes), np.array(edit.points)
    if edit.action in ("drop", "score"):
        if not 1 <= edit.spike <= len(spikes):
            raise InputError(f"There is no spike {edit.spike}.")
        spikes[edit.spike - 1 : edit.spike] = [replace(spikes[edit.spike - 1], visual_pct=edit.value)] * (
            edit.action == "score"
        )
        return spikes
    if edit.action == "split":
        cut = [piece for spike in spikes for piece in _pieces(spike, points, max(state.size_wh) / 800)]
        if len(cut) == len(spikes):
            raise InputError("Draw the line all the way across, between the two spikes.")
        return _in_order(cut)
    left, top, pixels = brushed(picture(), state.size_wh, points, edit.radius, snap=edit.snap)
    stroke = SpikeMask(left, top, pixels.astype(np.uint8))
    if edit.action == "add":
        return _in_order(_added(spikes, stroke, points[0]))
    under = [_seen_from(stroke, spike.xyxy) & (spike.classes > 0) for spike in spikes]
    if not any(map(np.any, under)):
        raise InputError("There is no spike under the brush. To draw one, use Add.")
    return filter(None, map(_painted, spikes, under, [_BRUSHES[edit.action]] * len(spikes)))


def _seen_from(mask: SpikeMask, xyxy: tuple[int, ...], *, classes: bool = False) -> Mask:
    """A mask's pixels in another window."""
    seen = np.zeros((xyxy[3] - xyxy[1], xyxy[2] - xyxy[0]), np.uint8)
    (left, top), (right, bottom) = np.maximum(xyxy[:2], mask.xyxy[:2]), np.minimum(xyxy[2:], mask.xyxy[2:])
    if left < right and top < bottom:
        shared = mask.classes[top - mask.top : bottom - mask.top, left - mask.left : right - mask.left]
        seen[top - xyxy[1] : bottom - xyxy[1], left - xyxy[0] : right - xyxy[0]] = shared
    return seen if classes else seen > 0


def _painted(spike: SpikeMask, under: Mask, value: int) -> SpikeMask | None:
    if not under.any():
        return spike
    classes = np.where(under, np.uint8(value), spike.classes)
    if value == BACKGROUND:
        classes *= without_specks(classes > 0, min_area_px=_SPECK * np.count_nonzero(spike.classes))
    elif value == HEALTHY:
        # A few stray pixels would keep the spike diseased.
        strays = (classes == LESION) & ~without_specks(
            classes == LESION, min_area_px=0.002 * np.count_nonzero(classes)
        )
        classes[strays] = HEALTHY
    return replace(spike, classes=classes).trimmed()


def _added(spikes: list[SpikeMask], stroke: SpikeMask, start_xy: Floats) -> list[SpikeMask]:
    """A stroke that starts on a spike extends it, and any other is a new spike."""
    free = stroke.classes * ~np.any(
        [np.zeros_like(stroke.classes), *(_seen_from(spike, stroke.xyxy) for spike in spikes)], axis=0
    )
    if not (new := replace(stroke, classes=free).trimmed()):
        raise InputError("That is all part of a spike already.")
    x, y = start_xy.astype(int).tolist()
    if not (
        grown := next((spike for spike in spikes if _seen_from(spike, (x, y, x + 1, y + 1)).any()), None)
    ):
        return [*spikes, new]
    xyxy = (
        *np.minimum(grown.xyxy[:2], new.xyxy[:2]).tolist(),
        *np.maximum(grown.xyxy[2:], new.xyxy[2:]).tolist(),
    )
    classes = _seen_from(grown, xyxy, classes=True) + _seen_from(new, xyxy, classes=True)
    return [
        SpikeMask(xyxy[0], xyxy[1], classes, grown.visual_pct) if spike is grown else spike
        for spike in spikes
    ]


def _pieces(spike: SpikeMask, line_xy: Floats, radius_px: float) -> list[SpikeMask]:
    """The line's own pixels go to the nearer piece, so that no area is lost."""
    body = spike.classes > 0
    line = stroked(body.shape, line_xy - (spike.left, spike.top), max(radius_px, 1)) > 0
    if not (line & body).any():
        return [spike]
    cores = without_specks(body & ~line, min_area_px=_SPECK * np.count_nonzero(body))
    pieces = [
        SpikeMask(spike.left + columns.start, spike.top + rows.start, spike.classes[rows, columns] * mask)
        for (rows, columns), mask in regions(split(body, cores))
    ]
    return pieces if len(pieces) > 1 else [spike]


def _in_order(spikes: list[SpikeMask]) -> list[SpikeMask]:
    return sorted(spikes, key=lambda spike: spike.xyxy[0] + spike.xyxy[2])


def _with_boxes(state: Correction, action: str, points: Floats, is_judged: bool) -> Correction:
    boxes, calls = state.boxes_xyxy, state.calls
    if action == "box":
        box = np.clip(np.r_[points.min(axis=0), points.max(axis=0)], 0, state.size_wh * 2)
        if min(box[2:] - box[:2]) < 3:
            raise InputError("Drag from one corner of the head to the other.")
        # Among boxes that are all scabbed, a new one is the same.
        call = float(len(calls) > 5 and (calls == 1).all()) if is_judged else np.nan
        return replace(
            state, boxes_xyxy=np.vstack([boxes, box]), calls=np.append(calls, call), unchanged=False
        )
    if not (hit := np.all((boxes[:, :2] <= points[0]) & (points[0] <= boxes[:, 2:]), axis=1)).any():
        raise InputError("There is no head there.")
    is_chosen = np.arange(len(boxes)) == np.argmin(np.where(hit, areas(boxes), np.inf))
    if action == "delete":
        return replace(state, boxes_xyxy=boxes[~is_chosen], calls=calls[~is_chosen], unchanged=False)
    # A head that has no call yet becomes scabbed.
    return replace(state, calls=np.where(is_chosen, calls != 1, calls), unchanged=False)
