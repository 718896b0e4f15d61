"""What `grade` writes."""

from functools import partial
from statistics import fmean

from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.results import Flag
from scabscope.core.severity import GRADES
from scabscope.formats.masks import COLOURS, write_mask
from scabscope.pipelines.spikes import Measurement
from scabscope.reports.folder import OutputFolder
from scabscope.reports.gallery import Gallery
from scabscope.reports.grading import Grading
from scabscope.reports.placed import nursery_output
from scabscope.reports.spike_pictures import overlay, thumbnail

MAX_CARDS = 600
_FLAG_NOTES = {
    Flag.UNCERTAIN: "The model hesitates over much of this spike.",
    Flag.NO_GREEN_TISSUE: "Ripe or wholly blighted. One photo cannot tell which.",
    Flag.BLURRED: "Soft or small in the photo, so small lesions may be missed.",
    Flag.CUT_OFF: "Reaches the edge of the photo. Only the visible part is measured.",
}


class GradeOutput:
    def __init__(self, folder: OutputFolder) -> None:
        self._folder, self._gallery = folder, Gallery(MAX_CARDS)

    def add(self, photo: str, measured: Measurement) -> None:
        """Write one photo's pictures. Threads may call this at the same time."""
        for spike, outline in zip(measured.spikes, measured.outlines, strict=True):
            rank = *(flag in spike.flags for flag in Flag), spike.doubt_pct, -spike.number
            self._gallery.offer(rank, photo, spike, partial(thumbnail, measured.rgb, outline))
        self._folder.add_overlay(photo, partial(overlay, measured))
        if self._folder.settings["masks"]:
            write_mask(self._folder.new_picture(f"masks/{photo}.png"), measured.classes())

    def finish(self, grading: Grading) -> None:
        spikes = grading.spikes
        by_grade = [[spike for spike in spikes if spike.grade == grade] for grade in GRADES]
        writers, values = nursery_output(grading.nursery, self._folder.settings.get("variables", {}))
        self._folder.finish(
            grading.tables(),
            grading.passed_over,
            "grade.html",
            writers,
            **values,
            grading=grading,
            spikes=len(spikes),
            mean_pct=fmean(spike.lesion_pct for spike in spikes) if spikes else None,
            flagged=sum(bool(spike.flags) for spike in spikes),
            grade_counts=[len(group) for group in by_grade],
            not_green_counts=[
                sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in group) for group in by_grade
            ],
            flags=[
                (flag, note, sum(flag in spike.flags for spike in spikes))
                for flag, note in _FLAG_NOTES.items()
            ],
            cards=self._gallery.cards(),
            unmeasured=sorted(
                (result for result in grading.photos if not result.spikes),
                key=lambda result: not result.error,
            ),
            colours={"spike": COLOURS[HEALTHY], "lesion": COLOURS[LESION]},
        )
