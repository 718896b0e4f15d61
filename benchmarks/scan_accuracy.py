"""Score a head model on real frames: counts, real scab, side views, incidence, and stability.

Usage: python benchmarks/scan_accuracy.py $SCABSCOPE_DATA [MODEL [PART ...]]
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import rasterio
from PIL import Image
from rows import MIN_LESION_PCT, pieced_canopy, read_closeups, side_by_side

import scabscope
from scabscope.core.boxes import centres, iou, median_size_px
from scabscope.heads.average_precision import average_precision, hits
from scabscope.heads.metrics import compare_all, summarise
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import MANIFEST, Bundle
from scabscope.models.openvino_backend import load_head_model, resolve_precision

BOX = ["xmin", "ymin", "xmax", "ymax"]
PLOT_HEAD_PX = 80
CASTS = {"as it is": (1, 1, 1), "warm": (1.1, 1, 0.9), "cool": (0.9, 1, 1.1), "dark": (0.5, 0.5, 0.5)}


def sites(data: Path, model: str) -> pd.DataFrame:
    """These heads are taken to be healthy, so every scabbed one is a false alarm."""
    site_of = pd.read_csv(data / "heads" / "index.csv", index_col="image").source
    dataset = open_dataset(data / "heads", "heads")
    bundle = Bundle.open(model)
    loaded = load_head_model(bundle, resolve_precision("auto", bundle))
    groups = {"val": dataset.part("val"), "test": dataset.part("test")}
    for file in dataset.part("test"):
        groups.setdefault(site_of[file.image.stem], []).append(file)
    rows = {}
    for name, files in groups.items():
        scores = summarise(compare_all(loaded, files), loaded.settings, dataset.classes)
        scanned = scabscope.scan([file.image for file in files], model=model)
        rows[name] = {
            "frames": len(files),
            "AP50": scores.ap50,
            "precision": scores.precision,
            "recall": scores.recall,
            "count error": scores.count_error_pct,
            "rated": sum(frame.incidence_pct is not None for frame in scanned.frames),
            "called scabbed": scanned.incidence_pct,
        }
    return pd.DataFrame(rows).T


@contextmanager
def changed(model: str, **settings: object) -> Iterator[str]:
    """A copy of the model with other settings."""
    bundle = Bundle.open(model)
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(bundle.folder, copy, dirs_exist_ok=True)
        manifest = bundle.manifest.model_dump()
        manifest["settings"] |= settings
        Path(copy, MANIFEST).write_text(json.dumps(manifest))
        yield copy


def head_sizes(data: Path, model: str) -> pd.DataFrame:
    """Real scab in shrunken photos, with severity at every size, to show where it fails."""
    look = Bundle.open(model).manifest.settings.second_look.model_dump() | {"min_severity_px": 1}
    with changed(model, second_look=look) as copy:
        return pd.DataFrame(
            {size: real_scab(data, copy, size / PLOT_HEAD_PX) for size in (50, 36, 28, 24, 20, 17)}
        ).T


def single_pass(data: Path, model: str) -> pd.DataFrame:
    """The sites without the vote of several zooms, as large frames and mosaics are scanned."""
    with changed(model, small_frame_px=0) as copy:
        return sites(data, copy)


def real_scab(data: Path, model: str, zoom: float = 1) -> pd.Series:
    """A box on an `unsure` head (IoU 0.3) is neither a hit nor a false alarm."""
    labels = pd.read_csv(data / "plots" / "scab.csv")
    labels[BOX] = zoom * labels[BOX]
    with tempfile.TemporaryDirectory() as folder:
        for path in data.glob("plots/*.jpg"):
            if zoom == 1:
                shutil.copyfile(path, Path(folder, path.name))
            else:
                small = cv2.resize(
                    cv2.imread(str(path)), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA
                )
                cv2.imwrite(str(Path(folder, path.name)), small)
        found = scabscope.scan(sorted(Path(folder).iterdir()), model=model).to_dataframe()
    found = found.dropna(subset="scabbed")
    errors = []
    closely_boxed = 0
    for frame, heads in found.groupby("frame"):
        scab = labels[(labels.image == frame) & (labels["class"] == "scab")]
        unsure = labels[(labels.image == frame) & (labels["class"] == "unsure")]
        boxes = heads[BOX].to_numpy(float)
        hit = hits(boxes, heads.scab_score.to_numpy(float), scab[BOX].to_numpy(float))[:, 0]
        excused = (iou(boxes[:, None], unsure[BOX].to_numpy(float)) >= 0.3).any(axis=1)
        found.loc[heads.index, "hit"] = np.where(excused & ~hit, np.nan, hit)
        overlaps = iou(scab[BOX].to_numpy(float)[:, None], boxes)
        measured = heads.lesion_pct.to_numpy(float)[overlaps.argmax(axis=1)]
        errors += list((measured - scab.bleached_pct)[overlaps.max(axis=1) >= 0.3])
        closely_boxed += int((overlaps.max(axis=1) >= 0.5).sum())
    found = found.dropna(subset="hit")
    true_count = int((labels["class"] == "scab").sum())
    called = found.hit[found.scabbed == 1]
    ap50 = average_precision(found.hit.to_numpy(bool), found.scab_score.to_numpy(float), true_count)
    return pd.Series(
        {
            "labelled": true_count,
            "boxed at IoU 0.3": len(errors),
            "boxed at IoU 0.5": closely_boxed,
            "AP50": 100 * ap50,
            "precision": 100 * called.mean(),
            "recall": 100 * called.sum() / true_count,
            "lesion error": np.mean(np.abs(errors)),
            "lesion bias": np.mean(errors),
        }
    )


def side_views(data: Path, model: str) -> pd.DataFrame:
    """By the spikes' length in pixels."""
    photos = read_closeups(data / "spikes")
    rows = {}
    for length_px in (150, 75, 50):
        sheet = side_by_side(photos, length_px)
        (frame,) = scabscope.scan(sheet.rgb, model=model).frames
        if not len(frame.boxes):
            continue
        overlaps = iou(sheet.boxes_xyxy[:, None], frame.boxes.xyxy)
        found = overlaps.max(axis=1) >= 0.5
        match = overlaps.argmax(axis=1)
        diseased = found & (sheet.lesion_pct >= MIN_LESION_PCT)
        errors = (frame.lesion_pct[match] - sheet.lesion_pct)[diseased]
        rows[length_px] = {
            "head_px": median_size_px(sheet.boxes_xyxy),
            "found": 100 * found.mean(),
            "boxes": len(frame.boxes),
            "diseased seen": 100 * np.mean(frame.scab_calls[match][diseased] == 1),
            "healthy called": 100 * np.mean(frame.scab_calls[match][found & (sheet.lesion_pct == 0)] == 1),
            "lesion error": np.mean(np.abs(errors)),
            "lesion bias": np.mean(errors),
        }
    return pd.DataFrame(rows).T


