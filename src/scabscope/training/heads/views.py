"""Endless views of single heads, for the second look. View `i` depends on the seed and `i` alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.boxes import areas, centres, shared_areas
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION
from scabscope.heads.canopy import head_colours
from scabscope.heads.second_look import to_view
from scabscope.imaging.colour import Tint
from scabscope.imaging.instances import window_of
from scabscope.imaging.warp import blank, resized, rotation, scaling, translation, warp_labels, warp_photo
from scabscope.synthetic.scene import Scene
from scabscope.training.camera import log_uniform, other_camera, same_camera
from scabscope.training.cutouts import LabelledSpike, pick
from scabscope.training.heads.assets import AssetPool
from scabscope.training.heads.decoys import add_dry_leaves, add_soil, add_tape
from scabscope.training.heads.recipe import LesionStage
from scabscope.training.heads.samples import quarter_turn
from scabscope.training.heads.scab import alter, infect, make_pale, own_tissue, recolour_heads
from scabscope.training.heads.side_views import BOX_MARGINS_PX, state_of
from scabscope.training.heads.tile import State, Tile
from scabscope.training.others import NO_LESION
from scabscope.training.spikes.repaint import repaint

_SCENE_PX = 144
_SWATCH_PX = 16


class Subject(NamedTuple):
    """A box in a small picture, the classes of its own head alone, and the colour of healthy heads there."""

    rgb: Rgb
    classes: Mask
    xyxy: Floats
    state: State
    healthy_colour: Floats


@dataclass(frozen=True)
class Views(Dataset[tuple[Tensor, ...]]):
    """`originals` are frames in more detail than the detector learns from."""

    assets: AssetPool
    originals: Sequence[Tile]
    spikes: Sequence[LabelledSpike]
    stage: LesionStage
    view_px: int
    seed: int

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """View, classes and state."""
        rng = np.random.default_rng([self.seed, 1, index])
        subject = self._subject(rng)
        sides = subject.xyxy[2:] - subject.xyxy[:2]
        box = subject.xyxy + rng.normal(0, rng.choice([0.03, 0.08]), 4) * np.tile(sides, 2)
        matrix = to_view(box, self.view_px)
        rgb = subject.rgb
        if rng.random() < 0.3:
            rgb, to_coarse = _coarser(rgb, log_uniform(rng, 15, 50) / np.sqrt(sides.prod()))
        else:
            to_coarse = np.eye(3)
        view = warp_photo(rgb, matrix @ np.linalg.inv(to_coarse), blank(self.view_px, self.view_px))
        classes = warp_labels(subject.classes, matrix, view.shape)
        view = _photographed(rng, view, subject.healthy_colour, classes)
        return (
            torch.from_numpy(view),
            torch.from_numpy(classes),
            torch.tensor(subject.state, dtype=torch.uint8),
        )

    def _subject(self, rng: Rng) -> Subject:
        draw = rng.random()
        if draw < 0.1:
            return self._no_head(rng)
        if draw < 0.1 + self.stage.closeups and self.spikes:
            return self._spike(rng)
        return self._head(rng)

    @cached_property
    def _sources(self) -> list[list[Tile]]:
        """Frames with outlines and frames in full detail are few, so each kind is drawn from as often."""
        kinds = [
            [frame for frame in frames if not outlined or frame.tissue is not None]
            for frames in (self.assets.frames, self.originals)
            for outlined in (False, True)
        ]
        rated = ([frame for frame in frames if _rated(frame).size] for frames in kinds)
        return [frames for frames in rated if frames]

    def _head(self, rng: Rng) -> Subject:
        frame = pick(rng, pick(rng, self._sources))
        box = frame.boxes_xyxy[_some_head(rng, frame)]
        colour = _healthy_colour(rng, frame)
        tile = _around(rng, frame, box)
        index = int(np.abs(centres(tile.boxes_xyxy) - len(tile.rgb) / 2).sum(axis=1).argmin())
        if self.stage.painted and tile.tissue is not None and tile.tissue.any():
            if rng.random() < 0.5:
                colour = colour * recolour_heads(rng, tile, Tint.of(colour))
            self._paint(rng, tile, index)
        if self.stage.painted and tile.states[index] == State.HEALTHY and rng.random() < 0.25:
            make_pale(rng, tile, index)
        if rng.random() < 0.15:
            add_soil(rng, tile, pick(rng, self.assets.soils))
        if rng.random() < 0.25:
            add_dry_leaves(rng, tile, 2)
        if rng.random() < 0.1:
            add_tape(rng, tile)
        return Subject(tile.rgb, _classes_of(tile, index), tile.boxes_xyxy[index], tile.states[index], colour)

    def _paint(self, rng: Rng, tile: Tile, index: int) -> None:
        """The neighbours fall sick apart from the head itself, so that they say nothing about it."""
        state = tile.states[index]
        tile.states[index] = State.UNKNOWN
        infect(rng, tile, rng.choice([0, 0.2, 0.8]))
        tile.states[index] = state
        sick = rng.random() < self.stage.painted
        if state == State.HEALTHY and (sick or rng.random() < 0.3):
            alter(rng, tile, index, sick=sick)

    def _spike(self, rng: Rng) -> Subject:
        """A real spike in its own photo, or lifted into a canopy."""
        scene, number = self._pasted(rng) if rng.random() < 0.35 else self._in_place(rng)
        if repainted := rng.random() < 0.35:
            repaint(rng, scene.rgb, scene.classes, scene.instances, bleach=rng.random() < 0.3)
        body = scene.instances == number
        if not body.any():
            return self._no_head(rng)
        classes = np.where(body | (scene.classes == IGNORE), scene.classes, BACKGROUND).astype(np.uint8)
        colour = _colour_beside(rng, scene.rgb, classes)
        if not repainted and rng.random() < 0.3:
            colour = min((pick(rng, self._spike_colours) for _ in range(3)), key=_redness)
        if rng.random() < 0.25:
            _whiten(rng, scene.rgb, classes, Tint.of(colour))
        rows, columns = window_of(body)
        margin_px = rng.uniform(0, 6)
        box = np.array([columns.start, rows.start, columns.stop, rows.stop]) + BOX_MARGINS_PX * margin_px
        return Subject(scene.rgb, classes, box, state_of(classes[body]), colour)

    @cached_property
    def _spike_colours(self) -> list[Floats]:
        photos = {id(spike.photo): spike.photo for spike in self.spikes}.values()
        healthy = (photo.rgb[::4, ::4][photo.classes[::4, ::4] == HEALTHY] for photo in photos)
        return [pixels.mean(axis=0) for pixels in healthy if len(pixels)] or [Tint(95, 0.35, 120).rgb]

    def _in_place(self, rng: Rng) -> tuple[Scene, int]:
        spike = pick(rng, self.spikes)
        upright = rotation(spike.axis.angle_rad) @ translation(*np.negative(spike.axis.centre_xy))
        matrix = _posed(rng, spike.axis.length_px) @ upright
        shape = _SCENE_PX, _SCENE_PX
        scene = Scene(
            warp_photo(spike.photo.rgb, matrix, blank(*shape)),
            warp_labels(spike.photo.classes, matrix, shape),
            warp_labels(spike.photo.instances, matrix, shape),
        )
        return scene, spike.number

    def _pasted(self, rng: Rng) -> tuple[Scene, int]:
        source = pick(rng, self.assets.headless) if rng.random() < 0.3 else pick(rng, self.assets.frames).rgb
        side_px = min(int(rng.integers(70, 200)), *source.shape[:2])
        top, left = rng.integers(np.subtract(source.shape[:2], side_px - 1))
        canopy = resized(source[top : top + side_px, left : left + side_px], _SCENE_PX, _SCENE_PX)
        scene = Scene(cv2.convertScaleAbs(canopy, alpha=min(rng.uniform(60, 140) / (canopy.mean() + 1), 3)))
        light = rng.uniform(0.85, 1.4)
        for aside_px in [*rng.uniform(25, 60, rng.choice([0, 0, 1, 2])), 0]:
            spike, _ = pick(rng, self.assets.spikes)
            angle = rng.uniform(0, 2 * np.pi)
            matrix = translation(aside_px * np.cos(angle), aside_px * np.sin(angle))
            matrix = (
                matrix @ _posed(rng, spike.axis.length_px) @ translation(*np.negative(spike.axis.centre_xy))
            )
            scene.paste(spike.sprite.lit(light), matrix)
        return scene, int(scene.instances.max())

    def _no_head(self, rng: Rng) -> Subject:
        """The brightest and driest of a few places that hold no head."""
        frame = pick(rng, pick(rng, self._sources))
        colour = _healthy_colour(rng, frame)
        sides = np.ptp(pick(rng, list(frame.boxes_xyxy)).reshape(2, 2), axis=0) + 8
        if rng.random() < 0.25:
            frame = Tile.bare(pick(rng, self.assets.headless))
        corners = rng.random((16, 2)) * np.maximum(frame.rgb.shape[1::-1] - sides, 0)
        boxes = np.hstack([corners, corners + sides])
        covered = shared_areas(boxes[:, None], frame.boxes_xyxy).sum(axis=1) / areas(boxes)
        colours = head_colours(frame.rgb, boxes)
        best = np.argmax(colours.sum(axis=1) * (0.15 + _redness(colours)) - 1e4 * (covered > 0.15))
        tile = _around(rng, frame, boxes[best])
        if rng.random() < 0.4:
            add_dry_leaves(rng, tile, 5)
        box = len(tile.rgb) / 2 + np.r_[-sides, sides] / 2
        if covered[best] > 0.15:
            return Subject(
                tile.rgb, np.full(tile.rgb.shape[:2], IGNORE, np.uint8), box, State.UNKNOWN, colour
            )
        return Subject(tile.rgb, np.zeros(tile.rgb.shape[:2], np.uint8), box, State.HEALTHY, colour)


def transposed_views(views: Tensor, classes: Tensor, states: Tensor) -> tuple[Tensor, ...]:
    """A batch mirrored on its diagonal, which leaves the first pixel where it is."""
    return views.transpose(1, 2).contiguous(), classes.transpose(1, 2).contiguous(), states


def _redness(colours: Floats) -> Floats:
    """Below 0 for green and above 0 for straw, whatever the exposure."""
    contrast: Floats = (colours[..., 0] - colours[..., 1]) / (colours[..., 0] + colours[..., 1] + 1)
    return contrast


def _rated(frame: Tile) -> Mask:
    return np.flatnonzero((frame.states == State.HEALTHY) | (frame.states == State.SCABBED))


def _some_head(rng: Rng, frame: Tile) -> int:
    """Most heads are plainly green and teach little, so the scabbed and the palest are drawn more often."""
    scabbed = np.flatnonzero(frame.states == State.SCABBED)
    if scabbed.size and rng.random() < 0.4:
        return int(rng.choice(scabbed))
    drawn = rng.choice(_rated(frame), rng.choice([1, 8]))
    red, green, blue = head_colours(frame.rgb, frame.boxes_xyxy[drawn]).T
    return int(drawn[np.argmax((red + rng.uniform(0, 0.5) * blue) / (green + 1))])


def _around(rng: Rng, frame: Tile, box: Floats) -> Tile:
    side_px = int(1.7 * max(box[2:] - box[:2])) + 4
    middle = (side_px - 1) / 2
    matrix = translation(middle, middle) @ quarter_turn(rng) @ translation(*(0.5 - centres(box)))
    matrix[:2, 2] = matrix[:2, 2].round()
    return frame.view(matrix, (side_px, side_px))


def _healthy_colour(rng: Rng, frame: Tile) -> Floats:
    """The mean of a few healthy heads, most often of the greener ones."""
    healthy = frame.boxes_xyxy[frame.states == State.HEALTHY]
    colours = head_colours(frame.rgb, healthy[:100] if len(healthy) else frame.boxes_xyxy[:100])
    first = int(len(colours) * rng.uniform(0, 0.8) ** 2)
    colour: Floats = colours[np.argsort(_redness(colours))[first : first + len(colours) // 8 + 1]].mean(
        axis=0
    )
    return colour


def _classes_of(tile: Tile, index: int) -> Mask:
    classes = np.zeros(tile.rgb.shape[:2], np.uint8)
    left, top, right, bottom = tile.boxes_xyxy[index].round().astype(int).tolist()
    inside = classes[top:bottom, left:right]
    is_healthy = tile.states[index] == State.HEALTHY
    if tile.tissue is not None and (body := own_tissue(tile, index)).mean() >= 0.15:
        outlined = body * tile.tissue[top:bottom, left:right]
        if is_healthy or (outlined == LESION).any():
            inside[:] = outlined
            return classes
    inside[:] = NO_LESION if is_healthy else IGNORE
    if is_healthy:
        height, width = inside.shape
        inside[height * 2 // 5 : height * 3 // 5, width * 2 // 5 : width * 3 // 5] = HEALTHY
    return classes


def _posed(rng: Rng, length_px: float) -> Floats:
    """From an upright spike about the origin, to one that leans any way, also towards the camera."""
    zoom = rng.uniform(0.6, 0.72) * _SCENE_PX / length_px
    foreshortening = rng.uniform(0.4, 1) if rng.random() < 0.4 else 1
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.6 else rng.normal(0, 0.15) + np.pi * rng.integers(2)
    size = np.diag([rng.choice([-1, 1]) * zoom * rng.uniform(0.8, 1.15), zoom * foreshortening, 1])
    matrix: Floats = translation(_SCENE_PX / 2, _SCENE_PX / 2) @ rotation(angle) @ size
    return matrix


def _colour_beside(rng: Rng, rgb: Rgb, classes: Mask) -> Floats:
    """A colour that the healthy heads near this spike could have."""
    healthy = classes == HEALTHY
    lesion = classes == LESION
    if healthy.sum() > 0.1 * lesion.sum():
        colour = np.array(cv2.mean(rgb, healthy.view(np.uint8))[:3])
        greener: Floats = colour * np.exp([-abs(rng.normal(0, 0.06)), 0, rng.normal(0, 0.12)])
        return greener
    straw = Tint.of(np.array(cv2.mean(rgb, lesion.view(np.uint8))[:3]))
    if rng.random() < 0.2:  # every head is bleached
        return straw.rgb
    return Tint(straw.hue_deg + rng.uniform(12, 45), rng.uniform(0.2, 0.55), straw.brightness).rgb


def _whiten(rng: Rng, rgb: Rgb, classes: Mask, healthy: Tint) -> None:
    """In the sun, dead tissue is all but white."""
    if healthy.chroma > 0.2:
        fading = rng.uniform(0.3, 0.75)
        pale = cv2.transform(rgb, rng.uniform(1, 1.5) * ((1 - fading) * np.eye(3) + fading / 3))
        weight = cv2.blur((classes == LESION).astype(np.float32), (3, 3))
        rgb[:] = cv2.blendLinear(pale, rgb, weight, 1 - weight)


def _coarser(rgb: Rgb, zoom: float) -> tuple[Rgb, Floats]:
    side_px = max(round(len(rgb) * min(zoom, 1)), 4)
    small = cv2.resize(rgb, (side_px, side_px), interpolation=cv2.INTER_AREA)
    return small, scaling(side_px / len(rgb), side_px / len(rgb))


def _photographed(rng: Rng, view: Rgb, healthy_colour: Floats, classes: Mask) -> Rgb:
    """The healthy colour goes through the same camera as the view, and then into its first pixel."""
    swatch = np.full((_SWATCH_PX, len(view), 3), healthy_colour.clip(0, 255), np.uint8)
    head = np.pad((classes != BACKGROUND) & (classes != IGNORE), ((0, _SWATCH_PX), (0, 0)))
    camera = other_camera if rng.random() < 0.7 else same_camera
    taken = camera(rng, np.vstack([view, swatch]), head)
    taken[0, 0] = taken[-_SWATCH_PX // 2 :].mean(axis=(0, 1)).round()
    return taken[: len(view)]
