"""Put a person's correction in place of what the model found, and keep the model's values beside it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scabscope.core.arrays import Floats, Mask
from scabscope.core.boxes import Heads, iou, median_size_px, overlapping_pairs
from scabscope.core.corrections import Correction
from scabscope.core.results import Flag
from scabscope.heads.result import FrameResult
from scabscope.spikes.result import PhotoResult, Spike

_SAME_IOU = 0.4
# Fewer boxes than this, in a frame that was too coarse to search, are not all its heads.
_FEWEST_HEADS = 10


def partners(own_xyxy: Floats, other_xyxy: Floats) -> Mask:
    """For each box, the index of the other box that it mostly coincides with, or -1."""
    count = len(own_xyxy)
    first, second = np.sort(overlapping_pairs(np.concatenate([own_xyxy, other_xyxy])), axis=0)
    own, other = first[across := (first < count) & (second >= count)], second[across] - count
    overlaps, found = iou(own_xyxy[own], other_xyxy[other]), np.full(count, -1)
    order = np.argsort(overlaps)[np.sort(overlaps) > _SAME_IOU]
    found[own[order]] = other[order]
    return found


def with_heads(result: FrameResult, chosen: Mask) -> FrameResult:
    is_scabbed = None if result.is_scabbed is None else result.is_scabbed[chosen]
    return replace(result, boxes=result.boxes[chosen], is_scabbed=is_scabbed)


def corrected_photo(model: PhotoResult, correction: Correction) -> PhotoResult:
    """Flags that are about the photo stay. Those about the model's doubt go."""
    boxes = (
        np.reshape(xyxy, (-1, 4))
        for xyxy in ([mask.xyxy for mask in correction.spikes], [spike.box_xyxy for spike in model.spikes])
    )
    spikes = []
    for number, (mask, index) in enumerate(
        zip(correction.counted_spikes, partners(*boxes), strict=True), start=1
    ):
        severity, was = mask.severity, model.spikes[index] if index >= 0 else None
        flags: Sequence[Flag] = [flag for flag in was.flags if flag is not Flag.UNCERTAIN] if was else ()
        if was and severity.lesion_pct < was.lesion_pct - 10:
            flags = [flag for flag in flags if flag is not Flag.NO_GREEN_TISSUE]
        model_pct = was.lesion_pct if was else None
        spikes.append(
            Spike(
                severity.spike_px,
                severity.lesion_px,
                number,
                mask.xyxy,
                0,
                tuple(flags),
                model_pct,
                mask.visual_pct,
            )
        )
    return replace(model, spikes=tuple(spikes), review=correction.review, model=model)


def corrected_frame(model: FrameResult, correction: Correction) -> FrameResult:
    """A box that the model has too keeps its scores. One that a person drew is certain.

    Where the model could not tell scab, the frame has an incidence only once every head has been called.
    """
    xyxy, calls = correction.boxes_xyxy.astype(np.float32), correction.calls
    index = partners(xyxy, model.boxes.xyxy)
    score, scab_score, lesion_pct = (
        np.append(values, np.nan)[index]
        for values in (model.boxes.score, model.boxes.scab_score, model.boxes.lesion_pct)
    )
    scab_score = np.where(np.isnan(calls) | np.isnan(scab_score), calls, scab_score)
    is_called = np.isfinite(calls)
    if model.is_scabbed is not None:
        is_judged = bool(is_called.any()) or not len(calls)
    else:
        is_judged = bool(is_called.all()) and len(calls) >= (1 if model.is_counted else _FEWEST_HEADS)
    lifted = {Flag.TOO_RIPE, Flag.TOO_COARSE, Flag.CLOSE_UP} if is_judged else set()
    return replace(
        model,
        boxes=Heads(xyxy, np.nan_to_num(score, nan=1), scab_score, lesion_pct),
        is_scabbed=calls == 1 if is_judged else None,
        all_heads=model.all_heads or bool(np.any(calls != 1)),
        head_px=median_size_px(xyxy) if len(xyxy) else None,
        flags=tuple(flag for flag in model.flags if flag not in lifted),
        review=correction.review,
        model=model,
    )
