"""Time `scan` on mosaics of growing size, beside single frames of the same wheat.

python benchmarks/mosaic_speed.py $SCABSCOPE_DATA/heads [SCRATCH_FOLDER]      (needs 9 GB of disk)
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import rasterio
from PIL import Image
from timing import SCABSCOPE, apart, timed

TILE_PX, FRAMES = 512, 12
MOSAICS = {
    "10,000 px, tiled, deflate": (10_000, {"tiled": True, "compress": "deflate"}),
    "20,000 px, tiled, deflate": (20_000, {"tiled": True, "compress": "deflate"}),
    "20,000 px, striped, deflate": (20_000, {"compress": "deflate"}),
    "20,000 px, tiled, JPEG": (
        20_000,
        {"tiled": True, "compress": "jpeg", "photometric": "ycbcr", "jpeg_quality": 90},
    ),
    "40,000 px, tiled, deflate": (40_000, {"tiled": True, "compress": "deflate"}),
}


def write_inputs(heads, folder):
    rng = np.random.default_rng(0)
    tiles = [np.asarray(Image.open(path)) for path in sorted(heads.glob("images/test/*"))]

    def strip(width_px):
        return np.hstack([tiles[index] for index in rng.integers(len(tiles), size=width_px // TILE_PX + 1)])[
            :, :width_px
        ]

    (folder / "frames").mkdir()
    for index in range(FRAMES):
        Image.fromarray(np.vstack([strip(8000) for _ in range(12)])[:6000]).save(
            folder / f"frames/{index}.jpg", quality=92
        )
    placed = {
        "crs": "EPSG:32615",
        "transform": rasterio.Affine(0.0008, 0, 5e5, 0, -0.0008, 5e6),
        "dtype": "uint8",
    }
    for index, (side_px, options) in enumerate(MOSAICS.values()):
        options = options | placed | {"bigtiff": "yes", "zlevel": 1, "num_threads": "all_cpus"}
        with rasterio.open(folder / f"{index}.tif", "w", "GTiff", side_px, side_px, 3, **options) as raster:
            for top in range(0, side_px, TILE_PX):
                rows = strip(side_px)[: side_px - top].transpose(2, 0, 1)
                raster.write(rows, window=((top, top + rows.shape[1]), (0, side_px)))


def main(heads, folder):
    if not (folder / "frames").exists():
        apart(write_inputs, heads, folder)
    jobs = {f"{FRAMES} frames of 48 MP": (FRAMES * 48, folder / "frames")}
    jobs |= {
        name: (side_px**2 / 1e6, folder / f"{index}.tif")
        for index, (name, (side_px, _)) in enumerate(MOSAICS.items())
    }
    print("| Input | Seconds | Megapixels a second | Peak MB |\n|---|---|---|---|")
    for name, (megapixels, path) in jobs.items():
        seconds, peak_mb = timed([SCABSCOPE, "scan", path, "--out", folder / "out"])
        print(f"| {name} | {seconds:.1f} | {megapixels / seconds:.0f} | {peak_mb:.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
