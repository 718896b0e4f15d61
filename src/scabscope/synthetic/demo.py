"""The demo's flight, and the truth about it."""

from itertools import product
from pathlib import Path

import numpy as np

from scabscope.io.tables import Table
from scabscope.synthetic.canopy import draw_canopy
from scabscope.synthetic.flight import DrawnField

_SEED = 7


def write_flight(folder: Path) -> list[Path]:
    """Write four overlapping frames into `photos/` and the field's counts into `truth.csv`.

    Returns the frames.
    """
    (folder / "photos").mkdir(exist_ok=True)
    canopy = draw_canopy(np.random.default_rng(_SEED), height_px=2000, width_px=3000)
    field, paths = DrawnField(canopy.rgb), []
    for number, (y, x) in enumerate(product((650, 1350), (950, 2050)), start=1):
        paths.append(folder / "photos" / f"synthetic-{number}.jpg")
        field.write_frame(paths[-1], (x, y), 180 * (x > 1500), (1900, 1300))
    row = len(canopy.is_scabbed), int(canopy.is_scabbed.sum()), float(100 * canopy.is_scabbed.mean())
    Table({"heads": int, "scabbed": int, "incidence_pct": float}, [row]).write(folder / "truth.csv")
    return paths
