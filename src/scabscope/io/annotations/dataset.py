"""A data set: every labelled photo under a folder, checked before any of them is used."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias
from xml.etree import ElementTree

import numpy as np

from scabscope.core.errors import InputError, naming
from scabscope.io.annotations.coco import read_coco
from scabscope.io.annotations.cvat import read_cvat
from scabscope.io.annotations.files import LabelledFile, Raster, open_photo
from scabscope.io.annotations.labelme import read_labelme
from scabscope.io.annotations.names import LabelClass, is_mapped, meanings_of
from scabscope.io.annotations.rasters import LEGENDS, Legend, read_values
from scabscope.io.annotations.shapes import Annotation
from scabscope.io.annotations.tree import Tree, split_named
from scabscope.io.annotations.voc import read_voc
from scabscope.io.annotations.yolo import CLASS_LISTS, read_class_list, read_yolo
from scabscope.io.faults import explaining
from scabscope.io.images import upright_shares
from scabscope.io.text import read_text

Kind: TypeAlias = Literal["spikes", "heads"]
Classes: TypeAlias = tuple[Literal["head", "scab"]] | tuple[Literal["healthy"], Literal["scabbed"]]
_TISSUE = {LabelClass.SPIKE, LabelClass.HEALTHY, LabelClass.LESION}
MAX_LABEL_FILE_MB = 1000


@dataclass(frozen=True, slots=True)
class Dataset:
    """`unlabelled` photos, and `arealess` points and lines, are left out."""

    root: Path
    kind: Kind
    files: Sequence[LabelledFile]
    meanings: Mapping[str, LabelClass]
    unlabelled: Sequence[str] = ()
    arealess: int = 0

    @property
    def classes(self) -> Classes:
        """What its boxes mark."""
        used = _TISSUE.intersection(self.meanings.values())
        if used.isdisjoint((LabelClass.HEALTHY, LabelClass.LESION)):
            return ("head",)
        return ("scab",) if used == {LabelClass.LESION} else ("healthy", "scabbed")

    @property
    def omissions(self) -> list[str]:
        """What is left out, in words."""
        lines = []
        if self.arealess:
            lines.append(f"Left out: {self.arealess:,} points, lines or shapes without an area.")
        if photos := self.unlabelled:
            lines.append(f"Left out: {len(photos):,} photos without labels, such as {photos[0]}.")
        return lines

    def part(self, split: str) -> list[LabelledFile]:
        return [file for file in self.files if file.split == split]

    def to_score(self, split: str | None) -> list[LabelledFile]:
        """The photos of `split`; without it those of `val`, or all where nothing is split."""
        splits = sorted({file.split for file in self.files if file.split})
        if not (split or splits):
            return list(self.files)
        split = split or "val"
        if not (files := self.part(split_named(split) or split.casefold())):
            found = f"its splits are {', '.join(splits)}" if splits else "it is not split"
            raise InputError(f"{self.root} has no split '{split}'; {found}.")
        return files


def open_dataset(path: Path, kind: Kind, classes: Mapping[str, str] | None = None) -> Dataset:
    """`path` is a folder, or one label file among or beside its photos. `classes` maps names to meanings."""
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError(f"{path} does not exist.")
    only, folder = (path, path.parent) if path.is_file() else (None, path)
    tree = Tree(folder.parent if only and folder.name.casefold() == "annotations" else folder)
    annotations = _annotations_by_photo(tree, only)
    masks, instances = ({} if only else _by_photo(tree, paths) for paths in (tree.masks, tree.instances))
    if kind == "spikes" and masks:
        # LabelMe's converter leaves masks beside the files they came from, and boxes outline nothing.
        annotations = {photo: annotation for photo, annotation in annotations.items() if photo not in masks}
    photos = {*annotations, *(masks if kind == "spikes" else _yolo_negatives(tree, annotations))}
    if not photos:
        raise InputError(
            f"No photo in {path} has labels. They can be LabelMe, VOC, YOLO, COCO or CVAT files"
            f"{', or PNGs in a folder masks/' if kind == 'spikes' else ''}."
        )

    def paired(photo: Path) -> tuple[LabelledFile, list[str]]:
        return _paired(tree, photo, annotations.get(photo), masks.get(photo), instances.get(photo), kind)

    with ThreadPoolExecutor(4) as pool:
        pairs = list(pool.map(paired, sorted(photos)))
    found = {name: file.paths[1] for file, names in reversed(pairs) for name in names}
    meanings = meanings_of(found, classes or {}, in_masks=kind == "spikes" and bool(masks))
    dataset = Dataset(
        tree.root,
        kind,
        _with_own_splits(tree, [replace(file, meanings=meanings) for file, _ in pairs]),
        meanings,
        [tree.name(photo) for photo in tree.photos if photo not in photos and not only],
        sum(not shape.has_area for annotation in annotations.values() for shape in annotation.shapes),
    )
    if kind == "spikes":
        _check_outlines(dataset, found, classes or {})
    return dataset


def _annotations_by_photo(tree: Tree, only: Path | None) -> dict[Path, Annotation]:
    annotations: dict[Path, Annotation] = {}
    for annotation in _annotations_in(tree, only):
        photo = tree.photo_for(annotation.source, annotation.names, annotation.subset)
        if not (photo := photo or (annotation.source if annotation.has_pixels else None)):
            raise InputError(
                f"{annotation.source} has no photo: {annotation.names[-1]!r} is not in {tree.root}."
            )
        if (other := annotations.setdefault(photo, annotation)) is not annotation:
            raise InputError(
                f"{photo} is labelled in both {other.source} and {annotation.source}. "
                "Move one away, or give one COCO or CVAT file in place of the folder."
            )
    return annotations


def _by_photo(tree: Tree, rasters: Iterable[Path]) -> dict[Path, Path]:
    by_photo: dict[Path, Path] = {}
    for raster in rasters:
        if not (photo := tree.photo_for(raster, [raster.stem, raster.stem.removesuffix("_mask")])):
            raise InputError(f"{raster} has no photo of the same name in {tree.root}.")
        if (other := by_photo.setdefault(photo, raster)) != raster:
            raise InputError(f"{photo} has two masks, {other} and {raster}. Move one away.")
    return by_photo


def _yolo_negatives(tree: Tree, annotations: Mapping[Path, Annotation]) -> list[Path]:
    """With labels/, no file means no heads. Where labels lie beside photos, it means not labelled yet."""
    folders = {
        photo.parent
        for photo, annotation in annotations.items()
        if annotation.size_wh == (1, 1) and tree.is_under(annotation.source, ["labels"])
    }
    return [photo for photo in tree.photos if photo.parent in folders]


def _paired(
    tree: Tree,
    photo: Path,
    annotation: Annotation | None,
    mask: Path | None,
    instances: Path | None,
    kind: Kind,
) -> tuple[LabelledFile, list[str]]:
    """A photo with its labels turned upright, and the class names that they use."""
    with naming(photo):
        size_wh, orientation = open_photo(photo).header()
    file = LabelledFile(tree.name(photo), photo, size_wh, split=tree.split(photo))
    names = list[str]()

    def turn_of(source: Path, seen_wh: tuple[int, ...], *, scalable: bool) -> int:
        """Some tools ignore the EXIF turn, which shows in the size that they saw."""
        for turn, (width, height) in ((1, size_wh), (orientation, size_wh[:: -1 if orientation > 4 else 1])):
            is_scaled = abs(seen_wh[0] * height - seen_wh[1] * width) <= 0.01 * seen_wh[0] * height
            if seen_wh == (width, height) or (scalable and is_scaled):
                return turn
        raise InputError(f"{source} measures {seen_wh}, but its photo {photo.name}, upright, {size_wh}.")

    if annotation:
        source = annotation.source
        seen_wh = annotation.size_wh if min(annotation.size_wh) > 0 else size_wh
        turn = 1 if seen_wh == (1, 1) else turn_of(source, seen_wh, scalable=True)
        matrix = np.diag([*size_wh, 1]) @ upright_shares(turn) @ np.diag(1 / np.array([*seen_wh, 1]))
        shapes = tuple(shape.mapped(matrix) for shape in annotation.shapes if shape.has_area)
        for shape in shapes:
            if np.any(shape.xyxy[:2] >= size_wh) or np.any(shape.xyxy[2:] <= 0):
                raise InputError(f"{source} has a shape {shape.name!r} wholly outside {photo.name}.")
        split = file.split or split_named(annotation.subset) or tree.split(source)
        file = replace(file, source=source, shapes=shapes, split=split, image_id=annotation.image_id)
        names = [shape.name for shape in shapes]
    if mask:
        legend = Legend.read(tree.nearest(mask, LEGENDS))
        values = legend.values(mask)
        file = replace(file, mask=Raster(mask, turn_of(mask, values.shape[::-1], scalable=False), legend))
        names += map(legend.name, np.unique(values).tolist() if kind == "spikes" else [])
    if instances:
        turn = turn_of(instances, read_values(instances).shape[::-1], scalable=False)
        file = replace(file, instances=Raster(instances, turn))
    return file, names


def _with_own_splits(tree: Tree, files: list[LabelledFile]) -> list[LabelledFile]:
    """Beside images/train, a folder of any name is a split too. Any other photo must be in one."""
    counts = Counter(file.split is None for file in files)
    if not (counts[True] and counts[False]):
        return files
    for index, file in enumerate(files):
        if file.split is None:
            folders = tree.folders(file.image)
            if len(folders) < 2 or folders[0] != "images":
                raise InputError(f"{file.image} lies beside the split folders. Move it into one of them.")
            files[index] = replace(file, split=folders[1])
    return files


def _check_outlines(dataset: Dataset, found: Mapping[str, Path], given: Mapping[str, str]) -> None:
    if "255" in found and _TISSUE.isdisjoint(dataset.meanings.values()) and not is_mapped("255", given):
        # Many tools write 255 for the object. Read as ignored pixels, such masks would label nothing.
        raise InputError(
            f"{found['255']} and the masks beside it hold only 0 and 255. Masks use 0 background, "
            "1 healthy, 2 lesion, 255 ignore; say otherwise with --class 255=spike."
        )
    shapes = [shape for file in dataset.files for shape in file.shapes]
    if shapes and all(shape.is_box for shape in shapes):
        raise InputError(f"{dataset.root} has only boxes. They suit a head model; spikes need outlines.")


def _annotations_in(tree: Tree, only: Path | None = None) -> Iterator[Annotation]:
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
            annotations = _from_json(path) if path.suffix.casefold() == ".json" else _from_xml(path)
            if annotations is None and expected:
                raise InputError(f"{path} is not a LabelMe, COCO, VOC or CVAT file.")
            yield from annotations or ()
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