def incidences(data: Path, model: str) -> pd.DataFrame:
    """The mean of two canopies, by the true incidence and the light."""
    photos = read_closeups(data / "spikes")
    rows = []
    for true_pct in (0, 10, 50, 90, 100):
        for seed in range(2):
            canopy = pieced_canopy(photos, true_pct, seed)
            for light, gains in CASTS.items():
                scanned = scabscope.scan(cv2.transform(canopy, np.diag(gains)), model=model)
                rows.append({"true": true_pct, "light": light, "measured": scanned.incidence_pct})
    return pd.DataFrame(rows).pivot_table("measured", "true", "light", sort=False)


def other_kinds(data: Path, model: str) -> pd.DataFrame:
    """What `scan` makes of photos that are no canopies from above."""
    folders = ["spikes/images/val", "spikes/images/test", "spikes/full-size", "spikes/ripe"]
    folders += [f"others/test/{kind}" for kind in ("no_spike", "healthy", "ripe")]
    rows = {}
    for folder in folders:
        scanned = scabscope.scan(data / folder, model=model)
        rows[folder] = {
            "photos": len(scanned.frames),
            "close-up": sum("close_up" in frame.flags for frame in scanned.frames),
            "no heads": sum(frame.heads == 0 for frame in scanned.frames),
            "rated": sum(frame.incidence_pct is not None for frame in scanned.frames),
            "heads": scanned.heads,
            "scabbed": scanned.scabbed,
        }
    return pd.DataFrame(rows).T


