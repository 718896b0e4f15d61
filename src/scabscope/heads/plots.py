"""A plot's values from its scanned frames."""

from collections.abc import Sequence

from scabscope.heads.result import FrameResult, HeadTally
from scabscope.io.tables import Cell, Row
from scabscope.trials.plots import INDEX_COLUMNS, Measures
from scabscope.trials.quantities import incidence


def _is_judged(frame: FrameResult) -> bool:
    """A mapped frame may have no head of its own left, where other frames show all of its ground."""
    is_covered = frame.ground is not None and frame.heads == 0 and frame.is_scabbed is not None
    return frame.incidence_pct is not None or is_covered


def _scanned(frames: Sequence[FrameResult]) -> Row:
    """Where only some frames have an incidence, the counts are theirs."""
    judged = list(filter(_is_judged, frames))
    read = sum(frame.error is None for frame in frames)
    flags = ";".join(sorted({flag.value for frame in frames for flag in frame.flags}))
    cells = tally_cells([frame.tally for frame in judged])
    cells["frames"] = len(judged) or read
    cells["flags"] = flags if read else "unreadable" if frames else "no_photo"
    for name in ("heads", "scabbed"):
        known = [count for frame in judged or frames if (count := getattr(frame, name)) is not None]
        cells[name] = sum(known) if known else None
    return cells


def tally_cells(tallies: Sequence[HeadTally]) -> dict[str, Cell]:
    """The cells of `INDEX_COLUMNS`, from a tally for each frame."""
    tally = sum(tallies, HeadTally())
    severity = {"diseased_severity_pct": tally.diseased_severity_pct, "fhb_index": tally.fhb_index}
    return {**incidence([(one.scabbed, one.judged) for one in tallies]), **severity}


SCANNED = Measures({"frames": int, "heads": int, "scabbed": int, **INDEX_COLUMNS, "flags": str}, _scanned)
