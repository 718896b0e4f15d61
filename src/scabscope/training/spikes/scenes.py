"""What the samples show: real photos at any angle, loose spikes on other backdrops, and no spike at all."""

from typing import NamedTuple

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb, Rng
from scabscope.core.labels import BACKGROUND, LabelledPhoto
from scabscope.imaging.axis import Axis
from scabscope.imaging.warp import apply, blank, resized, rotation, translation, warp_labels, warp_photo
from scabscope.synthetic.scene import Scene, Shadow
from scabscope.training.camera import any_colours, log_uniform
from scabscope.training.cutouts import LabelledSpike, LooseSpike, pick
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.recipe import SpikeRecipe

_EMPTY_CLOSEUPS = 0.09
Shape = tuple[int, int]


class Shot(NamedTuple):
    """In a close-up, the spike of this `number` is the subject. Its spikelets may be counted, or placed."""

    scene: Scene
    number: int = 0
    spikelets: int = 0
    spikelet_xy: Floats = np.zeros((0, 2))


def scene_shot(rng: Rng, assets: AssetPool, recipe: SpikeRecipe, *, composed: bool) -> Shot:
    shape = (recipe.scene.crop_px,) * 2
    return Shot(_composed_scene(rng, assets, shape) if composed else _real_scene(rng, assets, recipe, shape))


def closeup_shot(rng: Rng, assets: AssetPool, recipe: SpikeRecipe, shape: Shape, *, composed: bool) -> Shot:
    if rng.random() < _EMPTY_CLOSEUPS:
        return Shot(_empty_closeup(rng, assets, shape))
    if composed:
        return _composed_closeup(rng, assets, shape)
    spike = _other_spike(rng, assets, recipe) or pick(rng, assets.spikes)
    scene = _view_of(spike.photo, _rough_view(rng, spike.axis, shape), shape)
    return Shot(scene, spike.number, spike.spikelets)


def _other_spike(rng: Rng, assets: AssetPool, recipe: SpikeRecipe) -> LabelledSpike | None:
    is_other = assets.other_kinds and rng.random() < recipe.variety.others
    return pick(rng, pick(rng, assets.other_kinds)) if is_other else None


def _real_scene(rng: Rng, assets: AssetPool, recipe: SpikeRecipe, shape: Shape) -> Scene:
    """A training photo, turned and zoomed about the size at which it would be graded."""
    other = _other_spike(rng, assets, recipe)
    photo = other.photo if other else pick(rng, assets.photos)
    height, width = photo.classes.shape
    zoom = recipe.settings.scene_px / max(height, width) * 2 ** rng.triangular(-0.7, 0, 1)
    centre = rng.uniform(0.25, 0.75, 2) * (width, height)
    if other:
        centre = (centre + other.axis.centre_xy) / 2
    scene = _view_of(photo, _placing(rng, centre, _middle(shape), zoom, _any_angle(rng)), shape)
    if assets.cutouts and rng.random() < 0.3:
        _add_spikes(rng, assets, scene, pick(rng, assets.spikes).axis.length_px * zoom, light=1)
    if assets.props and rng.random() < 0.2:
        _add_props(rng, assets, scene, 1)
    return scene


def _composed_scene(rng: Rng, assets: AssetPool, shape: Shape) -> Scene:
    """Up to a dozen loose spikes, or none, among tags, tape and fingers."""
    is_busy = rng.random() < 0.45
    scene = Scene(_busy_backdrop(rng, assets, shape) if is_busy else _backdrop(rng, assets, shape))
    _add_props(rng, assets, scene, rng.choice([0, 0, 1, 2, 4]))
    if rng.random() < (0.5 if is_busy else 0.9):
        _add_spikes(rng, assets, scene, shape[0] * log_uniform(rng, 0.2, 1.25), light=_light(rng))
    _add_props(rng, assets, scene, int(rng.random() < 0.15))
    if rng.random() < 0.3:
        _pad(rng, scene)
    return scene


def _composed_closeup(rng: Rng, assets: AssetPool, shape: Shape) -> Shot:
    """A loose spike, at times between neighbours that touch or cross it."""
    scene = Scene((_busy_backdrop if rng.random() < 0.15 else _backdrop)(rng, assets, shape))
    light = _light(rng)
    shadow = Shadow.random(rng, shape[0]) if rng.random() < 0.7 else None
    _add_props(rng, assets, scene, int(rng.random() < 0.2))
    count = rng.choice([1, 2, 3], p=[0.75, 0.17, 0.08])
    target = rng.integers(count)
    shot = Shot(scene)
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
            shot = Shot(scene, before + 1, spike.spikelets, apply(matrix, spike.sprite.spikelet_xy))
    if rng.random() < 0.06:
        _add_props(rng, assets, scene, 1, size_px=shape[1])
    return shot


def _empty_closeup(rng: Rng, assets: AssetPool, shape: Shape) -> Scene:
    """Something that the scene network might take for a spike, for the close-up network to turn down."""
    if assets.decoys and rng.random() < 0.3:
        decoy = pick(rng, assets.decoys)
        return _view_of(decoy.photo, _rough_view(rng, decoy.axis, shape), shape)
    if assets.clutter and rng.random() < 0.4:
        return Scene(_busy_backdrop(rng, assets, shape))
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


def _busy_backdrop(rng: Rng, assets: AssetPool, shape: Shape) -> Rgb:
    """Any part of a photo without a spike, of a crop from high above, or of drawn clutter."""
    kinds = [assets.spikeless] * 3 + [assets.canopies, assets.clutter]
    kind = pick(rng, [photos for photos in kinds if photos])
    source = pick(rng, kind)
    # A canopy's heads are left too small for any close-up.
    side_px = max(shape) * (log_uniform(rng, 0.3, 1) if kind is assets.canopies else log_uniform(rng, 1, 4))
    small = resized(
        source, *np.ceil(np.multiply(source.shape[1::-1], side_px / max(source.shape))).astype(int)
    )
    centre = rng.uniform(0.25, 0.75, 2) * small.shape[1::-1]
    matrix = _placing(rng, centre, _middle(shape), 1, _any_angle(rng))
    rgb = cv2.warpAffine(small, matrix[:2], shape[::-1], borderMode=cv2.BORDER_REFLECT)
    return any_colours(rng, rgb) if rng.random() < 0.25 else rgb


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
