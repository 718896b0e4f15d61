"""A small drawn trial: photos of its plots on two dates, its layout, and the truth about both."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from statistics import fmean

import numpy as np
from PIL import Image

from scabscope.core.labels import LESION
from scabscope.core.severity import Severity
from scabscope.imaging.instances import regions
from scabscope.io.tables import Table
from scabscope.synthetic.photo import draw_photo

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
_REPS, _SPIKES = 3, 5
_DATES = {date(2026, 6, 14): 0.4, date(2026, 6, 21): 1.0}
_FLOWERING = date(2026, 5, 30)


def write_trial(folder: Path, on_progress: Callable[[int, int], None]) -> list[Path]:
    """Write `photos/`, `layout.csv`, `truth.csv` and `true_entries.csv`, and return the photos."""
    rng, names = np.random.default_rng(_SEED), list(_ENTRIES)
    plots = [
        (f"{rep}{column:02}", rep, rep, column, names[index])
        for rep in range(1, _REPS + 1)
        for column, index in enumerate(rng.permutation(len(names)).tolist(), start=1)
    ]
    columns: dict[str, type] = {"plot": str, "rep": int, "row": int, "column": int, "entry": str}
    rows = [
        (*plot, int("check" in plot[-1]), str(_FLOWERING + timedelta(int(rng.integers(3))))) for plot in plots
    ]
    Table(columns | {"check": int, "flowering_date": str}, rows).write(folder / "layout.csv")

    (folder / "photos").mkdir(exist_ok=True)
    shots = [
        (folder / "photos" / f"{plot[0]}_spikes_{day}.jpg", plot[-1], day)
        for plot, day in product(plots, _DATES)
    ]
    drawn = []
    with ThreadPoolExecutor(4) as pool:
        for spikes in pool.map(_photograph, rng.spawn(len(shots)), *zip(*shots, strict=True)):
            drawn.append(spikes)
            on_progress(len(drawn), len(shots))
    truth = [
        (path.name, number, spike.lesion_pct, spike.grade, entry, str(day))
        for (path, entry, day), spikes in zip(shots, drawn, strict=True)
        for number, spike in enumerate(spikes, start=1)
    ]
    columns = {"photo": str, "spike": int, "lesion_pct": float, "grade": int, "entry": str, "date": str}
    Table(columns, truth).write(folder / "truth.csv")
    means = [
        (*key, fmean(row[2] for row in truth if row[4:] == key)) for key in product(names, map(str, _DATES))
    ]
    Table({"entry": str, "date": str, "fhb_index": float}, means).write(folder / "true_entries.csv")
    return [path for path, _, _ in shots]


def _photograph(rng: np.random.Generator, path: Path, entry: str, day: date) -> list[Severity]:
    level = _ENTRIES[entry] * _DATES[day] * rng.normal(1, 0.08)
    shares = np.clip(level + rng.permutation(np.linspace(-1, 1, _SPIKES)) * (0.08 + 0.4 * level), 0, 1)
    shares = np.select([shares < 0.06, shares > 0.8], [0, 1], shares)
    photo = draw_photo(rng, shares.tolist(), height_px=640, width_px=900)
    Image.fromarray(photo.rgb).save(path, quality=92)
    return [
        Severity(int(body.sum()), int(np.sum(photo.classes[window][body] == LESION)))
        for window, body in regions(photo.instances)
    ]
