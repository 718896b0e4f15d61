"""Endless training samples: real photos at any angle, and loose spikes on other backdrops.

Sample `i` depends on the seed and `i` alone.
"""

from dataclasses import dataclass

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.utils.data import Dataset

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND, LabelledPhoto
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import cores_of
from scabscope.imaging.warp import blank, rotation, translation, warp_labels, warp_photo
from scabscope.synthetic.scene import Scene, Shadow
from scabscope.training.camera import log_uniform, other_camera, same_camera
from scabscope.training.cutouts import LooseSpike, pick
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.repaint import repaint

_EMPTY_CLOSEUPS = 0.05
Shape = tuple[int, int]


@dataclass(frozen=True)
class Samples(Dataset[tuple[Tensor, ...]]):
    """Whole scenes, or with `closeup_hw` close-ups in which only the middle spike is labelled."""

    assets: AssetPool
    recipe: SpikeRecipe
    closeup_hw: tuple[int, int] | None = None

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        """Photo, classes and cores."""
        rng = np.random.default_rng([self.recipe.seed, bool(self.closeup_hw), index])
        augmentation = self.recipe.variety
        composed = rng.random() < augmentation.composed
        number = None
        if self.closeup_hw:
            scene, number = self._closeup(rng, composed, self.closeup_hw)
        else:
            scene = self._scene(rng, composed)
        share = augmentation.repainted_composed if composed else augmentation.repainted_real
        if repainted := rng.random() < share:
            bleach = rng.random() < augmentation.bleached
            repaint(rng, scene.rgb, scene.classes, scene.instances, bleach=bleach)
        is_other = composed or repainted or rng.random() < augmentation.other_camera
        camera = other_camera if is_other else same_camera
        if number is None:
            cores: Mask = cores_of(scene.instances)
        else:
            scene.classes[(scene.instances > 0) & (scene.instances != number)] = BACKGROUND
            cores = np.zeros(scene.classes.shape, bool)
        rgb = camera(rng, scene.rgb, scene.instances > 0)
        return tuple(map(torch.from_numpy, (rgb, scene.classes, cores)))

    def _scene(self, rng: Rng, composed: bool) -> Scene:
        shape = (self.recipe.scene.crop_px,) * 2
        if composed:
            return _composed_scene(rng, self.assets, shape)
        return _real_scene(rng, self.assets, shape, self.recipe.settings.scene_px)

    def _closeup(self, rng: Rng, composed: bool, shape: tuple[int, int]) -> tuple[Scene, int]:
        if rng.random() < _EMPTY_CLOSEUPS:
            return _empty_closeup(rng, self.assets, shape), 0
        return (_composed_closeup if composed else _real_closeup)(rng, self.assets, shape)


def _real_scene(rng: Rng, assets: AssetPool, shape: Shape, long_side_px: int) -> Scene:
    """A training photo, turned and zoomed about the size at which it would be graded."""
    photo = pick(rng, assets.photos)
    height, width = photo.classes.shape
    zoom = long_side_px / max(height, width) * 2 ** rng.triangular(-0.7, 0, 1)
    centre = rng.uniform(0.3, 0.7, 2) * (width, height)
    scene = _view_of(photo, _placing(rng, centre, _middle(shape), zoom, _any_angle(rng)), shape)
    if assets.cutouts and rng.random() < 0.3:
        _add_spikes(rng, assets, scene, pick(rng, assets.spikes).axis.length_px * zoom, light=1)
    if assets.props and rng.random() < 0.2:
        _add_props(rng, assets, scene, 1)
    return scene


def _composed_scene(rng: Rng, assets: AssetPool, shape: Shape) -> Scene:
    """Up to a dozen loose spikes, or none, among tags, tape and fingers."""
    scene = Scene(_backdrop(rng, assets, shape))
    _add_props(rng, assets, scene, rng.choice([0, 0, 1, 2, 4]))
    if rng.random() < 0.88:
        _add_spikes(rng, assets, scene, shape[0] * log_uniform(rng, 0.18, 1.15), light=_light(rng))
    _add_props(rng, assets, scene, int(rng.random() < 0.15))
    if rng.random() < 0.3:
        _pad(rng, scene)
    return scene


