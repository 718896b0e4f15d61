"""Whole spikes: drawn from nothing, or a real body dressed with awns and a stem."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.synthetic.anatomy import (
    FLORETS_A_SPIKELET,
    LEMMA,
    NO_HUSK,
    RACHIS,
    Husks,
    Surface,
    bleached_florets,
    grow_husks,
    infection_order,
    outline_husks,
    rasterise,
)
from scabscope.synthetic.brushes import HEALTHY_TISSUE, STRAW, arc, draw_hair, draw_tube, mix, pick_colour
from scabscope.synthetic.scene import Sprite, over, scaled, to_bytes
from scabscope.synthetic.shading import Light, Tissue, albedo, colour_husks, shade

MIN_LENGTH_PX = 16
_MARGIN_PX = 8


@dataclass(frozen=True, slots=True)
class AwnRoots:
    """Where awns may sprout, one a row."""

    xy: Floats
    heading: Floats
    vigour: Floats  # 1 for a full awn, less for a beak
    rgb: Floats
    in_front: Mask
    dead: Mask


def add_appendages(rng: Rng, body: Sprite, roots: AwnRoots) -> Sprite:
    """Return the body on a larger canvas, with awns and a stem."""
    height, width = body.classes.shape
    _, top, _, length_px = cv2.boundingRect(body.classes)
    awns = _awn_paths(rng, roots, top, length_px)
    stem, stem_widths, stem_rgb = _stem(rng, body, top + length_px, length_px)
    points = np.vstack([*awns, stem, [(0, 0), (width, height)]])
    margin_px = int(stem_widths.max()) + 2
    origin = margin_px - np.floor(points.min(axis=0)).astype(int)
    columns, rows = (points.max(axis=0) + origin).astype(int) + margin_px
    rgba = np.zeros((rows, columns, 4), np.uint8)
    front = np.zeros_like(body.rgba)
    draw_tube(rgba, stem + origin, stem_widths, stem_rgb, rng.uniform(-1, 1))
    root_width_px = length_px * rng.uniform(0.0034, 0.0058)
    colours = np.minimum(roots.rgb * rng.uniform(0.75, 1.12, (len(awns), 1)) + 6, 245)
    for path, rgb, in_front in zip(awns, colours, roots.in_front, strict=True):
        draw_hair(rgba, path + origin, root_width_px, rgb)
        if in_front:
            draw_hair(front, path, root_width_px, rgb)
    window = np.s_[origin[1] : origin[1] + height, origin[0] : origin[0] + width]
    offset_px = int(rng.choice([-1, 1])) * max(round(root_width_px), 1)
    rgba[window] = over(_behind_awns(body.rgba, front, offset_px), rgba[window])
    classes = np.zeros((rows, columns), np.uint8)
    classes[window] = body.classes
    return Sprite(rgba, classes, body.spikelet_xy + origin)


def _awn_paths(rng: Rng, roots: AwnRoots, top_px: int, length_px: int) -> list[Floats]:
    count = len(roots.xy)
    rise = np.clip(1 - (roots.xy[:, 1] - top_px) / length_px, 0, 1)
    reach = (
        np.full(count, 0.012),
        0.02 + rng.uniform(0.05, 0.25) * rise ** rng.uniform(1, 4),
        rng.uniform(0.35, 1.1) * np.minimum(0.25 + 1.5 * rise, 1 - 0.2 * rise),
    )[rng.choice(3, p=[0.2, 0.2, 0.6])]
    lengths = length_px * np.clip(reach * roots.vigour * rng.uniform(0.6, 1.25, count), 0.008, 1.3)
    splayed = rng.random(count) < 0.04 + 0.25 * roots.dead
    headings = roots.heading * (rng.uniform(0.25, 1) + 0.7 * splayed) + rng.normal(0, 0.05, count)
    turns = rng.uniform(-0.5, 0.4) * headings + rng.normal(0, 0.12 + 0.3 * splayed)
    # Each awn leaves along its husk, then settles on its own slightly wavy course.
    along = np.linspace(0, 1, 17) ** 1.5
    waves = np.sin(rng.uniform(4, 12, (count, 1)) * along[1:] + rng.uniform(0, 7, (count, 1)))
    angles = headings[:, None] + turns[:, None] * along[1:] + waves * (0.03 + 0.08 * splayed)[:, None]
    angles += (roots.heading - headings)[:, None] * np.exp(-12 * lengths[:, None] / length_px * along[1:])
    steps = np.stack([np.sin(angles), -np.cos(angles)], axis=2) * np.outer(lengths, np.diff(along))[..., None]
    paths = np.concatenate([roots.xy[:, None], steps], axis=1).cumsum(axis=1)
    is_long = lengths > 0.12 * length_px
    return [path if long else path[::4] for path, long in zip(paths, is_long, strict=True)]


def _behind_awns(body: Rgb, awns: Rgb, offset_px: int) -> Rgb:
    """Lay awns on the body with a thin shadow, which keeps them visible on tissue of their own colour."""
    cover = np.roll(cv2.extractChannel(awns, 3), offset_px, axis=1)
    light = 255 - cv2.blur(cover, (abs(offset_px) | 1,) * 2) // 3
    shaded = cv2.multiply(body, cv2.merge([light, light, light, np.full_like(light, 255)]), scale=1 / 255)
    return over(scaled(awns, cv2.extractChannel(body, 3)), shaded)


def _stem(rng: Rng, body: Sprite, bottom_px: int, length_px: int) -> tuple[Floats, Floats, Floats]:
    """Return the path, widths and colour of a stem that continues the foot of the body."""
    foot_top = bottom_px - max(length_px // 40, 1)
    foot = body.classes[foot_top:bottom_px]
    start = np.array([np.nonzero(foot)[1].mean(), foot_top])
    length = length_px * rng.uniform(0.2, 0.9)
    path = arc(start, np.pi + rng.normal(0, 0.04), length, turn=rng.normal(0, 0.12), points=25)
    below_px = np.linspace(0, length, len(path)) - (bottom_px - foot_top)
    collar = 1 + 0.3 * np.exp(-np.square(below_px / (0.02 * length_px)))
    sick = rng.random() < (0.75 if (foot == LESION).any() else 0.04)
    rgb = pick_colour(rng, STRAW if sick else HEALTHY_TISSUE)
    if sick == (foot == LESION).any():
        rgb = 0.35 * rgb + 0.7 * body.rgba[foot_top:bottom_px][foot > 0, :3].mean(axis=0)
    return path, length_px * rng.uniform(0.017, 0.027) * collar, rgb


def draw_spike(
    rng: Rng, *, length_px: int, lesion_share: float, light: Light | None = None, spikelets: int | None = None
) -> Sprite:
    """Draw an upright spike, bleached as near to `lesion_share` as whole florets allow."""
    if not 0 <= lesion_share <= 1:
        raise ValueError(f"A lesion share runs from 0 to 1, got {lesion_share}.")
    if length_px < MIN_LENGTH_PX:
        raise ValueError(f"A spike needs at least {MIN_LENGTH_PX} px of length, got {length_px}.")
    zoom = float(np.clip(700 / length_px, 1.5, 4))
    husks = grow_husks(rng, spikelets).fitted(length_px * zoom, _MARGIN_PX)
    order = infection_order(rng, husks.floret.max() + 1)
    husks = _shrivelled(rng, husks, order, lesion_share)
    surface = rasterise(husks, _MARGIN_PX)
    small = cv2.resize(surface.husk, None, fx=1 / zoom, fy=1 / zoom, interpolation=cv2.INTER_NEAREST_EXACT)
    outlined = outline_husks(small, gap_px=max(length_px // 45, 3))
    areas = np.bincount(husks.floret[outlined[outlined != NO_HUSK]], minlength=len(order))
    dead = bleached_florets(order, areas, lesion_share)[husks.floret]
    classes = np.where(outlined == NO_HUSK, BACKGROUND, np.where(dead, LESION, HEALTHY)[outlined])
    tissue = colour_husks(rng, husks, dead)
    rgba = _paint(rng, light or Light.random(rng), husks, tissue, surface)
    rgba = cv2.resize(rgba, small.shape[::-1], interpolation=cv2.INTER_AREA)
    roots = _awn_roots(rng, husks, tissue, surface, zoom)
    return add_appendages(rng, Sprite(rgba, classes.astype(np.uint8), husks.spikelet_xy / zoom), roots)


def dress(rng: Rng, body: Sprite) -> Sprite:
    """Give an upright cut-out of a real spike's body awns in its own colours, and a stem."""
    inside = body.classes != BACKGROUND
    rows = np.flatnonzero(inside.any(axis=1))
    if not rows.size:
        raise ValueError("The sprite has no labelled body to dress.")
    count = int(rng.integers(26, 48))
    y = rows[(rng.random(count) ** 1.2 * 0.95 * len(rows)).astype(int)]
    left = inside[y].argmax(axis=1)
    right = inside.shape[1] - 1 - inside[y, ::-1].argmax(axis=1)
    side = np.sin(rng.uniform(-np.pi / 2, np.pi / 2, count))
    x = ((left + right + 0.8 * side * (right - left)) / 2).astype(int)
    nearby = cv2.blur(body.rgba, (len(rows) // 30 | 1,) * 2)[y, x].astype(np.float32)
    rgb = nearby[:, :3] * 275 / np.maximum(nearby[:, 3:], 1)
    in_front = rng.random(count) < 0.15
    dead = body.classes[y, x] == LESION
    roots = AwnRoots(np.stack([x, y], 1), 0.5 * side, np.ones(count), rgb, in_front, dead)
    return add_appendages(rng, body, roots)


def _shrivelled(rng: Rng, husks: Husks, order: Mask, lesion_share: float) -> Husks:
    # Visible areas are known only after drawing, so husk sizes stand in for them here.
    dead = bleached_florets(order, np.bincount(husks.floret, husks.radius**2), lesion_share)[husks.floret]
    return replace(husks, radius=husks.radius * np.where(dead, rng.uniform(0.8, 1), 1))


def _paint(rng: Rng, light: Light, husks: Husks, tissue: Tissue, surface: Surface) -> Rgb:
    seen = surface.husk != NO_HUSK
    lit = shade(rng, light, albedo(rng, husks, tissue, surface, seen), husks, surface, seen)
    rgba = np.zeros((*seen.shape, 4), np.uint8)
    rgba[seen] = np.column_stack([to_bytes(lit), np.full(len(lit), 255, np.uint8)])
    if rng.random() < 0.25:
        _draw_anthers(rng, rgba, husks.tip_xyz[_exposed(husks, surface) & ~tissue.dead], husks.radius.mean())
    return rgba


def _draw_anthers(rng: Rng, rgba: Rgb, tips_xyz: Floats, radius_px: float) -> None:
    cream = mix(np.array([240, 234, 206]), np.array([226, 216, 130]), rng.random(1))[0]
    widths = radius_px * np.array([0.2, 0.36, 0.38, 0.34, 0.2])
    for tip in tips_xyz[rng.random(len(tips_xyz)) < rng.uniform(0.08, 0.3)]:
        start = tip[:2] + np.array([0.15 * (rgba.shape[1] / 2 - tip[0]), radius_px])
        heading = rng.normal(np.pi, 1)
        path = arc(start, heading, radius_px * rng.uniform(1, 1.6), turn=rng.normal(0, 0.6), points=5)
        draw_tube(rgba, path, widths, cream, rng.uniform(-1, 1))


def _exposed(husks: Husks, surface: Surface) -> Mask:
    """Flag the glumes and lemmas whose tips no other husk hides."""
    x, y, z = husks.tip_xyz.T
    nearest = surface.depth_px[y.astype(int), x.astype(int)]
    exposed: Mask = (husks.kind != RACHIS) & (z > nearest - 0.6 * husks.radius)
    return exposed


def _awn_roots(rng: Rng, husks: Husks, tissue: Tissue, surface: Surface, zoom: float) -> AwnRoots:
    """Give outer lemmas a full awn, and glumes and inner lemmas mostly a short beak."""
    count = len(husks.kind)
    exposed = _exposed(husks, surface)
    is_inner = husks.floret % FLORETS_A_SPIKELET == 2
    awned = (husks.kind == LEMMA) & (rng.random(count) < np.where(is_inner, 0.2, 0.95))
    keep = awned | exposed
    vigour = np.where(awned, 1, rng.uniform(0.02, 0.1, count))
    axis = husks.tip_xyz - husks.base_xyz
    xy = (husks.tip_xyz - 0.07 * axis)[:, :2] / zoom - 0.25
    heading = np.arctan2(axis[:, 0], -axis[:, 1])
    in_front = exposed & (axis[:, 2] > 0)
    rgb = mix(tissue.rgb, np.array([222, 220, 170]), np.array(0.2))
    return AwnRoots(xy[keep], heading[keep], vigour[keep], rgb[keep], in_front[keep], tissue.dead[keep])
