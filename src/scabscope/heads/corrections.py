"""A frame's heads as a person left them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import Heads, areas, median_size_px, partners
from scabscope.core.errors import InputError
from scabscope.heads.result import FrameResult
from scabscope.io.annotations.names import LabelClass
from scabscope.io.fingerprints import turned_size
from scabscope.pipeline.corrections import ClassifiedShapes, Correction, Edit

# Fewer boxes than this, in a frame that was not counted, are not all its heads.
_FEWEST_HEADS = 10
_CALLS = {LabelClass.SPIKE: math.nan, LabelClass.HEALTHY: 0.0, LabelClass.LESION: 1.0}


@dataclass(frozen=True, eq=False)
class HeadCorrection(Correction[FrameResult]):
    """`calls` are 1 for scabbed, 0 for healthy and NaN for unknown.

    `unchecked` heads are waiting on the sheet. Their calls count, but training does not learn from them.
    """

    xyxy: Floats
    calls: Floats
    unchecked: Mask

    @property
    def review(self) -> str:
        return "partial" if self.unchecked.any() else super().review

    @property
    def stored_xyxy(self) -> Floats:
        """The same before and after saving, so that the sheet knows a head again by its box."""
        return self.xyxy.astype(float).round(2)

    def accepted(self) -> Self:
        return replace(self, unchecked=np.zeros_like(self.unchecked))

    def applied_to(self, model: FrameResult) -> FrameResult:
        """A box that the model has too keeps its scores. One that a person drew is certain.

        Where the model could not tell scab, the frame has an incidence only once every head has been called.
        """
        xyxy = self.xyxy.astype(np.float32)
        calls = self.calls
        index = partners(xyxy, model.boxes.xyxy)
        score = np.append(model.boxes.score, 1)[index]
        scab_score = np.append(model.boxes.scab_score, np.nan)[index]
        scab_score = np.where(np.isnan(calls) | np.isnan(scab_score), calls, scab_score)
        lesion_pct = np.append(model.boxes.lesion_pct, np.nan)[index]
        is_called = np.isfinite(calls)
        if model.is_scabbed is not None:
            is_judged = bool(is_called.any()) or not len(calls)
        else:
            is_judged = bool(is_called.all()) and len(calls) >= (1 if model.is_counted else _FEWEST_HEADS)
        return replace(
            model,
            boxes=Heads(xyxy, score, scab_score, lesion_pct),
            is_scabbed=calls == 1 if is_judged else None,
            all_heads=model.all_heads or bool(np.any(calls != 1)),
            head_px=median_size_px(xyxy) if len(xyxy) else None,
            flags=() if is_judged else model.flags,
            review=self.review,
            model=model,
        )

    def edited(self, edit: Edit, model: FrameResult, picture: Callable[[], Rgb], networks: Any) -> Self:
        if edit.action == "call":
            return self._called(edit.calls)
        if edit.action not in ("switch", "box", "delete"):
            raise InputError(f"{edit.action} is not a correction of heads.")
        points = edit.points_xy
        if edit.action == "box":
            box = np.clip(np.r_[points.min(axis=0), points.max(axis=0)], 0, self.size_wh * 2)
            if min(box[2:] - box[:2]) < 3:
                raise InputError("Drag from one corner of the head to the other.")
            # Among boxes that are all scabbed, a new one is the same.
            is_scabbed = len(self.calls) > 5 and (self.calls == 1).all()
            calls = np.append(self.calls, np.nan if model.is_scabbed is None else float(is_scabbed))
            xyxy = np.vstack([self.xyxy, box])
            return replace(
                self, xyxy=xyxy, calls=calls, unchecked=np.append(self.unchecked, False), unchanged=False
            )
        is_hit = np.all((self.xyxy[:, :2] <= points[0]) & (points[0] <= self.xyxy[:, 2:]), axis=1)
        if not is_hit.any():
            raise InputError("There is no head there.")
        is_chosen = np.arange(len(is_hit)) == np.argmin(np.where(is_hit, areas(self.xyxy), np.inf))
        if edit.action == "delete":
            kept = ~is_chosen
            return replace(
                self,
                xyxy=self.xyxy[kept],
                calls=self.calls[kept],
                unchecked=self.unchecked[kept],
                unchanged=False,
            )
        # A head that has no call yet becomes scabbed.
        index = int(is_chosen.argmax())
        return self._called({index: self.calls[index] != 1})

    def view(self, result: FrameResult) -> dict[str, Any]:
        if not self.has_copy:
            return {"locked": "A mosaic is too large to correct here. Check its heads on the sheet."}
        boxes = np.column_stack([result.boxes.xyxy.round(), np.nan_to_num(self.calls, nan=-1)])
        return {"scabbed": result.scabbed, "boxes": boxes.astype(int).tolist()}

    def turned(self, orientation: int) -> Self:
        xyxy = np.reshape([self._turned_box(box, orientation) for box in self.xyxy], (-1, 4))
        return replace(self, size_wh=turned_size(self.size_wh, orientation), xyxy=xyxy)

    def _called(self, is_scabbed: Mapping[int, bool]) -> Self:
        if not (is_scabbed and 0 <= min(is_scabbed) <= max(is_scabbed) < len(self.calls)):
            raise InputError("There is no such head.")
        calls = self.calls.copy()
        calls[list(is_scabbed)] = list(is_scabbed.values())
        unchecked = self.unchecked.copy()
        unchecked[list(is_scabbed)] = False
        unchanged = self.unchanged and np.array_equal(calls, self.calls, equal_nan=True)
        return replace(self, calls=calls, unchecked=unchecked, unchanged=unchanged)

    def _to_labelme(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        labels = ["head" if math.isnan(call) else "scabbed" if call else "healthy" for call in self.calls]
        boxes = self.stored_xyxy.reshape(-1, 2, 2).tolist()
        shapes: list[dict[str, Any]] = [
            {"label": label, "points": corners, "group_id": None, "shape_type": "rectangle"}
            for label, corners in zip(labels, boxes, strict=True)
        ]
        for index in np.flatnonzero(self.unchecked):
            shapes[index] |= {"label": "ignore", "group_id": int(index)}
        waiting = {str(index): self.calls[index].item() for index in np.flatnonzero(self.unchecked)}
        return shapes, {"unchecked": waiting} if waiting else {}

    @classmethod
    def _from_labelme(
        cls, size_wh: tuple[int, int], unchanged: bool, shapes: ClassifiedShapes, extras: Mapping[str, Any]
    ) -> Self:
        waiting = extras.get("unchecked", {})
        heads = []
        for shape, label_class in shapes:
            if label_class in _CALLS:
                heads.append([*shape.xyxy, _CALLS[label_class], False])
            elif shape.group in waiting:
                heads.append([*shape.xyxy, bool(waiting[shape.group]), True])
        rows = np.reshape(heads, (-1, 6))
        return cls(size_wh, unchanged, rows[:, :4], rows[:, 4], rows[:, 5] > 0)


def model_calls_of(result: FrameResult) -> Floats:
    """What the model called each of the boxes, or NaN where it had no such box."""
    if result.model is None:
        return result.scab_calls
    calls: Floats = np.append(result.model.scab_calls, np.nan)
    return calls[partners(result.boxes.xyxy, result.model.boxes.xyxy)]
