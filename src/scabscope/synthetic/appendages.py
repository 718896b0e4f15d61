"""Awns and the stem: parts of the plant that are drawn but never counted."""

from dataclasses import dataclass

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import LESION
from scabscope.synthetic.noise import pick_colour
from scabscope.synthetic.palettes import HEALTHY_TISSUE, STRAW
from scabscope.synthetic.sprite import Sprite, over, scaled
from scabscope.synthetic.strands import arc, draw_hair, draw_tube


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
    rgba, front = np.zeros((rows, columns, 4), np.uint8), np.zeros_like(body.rgba)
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
    return Sprite(rgba, classes)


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
    return [
        path if length > 0.12 * length_px else path[::4] for path, length in zip(paths, lengths, strict=True)
    ]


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
