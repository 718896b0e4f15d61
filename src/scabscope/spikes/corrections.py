"""A photo's spikes as a person left them."""

import base64
import io
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import cv2
import numpy as np
from PIL import Image

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.boxes import partners
from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.results import Flag
from scabscope.imaging.warp import translation
from scabscope.io.annotations.names import LabelClass
from scabscope.io.annotations.shapes import Shape
from scabscope.io.fingerprints import turned_size
from scabscope.io.images import upright
from scabscope.models.loaded import SpikeModel
from scabscope.pipeline.corrections import ClassifiedShapes, Correction, Edit
from scabscope.spikes.edits import PaintedSpike, edited_spikes, left_to_right
from scabscope.spikes.result import PhotoResult, SmuttedSpike, Spike, packed
from scabscope.spikes.spikelets import centres_within, with_spikelets

# Release 0.1.0 did not store the smallest lesion, and its model had this one.
_MIN_LESION_PCT = 2.0
# Where a typed score is further than this from the painted lesions, those are wrong and must teach nothing.
_SCORE_SLACK_PCT = 5


@dataclass(frozen=True, eq=False)
class SpikeCorrection(Correction[PhotoResult]):
    """Lesions under `min_lesion_pct` of a spike do not count. They are kept, so that strokes add up."""

    spikes: tuple[PaintedSpike, ...]
    min_lesion_pct: float

    def applied_to(self, model: PhotoResult) -> PhotoResult:
        spikes = [self._counted(painted, partner, model) for painted, partner in self._in_order(model)]
        return replace(model.holding(spikes, one_spike=model.one_spike), review=self.review, model=model)

    def edited(
        self, edit: Edit, model: PhotoResult, picture: Callable[[], Rgb], networks: SpikeModel
    ) -> Self:
        numbered = [painted for painted, _ in self._in_order(model)]
        spikes = edited_spikes(numbered, edit, self.size_wh, picture, networks)
        if not model.one_spike:
            spikes = [replace(spike, is_subject=False) for spike in spikes]
        return replace(self, spikes=tuple(spikes), unchanged=False)

    def view(self, result: PhotoResult) -> dict[str, Any]:
        """A spike that does not count has its reason as `aside`, and no numbers."""
        spikes = []
        for spike, (painted, _) in zip(result.found, self._in_order(result.model or result), strict=True):
            outline = {
                "number": spike.number,
                "box": spike.box_xyxy,
                "body": self._rings(painted, painted.classes > 0),
            }
            if spike.number > len(result.spikes):
                is_left_out = spike.number > len(result.spikes) + len(result.smutted)
                spikes.append(outline | {"aside": "left_out" if is_left_out else Flag.SMUT})
                continue
            assert isinstance(spike, Spike)
            figures = {
                "lesion_pct": spike.lesion_pct,
                "grade": spike.grade,
                "flags": spike.flags,
                "visual_pct": spike.visual_pct,
                "model_pct": spike.model_pct if result.review else spike.lesion_pct,
                "spikelet_pct": spike.spikelet_pct,
                "spikelets": list(zip(spike.spikelet_xy, spike.spikelet_is_diseased, strict=True)),
                "lesion": self._rings(painted, painted.classes == LESION),
            }
            spikes.append(outline | figures)
        return {"spikes": spikes}

    def turned(self, orientation: int) -> Self:
        spikes = []
        for spike in self.spikes:
            left, top = map(round, self._turned_box(spike.xyxy, orientation)[:2])
            spikes.append(replace(spike, left=left, top=top, classes=upright(spike.classes, orientation)))
        size_wh = turned_size(self.size_wh, orientation)
        return replace(self, size_wh=size_wh, spikes=tuple(left_to_right(spikes)))

    def _in_order(self, model: PhotoResult) -> list[tuple[PaintedSpike, Spike | SmuttedSpike | None]]:
        """The spikes as they are numbered, each with the model's own, if it found one there."""
        found = model.found
        own_xyxy = np.reshape([painted.xyxy for painted in self.spikes], (-1, 4))
        model_xyxy = np.reshape([spike.box_xyxy for spike in found], (-1, 4))
        pairs = [
            (painted, found[index] if index >= 0 else None)
            for painted, index in zip(self.spikes, partners(own_xyxy, model_xyxy), strict=True)
        ]
        if not (model.one_spike and pairs):
            return sorted(pairs, key=lambda pair: pair[0].is_smutted)
        # The person's choice goes before the model's, and that before the size.
        subject, _ = max(
            pairs, key=lambda pair: (pair[0].is_subject, pair[1] in found[:1], pair[0].painted.spike_px)
        )
        return sorted(pairs, key=lambda pair: pair[0] is not subject)

    def _counted(
        self, painted: PaintedSpike, partner: Spike | SmuttedSpike | None, model: PhotoResult
    ) -> Spike | SmuttedSpike:
        """The flags of the model's own spike about the photo stay, and those about its doubt go."""
        if painted.is_smutted or 0 < painted.painted.lesion_pct < self.min_lesion_pct:
            painted = replace(painted, classes=painted.classes.clip(max=HEALTHY))
        severity = painted.severity
        if painted.is_smutted:
            return SmuttedSpike(0, painted.xyxy, severity.spike_px, packed(painted.classes))
        found = partner if isinstance(partner, Spike) else None
        lifted = {Flag.UNCERTAIN, Flag.POSSIBLE_LESION}
        if found and severity.lesion_pct < found.lesion_pct - 10:
            lifted.add(Flag.NO_GREEN_TISSUE)
        measured = (spike for spike in model.found if isinstance(spike, Spike))
        spike = Spike(
            spike_px=severity.spike_px,
            lesion_px=severity.lesion_px,
            number=0,
            box_xyxy=painted.xyxy,
            doubt_pct=0,
            flags=tuple(flag for flag in found.flags if flag not in lifted) if found else (),
            model_pct=found.lesion_pct if found else None,
            visual_pct=painted.visual_pct,
            packed_cells=packed(painted.classes),
            spikelet_xy=centres_within(painted.holds, severity.spike_px, measured),
        )
        return with_spikelets(spike)

    def _rings(self, spike: PaintedSpike, pixels: Mask) -> list[list[float]]:
        """Smoothed by about one pixel of the picture that the model measured on."""
        contours, _ = cv2.findContours(
            pixels.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE, offset=(spike.left, spike.top)
        )
        smoothing_px = max(self.size_wh) / 1100
        return [cv2.approxPolyDP(contour, smoothing_px, closed=True).ravel().tolist() for contour in contours]

    def _to_labelme(self) -> tuple[list[dict[str, Any]], dict[str, Any]]:
        numbered = list(enumerate(self.spikes, start=1))
        has_subject = any(spike.is_subject for spike in self.spikes)
        shapes = [shape for number, spike in numbered for shape in _shapes(number, spike, has_subject)]
        return shapes, {
            "visual_pct": {str(number): spike.visual_pct for number, spike in numbered},
            "min_lesion_pct": self.min_lesion_pct,
            "smutted": [str(number) for number, spike in numbered if spike.is_smutted],
            "subject": [str(number) for number, spike in numbered if spike.is_subject],
        }

    @classmethod
    def _from_labelme(
        cls, size_wh: tuple[int, int], unchanged: bool, shapes: ClassifiedShapes, extras: Mapping[str, Any]
    ) -> Self:
        bodies = defaultdict[object, list[Shape]](list)
        lesions = list[Shape]()
        for shape, label_class in shapes:
            if label_class in (LabelClass.LESION, LabelClass.SKIP):
                lesions.append(shape)
            elif label_class is not LabelClass.BACKGROUND:
                bodies[shape if shape.group is None else shape.group].append(shape)
        spikes = []
        for group, parts in bodies.items():
            own_lesions = [shape for shape in lesions if shape.group in (None, group)]
            if spike := _filled(parts, own_lesions, extras.get("visual_pct", {}).get(str(group)), size_wh):
                is_smutted = str(group) in extras.get("smutted", ())
                is_subject = str(group) in extras.get("subject", ())
                spikes.append(replace(spike, is_smutted=is_smutted, is_subject=is_subject))
        min_lesion_pct = float(extras.get("min_lesion_pct", _MIN_LESION_PCT))
        return cls(size_wh, unchanged, tuple(spikes), min_lesion_pct)


