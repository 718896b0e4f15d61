"""`report.html`: one file that needs no network."""

import base64
from pathlib import Path
from statistics import fmean
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.results import Flag
from scabscope.core.severity import GRADES
from scabscope.formats.atomic import replacing
from scabscope.formats.masks import COLOURS
from scabscope.reports.gallery import Gallery
from scabscope.reports.grading import Grading

_MAX_LISTED = 500
_FLAG_NOTES = {
    Flag.UNCERTAIN: "The model hesitates over much of this spike.",
    Flag.NO_GREEN_TISSUE: "Ripe or wholly blighted. One photo cannot tell which.",
    Flag.BLURRED: "Soft or small in the photo, so small lesions may be missed.",
    Flag.CUT_OFF: "Reaches the edge of the photo. Only the visible part is measured.",
}


def write_report(path: Path, grading: Grading, gallery: Gallery, run: dict[str, Any]) -> None:
    """`run` is what `run.json` holds."""
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    environment.filters["url"] = lambda name: quote(name, errors="surrogateescape")
    spikes = grading.spikes
    by_grade = [[spike for spike in spikes if spike.grade == grade] for grade in GRADES]
    page = environment.get_template("grade.html").render(
        run=run,
        grading=grading,
        spikes=len(spikes),
        mean_pct=fmean(spike.lesion_pct for spike in spikes) if spikes else None,
        flagged=sum(bool(spike.flags) for spike in spikes),
        grade_counts=[len(group) for group in by_grade],
        not_green_counts=[sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in group) for group in by_grade],
        flags=[
            (flag, note, sum(flag in spike.flags for spike in spikes)) for flag, note in _FLAG_NOTES.items()
        ],
        cards=gallery.cards(),
        unmeasured=sorted(
            (result for result in grading.photos if not result.spikes), key=lambda result: not result.error
        ),
        max_listed=_MAX_LISTED,
        colours={"spike": COLOURS[HEALTHY], "lesion": COLOURS[LESION]},
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8", errors="backslashreplace")
