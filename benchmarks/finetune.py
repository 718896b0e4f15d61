"""What the spike model gains and loses by fine-tuning on 30 photos with a strong colour cast.

    python benchmarks/finetune.py $SCABSCOPE_DATA/spikes [OPTION OF `scabscope train`...]

The 30 are training photos. `val`, cast and plain, shows scenes that neither model has learned from.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import Image

import scabscope
from scabscope.io.annotations.dataset import open_dataset

# Gains and gammas for red, green and blue. The gammas differ, so no white balance undoes the cast.
GAINS, GAMMAS = np.array([1.2, 0.85, 0.75]), np.array([0.85, 1.1, 1.25])
PHOTOS = 30


def write_cast(files, folder, split):
    for file in files:
        for kind in ("images", "masks", "instances"):
            (folder / kind / split).mkdir(parents=True, exist_ok=True)
        cast = np.clip(255 * GAINS * (file.pixels() / 255) ** GAMMAS, 0, 255).astype(np.uint8)
        Image.fromarray(cast).save(folder / "images" / split / file.image.name, quality=95)
        shutil.copy(file.mask.path, folder / "masks" / split)
        shutil.copy(file.instances.path, folder / "instances" / split)


def main(spikes, *options):
    dataset = open_dataset(Path(spikes), "spikes")
    with tempfile.TemporaryDirectory() as scratch:
        cast, model = Path(scratch, "cast"), Path(scratch, "model")
        train = dataset.part("train")
        write_cast(
            [train[index] for index in np.linspace(0, len(train) - 1, PHOTOS).astype(int)], cast, "train"
        )
        write_cast(dataset.part("val"), cast, "test")
        started = time.perf_counter()
        command = [
            sys.executable,
            "-m",
            "scabscope",
            "train",
            "spikes",
            cast,
            "--out",
            model,
            "--from",
            "spikes",
        ]
        subprocess.run([*command, *options], check=True)
        print(f"Fine-tuning took {time.perf_counter() - started:.0f} s")
        for name, data, split in (("cast", cast, "test"), ("plain", spikes, "val")):
            for which, chosen in (("shipped", "spikes"), ("fine-tuned", model)):
                scores = scabscope.evaluate(chosen, data, split=split)
                error = "not measured" if scores.share_error is None else f"{scores.share_error:.1f}"
                print(
                    f"{name:<6}{which:<11} mIoU {scores.miou:.1f}, found "
                    f"{scores.found_pct:.1f} %, error {error}"
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
