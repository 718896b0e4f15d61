"""The demo's photos, and the truth about them."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from scabscope.core.labels import LESION
from scabscope.core.severity import Severity
from scabscope.formats.tables import Table
from scabscope.imaging.instances import regions
from scabscope.synthetic.canopy import draw_canopy
from scabscope.synthetic.photo import draw_photo

_SEED = 7
_LESION_SHARES = (
    (0, 0.12, 0.38, 0.62, 0.85),
    (0.3,),
    (0, 0.06, 0),
    (0.45, 0.18),
    (0.7, 1, 0.55),
    (0,),
    (0.2, 0, 0.1, 0.33),
    (),
)
_COLUMNS: dict[str, type] = {"photo": str, "spike": int, "lesion_pct": float, "grade": int}


def write_spikes(folder: Path, on_progress: Callable[[int, int], None]) -> list[Path]:
    """Write `photos/` and `truth.csv` into the folder, and return the photos."""
    (folder / "photos").mkdir(exist_ok=True)
    paths, rows = [], []
    for index, shares in enumerate(_LESION_SHARES, start=1):
        rng = np.random.default_rng([_SEED, index])
        photo = draw_photo(rng, shares, height_px=1000, width_px=1400 if len(shares) > 3 else 800)
        paths.append(path := folder / "photos" / f"synthetic-{index}.jpg")
        Image.fromarray(photo.rgb).save(path, quality=92)
        for number, (window, body) in enumerate(regions(photo.instances), start=1):
            truth = Severity(int(body.sum()), int(np.sum(photo.classes[window][body] == LESION)))
            rows.append((path.name, number, truth.lesion_pct, truth.grade))
        on_progress(index, len(_LESION_SHARES))
    Table(_COLUMNS, rows).write(folder / "truth.csv")
    return paths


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
