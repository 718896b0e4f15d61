"""LabelMe: a JSON file for each photo."""

import base64
import io
import json
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from scabscope.formats.faults import explaining
from scabscope.formats.labels.shapes import Drawing, Shape, ellipse


def read_labelme(path: Path, content: dict[str, Any]) -> Drawing:
    with explaining(path, "LabelMe"):
        return Drawing(
            path,
            # Photos and labels are often renamed together, which leaves the name inside out of date.
            (path.stem, content.get("imagePath") or ""),
            (int(content.get("imageWidth") or 0), int(content.get("imageHeight") or 0)),
            list(map(_shape, content["shapes"])),
            has_pixels=bool(content.get("imageData")),
        )


def embedded_photo(path: Path) -> Image.Image:
    with explaining(path, "LabelMe"):
        return _image(json.loads(path.read_bytes())["imageData"])


def _shape(shape: dict[str, Any]) -> Shape:
    name, points, group = shape["label"], np.array(shape["points"], float), shape.get("group_id")
    group = None if group is None else str(group)
    match shape.get("shape_type") or "polygon":
        case "polygon" | "rotation" | "oriented_rectangle":
            return Shape.polygon(name, points, group=group)
        case "rectangle":
            return Shape.box(name, points, group)
        case "circle":
            radius = float(np.linalg.norm(points[1] - points[0]))
            return Shape.polygon(name, ellipse(points[0], radius, radius), group=group)
        case "mask":
            pixels = np.asarray(_image(shape["mask"]).convert("L"))
            return Shape.bitmap(name, pixels, np.floor(points.min(axis=0)), group)
        case "point" | "points" | "line" | "linestrip":
            return Shape.arealess(name)
        case other:
            raise ValueError(f"the shape type {other!r} is not known")


def _image(encoded: str) -> Image.Image:
    return Image.open(io.BytesIO(base64.b64decode(encoded)), formats=("PNG", "JPEG", "TIFF", "BMP", "WEBP"))
