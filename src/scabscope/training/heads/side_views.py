"""Rows seen from the side, pieced together from labelled close-ups."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from scabscope.core.arrays import Mask, Rgb, Rng
from scabscope.core.labels import IGNORE, LESION, LabelledPhoto
from scabscope.imaging.instances import regions
from scabscope.imaging.warp import resized, rotation, scaling, translation, warp_labels, warp_photo
from scabscope.synthetic.scene import Scene
from scabscope.training.camera import log_uniform
from scabscope.training.cutouts import LabelledSpike, LooseSpike, pick
from scabscope.training.heads.tile import State, Tile

SIDE_PX = 448
# People draw boxes a little loose, and the detector must learn one way of boxing.
BOX_MARGINS_PX = np.array([-1, -1, 1, 1])
# Below this, a spike's lesion is too small to be seen from afar, and too large to call it healthy.
MIN_VISIBLE_LESION = 0.04


def patchwork(rng: Rng, spikes: Sequence[LabelledSpike], head_px: float) -> Tile:
    """A grid of shrunken close-ups, each with its own stems, leaves and blurred neighbours."""
    scene = Scene(np.zeros((SIDE_PX, SIDE_PX, 3), np.uint8))
    length_px = head_px * rng.uniform(1.7, 2.6)
    rows = np.linspace(0, SIDE_PX, max(round(SIDE_PX / (1.5 * length_px)), 1) + 1).astype(int)
    for top, bottom in pairwise(rows):
        columns = np.linspace(0, SIDE_PX, len(rows) + rng.integers(3)).astype(int)
        for left, right in pairwise(columns):
            cell = slice(top, bottom), slice(left, right)
            _fill(rng, scene, cell, pick(rng, spikes), length_px * log_uniform(rng, 0.75, 1.3))
    return _tile_of(scene)


def crowded_row(rng: Rng, spikes: Sequence[LooseSpike], backdrop: Rgb, head_px: float) -> Tile:
    """Loose spikes that stand before one another, the nearer ones larger."""
    scene = Scene(resized(backdrop, SIDE_PX, SIDE_PX))
    lean = rng.choice([0.12, 0.3, 2])
    for nearness in np.linspace(0.7, 1.25, rng.integers(15, 75)):
        spike = pick(rng, spikes)
        zoom = 2.1 * head_px * nearness / spike.axis.length_px
        place = translation(*rng.random(2) * SIDE_PX) @ rotation(rng.normal(0, lean))
        size = scaling(zoom * rng.uniform(0.85, 1.25), zoom)
        scene.paste(
            spike.sprite.lit(nearness * rng.uniform(0.9, 1.3)),
            place @ size @ translation(*np.negative(spike.axis.centre_xy)),
        )
    return _tile_of(scene)


def state_of(classes: Mask) -> State:
    """`classes` are those of one spike's pixels."""
    share = np.mean(classes == LESION)
    if not share:
        return State.HEALTHY
    return State.SCABBED if share >= MIN_VISIBLE_LESION else State.UNKNOWN


def _fill(rng: Rng, scene: Scene, cell: tuple[slice, slice], spike: LabelledSpike, length_px: float) -> None:
    photo: LabelledPhoto = spike.photo
    shape = scene.classes[cell].shape
    zoom = length_px / spike.axis.length_px
    angle = rng.normal(0, 0.1) if rng.random() < 0.6 else rng.uniform(0, 2 * np.pi)
    place = translation(*rng.uniform(0.4, 0.6, 2) * shape[::-1]) @ rotation(angle)
    matrix = (
        place @ scaling(zoom * rng.uniform(0.8, 1.1), zoom) @ translation(*np.negative(spike.axis.centre_xy))
    )
    canvas = np.full((*shape, 3), photo.rgb[::16, ::16].mean(axis=(0, 1)) * rng.uniform(0.3, 1.2), np.uint8)
    instances = warp_labels(photo.instances, matrix, shape)
    scene.rgb[cell] = warp_photo(photo.rgb, matrix, canvas)
    scene.classes[cell] = warp_labels(photo.classes, matrix, shape)
    scene.instances[cell] = np.where(instances > 0, instances + scene.instances.max(), 0)


def _tile_of(scene: Scene) -> Tile:
    """Scraps of spikes, and those that the labels ignore, are neither to be found nor false alarms."""
    tile = Tile.bare(scene.rgb)
    spikes = list(regions(scene.instances))
    usual_px = np.median([np.count_nonzero(body) for _, body in spikes]) if spikes else 0
    for (rows, columns), body in spikes:
        whole = np.count_nonzero(body) > 0.25 * usual_px
        state = state_of(scene.classes[rows, columns][body]) if whole else State.CUT
        box = np.array([[columns.start, rows.start, columns.stop, rows.stop]]) + BOX_MARGINS_PX
        tile.add(box.clip(0, SIDE_PX), [state])
    _, ignored = cv2.connectedComponents((scene.classes == IGNORE).view(np.uint8))
    for (rows, columns), body in regions(ignored):
        if np.count_nonzero(body) > 20:
            tile.add(np.array([[columns.start, rows.start, columns.stop, rows.stop]]), [State.IGNORED])
    tile.tissue = np.where(scene.instances > 0, scene.classes, 0).astype(np.uint8)
    return tile
