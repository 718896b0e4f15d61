"""Which photos are learned from, and which are held out."""

import hashlib
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import PurePosixPath, PureWindowsPath

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from scabscope.core.batch import run_batch
from scabscope.core.errors import InputError
from scabscope.imaging.duplicates import FEATURE_IMAGE_PX, Features, near_duplicate_pairs
from scabscope.io import columns
from scabscope.io.annotations.dataset import Dataset
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.sheet_files import read_sheet


@dataclass(frozen=True, slots=True)
class Split:
    """A data set in which every photo has a split, and a group that it is never parted from."""

    dataset: Dataset
    groups: Sequence[int]
    # What the groups are, or None where the data set came with its own `val`.
    made_by: str | None

    @property
    def train(self) -> list[LabelledFile]:
        return self.dataset.part("train")

    @property
    def leaks(self) -> list[str]:
        """Held-out photos with a near-duplicate, or a photo of their own group, among the training photos."""
        members = list(zip(self.dataset.files, self.groups, strict=True))
        learned = {group for file, group in members if file.split == "train"}
        return [file.name for file, group in members if file.split != "train" and group in learned]


def split_dataset(dataset: Dataset, *, holdout: float, by: str | None) -> Split:
    """A data set's own splits stand. Without a `val`, this share of its groups is held out.

    Whole photos are split, and tiles are cut only afterwards.
    """
    if not 0 <= holdout < 1:
        raise InputError(f"The share to hold out must be at least 0 and below 1, not {holdout}.")
    files = [replace(file, split=file.split or "train") for file in dataset.files]
    pool = [index for index, file in enumerate(files) if file.split == "train"]
    if not pool:
        raise InputError(f"{dataset.root} has no split 'train'.")
    by, key_of = _grouping(dataset, by)
    groups = _groups(files, key_of)
    if dataset.part("val"):
        return Split(replace(dataset, files=files), groups, None)
    # By a hash of its first photo's name, so that a group tends to keep its side as photos are added.
    members: dict[int, list[int]] = {}
    for index in pool:
        members.setdefault(groups[index], []).append(index)
    ordered = sorted(members.values(), key=lambda group: _hashed(files[group[0]]))
    wanted = max(round(holdout * len(pool)), 1) if holdout else 0
    smallest = min(ordered, key=len)
    held = list[int]()
    for group in ordered:
        size = len(held) + len(group)
        fits = size <= 1.5 * wanted or group is smallest
        if len(held) < wanted and size < len(pool) and fits:
            held += group
    for index in held:
        files[index] = replace(files[index], split="val")
    return Split(replace(dataset, files=files), groups, by)


def _hashed(file: LabelledFile) -> bytes:
    return hashlib.sha256(file.image.stem.casefold().encode(errors="replace")).digest()


def _grouping(dataset: Dataset, by: str | None) -> tuple[str, Callable[[LabelledFile], Hashable]]:
    """By default, by the plot or scene that `index.csv` gives each photo, and without those by photo."""
    index = dataset.root / "index.csv"
    has_index = by not in ("photo", "folder") and index.is_file()
    sheet = read_sheet(index, [*columns.PHOTO, "plot", "scene"]) if has_index else None
    is_asked = by is not None
    by = by or next((name for name in ("plot", "scene") if sheet and sheet.find(name)), "photo")
    if by == "photo":
        # Roboflow names each augmented copy of a photo a_jpg.rf.<hash>.jpg.
        return by, lambda file: file.name.partition(".rf.")[0]
    if by == "folder":
        return by, lambda file: PurePosixPath(file.name).parent
    if sheet is None:
        raise InputError(f"To split by {by}, write {index} with the columns photo and {by}.")
    photos = sheet.texts(sheet.header(*columns.PHOTO))
    names = [PureWindowsPath(name).as_posix().casefold() for name in photos]
    keys = dict(zip(names, sheet.texts(by), strict=True))

    def key_of(file: LabelledFile) -> Hashable:
        for name in (file.name, file.image.name, file.image.stem):
            if key := keys.get(name.casefold()):
                return key.casefold()
        if is_asked:
            raise InputError(f"{index} gives no {by} for {file.name}. Add it, or use --split-by photo.")
        return file.image

    return by, key_of


def _groups(files: Sequence[LabelledFile], key_of: Callable[[LabelledFile], Hashable]) -> list[int]:
    first: dict[Hashable, int] = {}
    pairs = [(index, first.setdefault(key_of(file), index)) for index, file in enumerate(files)]
    features = list(run_batch(lambda file: Features.of(file.pixels(FEATURE_IMAGE_PX)), files))
    # The search seeds OpenCV's random numbers. Each thread has its own, so the caller's are left alone.
    with ThreadPoolExecutor(1) as thread:
        pairs += thread.submit(near_duplicate_pairs, features).result()
    links = coo_array((np.ones(len(pairs)), tuple(np.transpose(pairs))), shape=(len(files),) * 2)
    return list(map(int, connected_components(links, directed=False)[1]))
