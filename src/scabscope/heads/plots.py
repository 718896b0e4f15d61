"""A plot's values from its scanned frames."""

from collections.abc import Sequence

from scabscope.heads.result import FrameResult, HeadTally
from scabscope.io.tables import Cell
from scabscope.trials.plots import INDEX_COLUMNS, TRAITS, Measures
from scabscope.trials.quantities import incidence


def _is_judged(frame: FrameResult) -> bool:
    """A mapped frame may have no head of its own left, where other frames show all of its ground."""
    is_covered = frame.ground is not None and frame.heads == 0 and frame.is_scabbed is not None
    return frame.incidence_pct is not None or is_covered


def _scanned(frames: Sequence[FrameResult]) -> list[Cell]:
    """Where only some frames have an incidence, the counts are theirs."""
    judged = list(filter(_is_judged, frames))
    counts = ([getattr(frame, name) for frame in judged or frames] for name in ("heads", "scabbed"))
    heads, scabbed = (sum(filter(None, known)) if set(known) - {None} else None for known in counts)
    read = sum(frame.error is None for frame in frames)
    flags = {flag.value for frame in frames for flag in frame.flags}
    why = ";".join(sorted(flags)) if read else "unreadable" if frames else "no_photo"
    tally = sum((frame.tally for frame in judged), HeadTally())
    return [len(judged) or read, heads, scabbed, *tally_cells(tally), why]


def tally_cells(tally: HeadTally) -> list[Cell]:
    """The cells of `INDEX_COLUMNS`."""
    return [*incidence(tally.scabbed, tally.judged), tally.diseased_severity_pct, tally.fhb_index]


SCANNED = Measures(
    {**dict.fromkeys(("frames", "heads", "scabbed"), int), **INDEX_COLUMNS, "flags": str},
    _scanned,
    TRAITS,
)
