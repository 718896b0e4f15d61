"""The material that head samples are composed from, made once a run."""

import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Rgb, Rng
from scabscope.core.boxes import median_size_px
from scabscope.core.labels import LESION, LabelledPhoto
from scabscope.heads.canopy import Surroundings
from scabscope.imaging.colour import Tint
from scabscope.imaging.tiling import Tiling
from scabscope.imaging.warp import resized
from scabscope.io.annotations.files import LabelledFile
from scabscope.synthetic.backdrops import draw_card, draw_ground, draw_soil
from scabscope.synthetic.props import draw_prop
from scabscope.synthetic.scene import Sprite
from scabscope.synthetic.spike import draw_spike
from scabscope.training.cutouts import LooseSpike, cut_out, pick, spikes_in, whole_spikes
from scabscope.training.heads.side_views import crowded_row, patchwork, state_of
from scabscope.training.heads.tile import State, Tile

_SPIKE_PX = 112
_MAX_HELD_BYTES = 20_000_000
_OPEN_FILES = 10_240  # the most that every macOS allows


def read_tile(file: LabelledFile, zoom: float = 1) -> Tile:
    size_wh = [max(round(zoom * side), 1) for side in file.size_wh]
    rgb = resized(file.pixels(max(size_wh)), *size_wh)
    boxes, is_scabbed = file.boxes()
    boxes = zoom * boxes
    states = np.where(is_scabbed, State.SCABBED, State.HEALTHY)
    if len(boxes):
        is_ripe = Surroundings.of(rgb, boxes, np.ones(len(boxes), bool)).is_ripe()
        states[is_ripe & ~is_scabbed] = State.UNKNOWN
    ignored = zoom * file.ignored_boxes()
    boxes = np.vstack([boxes, ignored])
    states = np.append(states, np.full(len(ignored), State.IGNORED))
    tissue = file.tissue()
    if tissue is not None:
        tissue = cv2.resize(tissue, size_wh, interpolation=cv2.INTER_NEAREST_EXACT)
    if rgb.size > _MAX_HELD_BYTES:
        # A hundred drone frames would not fit in memory. On disk, only the tiles being cut are read.
        _allow_many_open_files()
        with tempfile.TemporaryFile() as spill:
            rgb.tofile(spill)
            rgb = np.memmap(spill, rgb.dtype, "r+", shape=rgb.shape)
    return Tile(rgb, boxes, states, tissue)


def _allow_many_open_files() -> None:
    """Each frame on disk stays open, and macOS starts a process with room for 256 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))


@dataclass(frozen=True, slots=True)
class AssetPool:
    frames: Sequence[Tile]
    # Each crop is a frame's index and a corner in it, so a large frame is drawn more often than a small one.
    crops: Sequence[tuple[int, int, int]]
    head_px: float
    paintable: Sequence[Tile] = ()
    side_views: Sequence[Tile] = ()
    spikes: Sequence[tuple[LooseSpike, State]] = ()
    props: Sequence[Sprite] = ()
    headless: Sequence[Rgb] = ()
    soils: Sequence[Rgb] = ()

    @classmethod
    def of(
        cls,
        frames: Sequence[Tile],
        tiling: Tiling,
        closeups: Sequence[LabelledPhoto],
        backgrounds: Sequence[Rgb],
        seed: int,
    ) -> Self:
        """`backgrounds` are photos without any wheat head."""
        rng = np.random.default_rng(seed)
        head_px = median_size_px(np.concatenate([frame.boxes_xyxy for frame in frames]))
        crops = [
            (index, x, y)
            for index, frame in enumerate(frames)
            for x, y, _, _ in tiling.training_tiles_xyxy(*frame.rgb.shape[1::-1])
        ]
        whole = whole_spikes(spikes_in(closeups))
        loose = [cut_out(rng, spike, length_px=_SPIKE_PX) for spike in 2 * whole]
        loose += [_drawn_spike(rng) for _ in whole[::3]]
        loose += [_whitened(rng, spike) for spike in loose[::3]]
        backdrops = [draw(rng, height_px=384, width_px=384) for draw in (draw_card, draw_ground) * 8]
        backdrops += backgrounds
        side_views = [patchwork(rng, whole, head_px) for _ in whole]
        side_views += [crowded_row(rng, loose, pick(rng, backdrops), head_px) for _ in whole[::2]]
        # Seen this close, a spikelet is the size of a head. Learning that it is none lets the scale be found.
        enlarged = [spike.photo.rgb for spike in whole[::4] if spike.axis.length_px > 9 * head_px]
        return cls(
            frames,
            crops,
            head_px,
            paintable=[
                frame for frame in frames if frame.tissue is not None and State.HEALTHY in frame.states
            ],
            side_views=side_views,
            spikes=[(spike, state_of(spike.sprite.classes[spike.sprite.classes > 0])) for spike in loose],
            props=[draw_prop(rng, size_px=_SPIKE_PX) for _ in range(min(len(frames), 150))],
            headless=backdrops + enlarged,
            soils=[draw_soil(rng, (256, 256)) for _ in range(min(len(frames), 40))],
        )


def _drawn_spike(rng: Rng) -> LooseSpike:
    share = rng.choice([0, 1, rng.uniform(0.1, 0.9)], p=[0.5, 0.15, 0.35])
    return LooseSpike.of(draw_spike(rng, length_px=_SPIKE_PX, lesion_share=share))


def _whitened(rng: Rng, spike: LooseSpike) -> LooseSpike:
    """A head that scab has killed whole. In the sun it is ivory, awns and all."""
    sprite = spike.sprite
    body = (sprite.classes > 0).astype(np.uint8)
    ivory = Tint(rng.uniform(50, 82), rng.uniform(0.05, 0.22), rng.uniform(135, 180)).rgb
    relief = rng.uniform(0.7, 1.25)
    level = np.sum(cv2.mean(sprite.rgba, body)[:3])
    # Colours are premultiplied, so the flat part of the paint comes from the alpha channel.
    matrix = np.eye(4)
    matrix[:3] = np.outer(ivory, [relief / level] * 3 + [(1 - relief) / 255])
    rgba = cv2.transform(sprite.rgba, matrix)
    # Bright awns glare, so they stand out more than green ones.
    awn_alpha = np.minimum(rgba[..., 3:] * rng.uniform(1.2, 3), 255) * (1 - body[..., None])
    glare = awn_alpha * np.r_[np.minimum(1.2 * ivory / 255, 1), 1]
    rgba = np.maximum(rgba, glare.astype(np.uint8))
    return LooseSpike(Sprite(rgba, body * LESION), spike.axis)
