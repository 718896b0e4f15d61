"""A plot's values from its graded spikes."""

from collections.abc import Sequence

from scabscope.core.results import Flag
from scabscope.core.severity import GRADES
from scabscope.io.tables import Row
from scabscope.spikes.result import PhotoResult, mean_spikelet_pct
from scabscope.trials.plots import INDEX_COLUMNS, SPIKELET_TRAIT, Measures
from scabscope.trials.quantities import incidence, severities


def _graded(photos: Sequence[PhotoResult]) -> Row:
    """Wholly bleached spikes stay in: without them, the most susceptible entries would look resistant."""
    spikes = [spike for photo in photos for spike in photo.spikes]
    read = sum(photo.error is None for photo in photos)
    if not read:
        return {"photos": 0, "flags": "unreadable" if photos else "no_photo"}
    smutted = sum(len(photo.smutted) for photo in photos)
    if not spikes:
        return {
            "photos": read,
            "spikes": 0,
            "smutted_spikes": smutted,
            "flags": "smut" if smutted else "no_spike",
        }
    not_green = sum(Flag.NO_GREEN_TISSUE in spike.flags for spike in spikes)
    counts = [(sum(spike.lesion_px > 0 for spike in photo.spikes), len(photo.spikes)) for photo in photos]
    return {
        "photos": read,
        "spikes": len(spikes),
        **incidence(counts),
        **severities(spikes),
        SPIKELET_TRAIT: mean_spikelet_pct(spikes),
        "smutted_spikes": smutted,
        "flagged_spikes": sum(bool(spike.flags) for spike in spikes),
        "no_green_spikes": not_green,
        "review": "accepted" if all(photo.review for photo in photos if photo.spikes) else "",
        "flags": "possibly_ripe" if not_green == len(spikes) else "",
    }


GRADED = Measures(
    {
        **dict.fromkeys(("photos", "spikes", "diseased"), int),
        **INDEX_COLUMNS,
        **{f"grade_{grade}": int for grade in GRADES},
        "disease_index": float,
        SPIKELET_TRAIT: float,
        **dict.fromkeys(("flagged_spikes", "no_green_spikes", "smutted_spikes"), int),
        "review": str,
        "flags": str,
    },
    _graded,
)
