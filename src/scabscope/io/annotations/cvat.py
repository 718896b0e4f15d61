"""CVAT for images 1.1: one XML file for many photos."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from scabscope.io.annotations.shapes import Annotation, Shape, ellipse, refuse_turn
from scabscope.io.faults import explaining
from scabscope.io.images import MAX_PIXELS


def read_cvat(path: Path, root: Element) -> list[Annotation]:
    with explaining(path, "CVAT for images"):
        if root.find("track") is not None:
            raise ValueError("it holds video tracks. Export the task as 'CVAT for images'")
        return [
            Annotation(
                path,
                (image.attrib["name"],),
                (int(image.get("width", 0)), int(image.get("height", 0))),
                [_shape(item) for item in image if item.tag != "tag"],
                subset=image.get("subset", ""),
            )
            for image in root.iterfind("image")
        ]


def _shape(item: Element) -> Shape:
    name = item.attrib["label"]
    group = item.get("group_id", "").lstrip("0") or None
    angle_deg = float(item.get("rotation", 0))

    def numbers(*keys: str) -> list[float]:
        return [float(item.attrib[key]) for key in keys]

    match item.tag:
        case "polygon":
            refuse_turn(name, item.attrib)
            return Shape.polygon(name, item.attrib["points"].replace(";", ",").split(","), group=group)
        case "mask":
            left, top, width, height = map(int, numbers("left", "top", "width", "height"))
            counts = list(map(int, item.attrib["rle"].split(",")))
            if not sum(counts) == width * height <= MAX_PIXELS or min(counts) < 0:
                raise ValueError(f"the runs of a mask named {name!r} do not fill it")
            pixels = np.repeat(np.arange(len(counts)) % 2 == 1, counts).reshape(height, width)
            return Shape.bitmap(name, pixels, (left, top), group)
        case "box":
            return Shape.box(name, numbers("xtl", "ytl", "xbr", "ybr"), group).rotated(angle_deg)
        case "ellipse":
            outline = ellipse(numbers("cx", "cy"), *numbers("rx", "ry"))
            return Shape.polygon(name, outline, group=group).rotated(angle_deg)
        case _:
            return Shape.arealess(name)
