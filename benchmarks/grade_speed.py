"""Time `scabscope grade` beside its peer, as whole processes on the same full-size photos (Linux, macOS).

Usage: python benchmarks/grade_speed.py $SCABSCOPE_DATA/spikes/full-size
Needs: pip install ".[train]" nncf segmentation-models-pytorch
"""

import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

import peer_unet

PHOTOS = 300
ROUNDS = 3


def timed(words: list[object]) -> tuple[float, float]:
    """Seconds and peak memory in MB of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(list(map(str, words)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {words}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main(originals: list[Path], scratch: Path) -> None:
    (photos := scratch / "photos").mkdir()
    for number, path in zip(range(PHOTOS), cycle(originals)):
        shutil.copy(path, photos / f"{number:03}{path.suffix}")
    scabscope = Path(sys.executable).with_name("scabscope")
    grade = [scabscope, "grade", photos, "--out"]
    jobs = {
        "scabscope --no-overlays": (PHOTOS, [*grade, scratch / "a", "--no-overlays"]),
        "scabscope with overlays": (PHOTOS, [*grade, scratch / "b"]),
        "scabscope --no-overlays --precision float32": (
            PHOTOS,
            [*grade, scratch / "c", "--no-overlays", "--precision", "float32"],
        ),
        "scabscope, one photo": (1, [scabscope, "grade", originals[0], "--out", scratch / "d"]),
        "scabscope --help": (0, [scabscope, "--help"]),
    }
    for name, multiple_px in (("512x512", 512), ("512 px, unpadded", 32)):
        graph = scratch / f"peer-{multiple_px}.xml"
        # In a process of its own: a child's peak memory starts from that of its parent.
        builder = multiprocessing.Process(
            target=peer_unet.build, args=(graph, originals), kwargs={"multiple_px": multiple_px}
        )
        builder.start()
        builder.join()
        for precision in ("auto", "float32"):
            words = [
                sys.executable,
                peer_unet.__file__,
                graph,
                photos,
                scratch / "peer.csv",
                multiple_px,
                precision,
            ]
            jobs[f"ResNet-50 U-Net int8 (rest {precision}), {name}"] = (PHOTOS, words)

    rounds = [{name: timed(words) for name, (_, words) in jobs.items()} for _ in range(ROUNDS)]
    print("| Command | Seconds | Photos/s | Peak MB |\n|---|---|---|---|")
    for name, (count, _) in jobs.items():
        seconds, peak_mb = (
            statistics.median(values) for values in zip(*(times[name] for times in rounds), strict=True)
        )
        print(f"| {name} | {seconds:.2f} | {f'{count / seconds:.1f}' if count > 1 else ''} | {peak_mb:.0f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sorted(Path(sys.argv[1]).iterdir()), Path(folder))