def mosaic(images: list[Path], width_px: int, height_px: int, *, start: int = 0) -> np.ndarray:
    """A large frame tiled from 512 px images."""
    columns, rows = -(-width_px // 512), -(-height_px // 512)
    tiles = np.stack([Image.open(images[(start + index) % len(images)]) for index in range(rows * columns)])
    return np.hstack(np.hstack(tiles.reshape(rows, columns, 512, 512, 3)))[:height_px, :width_px]


def borders(data: Path, model: str) -> pd.DataFrame:
    """The heads on the same ground of a mosaic: whole, inside an empty border, and cropped."""
    rows = {}
    for split, zoom in (("val", 1), ("test", 1), ("val", 1.4), ("test", 2.2)):
        field = mosaic(sorted((data / "heads" / "images" / split).iterdir()), 4096, 3072)
        field = cv2.resize(field, None, fx=zoom, fy=zoom)
        low, high = np.multiply([(700, 600), (3300, 2500)], zoom)
        left, top, right, bottom = np.r_[low - 150, high + 150].astype(int)
        versions = {
            "whole": (field, (0, 0)),
            "in a border": (np.pad(field, ((900, 333), (517, 1200), (0, 0))), (517, 900)),
            "cropped": (field[top:bottom, left:right], (-left, -top)),
        }
        counts = rows[f"{split}, x{zoom}"] = {}
        for name, (rgb, offset_xy) in versions.items():
            xy = centres(_scan_as_mosaic(rgb, 0.0008 / zoom, model).boxes.xyxy) - offset_xy
            counts[name] = int(np.all((xy >= low) & (xy < high), axis=1).sum())
    return pd.DataFrame(rows).T


def _scan_as_mosaic(rgb: np.ndarray, pixel_m: float, model: str):
    transform = rasterio.Affine(pixel_m, 0, 500_000, 0, -pixel_m, 5_000_000)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "field.tif")
        size = {"height": len(rgb), "width": rgb.shape[1], "count": 3, "dtype": "uint8"}
        with rasterio.open(path, "w", crs="EPSG:32615", transform=transform, nodata=0, **size) as raster:
            raster.write(np.moveaxis(rgb, 2, 0))
        return scabscope.scan(path, model=model).frames[0]


def stability(data: Path, model: str) -> pd.Series:
    """The count of one frame, after changes that should not move it."""
    frame = mosaic(sorted((data / "heads" / "images" / "test").iterdir()), 3072, 2048)
    versions = {
        "as it is": frame,
        "turned 90°": np.rot90(frame),
        "turned 180°": np.rot90(frame, 2),
        "mirrored": np.fliplr(frame),
    }
    for head_px in (9, 20, 100, 200):
        size = round(3072 * head_px / 38), round(2048 * head_px / 38)
        versions[f"heads of {head_px} px"] = Image.fromarray(frame).resize(size, Image.Resampling.LANCZOS)
    counts = {name: scabscope.scan(picture, model=model).heads for name, picture in versions.items()}
    for window_px in (416, 768):
        with changed(model, window_px=window_px) as copy:
            counts[f"windows of {window_px} px"] = scabscope.scan(frame, model=copy).heads
    return pd.Series(counts)


def main(data: str, model: str = "heads", *chosen: str) -> None:
    parts = sites, single_pass, real_scab, head_sizes, side_views, incidences, other_kinds, borders, stability
    for part in parts:
        if not chosen or part.__name__ in chosen:
            print(f"\n{part.__name__}\n{part(Path(data), model).round(1).to_string()}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
