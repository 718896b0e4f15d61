"""How far the exported files, run in ONNX Runtime, are from `grade` and `scan`.

Usage: python benchmarks/exports.py $SCABSCOPE_DATA
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np

import scabscope
from scabscope.heads.scale import HEAD_MM
from scabscope.io.images import Photo
from scabscope.models.bundle import Bundle

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

FRAME_TILES = 4


def exported(model, folder):
    scabscope.export(model, folder / f"{model}.onnx", severity=model == "heads")
    session = onnxruntime.InferenceSession(folder / f"{model}.onnx")
    print(f"{model}.onnx: {(folder / f'{model}.onnx').stat().st_size / 1e6:.1f} MB")
    return lambda rgb: session.run(None, {"rgb": rgb})


def compare_spikes(data, run):
    grader = scabscope.SpikeGrader()
    for split in ("val", "test"):
        gaps = []
        for path in sorted((data / "spikes/images" / split).iterdir()):
            if len(spikes := grader.grade(path).spikes) == 1:
                gaps.append(abs(run(Photo(path).pixels())[1] - spikes[0].lesion_pct))
        print(
            f"{split}, {len(gaps)} photos of one spike: {np.mean(gaps):.2f} points, at most {max(gaps):.1f}"
        )


def compare_heads(title, pictures, run):
    scanner = scabscope.HeadScanner(gsd_mm=HEAD_MM / Bundle.open("heads").manifest.settings.head_px)
    frames = list(map(scanner.scan, pictures))
    outputs = list(map(run, pictures))
    own = np.array([frame.heads for frame in frames])
    counts = np.array([len(output[0]) for output in outputs])
    scabbed = sum(output[3].sum() for output in outputs)
    print(
        f"{title}: {counts.sum():,} heads against {own.sum():,}, and "
        f"{100 * np.abs(counts - own).sum() / own.sum():.1f} % apart frame by frame; "
        f"{scabbed} scabbed against {sum(frame.scabbed for frame in frames)}"
    )


def main(data, folder):
    compare_spikes(data, exported("spikes", folder))
    run = exported("heads", folder)
    small = [Photo(path).pixels() for path in sorted((data / "heads/images/test").iterdir())]
    compare_heads("test, 512 px", small, run)
    tiles = np.reshape(small[: len(small) // 16 * 16], (-1, FRAME_TILES, FRAME_TILES, 512, 512, 3))
    compare_heads("test, joined to 2,048 px", [np.hstack(np.hstack(frame)) for frame in tiles], run)
    halved = [
        np.ascontiguousarray(Photo(path).pixels()[::2, ::2]) for path in sorted(data.glob("plots/*.jpg"))
    ]
    compare_heads("plots, halved", halved, run)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
