"""YOLO folders: a text file of boxes for each photo, and the class names in `data.yaml` or `classes.txt`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np
import yaml

from scabscope.core.arrays import Floats, Mask
from scabscope.core.errors import InputError
from scabscope.formats.splits import SplitFolder, partner

Classes: TypeAlias = tuple[Literal["head", "scab"]] | tuple[Literal["healthy"], Literal["scabbed"]]
_MEANINGS = {
    **dict.fromkeys(
        ("head", "heads", "wheat", "wheat head", "spike", "ear", "healthy", "healthy head"), False
    ),
    **dict.fromkeys(("scab", "scabbed", "scabbed head", "fhb", "diseased"), True),
}
_CLASS_LIST = "classes.txt"


@dataclass(frozen=True, slots=True, eq=False)
class BoxedFile:
    """A photo and its boxes, as shares of its width and height. `mask` outlines the heads, where given."""

    image: Path
    labels: Path | None
    mask: Path | None
    shares_xyxy: Floats
    is_scabbed: Mask

    def boxes_xyxy(self, size_wh: tuple[int, ...]) -> Floats:
        boxes: Floats = self.shares_xyxy * (size_wh * 2)
        return boxes


def boxed_files(folder: SplitFolder, split: str | None) -> tuple[list[BoxedFile], Classes]:
    """The photos of one split, and what their boxes are. A photo without a label file has no heads."""
    images = folder.images(split)
    labels, masks = (folder.listing(kind, split) for kind in ("labels", "masks"))
    meanings = _meanings(folder, labels)
    files = []
    for image in images:
        path = partner(image, labels, ".txt")
        files.append(BoxedFile(image, path, partner(image, masks, ".png"), *_read_boxes(path, meanings)))
    used = {file.labels for file in files}
    if orphans := [
        path
        for name, path in labels.items()
        if name.endswith(".txt") and name != _CLASS_LIST and path not in used
    ]:
        raise InputError(f"{orphans[0]} has no photo of the same name in images/.")
    if not any(used):
        raise InputError(f"No photo in {images[0].parent} has a label file in labels/.")
    kinds = set(meanings.values())
    return files, ("healthy", "scabbed") if len(kinds) == 2 else ("scab",) if True in kinds else ("head",)


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def _meanings(folder: SplitFolder, labels: dict[str, Path]) -> dict[int, bool]:
    """Whether each class number stands for scab. A list beside the labels is the one they were drawn with."""
    path = labels.get(_CLASS_LIST) or folder.entries.get("data.yaml") or folder.entries.get(_CLASS_LIST)
    if path is None:
        raise InputError(f"{folder.root} needs a data.yaml or {_CLASS_LIST} that names the classes.")
    try:
        names = (
            _text(path).strip().splitlines()
            if path.suffix.lower() == ".txt"
            else yaml.safe_load(_text(path))["names"]
        )
        numbered = {
            int(number): str(name)
            for number, name in (names.items() if isinstance(names, dict) else enumerate(names))
        }
    except (yaml.YAMLError, LookupError, TypeError, ValueError) as error:
        raise InputError(f"{path} must list the classes, as in `names: [healthy, scabbed]`.") from error
    plain = {
        number: " ".join(name.casefold().replace("_", " ").replace("-", " ").split())
        for number, name in numbered.items()
    }
    if not plain or not set(plain.values()) <= _MEANINGS.keys():
        raise InputError(
            f"{path} names the classes {list(numbered.values())}. Use head, scab, or healthy and scabbed."
        )
    return {number: _MEANINGS[name] for number, name in plain.items()}


def _read_boxes(path: Path | None, meanings: dict[int, bool]) -> tuple[Floats, Mask]:
    boxes, scabbed = [], []
    for number, line in enumerate(_text(path).splitlines() if path else [], start=1):
        if not line.strip():
            continue
        try:
            kind, x, y, width, height = map(float, line.split())
        except ValueError as error:
            raise InputError(
                f"{path}, line {number}: expected `class x y width height`, found {line[:60]!r}."
            ) from error
        if kind not in meanings:
            raise InputError(f"{path}, line {number}: class {kind:g} is not in the list of classes.")
        if not all(0 <= value <= 1.01 for value in (x, y, width, height)) or not width * height:
            raise InputError(f"{path}, line {number}: a box needs a size, and values between 0 and 1.")
        boxes.append((x - width / 2, y - height / 2, x + width / 2, y + height / 2))
        scabbed.append(meanings[int(kind)])
    return np.clip(np.reshape(boxes, (-1, 4)), 0, 1), np.array(scabbed, bool)
