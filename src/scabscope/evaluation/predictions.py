"""Another detector's boxes, from a file of COCO results."""

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import numpy as np

from scabscope.core.boxes import Heads
from scabscope.core.errors import InputError
from scabscope.heads.metrics import Comparison
from scabscope.io.annotations.coco import corners
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.faults import explaining
from scabscope.io.text import read_text


def compare_predictions(path: Path, files: Sequence[LabelledFile]) -> list[Comparison]:
    """A row names its photo by `file_name`, or by an `image_id`: the data set's own, or the photo's stem."""
    index_of: dict[str, int] = {}
    for index, file in enumerate(files):
        if index_of.setdefault(_key(file.image.stem), index) != index and file.image_id is None:
            raise InputError(f"Two photos are called {file.image.stem}, so {path} cannot tell them apart.")
    by_id = {file.image_id: index for index, file in enumerate(files) if file.image_id is not None}
    rows = defaultdict[int, list[list[float]]](list)
    with explaining(path, "as COCO results, a list of image_id, bbox and score"):
        for row in json.loads(read_text(path)):
            name = PureWindowsPath(row["file_name"]).stem if "file_name" in row else row["image_id"]
            if (found := by_id.get(name, index_of.get(_key(name)))) is None:
                raise InputError(f"{path} has a box on {name!r}, which is not among the photos being scored.")
            rows[found].append([*corners(row["bbox"]), float(row["score"])])
    tables = (np.reshape(rows[index], (-1, 5)) for index in range(len(files)))
    return [
        Comparison.of(Heads(table[:, :4], table[:, 4], np.full(len(table), np.nan)), file)
        for table, file in zip(tables, files, strict=True)
    ]


def _key(name: object) -> str:
    """Detectors write a stem such as 007 as the number 7."""
    text = str(name).casefold()
    return text.lstrip("0") if text.isdigit() else text
