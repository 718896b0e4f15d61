"""Corrections on disk: LabelMe files beside copies of their photos, named after the photos' content."""

import base64
import hashlib
import io
import json
import math
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from scabscope.core.arrays import Mask
from scabscope.core.corrections import Correction, SpikeMask
from scabscope.core.errors import InputError
from scabscope.core.labels import HEALTHY, LESION
from scabscope.formats.atomic import replacing
from scabscope.formats.faults import explaining
from scabscope.formats.labels.labelme import read_labelme
from scabscope.formats.labels.names import Meaning, meanings_of
from scabscope.formats.labels.shapes import Shape
from scabscope.imaging.warp import shifting

FORMAT_VERSION = 1
FOLDER = "corrections"
# Where a typed score is further than this from the painted lesions, those are wrong and must teach nothing.
_SCORE_SLACK_PCT = 5
_CALLS = {Meaning.SPIKE: math.nan, Meaning.HEALTHY: 0.0, Meaning.LESION: 1.0}


def content_name(photo: Path) -> str:
    """It starts with the size, so that a photo need be hashed only if a correction has its size."""
    with photo.open("rb") as file:
        return f"{photo.stat().st_size}-{hashlib.file_digest(file, 'sha256').hexdigest()[:32]}"


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Corrections:
    """The corrections of one output folder."""

    def __init__(self, out: Path) -> None:
        self.folder = out / FOLDER

    def names(self) -> set[str]:
        return {path.stem for path in self.folder.glob("[0-9]*-*.json")}

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def content(self, name: str) -> bytes | None:
        return path.read_bytes() if (path := self.path(name)).is_file() else None

    def photo(self, name: str) -> Path | None:
        return next((path for path in self.folder.glob(f"{name}.*") if path.suffix != ".json"), None)

    def put(self, name: str, photo: Path, content: bytes | None) -> None:
        """Once this returns, neither a kill nor a power cut loses it. None takes the correction away."""
        if content is None:
            for path in filter(None, (self.path(name), self.photo(name))):
                path.unlink(missing_ok=True)
            return
        self.folder.mkdir(exist_ok=True)
        if not self.photo(name):
            with replacing(self.folder / _copy_name(name, photo), durable=True) as draft:
                shutil.copyfile(photo, draft)
        with replacing(self.path(name), durable=True) as draft:
            draft.write_bytes(content)


def _copy_name(name: str, photo: Path) -> str:
    suffix = photo.suffix.lower()
    return name + (
        suffix if suffix in (".png", ".tif", ".tiff", ".webp", ".heic", ".heif", ".bmp") else ".jpg"
    )


def encoded(correction: Correction, name: str, photo: Path) -> bytes:
    visual = {str(number): spike.visual_pct for number, spike in enumerate(correction.spikes, start=1)}
    content = {
        "version": "5.5.0",
        "flags": {},
        "shapes": list(_shapes(correction)),
        "imagePath": _copy_name(name, photo),
        "imageData": None,
        "imageWidth": correction.size_wh[0],
        "imageHeight": correction.size_wh[1],
        "scabscope": {
            "format_version": FORMAT_VERSION,
            "unchanged": correction.unchanged,
            "visual_pct": visual,
        },
    }
    return json.dumps(content).encode()


def _shapes(correction: Correction) -> Iterator[dict[str, Any]]:
    boxes = correction.boxes_xyxy.astype(float).round(2).reshape(-1, 2, 2).tolist()
    for corners, call in zip(boxes, correction.calls.tolist(), strict=True):
        label = "head" if math.isnan(call) else "scabbed" if call else "healthy"
        yield {"label": label, "points": corners, "group_id": None, "shape_type": "rectangle", "flags": {}}
    for number, spike in enumerate(correction.spikes, start=1):
        overruled = abs(spike.severity.lesion_pct - spike.painted.lesion_pct) > _SCORE_SLACK_PCT
        labels, (left, top, right, bottom) = (
            ("ignore", "skip") if overruled else ("spike", "lesion"),
            spike.xyxy,
        )
        for label, pixels in zip(labels, (spike.classes > 0, spike.classes == LESION), strict=True):
            if pixels.any():
                points = [[left, top], [right - 1, bottom - 1]]
                yield {
                    "label": label,
                    "points": points,
                    "group_id": number,
                    "shape_type": "mask",
                    "flags": {},
                    "mask": _png(pixels),
                }


def _png(pixels: Mask) -> str:
    Image.fromarray(pixels).save(buffer := io.BytesIO(), "PNG", compress_level=3)
    return base64.b64encode(buffer.getvalue()).decode()


def decoded(content: bytes, origin: Path, kind: str) -> Correction:
    """Also of a file that has since been edited in LabelMe."""
    with explaining(origin, "as a correction"):
        values = json.loads(content)
        own, drawing = values.get("scabscope", {}), read_labelme(origin, values)
        if own.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(f"{origin} was written by a newer scabscope. Upgrade to use it.")
        shapes = [shape for shape in drawing.shapes if shape.has_area]
        meanings = meanings_of(dict.fromkeys((shape.name for shape in shapes), origin), {}, in_masks=False)
        size_wh, unchanged = drawing.size_wh, bool(own.get("unchanged"))
        if kind == "spikes":
            return Correction(
                size_wh,
                tuple(_spikes(shapes, meanings, own.get("visual_pct", {}), size_wh)),
                unchanged=unchanged,
            )
        shapes = [shape for shape in shapes if meanings[shape.name] in _CALLS]
        boxes = np.reshape([shape.xyxy for shape in shapes], (-1, 4))
        return Correction(
            size_wh, (), boxes, np.array([_CALLS[meanings[shape.name]] for shape in shapes]), unchanged
        )


def _spikes(
    shapes: list[Shape],
    meanings: dict[str, Meaning],
    visual: dict[str, float | None],
    size_wh: tuple[int, int],
) -> Iterator[SpikeMask]:
    bodies, lesions = defaultdict[object, list[Shape]](list), list[Shape]()
    for shape in shapes:
        if meanings[shape.name] in (Meaning.LESION, Meaning.SKIP):
            lesions.append(shape)
        elif meanings[shape.name] is not Meaning.BACKGROUND:
            bodies[shape if shape.group is None else shape.group].append(shape)
    for group, parts in bodies.items():
        corners = np.clip(np.reshape([part.xyxy for part in parts], (-1, 2)), 0, size_wh)
        if not np.ptp(corners, axis=0).all():
            raise ValueError("a spike lies outside the photo, or the photo's size is missing")
        left, top = np.floor(corners.min(axis=0)).astype(int).tolist()
        body, sick = np.zeros((2, *np.ceil(corners.max(axis=0) - (left, top)).astype(int)[::-1]), np.uint8)
        for shape in parts:
            shape.mapped(shifting(-left, -top)).fill(body, HEALTHY)
        for shape in (shape for shape in lesions if shape.group in (None, group)):
            shape.mapped(shifting(-left, -top)).fill(sick, 1)
        score = visual.get(str(group))
        if score is not None and not 0 <= score <= 100:
            raise ValueError(f"a visual score of {score} is no percentage")
        if spike := SpikeMask(left, top, body + body * sick, score).trimmed():
            yield spike
