"""Tell each label file's format by its content, and read it."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from scabscope.core.errors import InputError
from scabscope.io.annotations.coco import read_coco
from scabscope.io.annotations.cvat import read_cvat
from scabscope.io.annotations.labelme import read_labelme
from scabscope.io.annotations.rasters import LEGENDS
from scabscope.io.annotations.shapes import Annotation
from scabscope.io.annotations.tree import Tree
from scabscope.io.annotations.voc import read_voc
from scabscope.io.annotations.yolo import CLASS_LISTS, read_class_list, read_yolo
from scabscope.io.faults import explaining
from scabscope.io.text import read_text

MAX_LABEL_FILE_MB = 1000


def drawings_in(tree: Tree, only: Path | None = None) -> Iterator[Annotation]:
    """Files of other kinds are passed over, unless their name or folder says that they are labels."""
    class_list = cache(read_class_list)
    for path in [only] if only else tree.with_suffix(".json", ".xml", ".txt"):
        if path.name.casefold() in (*CLASS_LISTS, *LEGENDS):
            continue
        with explaining(path, "as a label file"):
            size = path.stat().st_size
        if size > MAX_LABEL_FILE_MB * 10**6:
            raise InputError(f"{path} is larger than the limit of {MAX_LABEL_FILE_MB} MB for a label file.")
        expected = only or tree.is_under(path, ["labels"]) or tree.has_photo(path.stem)
        if path.suffix.casefold() != ".txt":
            drawings = _from_json(path) if path.suffix.casefold() == ".json" else _from_xml(path)
            if drawings is None and expected:
                raise InputError(f"{path} is not a LabelMe, COCO, VOC or CVAT file.")
            yield from drawings or ()
        elif expected:
            if not (listed := tree.nearest(path, CLASS_LISTS)):
                raise InputError(
                    f"{path} needs a classes.txt or data.yaml, beside or above it, to name its classes."
                )
            yield read_yolo(path, class_list(listed))


def _from_json(path: Path) -> list[Annotation] | None:
    with explaining(path, "JSON"):
        content = json.loads(read_text(path))
    keys = content.keys() if isinstance(content, dict) else ()
    if "shapes" in keys or "imagePath" in keys:
        return [read_labelme(path, content)]
    return read_coco(path, content) if "annotations" in keys else None


def _from_xml(path: Path) -> list[Annotation] | None:
    with explaining(path, "XML"):
        root = ElementTree.fromstring(read_text(path).lstrip())
    if root.tag == "annotation":
        return [read_voc(path, root)]
    return read_cvat(path, root) if root.tag == "annotations" else None
