"""What `scan` writes."""

from collections.abc import Callable
from functools import partial

import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.frames import FrameResult
from scabscope.pipelines.windows import Box
from scabscope.reports.folder import OutputFolder
from scabscope.reports.frame_pictures import HEAT_COLOURS, HEAT_TOP_PCT, boxed, head_thumbnail, heat_map
from scabscope.reports.gallery import Gallery
from scabscope.reports.placed import nursery_output
from scabscope.reports.scanning import Scanning

_MAX_MAPS, _MAX_HEADS, _MAX_HEADS_A_FRAME = 120, 240, 60


class ScanOutput:
    def __init__(self, folder: OutputFolder) -> None:
        self._folder, self._maps, self._heads = folder, Gallery(_MAX_MAPS), Gallery(_MAX_HEADS)

    def add(self, result: FrameResult, rgb: Rgb, window_of: Callable[[Box], Rgb] | None = None) -> None:
        """Write one frame's pictures. Threads may call this at the same time.

        A mosaic gives its overview as `rgb`, and `window_of` to read parts of it in full detail.
        """
        window_of = window_of or (lambda box: rgb[box[1] : box[3], box[0] : box[2]])
        self._folder.add_overlay(result.frame, partial(boxed, rgb, result))
        if result.incidence_pct is not None and not result.ground:
            self._maps.offer((result.incidence_pct,), result.frame, result, partial(heat_map, result))
        if result.is_scabbed is None or result.size_wh is None:
            return
        scabbed = result.boxes[result.is_scabbed]
        # Taken evenly from the surest to the least sure, so that the gallery shows the doubtful calls too.
        by_score = np.argsort(-scabbed.scab_score, kind="stable")
        for position, index in enumerate(by_score[:: len(scabbed) // _MAX_HEADS_A_FRAME + 1]):
            rank, score = (-(position * 0.618034 % 1),), float(scabbed.scab_score[index])
            self._heads.offer(
                rank,
                result.frame,
                score,
                partial(head_thumbnail, window_of, result.size_wh, scabbed.xyxy[index]),
            )

    def finish(self, scanning: Scanning) -> None:
        writers, values = nursery_output(scanning.nursery, self._folder.settings.get("variables", {}))
        tables = scanning.tables()
        map_writers, maps = scanning.mapped.output(tables) if scanning.mapped else ({}, {"field_maps": []})
        self._folder.finish(
            tables,
            scanning.passed_over,
            "scan.html",
            writers | map_writers,
            **values | maps,
            scanning=scanning,
            frames=sorted(
                scanning.frames,
                key=lambda result: (not result.error, not result.reason, -(result.incidence_pct or 0)),
            ),
            measured=sum(result.incidence_pct is not None for result in scanning.frames),
            maps=self._maps.cards(),
            cards=sorted(self._heads.cards(), key=lambda card: -card.subject),
            heat_colours=HEAT_COLOURS,
            heat_top_pct=HEAT_TOP_PCT,
        )