def _real_closeup(rng: Rng, assets: AssetPool, shape: Shape) -> tuple[Scene, int]:
    """A labelled spike in its own surroundings, and its number."""
    spike = pick(rng, assets.spikes)
    return _view_of(spike.photo, _rough_view(rng, spike.axis, shape), shape), spike.number


def _composed_closeup(rng: Rng, assets: AssetPool, shape: Shape) -> tuple[Scene, int]:
    """A loose spike, at times between neighbours that touch or cross it, and its number."""
    scene = Scene(_backdrop(rng, assets, shape))
    light = _light(rng)
    shadow = Shadow.random(rng, shape[0]) if rng.random() < 0.7 else None
    _add_props(rng, assets, scene, int(rng.random() < 0.2))
    count = rng.choice([1, 2, 3], p=[0.75, 0.17, 0.08])
    target = rng.integers(count)
    number = 0
    for index in range(count):
        spike = _loose_spike(rng, assets)
        matrix = _rough_view(rng, spike.axis, shape)
        if index != target:
            aside = rng.choice([-1, 1]) * rng.uniform(0.25, 0.6) * shape[1], rng.normal(0, 0.2) * shape[0]
            angle = rng.normal(0, 0.6 if rng.random() < 0.2 else 0.06)
            middle = _middle(shape)
            matrix = translation(*(middle + aside)) @ rotation(angle) @ translation(*-middle) @ matrix
        before = int(scene.instances.max())
        scene.paste(spike.sprite.lit(light), matrix, shadow=shadow)
        if index == target:
            number = before + 1
    if rng.random() < 0.06:
        _add_props(rng, assets, scene, 1, size_px=shape[1])
    return scene, number


def _empty_closeup(rng: Rng, assets: AssetPool, shape: Shape) -> Scene:
    """Something that the scene network might take for a spike, for the close-up network to turn down."""
    for _ in range(8 if rng.random() < 0.6 else 0):
        photo = pick(rng, assets.photos)
        centre = rng.random(2) * photo.classes.shape[::-1]
        matrix = _placing(rng, centre, _middle(shape), log_uniform(rng, 0.6, 2.5), rng.normal(0, 0.3))
        scene = _view_of(photo, matrix, shape)
        if np.mean(scene.classes != BACKGROUND) < 0.03:
            return scene
    scene = Scene(_backdrop(rng, assets, shape))
    if assets.props:
        prop = pick(rng, assets.props)
        scene.paste(prop, _rough_view(rng, Axis.of(prop.rgba[..., 3] > 0), shape))
    return scene


def _middle(shape: tuple[int, ...]) -> Floats:
    return np.array([(shape[1] - 1) / 2, (shape[0] - 1) / 2])


def _any_angle(rng: Rng) -> float:
    if rng.random() < 0.3:
        return rng.uniform(0, 2 * np.pi)
    return float(rng.integers(4) * np.pi / 2 + rng.normal(0, 0.15) * rng.integers(2))


def _placing(rng: Rng, source_xy: Floats, target_xy: Floats, zoom: float, angle_rad: float) -> Floats:
    """Take one point to another, mirrored half of the time and a little stretched."""
    stretch = np.diag([rng.choice([-1, 1]) * zoom * log_uniform(rng, 0.85, 1.15), zoom, 1])
    matrix: Floats = translation(*target_xy) @ rotation(angle_rad) @ stretch @ translation(*-source_xy)
    return matrix


def _rough_view(rng: Rng, axis: Axis, shape: Shape) -> Floats:
    """The view that an imperfect outline would give, either way up."""
    error = 2.5 if rng.random() < 0.15 else 1
    offset = rng.normal(0, error, 2) * (0.05 * axis.width_px, 0.025 * axis.length_px)
    x, y = axis.centre_xy + rotation(-axis.angle_rad)[:2, :2] @ offset
    rough = Axis(
        (x, y),
        axis.angle_rad + rng.normal(0, 0.025 * error) + np.pi * rng.integers(2),
        axis.length_px * np.exp(rng.normal(0, 0.07 * error)),
        axis.width_px * np.exp(rng.normal(0.02, 0.13)),
    )
    mirror = translation(shape[1] - 1, 0) @ np.diag([-1, 1, 1]) if rng.random() < 0.5 else np.eye(3)
    matrix: Floats = mirror @ rough.view(*shape)
    return matrix


