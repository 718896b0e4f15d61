"""The changes that a person can make to a photo's spikes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import InputError
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.core.severity import Severity
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions, split, without_specks
from scabscope.imaging.warp import blank, scaling, translation, warp_photo
from scabscope.models.loaded import SpikeModel
from scabscope.pipeline.corrections import Edit

_BRUSHES = {"lesion": LESION, "healthy": HEALTHY, "background": BACKGROUND}
# What is left of a spike counts as a speck below this share of it.
_SPECK = 0.02
# In radii from the stroke: what is surely meant, and what surely is not. An edge between them is snapped to.
_BRUSH_CORE = 0.45
_BRUSH_REACH = 1.4
_SMUTTED = "That spike is taken for smut, and is not measured. If that is wrong, choose Count beside it."


@dataclass(frozen=True, slots=True, eq=False)
class PaintedSpike:
    """A spike as a person left it: its classes in a window of the upright photo, and a typed score.

    `is_subject` matters only where one spike a photo counts.
    """

    left: int
    top: int
    classes: Mask
    visual_pct: float | None = None
    is_smutted: bool = False
    is_subject: bool = False

    @property
    def xyxy(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.left + self.classes.shape[1], self.top + self.classes.shape[0]

    @property
    def painted(self) -> Severity:
        return Severity(int(np.count_nonzero(self.classes)), int(np.count_nonzero(self.classes == LESION)))

    @property
    def severity(self) -> Severity:
        """A typed score overrules the painted lesions."""
        painted = self.painted
        if self.visual_pct is None:
            return painted
        lesion_px = int(self.visual_pct * painted.spike_px / 100)
        return Severity(painted.spike_px, max(lesion_px, int(self.visual_pct > 0)))

    def trimmed(self) -> "PaintedSpike | None":
        """In the smallest window that holds it. None if nothing is left."""
        if not self.classes.any():
            return None
        x, y, width, height = cv2.boundingRect(self.classes)
        classes = np.ascontiguousarray(self.classes[y : y + height, x : x + width])
        return replace(self, left=self.left + x, top=self.top + y, classes=classes)

    def holds(self, x: Mask, y: Mask) -> Mask:
        """Which of these pixels of the photo are the spike's."""
        left, top, right, bottom = self.xyxy
        is_held: Mask = (left <= x) & (x < right) & (top <= y) & (y < bottom)
        is_held[is_held] = self.classes[y[is_held] - top, x[is_held] - left] > 0
        return is_held

    def within(self, xyxy: Sequence[int]) -> Mask:
        """Its classes in another window."""
        seen = np.zeros((xyxy[3] - xyxy[1], xyxy[2] - xyxy[0]), np.uint8)
        left, top = np.maximum(xyxy[:2], self.xyxy[:2])
        right, bottom = np.minimum(xyxy[2:], self.xyxy[2:])
        if left < right and top < bottom:
            shared = self.classes[top - self.top : bottom - self.top, left - self.left : right - self.left]
            seen[top - xyxy[1] : bottom - xyxy[1], left - xyxy[0] : right - xyxy[0]] = shared
        return seen


def left_to_right(spikes: Sequence[PaintedSpike]) -> list[PaintedSpike]:
    return sorted(spikes, key=lambda spike: spike.xyxy[0] + spike.xyxy[2])


