"""Time `scabscope grade` beside its peer on the same full-size photos.

Usage: python benchmarks/grade_speed.py $SCABSCOPE_DATA/spikes/full-size
Needs: pip install ".[train]" segmentation-models-pytorch
"""

import shutil
import sys
import tempfile
from itertools import cycle
from pathlib import Path

import peer_unet
from timing import SCABSCOPE, apart, compare

PHOTOS = 300


def main(originals: list[Path], scratch: Path) -> None:
    (photos := scratch / "photos").mkdir()
    for number, path in zip(range(PHOTOS), cycle(originals)):
        shutil.copy(path, photos / f"{number:03}{path.suffix}")
    grade = [SCABSCOPE, "grade", photos, "--out"]
    jobs = {
        "grade --no-overlays": (PHOTOS, [*grade, scratch / "a", "--no-overlays"]),
        "grade": (PHOTOS, [*grade, scratch / "b"]),
        "grade --no-overlays --precision float32": (
            PHOTOS,
            [*grade, scratch / "c", "--no-overlays", "--precision", "float32"],
        ),
        "grade, one photo": (1, [SCABSCOPE, "grade", originals[0], "--out", scratch / "d"]),
        "--help": (0, [SCABSCOPE, "--help"]),
    }
    for name, multiple_px in (("512 x 512", 512), ("512 px without bars", 32)):
        apart(peer_unet.build, graph := scratch / f"peer-{multiple_px}.xml", originals, multiple_px)
        words = [sys.executable, peer_unet.__file__, graph, photos, scratch / "peer.csv", multiple_px]
        jobs[f"ResNet-50 U-Net, int8, {name}"] = (PHOTOS, words)
    compare(jobs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sorted(Path(sys.argv[1]).iterdir()), Path(folder))
