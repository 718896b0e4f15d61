"""Time `scabscope scan` beside its peers on twenty 48 MP frames of about 8,500 heads, and on a row photo.

Usage: python benchmarks/scan_speed.py $SCABSCOPE_DATA/heads PEER_PYTHON
PEER_PYTHON is the interpreter of the environment that peer_yolo.py describes.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from timing import SCABSCOPE, apart, compare

FRAMES = 20
SAHI_FRAMES = 8


def write_frames(heads: Path, folder: Path) -> None:
    from PIL import Image
    from scan_accuracy import mosaic

    images = sorted((heads / "images" / "train").iterdir())
    for number in range(FRAMES):
        Image.fromarray(mosaic(images, 8000, 6000, start=41 * number)).save(
            folder / f"{number:02}.jpg", quality=90
        )


def write_rows(spikes: Path, folder: Path) -> None:
    """Photos of 12 MP, each with a hundred real spikes of which half are diseased."""
    from PIL import Image
    from rows import pieced_canopy, read_closeups

    photo = Image.fromarray(pieced_canopy(read_closeups(spikes), 50, seed=0)).resize((3464, 3464))
    for number in range(FRAMES):
        photo.save(folder / f"{number:02}.jpg", quality=75 + number)


def main(heads: Path, peer_python: str, scratch: Path) -> None:
    (frames := scratch / "frames").mkdir()
    apart(write_frames, heads, frames)
    (rows := scratch / "rows").mkdir()
    apart(write_rows, heads.with_name("spikes"), rows)
    scan, peer = (
        [SCABSCOPE, "scan", frames, "--out"],
        [peer_python, Path(__file__).with_name("peer_yolo.py").resolve()],
    )
    subprocess.run([*peer, "build", scratch], check=True, capture_output=True)
    jobs = {
        "scan --no-overlays": (FRAMES, [*scan, scratch / "a", "--no-overlays"]),
        "scan": (FRAMES, [*scan, scratch / "b"]),
        "scan, one frame": (1, [SCABSCOPE, "scan", frames / "00.jpg", "--out", scratch / "c"]),
        "scan, rows": (FRAMES, [SCABSCOPE, "scan", rows, "--out", scratch / "d"]),
        "scan, one row": (1, [SCABSCOPE, "scan", rows / "15.jpg", "--out", scratch / "e"]),
        "YOLO26n, int8 with bfloat16, network alone": (FRAMES, [*peer, "network", scratch, FRAMES, "bf16"]),
        "YOLO26n, int8, through SAHI": (
            SAHI_FRAMES,
            [*peer, "sahi", scratch, *sorted(frames.iterdir())[:SAHI_FRAMES]],
        ),
    }
    compare(jobs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2], Path(folder))
