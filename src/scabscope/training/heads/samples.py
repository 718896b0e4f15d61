"""Endless training samples. Sample `i` depends on the seed and `i` alone."""

from dataclasses import dataclass
from itertools import pairwise, product

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from scabscope.core.arrays import Floats, Rng
from scabscope.imaging.axis import outline_xy
from scabscope.imaging.colour import Tint, cubic_contrast
from scabscope.imaging.warp import PADDING, apply, blank, rotation, scaling, translation
from scabscope.synthetic.scene import Scene
from scabscope.training.camera import any_colours, log_uniform, other_camera, same_camera
from scabscope.training.cutouts import pick
from scabscope.training.heads.assets import AssetPool
from scabscope.training.heads.decoys import add_dry_leaves, add_soil, add_tape
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.scab import infect, recolour_heads
from scabscope.training.heads.side_views import BOX_MARGINS_PX
from scabscope.training.heads.tile import State, Tile

# One head for each 28 x 28 px of a tile, several times as dense as any crop grows.
_PX_PER_HEAD = 28**2


@dataclass(frozen=True)
class Samples(Dataset[tuple[Tensor, ...]]):
    assets: AssetPool
    recipe: HeadRecipe
    simulate: bool

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """Photo, boxes and their states, filled up to a fixed number of rows."""
        rng = np.random.default_rng([self.recipe.seed, index])
        variety = self.recipe.variety
        if variety.four_pieces and rng.random() < variety.four_pieces:
            tile = self._four_pieces(rng)
        else:
            tile = self._photographed(rng, self._mosaic(rng) if variety.mosaic else self._crop(rng))
        rows = variety.crop_px**2 // _PX_PER_HEAD
        boxes = np.zeros((rows, 4), np.float32)
        states = np.zeros(rows, np.uint8)
        boxes[: len(tile.states)] = tile.boxes_xyxy[:rows]
        states[: len(tile.states)] = tile.states[:rows]
        return tuple(map(torch.from_numpy, (tile.rgb, boxes, states)))

    def _photographed(self, rng: Rng, tile: Tile) -> Tile:
        variety = self.recipe.variety
        camera = other_camera if rng.random() < variety.other_camera else same_camera
        tile.rgb = camera(rng, tile.rgb, tile.head_mask())
        if rng.random() < variety.any_colours:
            tile.rgb = any_colours(rng, tile.rgb)
            tile.forget_health()
        if self.recipe.settings.contrast == "cubic":
            tile.rgb = cubic_contrast(tile.rgb)
        return tile

    def _four_pieces(self, rng: Rng) -> Tile:
        """Each piece gets its own contrast step, or a bright one would turn the others black."""
        side_px = self.recipe.variety.crop_px
        x, y = (side_px * rng.uniform(0.3, 0.7, 2)).astype(int).tolist()
        tile = Tile.bare(blank(side_px, side_px))
        for (top, bottom), (left, right) in product(pairwise((0, y, side_px)), pairwise((0, x, side_px))):
            piece = self._photographed(rng, self._piece(rng, (bottom - top, right - left)))
            tile.rgb[top:bottom, left:right] = piece.rgb
            tile.add(piece.boxes_xyxy + (left, top) * 2, piece.states)
        return tile

    def _crop(self, rng: Rng) -> Tile:
        index, x, y = pick(rng, self.assets.crops)
        side_px = self.recipe.variety.crop_px
        middle = (side_px - 1) / 2
        matrix = translation(middle, middle) @ quarter_turn(rng) @ translation(-x - middle, -y - middle)
        return self._sickened(rng, self.assets.frames[index].view(matrix, (side_px, side_px)))

    def _mosaic(self, rng: Rng) -> Tile:
        """One piece of canopy, or two from different frames side by side."""
        side_px = self.recipe.variety.crop_px
        if rng.random() < 0.4:
            return self._piece(rng, (side_px, side_px))
        seam_px = int(side_px * rng.uniform(0.3, 0.7))
        top, bottom = (self._piece(rng, (height_px, side_px)) for height_px in (seam_px, side_px - seam_px))
        if rng.random() < 0.06:
            # Padding, or the empty border of a mosaic.
            bottom = Tile.bare(np.full_like(bottom.rgb, rng.choice([0, PADDING[0], 255])))
        tile = Tile(np.vstack([top.rgb, bottom.rgb]), top.boxes_xyxy, top.states)
        tile.add(bottom.boxes_xyxy + (0, seam_px) * 2, bottom.states)
        if rng.random() < 0.5:
            return Tile(cv2.transpose(tile.rgb), tile.boxes_xyxy[:, [1, 0, 3, 2]], tile.states)
        return tile

    def _piece(self, rng: Rng, shape: tuple[int, int]) -> Tile:
        assets = self.assets
        draw = rng.random()
        if draw < 0.06:
            source = Tile.bare(pick(rng, assets.headless))
        elif draw < 0.2 and assets.side_views:
            source = pick(rng, assets.side_views)
        elif draw < 0.34 and self.simulate and assets.paintable:
            source = pick(rng, assets.paintable)
        else:
            source = assets.frames[pick(rng, assets.crops)[0]]
        zoom = 2 ** rng.triangular(-0.7, 0.05, 0.8)
        stretch = log_uniform(rng, 0.8, 1.25)
        matrix = quarter_turn(rng) @ scaling(zoom * stretch, zoom / stretch)
        low, high = np.sort(
            apply(matrix, np.array([(0, 0), np.subtract(source.rgb.shape[1::-1], 1)])), axis=0
        )
        corner = low + rng.random(2) * (high - low - shape[::-1])
        tile = source.view(translation(*-corner) @ matrix, shape)
        if rng.random() < 0.5 and (level := np.mean(cv2.mean(tile.rgb)[:3])) < 110:
            # Many of the frames are far darker than a camera on automatic would take them.
            tile.rgb = cv2.convertScaleAbs(tile.rgb, alpha=min(rng.uniform(80, 145) / max(level, 1), 3))
        if rng.random() < 0.1:
            # As a coarse frame looks once it is enlarged.
            coarse = log_uniform(rng, 0.25, 0.6)
            tile.rgb = cv2.resize(
                cv2.resize(tile.rgb, None, fx=coarse, fy=coarse, interpolation=cv2.INTER_AREA), shape[::-1]
            )
        return self._sickened(rng, tile)

    def _sickened(self, rng: Rng, tile: Tile) -> Tile:
        if not self.simulate:
            return tile
        if tile.tissue is not None and State.HEALTHY in tile.states:
            if State.SCABBED not in tile.states and rng.random() < 0.5:
                recolour_heads(rng, tile, Tint.of(np.array(cv2.mean(tile.rgb, tile.tissue)[:3])))
            infect(rng, tile, rng.choice([0, 0.1, 0.25, 0.5, 0.9], p=[0.25, 0.2, 0.25, 0.2, 0.1]))
        if rng.random() < 0.1:
            add_soil(rng, tile, pick(rng, self.assets.soils))
        if rng.random() < 0.2:
            add_dry_leaves(rng, tile, 3)
        if rng.random() < 0.33:
            self._paste(rng, tile)
        if rng.random() < 0.08:
            add_tape(rng, tile)
        return tile

    def _paste(self, rng: Rng, tile: Tile) -> None:
        """Tags, tape and dry leaves, then real spikes, sick or not, all in the canopy's own light."""
        scene = Scene(tile.rgb)
        size_wh = np.array(tile.rgb.shape[1::-1])
        heads = tile.head_mask().view(np.uint8) if len(tile.states) else None
        light = np.mean(cv2.mean(tile.rgb, heads)[:3]) / 125
        for _ in range(rng.integers(2)):
            prop = pick(rng, self.assets.props)
            zoom = log_uniform(rng, 0.15, 1)
            scene.paste(prop.lit(light * rng.uniform(0.6, 1)), _somewhere(rng, size_wh) @ scaling(zoom, zoom))
        for _ in range(rng.integers(1, 4) if self.assets.spikes else 0):
            spike, state = pick(rng, self.assets.spikes)
            zoom = self.assets.head_px * rng.uniform(1.3, 2.8) / spike.axis.length_px
            foreshortened = np.diag([zoom * rng.uniform(0.9, 1.3), zoom * rng.uniform(0.45, 1), 1])
            matrix = (
                _somewhere(rng, size_wh) @ foreshortened @ translation(*np.negative(spike.axis.centre_xy))
            )
            outline = apply(matrix, outline_xy(spike.sprite.classes)) + 0.5
            box = np.r_[outline.min(axis=0), outline.max(axis=0)] + BOX_MARGINS_PX
            if np.all(box[:2] > 0) and np.all(box[2:] < size_wh):
                scene.paste(spike.sprite.lit(light * rng.uniform(0.8, 1.3)), matrix)
                tile.add(box[None], [state])
        tile.rgb = scene.rgb


def transposed(photos: Tensor, boxes_xyxy: Tensor, states: Tensor) -> tuple[Tensor, ...]:
    """A batch mirrored on its diagonal."""
    return (
        photos.transpose(1, 2).contiguous(),
        torch.unflatten(boxes_xyxy, -1, (2, 2)).flip(-1).flatten(-2),
        states,
    )


def quarter_turn(rng: Rng) -> Floats:
    matrix: Floats = rotation(rng.integers(4) * np.pi / 2).round() @ np.diag([rng.choice([-1, 1]), 1, 1])
    return matrix


def _somewhere(rng: Rng, size_wh: Floats) -> Floats:
    matrix: Floats = translation(*rng.random(2) * size_wh) @ rotation(rng.uniform(0, 2 * np.pi))
    return matrix
