"""Pascal VOC, as LabelImg writes it: an XML file of boxes for each photo."""

import math
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from scabscope.io.annotations.shapes import IGNORED, TURN_KEYS, Annotation, Shape, refuse_turn
from scabscope.io.faults import explaining


def read_voc(path: Path, root: Element) -> Annotation:
    with explaining(path, "VOC"):
        width, height = (int(float(root.findtext(f"size/{side}") or 0)) for side in ("width", "height"))
        boxes = list(map(_shape, root.iterfind("object")))
        names = path.stem, (root.findtext("filename") or "").strip()
        return Annotation(path, names, (width, height), boxes)


def _shape(item: Element) -> Shape:
    name = _text(item, "name")
    refuse_turn(name, {key: item.findtext(key) or item.findtext(f"bndbox/{key}") for key in TURN_KEYS})
    if item.find("robndbox") is not None:
        # roLabelImg gives the middle, the sides, and radians.
        x, y, width, height, angle_rad = _numbers(item, "robndbox", "cx", "cy", "w", "h", "angle")
        corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        angle_deg = math.degrees(angle_rad)
    else:
        corners = _numbers(item, "bndbox", "xmin", "ymin", "xmax", "ymax")
        # CVAT writes the box as it was before its turn.
        angle_deg = float(item.findtext("attributes/attribute[name='rotation']/value") or 0)
    shape = Shape.box(name, corners).rotated(angle_deg)
    is_difficult = (item.findtext("difficult") or "").strip().casefold() in ("1", "true")
    return replace(shape, name=IGNORED) if is_difficult else shape


def _numbers(item: Element, parent: str, *names: str) -> list[float]:
    return [float(_text(item, f"{parent}/{name}")) for name in names]


def _text(item: Element, name: str) -> str:
    if not (text := (item.findtext(name) or "").strip()):
        raise KeyError(name)
    return text
