"""What `grade` writes."""

from collections.abc import Iterable, Iterator
from functools import partial
from statistics import fmean

from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.results import Flag
from scabscope.core.severity import GRADES
from scabscope.io.masks import COLOURS
from scabscope.report.gallery import Galleries, Offer
from scabscope.report.placed import nursery_output
from scabscope.run.folder import OutputFolder
from scabscope.spikes.draw import thumbnail
from scabscope.spikes.measurement import Measurement
from scabscope.spikes.result import PhotoResult
from scabscope.spikes.tables import Grading

FLAG_NOTES = {
    Flag.UNCERTAIN: "The model hesitates over much of this spike.",
    Flag.NO_GREEN_TISSUE: "Ripe or wholly blighted. One photo cannot tell which.",
    Flag.BLURRED: "Soft or small in the photo, so small lesions may be missed.",
    Flag.CUT_OFF: "Reaches the edge of the photo. Only the visible part is measured.",
}


def spike_offers(measured: Measurement) -> Iterator[Offer]:
    for spike, outline in zip(measured.spikes, measured.outlines, strict=True):
        is_reviewed = measured.corrected is not None
        rank = is_reviewed, *(flag in spike.flags for flag in FLAG_NOTES), spike.doubt_pct, -spike.number
        yield Offer("spikes", rank, spike, partial(thumbnail, measured.rgb, outline))


def write_grading(folder: OutputFolder, grading: Grading, galleries: Galleries) -> None:
    spikes = grading.spikes
    by_grade = [[spike for spike in spikes if spike.grade == grade] for grade in GRADES]
    writers, values = nursery_output(grading.nursery, folder.settings["variables"])
    values |= {
        "grading": grading,
        "summary": grading.summary,
        "spikes": len(spikes),
        "mean_pct": _mean_pct(grading.photos),
        "model_pct": _mean_pct(result.model or result for result in grading.photos),
        "reviewed": sum(bool(result.review) for result in grading.photos),
        "flagged": sum(bool(spike.flags) for spike in spikes),
        "grade_counts": [len(group) for group in by_grade],
        "not_green_counts": [
            sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in group) for group in by_grade
        ],
        "flags": [
            (flag, note, sum(flag in spike.flags for spike in spikes)) for flag, note in FLAG_NOTES.items()
        ],
        "cards": galleries.cards("spikes"),
        "unmeasured": sorted(
            (result for result in grading.photos if not result.spikes), key=lambda result: not result.error
        ),
        "colours": {"spike": COLOURS[HEALTHY], "lesion": COLOURS[LESION]},
    }
    folder.finish("grade.html", values, grading.tables(), writers)


def _mean_pct(results: Iterable[PhotoResult]) -> float | None:
    shares = [spike.lesion_pct for result in results for spike in result.spikes]
    return fmean(shares) if shares else None
