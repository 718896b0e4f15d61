"""Score a spike model on real photos as they are, and as other light or handling would leave them.

Usage: python benchmarks/grade_accuracy.py $SCABSCOPE_DATA [MODEL]
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
from PIL import Image

import scabscope
from scabscope import Flag, Status
from scabscope.io.annotations.dataset import open_dataset

Change = Callable[[np.ndarray], np.ndarray]
CROP = 0.04


def exposed(stops: float) -> Change:
    """Scale the light, as a camera does: in linear units, clipping at white."""
    levels = np.arange(256) / 255
    linear = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    table = np.interp(linear * 2.0**stops, linear, np.arange(256)).round().astype(np.uint8)
    return table.take


def tinted(*gains: float) -> Change:
    """Scale the stored values, which is about twice as strong as the same gains in linear units."""
    return lambda rgb: np.clip(rgb * gains + 0.5, 0, 255).astype(np.uint8)


LIGHT = {
    "as taken": np.asarray,
    "a stop darker": exposed(-1),
    "a stop brighter": exposed(1),
    "warmer: red +10 %, blue -10 %": tinted(1.1, 1, 0.9),
    "cooler: red -10 %, blue +10 %": tinted(0.9, 1, 1.1),
    "green +10 %": tinted(1, 1.1, 1),
    "green -10 %": tinted(1, 0.9, 1),
}


def reframing(degrees: float, size_wh: tuple[int, int]) -> np.ndarray:
    """A turn about the middle, after which 4 % is cut from every edge."""
    matrix = cv2.getRotationMatrix2D(np.divide(size_wh, 2), degrees, 1)
    matrix[:, 2] -= np.multiply(size_wh, CROP)
    return matrix


def reframed(degrees: float) -> Change:
    def change(rgb: np.ndarray) -> np.ndarray:
        size_wh = np.rint(np.multiply(rgb.shape[1::-1], 1 - 2 * CROP)).astype(int)
        matrix = reframing(degrees, rgb.shape[1::-1])
        return cv2.warpAffine(rgb, matrix, size_wh, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)

    return change


HANDLING = {
    "turned 4° and cropped": reframed(4),
    "turned -4° and cropped": reframed(-4),
    "turned 90°": np.rot90,
    "mirrored": np.fliplr,
    "half size": lambda rgb: np.asarray(Image.fromarray(rgb).reduce(2)),
}


def score_in_light(model: str, spikes: Path, split: str, change: Change) -> scabscope.SpikeScores:
    with tempfile.TemporaryDirectory() as scratch:
        for file in open_dataset(spikes, "spikes").part(split):
            photo = file.read()
            for kind, layer in (
                ("images", change(photo.rgb)),
                ("masks", photo.classes),
                ("instances", photo.instances),
            ):
                Path(scratch, kind).mkdir(exist_ok=True)
                Image.fromarray(layer).save(Path(scratch, kind, f"{file.image.stem}.png"), compress_level=1)
        return scabscope.evaluate(model, scratch)


def shifts(model: str, pictures: list[np.ndarray], change: Change) -> np.ndarray:
    """A row for each spike: how far its share moves, or NaN if it is not found again, and if it is whole."""
    before = scabscope.grade(pictures, model=model)
    after = scabscope.grade([change(picture) for picture in pictures], model=model)
    rows = []
    for first, second in zip(before.photos, after.photos, strict=True):
        for spike in first.spikes:
            body = np.dstack([255 * (first.instances() == spike.number)] * 3).astype(np.uint8)
            moved = change(body)[..., 0] > 127
            other = same_spike(moved, second)
            is_whole = other and Flag.CUT_OFF not in spike.flags + other.flags
            rows.append((abs(other.lesion_pct - spike.lesion_pct) if other else np.nan, bool(is_whole)))
    return np.array(rows)


def same_spike(body: np.ndarray, result: scabscope.PhotoResult) -> scabscope.Spike | None:
    for spike in result.spikes:
        shared_px = np.count_nonzero(body[spike.window] & (spike.mask > 0))
        if 3 * shared_px > np.count_nonzero(body) + spike.spike_px:  # an IoU above one half
            return spike
    return None


def print_others(model: str, data: Path) -> None:
    kinds = {folder.name: scabscope.grade(folder, model=model) for folder in (data / "others/test").iterdir()}
    kinds["spikes/ripe"] = scabscope.grade(data / "spikes/ripe", model=model)
    print(
        "\n| Photos | No spike | Refused | Smutted | Grade 0 | Suspect | Sick, but flagged no green | Sick |"
    )
    for name, grading in sorted(kinds.items()):
        sick = [Flag.NO_GREEN_TISSUE in spike.flags for spike in grading.spikes if spike.grade]
        healthy = [Flag.POSSIBLE_LESION in spike.flags for spike in grading.spikes if not spike.grade]
        statuses = grading.status_counts
        counts = [statuses[Status.NO_SPIKE], statuses[Status.ERROR], len(grading.smutted)]
        counts += [len(healthy), sum(healthy), sum(sick), len(sick) - sum(sick)]
        print(f"| {name}, {len(grading.photos)} |", *(f"{count} |" for count in counts))


def print_spikelets(model: str, spikes: Path) -> None:
    labels = pd.read_csv(Path(__file__).with_name("labels") / "spikelets.csv")
    dataset = open_dataset(spikes, "spikes")
    trained = labels[labels.photo.isin([file.image.stem for file in dataset.part("train")])]
    usual = trained.spikelets.median()
    rows = []
    for file in dataset.part("val") + dataset.part("test"):
        (result,) = scabscope.grade(file.image, model=model).photos
        for label in labels[labels.photo == file.image.stem].itertuples():
            spike = same_spike(file.read().instances == label.spike, result)
            rows.append((label, spike))
    found = [(label, spike) for label, spike in rows if spike]
    errors = {
        "spikelet_pct, points": [
            spike.spikelet_pct - 100 * label.diseased_spikelets / label.spikelets for label, spike in found
        ],
        "lesion_pct in its place": [
            spike.lesion_pct - 100 * label.diseased_spikelets / label.spikelets for label, spike in found
        ],
        f"{usual:.0f} spikelets for every spike": [usual - label.spikelets for label, _ in found],
    }
    errors[f"the share, as diseased spikelets of {usual:.0f}"] = [
        usual * spike.spikelet_pct / 100 - label.diseased_spikelets for label, spike in found
    ]
    if counted := [(label, spike) for label, spike in found if spike.spikelets]:
        for name in ("spikelets", "diseased_spikelets"):
            misses = [getattr(spike, name) - getattr(label, name) for label, spike in counted]
            errors[f"{name}, of the {len(counted)} that were counted"] = misses
    print(f"\nSpikelets, on {len(found)} of {len(rows)} spikes: the mean error, and its mean sign")
    for name, values in errors.items():
        print(f"{name}: {np.abs(values).mean():.2f}, {np.mean(values):+.2f}")


def main(data: str, model: str = "spikes") -> None:
    spikes = Path(data, "spikes")
    print("| Light | val error | val found | test error | test found |\n|---|---|---|---|---|")
    for name, change in LIGHT.items():
        scores = (score_in_light(model, spikes, split, change) for split in ("val", "test"))
        print(f"| {name} |", *(f"{score.share_error:.1f} | {score.found_pct:.0f} % |" for score in scores))

    pictures = [
        file.read().rgb for split in ("val", "test") for file in open_dataset(spikes, "spikes").part(split)
    ]
    print("\n| Change | Mean shift | Largest | The same, of whole spikes | Spikes found again |")
    for name, change in HANDLING.items():
        points, is_whole = shifts(model, pictures, change).T
        whole = f"{points[is_whole > 0].mean():.2f}, {points[is_whole > 0].max():.1f}"
        found = f"{np.isfinite(points).sum()} of {len(points)}"
        print(f"| {name} | {np.nanmean(points):.2f} | {np.nanmax(points):.1f} | {whole} | {found} |")
    print_others(model, Path(data))
    print_spikelets(model, spikes)


if __name__ == "__main__":
    main(*sys.argv[1:])