def edited_spikes(
    spikes: Sequence[PaintedSpike],
    edit: Edit,
    size_wh: tuple[int, int],
    picture: Callable[[], Rgb],
    model: SpikeModel,
) -> list[PaintedSpike]:
    if edit.action in ("drop", "score", "smut", "count"):
        if not 1 <= edit.spike <= len(spikes):
            raise InputError(f"There is no spike {edit.spike}.")
        return _with_one_changed(spikes, edit, lambda spike: _measured(spike, picture(), size_wh, model))
    if edit.action == "split":
        line_xy = edit.points_xy
        pieces = [piece for spike in spikes for piece in _pieces(spike, line_xy, max(size_wh) / 800)]
        if len(pieces) == len(spikes):
            raise InputError("Draw the line all the way across, between the two spikes.")
        return left_to_right(pieces)
    if edit.action not in ("add", *_BRUSHES):
        raise InputError(f"{edit.action} is not a correction of spikes.")
    stroke = brushed(picture(), size_wh, edit.points_xy, edit.radius, snap=edit.snap)
    if edit.action == "add":
        return left_to_right(_added(spikes, _measured(stroke, picture(), size_wh, model), edit.points_xy[0]))
    under = {spike: (stroke.within(spike.xyxy) > 0) & (spike.classes > 0) for spike in spikes}
    touched = [spike for spike in spikes if under[spike].any()]
    if not touched:
        raise InputError("There is no spike under the brush. To draw one, use Add.")
    if edit.action != "background" and all(spike.is_smutted for spike in touched):
        raise InputError(_SMUTTED)
    return list(filter(None, (_painted(spike, under[spike], _BRUSHES[edit.action]) for spike in spikes)))


def _with_one_changed(
    spikes: Sequence[PaintedSpike], edit: Edit, measured: Callable[[PaintedSpike], PaintedSpike]
) -> list[PaintedSpike]:
    chosen = spikes[edit.spike - 1]
    if edit.action == "drop":
        return [spike for spike in spikes if spike is not chosen]
    if edit.action == "count":
        # The model gave a smutted spike no lesions, while one that a person marked has kept its own.
        if chosen.is_smutted and not chosen.painted.lesion_px:
            chosen = measured(chosen)
        others = (replace(spike, is_subject=False) for spike in spikes if spike is not spikes[edit.spike - 1])
        return left_to_right([*others, replace(chosen, is_smutted=False, is_subject=True)])
    if chosen.is_smutted and edit.action == "score":
        raise InputError(_SMUTTED)
    changed = (
        replace(chosen, is_smutted=True) if edit.action == "smut" else replace(chosen, visual_pct=edit.value)
    )
    return [changed if spike is chosen else spike for spike in spikes]


