"""Score a head model on real frames: counts, real scab, healthy and ripe canopies, and stability.

Usage: python benchmarks/scan_accuracy.py $SCABSCOPE_DATA [MODEL]
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

import scabscope
from scabscope.core.boxes import iou
from scabscope.evaluation.boxes import average_precision, hits
from scabscope.runtime.bundle import MANIFEST, Bundle

BOX = ["xmin", "ymin", "xmax", "ymax"]


def real_scab(plots: Path, model: str) -> dict[str, float]:
    """A box on an `unsure` head (IoU 0.3) is neither a hit nor a false alarm."""
    labels = pd.read_csv(plots / "scab.csv")
    found = scabscope.scan(sorted(plots.glob("*.jpg")), model=model).to_dataframe().dropna(subset="scabbed")
    for frame, heads in found.groupby("frame"):
        scab, unsure = (
            labels[(labels.image == frame) & (labels["class"] == kind)][BOX].to_numpy(float)
            for kind in ("scab", "unsure")
        )
        boxes = heads[BOX].to_numpy(float)
        hit = hits(boxes, heads.scab_score.to_numpy(float), scab)[:, 0]
        excused = (iou(boxes[:, None], unsure) >= 0.3).any(axis=1)
        found.loc[heads.index, "hit"] = np.where(excused & ~hit, np.nan, hit)
    found, true_count = found.dropna(subset="hit"), int((labels["class"] == "scab").sum())
    called = found.hit[found.scabbed == 1]
    return {
        "ap50": 100
        * average_precision(found.hit.to_numpy(bool), found.scab_score.to_numpy(float), true_count),
        "precision": 100 * called.mean(),
        "recall": 100 * called.sum() / true_count,
    }


def by_stage(heads: Path, model: str) -> pd.DataFrame:
    """These heads are taken to be healthy, so every scabbed one is a false alarm."""
    index = pd.read_csv(heads / "index.csv").query("split != 'train'").reset_index()
    paths = [heads / "images" / row.split / f"{row.image}.jpg" for row in index.itertuples()]
    frames = scabscope.scan(paths, model=model).to_dataframe("frames").assign(stage=index.stage)
    judged = frames.dropna(subset="incidence_pct").groupby("stage")
    return pd.DataFrame(
        {
            "frames": frames.groupby("stage").size(),
            "with an incidence": judged.size(),
            "scabbed, %": 100 * judged.scabbed.sum() / judged.heads.sum(),
            "highest incidence": judged.incidence_pct.max(),
        }
    )


def mosaic(images: list[Path], width_px: int, height_px: int, *, start: int = 0) -> np.ndarray:
    """A large frame tiled from 512 px images."""
    columns, rows = -(-width_px // 512), -(-height_px // 512)
    tiles = np.stack([Image.open(images[(start + index) % len(images)]) for index in range(rows * columns)])
    return np.hstack(np.hstack(tiles.reshape(rows, columns, 512, 512, 3)))[:height_px, :width_px]


def stability(heads: Path, model: str) -> dict[str, int]:
    """The count of one frame, after changes that should not move it."""
    frame, bundle = mosaic(sorted((heads / "images" / "test").iterdir()), 3072, 2048), Bundle.open(model)
    changed = {
        "as it is": frame,
        "turned 90°": np.rot90(frame),
        "turned 180°": np.rot90(frame, 2),
        "mirrored": np.fliplr(frame),
    }
    for head_px in (9, 20, 100, 200):
        size = round(3072 * head_px / 38), round(2048 * head_px / 38)
        changed[f"heads of {head_px} px"] = Image.fromarray(frame).resize(size, Image.Resampling.LANCZOS)
    counts = {name: scabscope.scan(picture, model=model).heads for name, picture in changed.items()}
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(bundle.folder, copy, dirs_exist_ok=True)
        for window_px in (416, 768):
            manifest = bundle.manifest.model_dump()
            manifest["settings"]["window_px"] = window_px
            Path(copy, MANIFEST).write_text(json.dumps(manifest))
            counts[f"windows of {window_px} px"] = scabscope.scan(frame, model=copy).heads
    return counts


def main(data: str, model: str = "heads") -> None:
    heads = Path(data, "heads")
    for split, precision in (("val", "auto"), ("test", "auto"), ("test", "float32")):
        scores = scabscope.evaluate(model, heads, split=split, precision=precision)
        print(f"{split}, {precision}: AP50 {scores.ap50:.1f}, AP50-95 {scores.ap50_95:.1f},", end=" ")
        print(
            f"precision {scores.precision:.1f}, recall {scores.recall:.1f},"
            f" count error {scores.count_error_pct:.1f} %"
        )
    print(
        "Real scab:",
        ", ".join(f"{name} {value:.1f}" for name, value in real_scab(Path(data, "plots"), model).items()),
    )
    print(by_stage(heads, model).round(2).to_string())
    for name, count in stability(heads, model).items():
        print(f"{name}: {count}")


if __name__ == "__main__":
    main(*sys.argv[1:])
