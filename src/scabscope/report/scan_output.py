"""What `scan` writes."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.heads.detection import Box
from scabscope.heads.draw import HEAT_TOP_PCT, head_thumbnail, heat_map
from scabscope.heads.result import FrameResult
from scabscope.heads.tables import Scanning
from scabscope.report.gallery import HEAT_COLOURS, Galleries, Offer
from scabscope.report.placed import nursery_output
from scabscope.run.folder import OutputFolder

_MAX_HEADS_A_FRAME = 60


def frame_offers(result: FrameResult, window_of: Callable[[Box], Rgb]) -> Iterator[Offer]:
    """`window_of` reads a part of the frame in full detail."""
    if result.incidence_pct is not None and not result.ground:
        counts = {"incidence_pct": result.incidence_pct, "scabbed": result.scabbed, "heads": result.heads}
        yield Offer("maps", (result.incidence_pct,), counts, partial(heat_map, result))
    if result.is_scabbed is None or result.size_wh is None:
        return
    scabbed = result.boxes[result.is_scabbed]
    # Taken evenly from the surest to the least sure, so that the gallery shows the doubtful calls too.
    by_score = np.argsort(-scabbed.scab_score, kind="stable")
    for position, index in enumerate(by_score[:: len(scabbed) // _MAX_HEADS_A_FRAME + 1]):
        draw = partial(head_thumbnail, window_of, result.size_wh, scabbed.xyxy[index])
        yield Offer("heads", (-(position * 0.618034 % 1),), float(scabbed.scab_score[index]), draw)


def write_scanning(folder: OutputFolder, scanning: Scanning, galleries: Galleries) -> None:
    tables, frames = scanning.tables(), scanning.frames
    writers, values = nursery_output(scanning.nursery, folder.settings["variables"])
    map_writers, maps = scanning.mapped.output(tables) if scanning.mapped else ({}, {"field_maps": []})
    values |= maps | {
        "scanning": scanning,
        "summary": scanning.summary,
        "frames": sorted(
            frames, key=lambda result: (not result.error, not result.reason, -(result.incidence_pct or 0))
        ),
        "measured": sum(result.incidence_pct is not None for result in frames),
        "reviewed": sum(bool(result.review) for result in frames),
        "maps": galleries.cards("maps"),
        "cards": sorted(galleries.cards("heads"), key=lambda card: -card.subject),
        "heat_colours": HEAT_COLOURS,
        "heat_top_pct": HEAT_TOP_PCT,
    }
    folder.finish("scan.html", values, tables, writers | map_writers)
