"""Corrections on disk: LabelMe files beside copies of their photos, named after the photos' content.

A correction is stored in the pixels of its copy. A hidden file beside it says which input it belongs to.
"""

import base64
import hashlib
import io
import json
import math
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from pydantic import TypeAdapter

from scabscope.core.arrays import Mask
from scabscope.core.corrections import Correction, SpikeMask
from scabscope.core.errors import InputError
from scabscope.core.labels import HEALTHY, LESION
from scabscope.imaging.warp import apply, translation
from scabscope.io.annotations.labelme import read_labelme
from scabscope.io.annotations.names import LabelClass, meanings_of
from scabscope.io.annotations.shapes import Shape
from scabscope.io.atomic import atomic_write
from scabscope.io.faults import explaining
from scabscope.io.fingerprints import likeness, turned_size
from scabscope.io.images import upright, upright_shares
from scabscope.io.inputs import is_housekeeping

FORMAT_VERSION = 1
FOLDER = "corrections"
INDEX = "index.csv"
_NAME = re.compile(r"[0-9]+-[0-9a-f]{32}(-[0-9]+)?")
_COPY_SUFFIXES = (".jpg", ".png", ".tif", ".tiff", ".webp", ".heic", ".heif", ".bmp")
# The first release did not store the smallest lesion, and its model had this one.
_MIN_LESION_PCT = 2.0
# Every other EXIF orientation undoes itself.
_INVERSES = {6: 8, 8: 6}
# Where a typed score is further than this from the painted lesions, those are wrong and must teach nothing.
_SCORE_SLACK_PCT = 5
_CALLS = {LabelClass.SPIKE: math.nan, LabelClass.HEALTHY: 0.0, LabelClass.LESION: 1.0}


def content_name(photo: Path) -> str:
    """It starts with the size, so that a photo need be hashed only if a correction has its size."""
    with photo.open("rb") as file:
        return f"{photo.stat().st_size}-{hashlib.file_digest(file, 'sha256').hexdigest()[:32]}"


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Owner(NamedTuple):
    """The input that a correction belongs to, and the `copies` of it that it does not.

    The paths are as they were when the output folder lay at `folder`.
    """

    folder: str
    photo: str
    fingerprint: str | None
    copies: list[str]


_OWNER = TypeAdapter(Owner, config={"defer_build": True})


class Corrections:
    """The corrections of one output folder."""

    def __init__(self, out: Path) -> None:
        self.folder = out / FOLDER

    def names(self) -> set[str]:
        return {path.stem for path in self.folder.glob("*.json") if _NAME.fullmatch(path.stem)}

    def strays(self) -> list[Path]:
        """Files that no review wrote, such as a user's notes or the conflicted copies of a cloud drive."""
        return [
            path
            for path in sorted(self.folder.glob("*"))
            if not (_NAME.fullmatch(path.stem) or path.name == INDEX or is_housekeeping(path.name))
        ]

    def new_name(self, photo: Path) -> str:
        """Copies of one photo are numbered."""
        first = content_name(photo)
        names = (first if number == 1 else f"{first}-{number}" for number in count(1))
        return next(name for name in names if not self.path(name).exists())

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def content(self, name: str) -> bytes:
        with explaining(self.path(name), "as a correction"):
            return self.path(name).read_bytes()

    def photo(self, name: str) -> Path | None:
        return next(
            filter(Path.is_file, (self.folder / f"{name}{suffix}" for suffix in _COPY_SUFFIXES)), None
        )

    def check(self, kind: str, applied: Iterable[str | None]) -> None:
        """Refuse a correction that cannot be read. The revisions in `applied` have been read before."""
        sound = set(applied)
        for name in sorted(self.names()):
            try:
                if revision_of(content := self.content(name)) not in sound:
                    decoded(content, self.path(name), kind)
            except InputError as error:
                raise InputError(
                    f"{error} Restore that file, or delete it to give up the correction."
                ) from error

    def read(self, name: str, photo: Path, kind: str) -> Correction:
        """In the pixels of `photo`, which may have been turned since."""
        return _turned(decoded(self.content(name), self.path(name), kind), self._orientation(name, photo))

    def put(self, name: str, owner: Owner, correction: Correction) -> None:
        """Once this returns, neither a kill nor a power cut loses it."""
        photo = Path(owner.photo)
        self.folder.mkdir(exist_ok=True)
        if not (copy := self.photo(name)):
            suffix = photo.suffix.lower()
            copy = self.folder / f"{name}{suffix if suffix in _COPY_SUFFIXES else '.jpg'}"
            with atomic_write(copy, durable=True) as draft:
                shutil.copyfile(photo, draft)
        self.put_owner(name, owner)
        orientation = self._orientation(name, photo)
        with atomic_write(self.path(name), durable=True) as draft:
            draft.write_bytes(
                encoded(_turned(correction, _INVERSES.get(orientation, orientation)), copy.name)
            )

    def remove(self, name: str) -> None:
        for path in filter(None, (self.path(name), self.photo(name), self._owner_path(name))):
            path.unlink(missing_ok=True)

    def owner(self, name: str) -> Owner | None:
        """None where the record is missing or damaged, as it can be found again."""
        with suppress(OSError, ValueError):
            return _OWNER.validate_python(json.loads(self._owner_path(name).read_bytes()))
        return None

    def put_owner(self, name: str, owner: Owner) -> None:
        with atomic_write(self._owner_path(name), durable=True) as draft:
            draft.write_text(json.dumps(owner._asdict()), encoding="utf-8")

    def _owner_path(self, name: str) -> Path:
        return self.folder / f".{name}.owner"

    def _orientation(self, name: str, photo: Path) -> int:
        return likeness(copy, photo).orientation if (copy := self.photo(name)) else 1


