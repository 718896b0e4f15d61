"""The demo's photos, their layouts and the truth about them: a flight, cut spikes and whole rows."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import Any

import cv2
import numpy as np
from PIL import Image

from scabscope.core.arrays import Rgb, Rng
from scabscope.core.labels import LESION
from scabscope.core.severity import Severity
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import rotation, scaling, translation
from scabscope.io.tables import Table
from scabscope.synthetic.canopy import DrawnField, draw_canopy, draw_foliage
from scabscope.synthetic.photo import draw_photo
from scabscope.synthetic.scene import Scene, Sprite
from scabscope.synthetic.spike import draw_spike

_SEED = 7
# Each entry's mean lesion share on the last date. Most spikes of the last one are wholly blighted.
_ENTRIES = {
    "Resistant check": 0.03,
    "Line 104": 0.11,
    "Line 101": 0.2,
    "Line 106": 0.3,
    "Line 102": 0.41,
    "Line 105": 0.53,
    "Susceptible check": 0.66,
    "Line 103": 0.85,
}
_REPS = 3
_SPIKES = 5
_DATES = {"2026-06-14": 0.4, "2026-06-21": 1.0}
_FLOWERING = date(2026, 5, 30)
# Each entry's share of diseased heads, and their usual lesion share.
_ROW_ENTRIES = {
    "Resistant check": (0.1, 0.2),
    "Line 204": (0.3, 0.25),
    "Line 201": (0.3, 0.6),
    "Line 203": (0.7, 0.4),
    "Line 202": (0.7, 0.65),
    "Susceptible check": (0.9, 0.8),
}
_ROW_REPS = 2
_LAYOUT = {"plot": str, "rep": int, "row": int, "column": int, "entry": str, "check": int}
_SPIKE_PX = 130
_WIDTH_PX = 1400
_HEIGHT_PX = 760


def write_flight(folder: Path) -> list[Path]:
    """Write four overlapping frames into `photos/` and the field's counts into `truth.csv`."""
    (folder / "photos").mkdir(exist_ok=True)
    canopy = draw_canopy(np.random.default_rng(_SEED), height_px=2000, width_px=3000)
    field = DrawnField(canopy.rgb)
    paths = []
    for number, (y, x) in enumerate(product((650, 1350), (950, 2050)), start=1):
        paths.append(folder / "photos" / f"synthetic-{number}.jpg")
        field.write_frame(paths[-1], (x, y), 180 * (x > 1500), (1900, 1300))
    scabbed = canopy.is_scabbed
    row = {"heads": len(scabbed), "scabbed": scabbed.sum(), "incidence_pct": 100 * scabbed.mean()}
    Table({"heads": int, "scabbed": int, "incidence_pct": float}, [row]).write(folder / "truth.csv")
    return paths


def write_trial(folder: Path, on_progress: Callable[[int, int], None]) -> list[Path]:
    """Write `photos/`, `layout.csv`, `truth.csv` and `true_entries.csv`, and return the photos."""
    rng = np.random.default_rng(_SEED)
    plots = list(_randomised(rng, list(_ENTRIES), _REPS))
    for plot in plots:
        plot["flowering_date"] = str(_FLOWERING + timedelta(int(rng.integers(3))))
    Table(_LAYOUT | {"flowering_date": str}, plots).write(folder / "layout.csv")

    (folder / "photos").mkdir(exist_ok=True)
    shots = [plot | {"date": day} for plot, day in product(plots, _DATES)]
    paths = [folder / "photos" / "{plot}_spikes_{date}.jpg".format(**shot) for shot in shots]
    truth = []
    with ThreadPoolExecutor(4) as pool:
        for done, spikes in enumerate(pool.map(_photograph, rng.spawn(len(shots)), paths, shots), start=1):
            truth += spikes
            on_progress(done, len(shots))
    columns = {"photo": str, "spike": int, "lesion_pct": float, "grade": int, "entry": str, "date": str}
    Table(columns, truth).write(folder / "truth.csv")
    means = []
    for entry, day in product(_ENTRIES, _DATES):
        shares = [row["lesion_pct"] for row in truth if row["entry"] == entry and row["date"] == day]
        means.append({"entry": entry, "date": day, "fhb_index": fmean(shares)})
    Table({"entry": str, "date": str, "fhb_index": float}, means).write(folder / "true_entries.csv")
    return paths


def _randomised(rng: Rng, entries: list[str], reps: int) -> Iterator[dict[str, Any]]:
    """The plots of a complete block design, with one row of the field for each replicate."""
    for rep in range(1, reps + 1):
        for column, entry in enumerate(rng.permutation(entries).tolist(), start=1):
            place = {"plot": f"{rep}{column:02}", "rep": rep, "row": rep, "column": column}
            yield place | {"entry": entry, "check": int("check" in entry)}


def _photograph(rng: Rng, path: Path, shot: dict[str, Any]) -> list[dict[str, Any]]:
    level = _ENTRIES[shot["entry"]] * _DATES[shot["date"]] * rng.normal(1, 0.08)
    shares = np.clip(level + rng.permutation(np.linspace(-1, 1, _SPIKES)) * (0.08 + 0.4 * level), 0, 1)
    shares = np.select([shares < 0.06, shares > 0.8], [0, 1], shares)
    photo = draw_photo(rng, shares.tolist(), height_px=640, width_px=900)
    Image.fromarray(photo.rgb).save(path, quality=92)
    rows = []
    for number, (window, body) in enumerate(regions(photo.instances), start=1):
        spike = Severity(int(body.sum()), int(np.sum(photo.classes[window][body] == LESION)))
        truth = {"spike": number, "lesion_pct": spike.lesion_pct, "grade": spike.grade}
        rows.append(shot | truth | {"photo": path.name})
    return rows


def write_rows(folder: Path) -> list[Path]:
    """Write `photos/`, `layout.csv` and `truth.csv`, and return the photos."""
    rng = np.random.default_rng(_SEED)
    shares = [0.0] * 12 + np.linspace(0.15, 1, 18).tolist()
    spikes = [draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share) for share in shares]
    foliage = draw_foliage(rng, _HEIGHT_PX, 2 * _WIDTH_PX, _SPIKE_PX / 2)
    (folder / "photos").mkdir(exist_ok=True)
    paths = []
    plots = []
    for plot in _randomised(rng, list(_ROW_ENTRIES), _ROW_REPS):
        left = rng.integers(_WIDTH_PX)
        backdrop = foliage[:, left : left + _WIDTH_PX]
        rgb, lesion_pct = _draw_row(rng, backdrop, spikes, *_ROW_ENTRIES[plot["entry"]])
        paths.append(folder / "photos" / f"{plot['plot']}_row_2026-06-21.jpg")
        Image.fromarray(rgb).save(paths[-1], quality=92)
        truth = {"incidence_pct": 100 * np.mean(lesion_pct > 0), "fhb_index": np.mean(lesion_pct)}
        plots.append(plot | truth | {"heads": len(lesion_pct)})
    Table(_LAYOUT, plots).write(folder / "layout.csv")
    columns = {"plot": str, "entry": str, "heads": int, "incidence_pct": float, "fhb_index": float}
    Table(columns, plots).write(folder / "truth.csv")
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
        place = translation(*rng.normal((x, y), (9, 14)))
        pose = place @ rotation(rng.normal(0, 0.15)) @ scaling(1.2 * zoom, zoom)
        centred = translation(*np.negative(Axis.of(spike.classes).centre_xy))
        scene.paste(spike.lit(rng.uniform(1.05, 1.3)), pose @ centred)
    return scene.rgb, lesion_pct[chosen]
