"""Pascal VOC, as LabelImg writes it: an XML file of boxes for each photo."""

from pathlib import Path
from xml.etree.ElementTree import Element

from scabscope.formats.faults import explaining
from scabscope.formats.labels.shapes import Drawing, Shape


def read_voc(path: Path, root: Element) -> Drawing:
    with explaining(path, "VOC"):
        width, height = (int(float(root.findtext(f"size/{side}") or 0)) for side in ("width", "height"))
        boxes = [
            Shape.box(
                _text(item, "name"),
                [float(_text(item, f"bndbox/{edge}")) for edge in ("xmin", "ymin", "xmax", "ymax")],
            )
            for item in root.iterfind("object")
        ]
        return Drawing(path, (path.stem, (root.findtext("filename") or "").strip()), (width, height), boxes)


def _text(item: Element, name: str) -> str:
    if not (text := (item.findtext(name) or "").strip()):
        raise KeyError(name)
    return text