def _shapes(number: int, spike: PaintedSpike, has_subject: bool) -> Iterator[dict[str, Any]]:
    """Training must not take smut for healthy tissue, nor learn from spikes that the person did not check."""
    is_left_out = has_subject and not spike.is_subject
    is_overruled = abs(spike.severity.lesion_pct - spike.painted.lesion_pct) > _SCORE_SLACK_PCT
    labels = ("ignore", "skip") if is_overruled or spike.is_smutted or is_left_out else ("spike", "lesion")
    left, top, right, bottom = spike.xyxy
    for label, pixels in zip(labels, (spike.classes > 0, spike.classes == LESION), strict=True):
        if pixels.any():
            Image.fromarray(pixels).save(png := io.BytesIO(), "PNG", compress_level=3)
            yield {
                "label": label,
                "points": [[left, top], [right - 1, bottom - 1]],
                "group_id": number,
                "shape_type": "mask",
                "mask": base64.b64encode(png.getvalue()).decode(),
            }


def _filled(
    parts: list[Shape], lesions: list[Shape], visual_pct: float | None, size_wh: tuple[int, int]
) -> PaintedSpike | None:
    corners = np.clip(np.reshape([part.xyxy for part in parts], (-1, 2)), 0, size_wh)
    if not np.ptp(corners, axis=0).all():
        raise ValueError("a spike lies outside the photo, or the photo's size is missing")
    if visual_pct is not None and not 0 <= visual_pct <= 100:
        raise ValueError(f"a visual score of {visual_pct} is no percentage")
    left, top = np.floor(corners.min(axis=0)).astype(int).tolist()
    body, sick = np.zeros((2, *np.ceil(corners.max(axis=0) - (left, top)).astype(int)[::-1]), np.uint8)
    for shape in parts:
        shape.mapped(translation(-left, -top)).fill(body, HEALTHY)
    for shape in lesions:
        shape.mapped(translation(-left, -top)).fill(sick, 1)
    return PaintedSpike(left, top, body + body * sick, visual_pct).trimmed()