def brushed(
    rgb: Rgb, size_wh: tuple[int, int], points_xy: Floats, radius_px: float, *, snap: bool
) -> PaintedSpike:
    """The pixels that a stroke means. `rgb` is a reduced copy of the photo."""
    zoom = rgb.shape[1] / size_wh[0]
    margin_px = _BRUSH_REACH * radius_px + 4 / zoom
    corners = np.array([points_xy.min(axis=0) - margin_px, points_xy.max(axis=0) + margin_px])
    (left, top), (right, bottom) = np.clip(corners, 0, size_wh).astype(int).tolist()
    x1, y1, x2, y2 = (round(side * zoom) for side in (left, top, right, bottom))
    if not snap or min(x2 - x1, y2 - y1) < 8 or radius_px * zoom < 3:
        line = _stroked((max(bottom - top, 1), max(right - left, 1)), points_xy - (left, top), radius_px)
        return PaintedSpike(left, top, line[: bottom - top, : right - left])
    smooth = cv2.medianBlur(np.ascontiguousarray(rgb[y1:y2, x1:x2]), 5)
    # A frame around it, since the watershed gives up its outermost pixels.
    patch = cv2.copyMakeBorder(smooth, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    line_xy = points_xy * zoom - (x1 - 1, y1 - 1)
    core = _stroked(patch.shape, line_xy, _BRUSH_CORE * radius_px * zoom)
    reach = _stroked(patch.shape, line_xy, _BRUSH_REACH * radius_px * zoom)
    basins = cv2.watershed(patch, core + 2 * (1 - reach.astype(np.int32)))[1:-1, 1:-1]
    share = np.select([basins == 1, basins == -1], [1, 0.5], 0).astype(np.float32)
    enlarged = cv2.resize(cv2.GaussianBlur(share, (0, 0), 1), (right - left, bottom - top))
    return PaintedSpike(left, top, (enlarged > 0.5).view(np.uint8))


def _stroked(shape: tuple[int, ...], points_xy: Floats, radius_px: float) -> Mask:
    line = np.round(np.vstack([points_xy[:1], points_xy])).astype(np.int32)
    drawn: Mask = cv2.polylines(np.zeros(shape[:2], np.uint8), [line], False, 1, max(round(2 * radius_px), 1))
    return drawn


def _painted(spike: PaintedSpike, under: Mask, value: int) -> PaintedSpike | None:
    if not under.any() or (spike.is_smutted and value != BACKGROUND):
        return spike
    classes = np.where(under, np.uint8(value), spike.classes)
    if value == BACKGROUND:
        classes *= without_specks(classes > 0, min_area_px=_SPECK * np.count_nonzero(spike.classes))
    elif value == HEALTHY:
        # A few stray pixels would keep the spike diseased.
        lesion = classes == LESION
        classes[lesion & ~without_specks(lesion, min_area_px=0.002 * np.count_nonzero(classes))] = HEALTHY
    return replace(spike, classes=classes).trimmed()


def _measured(stroke: PaintedSpike, rgb: Rgb, size_wh: tuple[int, int], model: SpikeModel) -> PaintedSpike:
    """The person has said what is spike, so the network is asked only which of it is lesion."""
    if not stroke.classes.any():
        return stroke
    zoom = rgb.shape[1] / size_wh[0]
    to_picture = scaling(zoom, zoom) @ translation(stroke.left, stroke.top)
    view_hw = model.settings.closeup_hw or (model.settings.scene_px,) * 2
    to_view = Axis.of(stroke.classes, to_picture).view(*view_hw)
    probabilities = (model.closeup or model.scene)(warp_photo(rgb, to_view, blank(*view_hw)))
    stride = view_hw[0] // len(probabilities)
    to_stroke = np.linalg.inv(to_view @ to_picture) @ scaling(stride, stride)
    lead = probabilities[..., LESION] - probabilities[..., HEALTHY]
    is_lesion = cv2.warpAffine(lead, to_stroke[:2], stroke.classes.shape[::-1]) > 0
    return replace(stroke, classes=stroke.classes * np.where(is_lesion, np.uint8(LESION), np.uint8(HEALTHY)))


def _added(spikes: Sequence[PaintedSpike], stroke: PaintedSpike, start_xy: Floats) -> list[PaintedSpike]:
    """A stroke that starts on a spike extends it, and any other is a new spike."""
    free = stroke.classes.copy()
    for spike in spikes:
        free[spike.within(stroke.xyxy) > 0] = BACKGROUND
    if not (new := replace(stroke, classes=free).trimmed()):
        raise InputError("That is all part of a spike already.")
    x, y = start_xy.astype(int).tolist()
    start = next((spike for spike in spikes if spike.within((x, y, x + 1, y + 1)).any()), None)
    if start is None:
        return [*spikes, new]
    xyxy = np.r_[np.minimum(start.xyxy[:2], new.xyxy[:2]), np.maximum(start.xyxy[2:], new.xyxy[2:])].tolist()
    grown = replace(start, left=xyxy[0], top=xyxy[1], classes=start.within(xyxy) + new.within(xyxy))
    return [grown if spike is start else spike for spike in spikes]


def _pieces(spike: PaintedSpike, line_xy: Floats, radius_px: float) -> list[PaintedSpike]:
    """The line's own pixels go to the nearer piece, so that no area is lost. Each keeps a typed score."""
    body = spike.classes > 0
    line = _stroked(body.shape, line_xy - (spike.left, spike.top), max(radius_px, 1)) > 0
    if not (line & body).any():
        return [spike]
    cores = without_specks(body & ~line, min_area_px=_SPECK * np.count_nonzero(body))
    pieces = [
        replace(
            spike,
            left=spike.left + columns.start,
            top=spike.top + rows.start,
            classes=spike.classes[rows, columns] * mask,
        )
        for (rows, columns), mask in regions(split(body, cores))
    ]
    return pieces if len(pieces) > 1 else [spike]
