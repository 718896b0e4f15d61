"""A frame's heads as a person left them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from scabscope.core.arrays import Floats, Rgb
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
    """`calls` are 1 for scabbed, 0 for healthy and NaN for unknown."""

    xyxy: Floats
    calls: Floats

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

    def edited(self, edit: Edit, model: FrameResult, picture: Callable[[], Rgb]) -> Self:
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
            return replace(self, xyxy=np.vstack([self.xyxy, box]), calls=calls, unchanged=False)
        is_hit = np.all((self.xyxy[:, :2] <= points[0]) & (points[0] <= self.xyxy[:, 2:]), axis=1)
        if not is_hit.any():
            raise InputError("There is no head there.")
        is_chosen = np.arange(len(is_hit)) == np.argmin(np.where(is_hit, areas(self.xyxy), np.inf))
        if edit.action == "delete":
            return replace(self, xyxy=self.xyxy[~is_chosen], calls=self.calls[~is_chosen], unchanged=False)
        # A head that has no call yet becomes scabbed.
        return replace(self, calls=np.where(is_chosen, self.calls != 1, self.calls), unchanged=False)

    def view(self, result: FrameResult) -> dict[str, Any]:
        boxes = np.column_stack([result.boxes.xyxy.round(), np.nan_to_num(self.calls, nan=-1)])
        return {"scabbed": result.scabbed, "boxes": boxes.astype(int).tolist()}

    def turned(self, orientation: int) -> Self:
        xyxy = np.reshape([self._turned_box(box, orientation) for box in self.xyxy], (-1, 4))
        return replace(self, size_wh=turned_size(self.size_wh, orientation), xyxy=xyxy)

    def _to_labelme(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        labels = ["head" if math.isnan(call) else "scabbed" if call else "healthy" for call in self.calls]
        boxes = self.xyxy.astype(float).round(2).reshape(-1, 2, 2).tolist()
        shapes = [
            {"label": label, "points": corners, "group_id": None, "shape_type": "rectangle"}
            for label, corners in zip(labels, boxes, strict=True)
        ]
        return shapes, {}

    @classmethod
    def _from_labelme(
        cls, size_wh: tuple[int, int], unchanged: bool, shapes: ClassifiedShapes, extras: Mapping[str, Any]
    ) -> Self:
        heads = [[*shape.xyxy, _CALLS[label_class]] for shape, label_class in shapes if label_class in _CALLS]
        rows = np.reshape(heads, (-1, 5))
        return cls(size_wh, unchanged, rows[:, :4], rows[:, 4])
