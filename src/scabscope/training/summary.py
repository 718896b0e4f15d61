"""What a data set holds, in words and in a picture, to be checked before hours go into it."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from scabscope.core.arrays import Floats, Mask
from scabscope.core.batch import run_batch
from scabscope.core.boxes import centres
from scabscope.core.labels import HEALTHY, LESION
from scabscope.heads.draw import with_boxes
from scabscope.imaging.instances import regions
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.masks import COLOURS
from scabscope.io.tables import Table
from scabscope.spikes.draw import with_outlines
from scabscope.training.split import Split

_SAMPLES = 8
_SAMPLE_PX = 500
_HEALTHY, _SICK = (np.divide(COLOURS[value], 255) for value in (HEALTHY, LESION))


@dataclass(frozen=True, slots=True)
class _Objects:
    """The spikes or heads of one photo, boxed in shares of its size."""

    shares_xyxy: Floats
    is_sick: Mask

    @classmethod
    def of(cls, file: LabelledFile, kind: str) -> Self:
        if kind == "heads":
            xyxy, is_scabbed = file.boxes()
            return cls(xyxy / (file.size_wh * 2), is_scabbed)
        photo = file.read(_SAMPLE_PX)
        spikes = list(regions(photo.instances))
        boxes = np.reshape([(x.start, y.start, x.stop, y.stop) for (y, x), _ in spikes], (-1, 4))
        sick = [LESION in photo.classes[window][body] for window, body in spikes]
        return cls(boxes / (photo.classes.shape[::-1] * 2), np.array(sick, bool))

    def counted(self, kind: str) -> dict[str, int]:
        return {kind: len(self.is_sick), "with_scab": int(self.is_sick.sum())}


def write_summary(split: Split, folder: Path) -> str:
    """Write `data.png` and `split.csv`, and return the summary in words."""
    dataset = split.dataset
    objects = list(run_batch(lambda file: _Objects.of(file, dataset.kind), dataset.files))
    rows = [
        {"photo": file.name, "split": file.split, "group": group + 1} | found.counted(dataset.kind)
        for file, group, found in zip(dataset.files, split.groups, objects, strict=True)
    ]
    left_out = [{"photo": name, "split": "unlabelled"} for name in dataset.unlabelled]
    columns = {"photo": str, "split": str, "group": int, dataset.kind: int, "with_scab": int}
    Table(columns, [*rows, *left_out]).write(folder / "split.csv")
    by_split = pd.DataFrame(rows).groupby("split", sort=False)
    counts = by_split.agg(photos=("photo", "size"), total=(dataset.kind, "sum"), sick=("with_scab", "sum"))
    counts = counts.loc[sorted(counts.index, key=lambda name: (name != "train", name != "val"))]
    _draw(split, objects, counts, folder / "data.png")
    return "\n".join([*_described(split, counts), f"Check the labels in {folder / 'data.png'}"])


def _described(split: Split, counts: pd.DataFrame) -> list[str]:
    dataset = split.dataset
    kind = dataset.kind
    lines = [
        f"{f'{row.Index}:':<9}{row.photos:,} photos, {row.total:,} {kind}, {row.sick:,} of them with scab"
        for row in counts.itertuples()
    ]
    meanings = (f"{name} = {meaning}" for name, meaning in sorted(dataset.meanings.items()))
    lines.append(f"Classes: {', '.join(meanings)}")
    if split.made_by:
        shared = sum(size for size in Counter(split.groups).values() if size > 1)
        lines.append(f"Split by {split.made_by}, near-duplicates together: {shared:,} photos share a group.")
    if "val" not in counts.index:
        lines.append("Nothing is held out, so the model cannot be scored.")
    if leaks := split.leaks:
        lines.append(
            f"{len(leaks):,} held-out photos, such as {leaks[0]}, show the same scene as a training photo. "
            "Scores on them will flatter the model; split.csv has the groups."
        )
    if kind == "heads" and (ignored := sum(len(file.ignored_boxes()) for file in dataset.files)):
        lines.append(f"Neither learned from nor scored: {ignored:,} boxes marked ignore, difficult or crowd.")
    return lines + dataset.omissions


def _draw(split: Split, objects: list[_Objects], counts: pd.DataFrame, path: Path) -> None:
    files = split.dataset.files
    kind = split.dataset.kind
    figure = Figure(figsize=(15, 10.5), layout="constrained")
    (bars, per_photo, sizes, places), *sample_rows = figure.subplots(3, _SAMPLES // 2)
    names = [f"{name}\n{photos:,} photos" for name, photos in counts["photos"].items()]
    healthy = counts["total"] - counts["sick"]
    bars.bar(names, healthy, color=_HEALTHY, label="no scab marked")
    bars.bar(names, counts["sick"], bottom=healthy, color=_SICK, label="scab")
    bars.set(title=kind.capitalize())
    bars.legend()
    numbers = [len(found.is_sick) for found in objects]
    step = max(numbers) // 25 + 1
    per_photo.hist(numbers, bins=np.arange(-0.5, max(numbers) + 1 + step, step), color="#5b655b")
    per_photo.set(title=f"{kind.capitalize()} in a photo", ylabel="photos")

    shares = np.concatenate([found.shares_xyxy for found in objects])
    is_sick = np.concatenate([found.is_sick for found in objects])
    photo_wh = np.repeat([file.size_wh for file in files], numbers, axis=0)
    _scatter(sizes, (shares[:, 2:] - shares[:, :2]) * photo_wh, is_sick)
    sizes.set(title="Box sizes", xlabel="width, px", ylabel="height, px", xlim=0, ylim=0)
    _scatter(places, centres(shares), is_sick)
    places.set(title="Box centres in the photo", xlim=(0, 1), ylim=(1, 0))

    # From the photo with the most scab to that with the least.
    ranked = sorted(range(len(files)), key=lambda index: (-objects[index].is_sick.sum(), -numbers[index]))
    ranks = np.unique(np.linspace(0, len(files) - 1, _SAMPLES).astype(int))
    panels = np.ravel(sample_rows)
    for panel in panels:
        panel.set_axis_off()
    for panel, rank in zip(panels, ranks, strict=False):
        file = files[ranked[rank]]
        if kind == "spikes":
            panel.imshow(with_outlines(file.read(_SAMPLE_PX)))
        else:
            panel.imshow(with_boxes(file, file.pixels(_SAMPLE_PX)))
        panel.set_title(file.name[-40:].encode("ascii", "replace").decode(), fontsize=9, parse_math=False)
    figure.savefig(path, dpi=100)


def _scatter(panel: Axes, points_xy: Floats, is_sick: Mask) -> None:
    step = len(points_xy) // 5000 + 1
    xs, ys = points_xy[::step].T
    colours = np.where(is_sick[::step, None], _SICK, _HEALTHY)
    panel.scatter(xs, ys, c=colours, s=5 if len(colours) > 500 else 16, alpha=0.6, linewidths=0)
