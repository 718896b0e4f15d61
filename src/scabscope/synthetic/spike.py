"""Whole spikes: drawn from nothing, or a real body dressed with awns and a stem."""

from dataclasses import replace

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.synthetic.anatomy import FLORETS_A_SPIKELET, LEMMA, RACHIS, Husks, grow_husks
from scabscope.synthetic.appendages import AwnRoots, add_appendages
from scabscope.synthetic.infection import bleached_florets, infection_order
from scabscope.synthetic.lighting import Light, shade
from scabscope.synthetic.noise import mix
from scabscope.synthetic.sprite import Sprite, to_bytes
from scabscope.synthetic.strands import arc, draw_tube
from scabscope.synthetic.surface import NO_HUSK, Surface, outline_husks, rasterise
from scabscope.synthetic.tissue import Tissue, albedo, colour_husks

MIN_LENGTH_PX = 16
_MARGIN_PX = 8


def draw_spike(rng: Rng, *, length_px: int, lesion_share: float, light: Light | None = None) -> Sprite:
    """Draw an upright spike, bleached as near to `lesion_share` as whole florets allow."""
    if not 0 <= lesion_share <= 1:
        raise ValueError(f"A lesion share runs from 0 to 1, got {lesion_share}.")
    if length_px < MIN_LENGTH_PX:
        raise ValueError(f"A spike needs at least {MIN_LENGTH_PX} px of length, got {length_px}.")
    zoom = float(np.clip(700 / length_px, 1.5, 4))
    husks = grow_husks(rng).fitted(length_px * zoom, _MARGIN_PX)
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
    return add_appendages(rng, Sprite(rgba, classes.astype(np.uint8)), roots)


def dress(rng: Rng, body: Sprite) -> Sprite:
    """Give an upright cut-out of a real spike's body awns in its own colours, and a stem."""
    inside = body.classes != BACKGROUND
    rows = np.flatnonzero(inside.any(axis=1))
    if not rows.size:
        raise ValueError("The sprite has no labelled body to dress.")
    count = int(rng.integers(26, 48))
    y = rows[(rng.random(count) ** 1.2 * 0.95 * len(rows)).astype(int)]
    left, right = inside[y].argmax(axis=1), inside.shape[1] - 1 - inside[y, ::-1].argmax(axis=1)
    side = np.sin(rng.uniform(-np.pi / 2, np.pi / 2, count))
    x = ((left + right + 0.8 * side * (right - left)) / 2).astype(int)
    nearby = cv2.blur(body.rgba, (len(rows) // 30 | 1,) * 2)[y, x].astype(np.float32)
    rgb = nearby[:, :3] * 275 / np.maximum(nearby[:, 3:], 1)
    roots = AwnRoots(
        np.stack([x, y], 1),
        0.5 * side,
        np.ones(count),
        rgb,
        rng.random(count) < 0.15,
        body.classes[y, x] == LESION,
    )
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
        path = arc(
            start, rng.normal(np.pi, 1), radius_px * rng.uniform(1, 1.6), turn=rng.normal(0, 0.6), points=5
        )
        draw_tube(rgba, path, widths, cream, rng.uniform(-1, 1))


def _exposed(husks: Husks, surface: Surface) -> Mask:
    """Flag the glumes and lemmas whose tips no other husk hides."""
    x, y, z = husks.tip_xyz.T
    nearest = surface.depth_px[y.astype(int), x.astype(int)]
    exposed: Mask = (husks.kind != RACHIS) & (z > nearest - 0.6 * husks.radius)
    return exposed


def _awn_roots(rng: Rng, husks: Husks, tissue: Tissue, surface: Surface, zoom: float) -> AwnRoots:
    """Give outer lemmas a full awn, and glumes and inner lemmas mostly a short beak."""
    count, exposed = len(husks.kind), _exposed(husks, surface)
    awned = (husks.kind == LEMMA) & (
        rng.random(count) < np.where(husks.floret % FLORETS_A_SPIKELET == 2, 0.2, 0.95)
    )
    keep = awned | exposed
    vigour = np.where(awned, 1, rng.uniform(0.02, 0.1, count))
    axis = husks.tip_xyz - husks.base_xyz
    xy = (husks.tip_xyz - 0.07 * axis)[:, :2] / zoom - 0.25
    heading = np.arctan2(axis[:, 0], -axis[:, 1])
    in_front = exposed & (axis[:, 2] > 0)
    rgb = mix(tissue.rgb, np.array([222, 220, 170]), np.array(0.2))
    return AwnRoots(xy[keep], heading[keep], vigour[keep], rgb[keep], in_front[keep], tissue.dead[keep])
