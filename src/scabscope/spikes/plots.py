"""A plot's values from its graded spikes."""

from collections.abc import Sequence

from scabscope.core.results import Flag
from scabscope.core.severity import GRADES
from scabscope.io.tables import Cell
from scabscope.spikes.result import PhotoResult
from scabscope.trials.plots import INDEX_COLUMNS, TRAITS, Measures
from scabscope.trials.quantities import Sample, incidence


def _graded(photos: Sequence[PhotoResult]) -> list[Cell]:
    """Wholly bleached spikes stay in: without them, the most susceptible entries would look resistant."""
    spikes = [spike for photo in photos for spike in photo.spikes]
    read = sum(photo.error is None for photo in photos)
    if not spikes:
        why = "no_spike" if read else "unreadable" if photos else "no_photo"
        return [read, 0 if read else None, *[None] * (len(GRADED.columns) - 3), why]
    sample, not_green = Sample(spikes), sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in spikes)
    return [
        *(read, len(spikes), sample.diseased, *incidence(sample.diseased, len(spikes))),
        *(sample.diseased_severity_pct, sample.fhb_index, *sample.grade_counts, sample.disease_index),
        *(sum(bool(spike.flags) for spike in spikes), not_green),
        "accepted" if all(photo.review for photo in photos if photo.spikes) else "",
        "possibly_ripe" if not_green == len(spikes) else "",
    ]


GRADED = Measures(
    {
        **dict.fromkeys(("photos", "spikes", "diseased"), int),
        **INDEX_COLUMNS,
        **{f"grade_{grade}": int for grade in GRADES},
        "disease_index": float,
        **dict.fromkeys(("flagged_spikes", "no_green_spikes"), int),
        "review": str,
        "flags": str,
    },
    _graded,
    TRAITS,
)
