"""The demo's canopy, and the truth about it."""

from pathlib import Path

import numpy as np
from PIL import Image

from scabscope.formats.tables import Table
from scabscope.synthetic.canopy import draw_canopy

_SEED = 7


def write_canopy(folder: Path) -> Path:
    """Write one frame into `photos/` and its counts into `truth.csv`, and return the frame."""
    (folder / "photos").mkdir(exist_ok=True)
    canopy = draw_canopy(np.random.default_rng(_SEED), height_px=1500, width_px=2000)
    Image.fromarray(canopy.rgb).save(path := folder / "photos" / "synthetic-canopy.jpg", quality=92)
    row = (
        path.name,
        len(canopy.is_scabbed),
        int(canopy.is_scabbed.sum()),
        float(100 * canopy.is_scabbed.mean()),
    )
    Table({"frame": str, "heads": int, "scabbed": int, "incidence_pct": float}, [row]).write(
        folder / "truth.csv"
    )
    return path