def _view_of(photo: LabelledPhoto, matrix: Floats, shape: Shape) -> Scene:
    rgb = warp_photo(photo.rgb, matrix, blank(*shape))
    return Scene(rgb, warp_labels(photo.classes, matrix, shape), warp_labels(photo.instances, matrix, shape))


def _backdrop(rng: Rng, assets: AssetPool, shape: Shape) -> Rgb:
    if not assets.cards:
        return blank(*shape)
    source = pick(rng, assets.cards if rng.random() < 0.8 else assets.grounds)
    height, width = (np.array(shape) * rng.uniform(0.5, 1) * len(source) / max(shape)).astype(int)
    top = rng.integers(len(source) - height + 1)
    left = rng.integers(len(source) - width + 1)
    return cv2.resize(source[top : top + height, left : left + width], shape[::-1])


def _loose_spike(rng: Rng, assets: AssetPool) -> LooseSpike:
    return pick(rng, assets.drawn if assets.drawn and rng.random() < 0.35 else assets.cutouts)


def _light(rng: Rng) -> float:
    """A phone meters on the card, so a spike on white comes out dark, and one on black bright."""
    return log_uniform(rng, 0.3, 0.8) if rng.random() < 0.35 else rng.uniform(0.8, 1.4)


def _add_spikes(rng: Rng, assets: AssetPool, scene: Scene, length_px: float, *, light: float) -> None:
    """Paste a row of spikes, loose or touching, or scatter a few."""
    side_px = len(scene.rgb)
    count = 1 if rng.random() < 0.4 else rng.integers(2, 3 + int(1.6 * side_px / length_px))
    in_a_row = rng.random() < 0.7
    gap = rng.uniform(0.55, 1.1) if rng.random() < 0.5 else rng.uniform(1.1, 3)
    angle = _any_angle(rng)
    centre = rng.uniform(0.3, 0.7, 2) * side_px
    shadow = Shadow.random(rng, length_px) if rng.random() < 0.7 else None
    across = -(count - 1) * gap * length_px / 12
    for _ in range(min(count, 12)):
        spike = _loose_spike(rng, assets)
        zoom = length_px / spike.axis.length_px * rng.uniform(0.8, 1.15)
        half_step = gap * spike.axis.width_px * zoom / 2
        offset = rotation(angle)[:2, :2] @ (across + half_step, rng.normal(0, 0.12) * length_px)
        across += 2 * half_step
        target = centre + offset if in_a_row else rng.uniform(0.15, 0.85, 2) * side_px
        tilt = rng.normal(0, 0.08 if in_a_row else 0.6)
        matrix = _placing(rng, np.array(spike.axis.centre_xy), target, zoom, angle + tilt)
        scene.paste(spike.sprite.lit(light), matrix, shadow=shadow)


def _add_props(rng: Rng, assets: AssetPool, scene: Scene, count: int, *, size_px: int | None = None) -> None:
    for _ in range(count):
        prop = pick(rng, assets.props)
        zoom = (size_px or len(scene.rgb)) / max(prop.classes.shape) * log_uniform(rng, 0.2, 1.3)
        target = rng.random(2) * scene.classes.shape[::-1]
        matrix = _placing(rng, _middle(prop.classes.shape), target, zoom, _any_angle(rng))
        scene.paste(prop.lit(rng.uniform(0.6, 1.1)), matrix)


def _pad(rng: Rng, scene: Scene) -> None:
    """Letterbox bars, learned as background: bars that the loss ignores come back as lesion."""
    bar_px = rng.integers(1, 17)
    for layer, value in ((scene.rgb, blank(1, 1)), (scene.classes, BACKGROUND), (scene.instances, 0)):
        layer[:bar_px] = layer[-bar_px:] = value
