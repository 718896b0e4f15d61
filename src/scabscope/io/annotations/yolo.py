"""YOLO: a text file of boxes or outlines for each photo, and a list that names the classes."""

from pathlib import Path

import yaml

from scabscope.core.errors import InputError
from scabscope.io.annotations.shapes import Annotation, Shape
from scabscope.io.faults import explaining
from scabscope.io.text import read_text

CLASS_LISTS = ("classes.txt", "data.yaml", "data.yml", "dataset.yaml", "obj.names")


def read_class_list(path: Path) -> dict[int, str]:
    with explaining(path, "as a list of classes, such as `names: [healthy, scabbed]`", yaml.YAMLError):
        text = read_text(path)
        is_yaml = ".y" in path.suffix.lower()
        content = yaml.safe_load(text) if is_yaml else {"names": text.strip().splitlines()}
        names = content["names"]
        if "kpt_shape" in content:
            raise InputError(f"{path} describes key points. Export the labels as boxes or outlines.")
        numbered = names if isinstance(names, dict) else dict(enumerate(names))
        if not all(isinstance(name, str | int) for name in numbered.values()):
            raise ValueError("each name must be a word")
        return {int(number): str(name).strip() for number, name in numbered.items()}


def read_yolo(path: Path, classes: dict[int, str]) -> Annotation:
    with explaining(path, "YOLO"):
        lines = read_text(path).splitlines()
    annotation = Annotation(path, (path.stem,), (1, 1))
    for number, line in enumerate(lines, start=1):
        if line.strip():
            annotation.shapes.append(_shape(line, classes, f"{path}, line {number}"))
    return annotation


def _shape(line: str, classes: dict[int, str], place: str) -> Shape:
    try:
        kind, *values = map(float, line.split())
    except ValueError:
        values = []
    if len(values) < 4 or len(values) % 2:
        raise InputError(f"{place}: expected `class x y width height` or an outline, found {line[:60]!r}.")
    if kind not in classes:
        raise InputError(f"{place}: class {kind:g} is not in the list of classes.")
    if not all(-0.01 <= value <= 1.01 for value in values):
        raise InputError(f"{place}: coordinates must be shares of the photo, between 0 and 1.")
    if len(values) > 4:
        return Shape.polygon(classes[int(kind)], values)
    x, y, width, height = values
    return Shape.box(classes[int(kind)], (x - width / 2, y - height / 2, x + width / 2, y + height / 2))
