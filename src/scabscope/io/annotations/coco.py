"""COCO: one JSON file for many photos, with boxes, polygons or run-length masks."""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from pycocotools import mask as runs

from scabscope.core.arrays import Floats
from scabscope.io.annotations.shapes import IGNORED, Annotation, Shape, refuse_turn
from scabscope.io.faults import explaining
from scabscope.io.images import MAX_PIXELS


def read_coco(path: Path, content: dict[str, Any]) -> list[Annotation]:
    with explaining(path, "COCO"):
        names = {category["id"]: category["name"] for category in content["categories"]}
        annotations = {
            image["id"]: Annotation(
                path,
                (image["file_name"],),
                (int(image.get("width") or 0), int(image.get("height") or 0)),
                # As in instances_val2017.json.
                subset=path.stem.rstrip("0123456789").rpartition("_")[2],
                image_id=image["id"],
            )
            for image in content["images"]
        }
        if len(annotations) < len(content["images"]):
            raise ValueError("two images have the same id")
        # Some tools set iscrowd on every run-length mask. CVAT does, and is known by its attributes.
        has_crowds = not all(item.get("iscrowd") for item in content["annotations"])
        for item in content["annotations"]:
            for key, listed in (("image_id", annotations), ("category_id", names)):
                if item[key] not in listed:
                    raise ValueError(f"an annotation has the {key} {item[key]!r}, which is not listed")
            name = IGNORED if item.get("ignore") in (1, "1") else names[item["category_id"]]
            is_crowd = has_crowds and item.get("iscrowd") == 1 and "attributes" not in item
            annotations[item["image_id"]].shapes.append(replace(_shape(name, item), is_crowd=is_crowd))
    return list(annotations.values())


def corners(bbox: list[float]) -> Floats:
    x, y, width, height = map(float, bbox)
    return np.array([x, y, x + width, y + height])


def _shape(name: str, item: dict[str, Any]) -> Shape:
    # CVAT writes the box as it was before its turn, and an outline as it is after.
    attributes = item.get("attributes")
    angle_deg = float(attributes.get("rotation") or 0) if isinstance(attributes, dict) else 0
    refuse_turn(name, item)
    if not (outline := item.get("segmentation")):
        if "bbox" not in item:
            return Shape.arealess(name)
        return Shape.box(name, corners(item["bbox"])).rotated(angle_deg)
    shape = _from_runs(name, outline) if isinstance(outline, dict) else Shape.polygon(name, *outline)
    return replace(shape, xyxy=corners(item["bbox"])) if item.get("bbox") and not angle_deg else shape


def _from_runs(name: str, encoded: Any) -> Shape:
    height, width = encoded["size"]
    if not 0 < height * width <= MAX_PIXELS or height < 0:
        raise ValueError(f"a mask measures {width} x {height}")
    if isinstance(encoded["counts"], list):
        encoded = runs.frPyObjects(encoded, height, width)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return Shape.bitmap(name, runs.decode(encoded))
