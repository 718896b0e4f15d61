"""A small drawn nursery with one photo of each row, its layout, and the truth about both."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from scabscope.core.arrays import Rgb, Rng
from scabscope.core.labels import LESION
from scabscope.imaging.axis import Axis
from scabscope.imaging.warp import rotation, scaling, translation
from scabscope.io.tables import Table
from scabscope.synthetic.canopy import draw_foliage
from scabscope.synthetic.scene import Scene
from scabscope.synthetic.spike import draw_spike
from scabscope.synthetic.sprite import Sprite

_SEED = 7
# Each entry's share of diseased heads, and their usual lesion share.
_ENTRIES = {
    "Resistant check": (0.1, 0.2),
    "Line 204": (0.3, 0.25),
    "Line 201": (0.3, 0.6),
    "Line 203": (0.7, 0.4),
    "Line 202": (0.7, 0.65),
    "Susceptible check": (0.9, 0.8),
}
_REPS = 2
_SPIKE_PX = 130
_WIDTH_PX = 1400
_HEIGHT_PX = 760


def write_rows(folder: Path) -> list[Path]:
    """Write `photos/`, `layout.csv` and `truth.csv`, and return the photos."""
    rng = np.random.default_rng(_SEED)
    shares = [0.0] * 12 + np.linspace(0.15, 1, 18).tolist()
    spikes = [draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share) for share in shares]
    foliage = draw_foliage(rng, _HEIGHT_PX, 2 * _WIDTH_PX, _SPIKE_PX / 2)
    (folder / "photos").mkdir(exist_ok=True)
    paths = []
    layout = []
    truth = []
    for rep in range(1, _REPS + 1):
        for column, entry in enumerate(rng.permutation(list(_ENTRIES)).tolist(), start=1):
            plot = f"{rep}{column:02}"
            left = rng.integers(_WIDTH_PX)
            rgb, lesion_pct = _draw_row(rng, foliage[:, left : left + _WIDTH_PX], spikes, *_ENTRIES[entry])
            paths.append(folder / "photos" / f"{plot}_row_2026-06-21.jpg")
            Image.fromarray(rgb).save(paths[-1], quality=92)
            layout.append((plot, rep, rep, column, entry, int("check" in entry)))
            truth.append((plot, entry, len(lesion_pct), 100 * np.mean(lesion_pct > 0), np.mean(lesion_pct)))
    columns = {"plot": str, "rep": int, "row": int, "column": int, "entry": str, "check": int}
    Table(columns, layout).write(folder / "layout.csv")
    columns = {"plot": str, "entry": str, "heads": int, "incidence_pct": float, "fhb_index": float}
    Table(columns, truth).write(folder / "truth.csv")
    return paths


def _draw_row(
    rng: Rng, foliage: Rgb, spikes: list[Sprite], incidence: float, severity: float
) -> tuple[Rgb, np.ndarray]:
    """A row from the side, the far heads at the top, and each head's lesion share in percent."""
    lesion_pct = np.array([100 * np.mean(spike.classes[spike.classes > 0] == LESION) for spike in spikes])
    healthy = np.flatnonzero(lesion_pct == 0)
    diseased = np.flatnonzero(lesion_pct)
    places = np.mgrid[110 : _HEIGHT_PX - 80 : 175, 70 : _WIDTH_PX - 50 : 95].reshape(2, -1).T
    scene = Scene(cv2.GaussianBlur(foliage, (0, 0), 1.5))
    chosen = []
    for (y, x), rank in zip(places, rng.permutation(len(places)), strict=True):
        wanted_pct = 100 * rng.normal(severity, 0.15)
        nearest = diseased[np.abs(lesion_pct[diseased] - wanted_pct).argmin()]
        chosen.append(nearest if rank < incidence * len(places) else rng.choice(healthy))
        spike = spikes[chosen[-1]]
        zoom = 0.85 + 0.3 * y / _HEIGHT_PX
        pose = (
            translation(*rng.normal((x, y), (9, 14)))
            @ rotation(rng.normal(0, 0.15))
            @ scaling(1.2 * zoom, zoom)
        )
        centred = translation(*np.negative(Axis.of(spike.classes).centre_xy))
        scene.paste(spike.lit(rng.uniform(1.05, 1.3)), pose @ centred)
    return scene.rgb, lesion_pct[chosen]
