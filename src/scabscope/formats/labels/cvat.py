"""CVAT for images 1.1: one XML file for many photos."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from scabscope.formats.faults import explaining
from scabscope.formats.images import MAX_PIXELS
from scabscope.formats.labels.shapes import Drawing, Shape, ellipse
from scabscope.imaging.warp import turning


def read_cvat(path: Path, root: Element) -> list[Drawing]:
    with explaining(path, "CVAT for images"):
        if root.find("track") is not None:
            raise ValueError("it holds video tracks. Export the task as 'CVAT for images'")
        return [
            Drawing(
                path,
                (image.attrib["name"],),
                (int(image.get("width", 0)), int(image.get("height", 0))),
                [_shape(item) for item in image if item.tag != "tag"],
                subset=image.get("subset", ""),
            )
            for image in root.iterfind("image")
        ]


def _shape(item: Element) -> Shape:
    name, group = item.attrib["label"], item.get("group_id", "").strip("0") and item.get("group_id")
    group, angle_rad = group or None, np.radians(float(item.get("rotation", 0)))

    def numbers(*keys: str) -> list[float]:
        return [float(item.attrib[key]) for key in keys]

    match item.tag:
        case "polygon":
            return Shape.polygon(name, item.attrib["points"].replace(";", ",").split(","), group=group)
        case "mask":
            left, top, width, height = map(int, numbers("left", "top", "width", "height"))
            counts = list(map(int, item.attrib["rle"].split(",")))
            if not sum(counts) == width * height <= MAX_PIXELS or min(counts) < 0:
                raise ValueError(f"the runs of a mask named {name!r} do not fill it")
            pixels = np.repeat(np.arange(len(counts)) % 2 == 1, counts).reshape(height, width)
            return Shape.bitmap(name, pixels, (left, top), group)
        case "box" if not angle_rad:
            return Shape.box(name, numbers("xtl", "ytl", "xbr", "ybr"), group)
        case "box":
            outline = np.array(numbers("xtl", "ytl", "xbr", "ybr"))[[[0, 1], [2, 1], [2, 3], [0, 3]]]
        case "ellipse":
            outline = ellipse(numbers("cx", "cy"), *numbers("rx", "ry"))
        case _:
            return Shape.arealess(name)
    centre = outline.mean(axis=0)
    return Shape.polygon(name, (outline - centre) @ turning(angle_rad)[:2, :2].T + centre, group=group)
