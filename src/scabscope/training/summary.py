"""What a data set holds, in words and in a picture, to be checked before hours go into it."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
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


def write_summary(split: Split, folder: Path) -> str:
    """Write `data.png` and `split.csv`, and return the summary in words."""
    dataset = split.dataset
    objects = list(run_batch(lambda file: _Objects.of(file, dataset.kind), dataset.files))
    rows = [
        (file.name, file.split, group + 1, len(found.is_sick), int(found.is_sick.sum()))
        for file, group, found in zip(dataset.files, split.groups, objects, strict=True)
    ]
    columns: dict[str, type] = {"photo": str, "split": str, "group": int, dataset.kind: int, "with_scab": int}
    left_out = [(name, "unlabelled", None, None, None) for name in dataset.unlabelled]
    Table(columns, [*rows, *left_out]).write(folder / "split.csv")
    counts: dict[str, Mask] = {}
    for _, name, _, count, sick in sorted(rows, key=lambda row: (row[1] != "train", row[1] != "val")):
        counts[str(name)] = counts.get(str(name), 0) + np.array([1, count, sick])
    _draw(split, objects, counts, folder / "data.png")
    return "\n".join([*_described(split, counts), f"Check the labels in {folder / 'data.png'}"])


def _described(split: Split, counts: dict[str, Mask]) -> list[str]:
    dataset = split.dataset
    lines = [
        f"{name + ':':<9}{photos:,} photos, {count:,} {dataset.kind}, {sick:,} of them with scab"
        for name, (photos, count, sick) in counts.items()
    ]
    lines.append(
        f"Classes: {', '.join(f'{name} = {meaning}' for name, meaning in sorted(dataset.meanings.items()))}"
    )
    if split.made_by:
        together = sum(size for size in Counter(split.groups).values() if size > 1)
        lines.append(
            f"Split by {split.made_by}, near-duplicates together: {together:,} photos share a group."
        )
    if "val" not in counts:
        lines.append("Nothing is held out, so the model cannot be scored.")
    if leaks := split.leaks:
        lines.append(
            f"{len(leaks):,} held-out photos, such as {leaks[0]}, show the same scene as a training photo. "
            "Scores on them will flatter the model; split.csv has the groups."
        )
    if dataset.kind == "heads" and (ignored := sum(len(file.ignored_boxes()) for file in dataset.files)):
        lines.append(f"Neither learned from nor scored: {ignored:,} boxes marked ignore, difficult or crowd.")
    return lines + dataset.omissions


def _draw(split: Split, objects: list[_Objects], counts: dict[str, Mask], path: Path) -> None:
    files = split.dataset.files
    kind = split.dataset.kind
    figure = Figure(figsize=(15, 10.5), layout="constrained")
    (bars, per_photo, sizes, places), *sample_rows = figure.subplots(3, _SAMPLES // 2)
    _, totals, sick = np.transpose(list(counts.values()))
    names = [f"{name}\n{count[0]:,} photos" for name, count in counts.items()]
    bars.bar(names, totals - sick, color=_HEALTHY, label="no scab marked")
    bars.bar(names, sick, bottom=totals - sick, color=_SICK, label="scab")
    bars.set(title=kind.capitalize())
    bars.legend()
    numbers = [len(found.is_sick) for found in objects]
    per_photo.hist(
        numbers,
        bins=np.arange(-0.5, max(numbers) + 1 + (step := max(numbers) // 25 + 1), step),
        color="#5b655b",
    )
    per_photo.set(title=f"{kind.capitalize()} in a photo", ylabel="photos")

    shares, is_sick = (
        np.concatenate(arrays) for arrays in zip(*((o.shares_xyxy, o.is_sick) for o in objects), strict=True)
    )
    photo_wh = np.repeat([file.size_wh for file in files], numbers, axis=0)
    _scatter(sizes, (shares[:, 2:] - shares[:, :2]) * photo_wh, is_sick)
    sizes.set(title="Box sizes", xlabel="width, px", ylabel="height, px", xlim=0, ylim=0)
    _scatter(places, centres(shares), is_sick)
    places.set(title="Box centres in the photo", xlim=(0, 1), ylim=(1, 0))

    # From the photo with the most scab to that with the least.
    ranked = sorted(range(len(files)), key=lambda index: (-objects[index].is_sick.sum(), -numbers[index]))
    shown = [
        files[ranked[place]] for place in np.unique(np.linspace(0, len(files) - 1, _SAMPLES).astype(int))
    ]
    for panel in (panels := np.ravel(sample_rows)):
        panel.set_axis_off()
    for panel, file in zip(panels, shown, strict=False):
        panel.imshow(
            with_outlines(file.read(_SAMPLE_PX))
            if kind == "spikes"
            else with_boxes(file, file.pixels(_SAMPLE_PX))
        )
        panel.set_title(file.name[-40:].encode("ascii", "replace").decode(), fontsize=9, parse_math=False)
    figure.savefig(path, dpi=100)


def _scatter(panel: Axes, points_xy: Floats, is_sick: Mask) -> None:
    step = len(points_xy) // 5000 + 1
    (xs, ys) = points_xy[::step].T
    colours = np.where(is_sick[::step, None], _SICK, _HEALTHY)
    panel.scatter(xs, ys, c=colours, s=5 if len(colours) > 500 else 16, alpha=0.6, linewidths=0)
