"""The material that head samples are composed from, made once a run."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.boxes import Heads, median_size_px
from scabscope.core.labels import LESION, LabelledPhoto
from scabscope.formats.labels.files import LabelledFile
from scabscope.imaging.tiling import Tiling
from scabscope.imaging.warp import resized
from scabscope.pipelines.frames import is_ripe
from scabscope.synthetic.backdrops import draw_card, draw_ground, draw_soil
from scabscope.synthetic.props import draw_prop
from scabscope.synthetic.sprite import Sprite
from scabscope.training.cutouts import LooseSpike, cut_out, whole_spikes
from scabscope.training.heads.tile import State, Tile

_SPIKE_PX = 112
_MAX_HELD_BYTES = 20_000_000
# Below this, a spike's lesion is too small to be seen from above, and too large to call it healthy.
_MIN_VISIBLE_LESION = 0.15


def read_tile(file: LabelledFile, zoom: float = 1) -> Tile:
    size_wh = [max(round(zoom * side), 1) for side in file.size_wh]
    rgb, (boxes, is_scabbed), tissue = (
        resized(file.pixels(max(size_wh)), *size_wh),
        file.boxes(),
        file.tissue(),
    )
    boxes, states = zoom * boxes, np.where(is_scabbed, State.SCABBED, State.HEALTHY)
    if len(boxes) and is_ripe(rgb, Heads(boxes, *np.ones((2, len(boxes))))):
        states[~is_scabbed] = State.UNKNOWN
    if tissue is not None:
        tissue = cv2.resize(tissue, size_wh, interpolation=cv2.INTER_NEAREST_EXACT)
    if rgb.size > _MAX_HELD_BYTES:
        # A hundred drone frames would not fit in memory. On disk, only the tiles being cut are read.
        with tempfile.TemporaryFile() as spill:
            rgb.tofile(spill)
            rgb = np.memmap(spill, rgb.dtype, "r+", shape=rgb.shape)
    return Tile(rgb, boxes, states, tissue)


@dataclass(frozen=True, slots=True)
class Stock:
    frames: Sequence[Tile]
    # Each crop is a frame's index and a corner in it, so a large frame is drawn more often than a small one.
    crops: Sequence[tuple[int, int, int]]
    head_px: float
    paintable: Sequence[Tile] = ()
    spikes: Sequence[tuple[LooseSpike, State]] = ()
    props: Sequence[Sprite] = ()
    headless: Sequence[Rgb] = ()
    soils: Sequence[Rgb] = ()

    @classmethod
    def of(cls, frames: Sequence[Tile], tiling: Tiling, closeups: Sequence[LabelledPhoto], seed: int) -> Self:
        rng = np.random.default_rng(seed)
        crops = [
            (index, x, y)
            for index, frame in enumerate(frames)
            for x, y, _, _ in tiling.training_tiles_xyxy(*frame.rgb.shape[1::-1])
        ]
        spikes = []
        for spike in 2 * whole_spikes(closeups):
            loose = cut_out(rng, spike, length_px=_SPIKE_PX)
            share = np.mean(loose.sprite.classes[loose.sprite.classes > 0] == LESION)
            if not 0 < share < _MIN_VISIBLE_LESION:
                spikes.append((loose, State.SCABBED if share else State.HEALTHY))
        backdrops = [
            draw(rng, height_px=512, width_px=512) for draw in (draw_card, draw_ground, draw_ground) * 20
        ]
        # Seen this close, a spikelet is the size of a head. Learning that it is none lets the scale be found.
        enlarged = [
            cv2.resize(photo.rgb, None, fx=0.8, fy=0.8, interpolation=cv2.INTER_AREA) for photo in closeups
        ]
        return cls(
            frames,
            crops,
            head_px=median_size_px(np.concatenate([frame.boxes_xyxy for frame in frames])),
            paintable=[
                frame for frame in frames if frame.tissue is not None and State.HEALTHY in frame.states
            ],
            spikes=spikes,
            props=[draw_prop(rng, size_px=_SPIKE_PX) for _ in range(150)],
            headless=backdrops + enlarged,
            soils=[draw_soil(rng, (384, 384)) for _ in range(40)],
        )