def _turned(correction: Correction, orientation: int) -> Correction:
    if orientation == 1:
        return correction
    size_wh = turned_size(correction.size_wh, orientation)

    def turned_box(xyxy: Iterable[float]) -> list[float]:
        shares = np.reshape(list(xyxy), (2, 2)) / correction.size_wh
        corners = apply(upright_shares(orientation), shares) * size_wh
        return [*corners.min(axis=0), *corners.max(axis=0)]

    spikes = []
    for spike in correction.spikes:
        left, top = map(round, turned_box(spike.xyxy)[:2])
        spikes.append(replace(spike, left=left, top=top, classes=upright(spike.classes, orientation)))
    spikes.sort(key=lambda spike: spike.xyxy[0] + spike.xyxy[2])
    boxes_xyxy = np.reshape([turned_box(xyxy) for xyxy in correction.boxes_xyxy], (-1, 4))
    return replace(correction, size_wh=size_wh, spikes=tuple(spikes), boxes_xyxy=boxes_xyxy)


def encoded(correction: Correction, photo_name: str) -> bytes:
    visual = {str(number): spike.visual_pct for number, spike in enumerate(correction.spikes, start=1)}
    content = {
        "version": "5.5.0",
        "flags": {},
        "shapes": list(_shapes(correction)),
        "imagePath": photo_name,
        "imageData": None,
        "imageWidth": correction.size_wh[0],
        "imageHeight": correction.size_wh[1],
        "scabscope": {
            "format_version": FORMAT_VERSION,
            "unchanged": correction.unchanged,
            "visual_pct": visual,
            "min_lesion_pct": correction.min_lesion_pct,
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
                min_lesion_pct=float(own.get("min_lesion_pct", _MIN_LESION_PCT)),
            )
        shapes = [shape for shape in shapes if meanings[shape.name] in _CALLS]
        boxes = np.reshape([shape.xyxy for shape in shapes], (-1, 4))
        return Correction(
            size_wh, (), boxes, np.array([_CALLS[meanings[shape.name]] for shape in shapes]), unchanged
        )


def _spikes(
    shapes: list[Shape],
    meanings: dict[str, LabelClass],
    visual: dict[str, float | None],
    size_wh: tuple[int, int],
) -> Iterator[SpikeMask]:
    bodies, lesions = defaultdict[object, list[Shape]](list), list[Shape]()
    for shape in shapes:
        if meanings[shape.name] in (LabelClass.LESION, LabelClass.SKIP):
            lesions.append(shape)
        elif meanings[shape.name] is not LabelClass.BACKGROUND:
            bodies[shape if shape.group is None else shape.group].append(shape)
    for group, parts in bodies.items():
        corners = np.clip(np.reshape([part.xyxy for part in parts], (-1, 2)), 0, size_wh)
        if not np.ptp(corners, axis=0).all():
            raise ValueError("a spike lies outside the photo, or the photo's size is missing")
        left, top = np.floor(corners.min(axis=0)).astype(int).tolist()
        body, sick = np.zeros((2, *np.ceil(corners.max(axis=0) - (left, top)).astype(int)[::-1]), np.uint8)
        for shape in parts:
            shape.mapped(translation(-left, -top)).fill(body, HEALTHY)
        for shape in (shape for shape in lesions if shape.group in (None, group)):
            shape.mapped(translation(-left, -top)).fill(sick, 1)
        score = visual.get(str(group))
        if score is not None and not 0 <= score <= 100:
            raise ValueError(f"a visual score of {score} is no percentage")
        if spike := SpikeMask(left, top, body + body * sick, score).trimmed():
            yield spike
