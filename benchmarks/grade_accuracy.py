"""Score a spike model on real photos as they are, and as other light or handling would leave them.

Usage: python benchmarks/grade_accuracy.py $SCABSCOPE_DATA [MODEL]
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

import scabscope
from scabscope.io.annotations.dataset import open_dataset

Change = Callable[[np.ndarray], np.ndarray]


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
# Each change, and where it takes a point given as shares of the width and height.
HANDLING = {
    "turned 90°": (np.rot90, lambda x, y: (y, 1 - x)),
    "turned 180°": (lambda rgb: np.rot90(rgb, 2), lambda x, y: (1 - x, 1 - y)),
    "mirrored": (np.fliplr, lambda x, y: (1 - x, y)),
    "half size": (lambda rgb: np.asarray(Image.fromarray(rgb).reduce(2)), lambda x, y: (x, y)),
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


def shifts(
    model: str, pictures: list[np.ndarray], change: Change, move: Callable, **options: str
) -> list[float]:
    """How far each spike's share moves, in points; NaN for a spike that is not found again."""
    changed = [change(picture) for picture in pictures]
    before, after = scabscope.grade(pictures, model=model), scabscope.grade(changed, model=model, **options)
    moved = []
    for old, new, first, second in zip(pictures, changed, before.photos, after.photos, strict=True):
        for spike in first.spikes:
            expected = np.array(move(*_centre(spike, old)))
            near = [other for other in second.spikes if np.abs(_centre(other, new) - expected).max() < 0.04]
            moved.append(abs(near[0].lesion_pct - spike.lesion_pct) if near else np.nan)
    return moved


def _centre(spike: scabscope.Spike, picture: np.ndarray) -> np.ndarray:
    return np.reshape(spike.box_xyxy, (2, 2)).mean(axis=0) / picture.shape[1::-1]


def main(data: str, model: str = "spikes") -> None:
    spikes = Path(data, "spikes")
    print("| Light | val error | val found | test error | test found |\n|---|---|---|---|---|")
    for name, change in LIGHT.items():
        scores = (score_in_light(model, spikes, split, change) for split in ("val", "test"))
        print(f"| {name} |", *(f"{score.share_error:.1f} | {score.found_pct:.0f} % |" for score in scores))

    pictures = [
        file.read().rgb for split in ("val", "test") for file in open_dataset(spikes, "spikes").part(split)
    ]
    moved = {name: shifts(model, pictures, *change) for name, change in HANDLING.items()}
    moved["float32"] = shifts(model, pictures, np.asarray, lambda x, y: (x, y), precision="float32")
    print("\n| Change | Mean shift | Largest | Spikes found again |\n|---|---|---|---|")
    for name, points in moved.items():
        found = f"{np.isfinite(points).sum()} of {len(points)}"
        print(f"| {name} | {np.nanmean(points):.2f} | {np.nanmax(points):.1f} | {found} |")

    ripe = scabscope.grade(spikes / "ripe", model=model)
    flagged = sum(scabscope.Flag.NO_GREEN_TISSUE in spike.flags for spike in ripe.spikes)
    print(
        f"\nRipe: {len(ripe.spikes)} spikes in {len(ripe.photos)} photos, {flagged} flagged no_green_tissue"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
