"""LabelMe and X-AnyLabeling: a JSON file for each photo."""

import base64
import io
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from scabscope.core.arrays import Floats
from scabscope.io.annotations.shapes import IGNORED, Annotation, Shape, ellipse, refuse_turn
from scabscope.io.faults import explaining
from scabscope.io.images import open_image
from scabscope.io.text import read_text


def read_labelme(path: Path, content: dict[str, Any]) -> Annotation:
    with explaining(path, "LabelMe", Image.DecompressionBombError):
        return Annotation(
            path,
            # Photos and labels are often renamed together, which leaves the name inside out of date.
            (path.stem, content.get("imagePath") or ""),
            (int(content.get("imageWidth") or 0), int(content.get("imageHeight") or 0)),
            list(map(_shape, content["shapes"])),
            has_pixels=bool(content.get("imageData")),
        )


def embedded_photo(path: Path) -> Image.Image:
    with explaining(path, "LabelMe", Image.DecompressionBombError):
        return _image(json.loads(read_text(path))["imageData"])


def _shape(shape: dict[str, Any]) -> Shape:
    name = IGNORED if shape.get("difficult") is True else shape["label"]
    points = np.array(shape["points"], float)
    group = None if shape.get("group_id") is None else str(shape["group_id"])
    match shape.get("shape_type") or "polygon":
        case "polygon" | "quadrilateral":
            return Shape.polygon(name, points, group=group)
        case "rotation" | "oriented_rectangle" | "rectangle" if _is_tilted(points):
            return replace(Shape.polygon(name, points, group=group), is_box=True)
        case "rotation" | "oriented_rectangle" | "rectangle":
            # Four corners already show any turn.
            refuse_turn(name, shape if len(points) < 4 else {})
            return Shape.box(name, points, group)
        case "circle":
            radius = float(np.linalg.norm(points[1] - points[0]))
            return Shape.polygon(name, ellipse(points[0], radius, radius), group=group)
        case "ellipse":
            # X-AnyLabeling gives the four corners of the frame around it, in order.
            half_axes = (points[[1, 3]] - points[0]) / 2
            return Shape.polygon(name, ellipse((0, 0), 1, 1) @ half_axes + points.mean(axis=0), group=group)
        case "cuboid":
            return Shape.box(name, points, group)
        case "mask":
            pixels = np.asarray(_image(shape["mask"]).convert("L"))
            return Shape.bitmap(name, pixels, np.floor(points.min(axis=0)), group)
        case "point" | "points" | "line" | "linestrip":
            return Shape.arealess(name)
        case other:
            raise ValueError(f"the shape type {other!r} is not known")


def _is_tilted(corners: Floats) -> bool:
    return len(corners) == 4 and len(set(corners[:, 0])) > 2


def _image(encoded: str) -> Image.Image:
    return open_image(io.BytesIO(base64.b64decode(encoded)))
