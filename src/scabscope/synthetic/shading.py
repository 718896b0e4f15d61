"""The colour of husks, and the light, sheen and shadow on them."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import GLUME, RACHIS, Husks, Surface, half_width
from scabscope.synthetic.brushes import HEALTHY_TISSUE, SCABBED_TISSUE, mix, pick_colour, smooth_noise

_PAPER = np.array([(222, 228, 182), (248, 236, 212)], np.float32)  # living, dead
_VEIN_ABSORPTION = np.array([(0.95, 0.76, 1), (0.45, 0.53, 0.68)], np.float32)  # living, dead
_YELLOWED = np.array([192, 198, 98], np.float32)
_WAX = np.array([164, 188, 172], np.float32)
_FRESHLY_DEAD = np.array([222, 206, 148], np.float32)
_STAIN = np.array([142, 104, 62], np.float32)
_SPORES = np.array([230, 156, 112], np.float32)
_BLOTCH = np.array([78, 54, 48], np.float32)


@dataclass(frozen=True, slots=True)
class Tissue:
    """Colour of each husk, and whether scab has killed it."""

    rgb: Floats
    dead: Mask


def colour_husks(rng: Rng, husks: Husks, dead: Mask) -> Tissue:
    """Choose one green and one bleached tone for the spike and vary them from husk to husk."""
    count = len(dead)
    green = pick_colour(rng, HEALTHY_TISSUE)
    straw = pick_colour(rng, SCABBED_TISSUE)
    rise = 1 - husks.base_xyz[:, 1] / husks.base_xyz[:, 1].max()
    dead_nearby = np.convolve(dead, np.hanning(35) / 17, mode="same")
    ageing = rng.uniform(0, 0.5) * rise**2 + rng.uniform(0, 0.25, count)
    yellowing = ageing + rng.uniform(0, 0.9) * dead_nearby
    healthy = mix(green, _YELLOWED, yellowing)
    florets = rng.random(husks.floret.max() + 1)[husks.floret]
    bleached = mix(straw, pick_colour(rng, SCABBED_TISSUE), 0.6 * florets)
    bleached = mix(bleached, _FRESHLY_DEAD, rng.uniform(0, 1.2) * (1 - dead_nearby))
    rgb = np.where(dead[:, None], bleached, healthy) * rng.normal(1, 0.045, (count, 1))
    rgb[husks.kind == RACHIS] *= 0.9
    return Tissue(rgb.astype(np.float32), dead)


@dataclass(frozen=True, slots=True)
class _Texels:
    """The seen pixels: their place on a husk and the noise that mottles them."""

    husk: Mask
    along: Floats
    across: Floats
    dead: Mask
    patches: Floats
    grain: Floats


def albedo(rng: Rng, husks: Husks, tissue: Tissue, surface: Surface, seen: Mask) -> Floats:
    """Return a colour for each seen pixel."""
    index = surface.husk[seen]
    radius_px = float(husks.radius.mean())
    patches = smooth_noise(rng, seen.shape, 0.9 * radius_px, stretch_y=1.6)[seen]
    grain = smooth_noise(rng, seen.shape, 0.17 * radius_px, stretch_y=2)[seen]
    at = _Texels(index, surface.along[seen], surface.across[seen], tissue.dead[index], patches, grain)
    rgb = _ripened(rng, tissue.rgb[index], at)
    rgb = _veined(rng, rgb, at, husks)
    rgb = _stained(rng, _papery(rng, rgb, at), at)
    if rng.random() < 0.18:
        rgb = _blotched(rng, rgb, at, (husks.kind == GLUME) & ~tissue.dead)
    rgb *= (1 + rng.uniform(0.015, 0.04) * grain + 0.02 * patches)[:, None]
    return rgb


def _ripened(rng: Rng, rgb: Floats, at: _Texels) -> Floats:
    """Give living husks a yellow belly over the grain and a waxy bloom elsewhere."""
    belly = np.exp(-14 * np.square(at.along - 0.3) - 1.5 * np.square(at.across)) * (1 + 0.25 * at.patches)
    rgb = mix(rgb, _YELLOWED, rng.uniform(0.15, 0.75) * belly * ~at.dead)
    bloom = 0.55 * rng.random() ** 2 * (1 - belly - 0.25 * at.patches + 0.1 * at.grain)
    return mix(rgb, _WAX, bloom * ~at.dead)


def _veined(rng: Rng, rgb: Floats, at: _Texels, husks: Husks) -> Floats:
    """Add darker stripes that gather towards the tip, fine ribs and a pale keel."""
    around = np.arcsin(at.across) - husks.keel.astype(np.float32)[at.husk]
    pitch, phase, strength = rng.random((3, len(husks.keel)), dtype=np.float32)[:, at.husk]
    stripes = np.square(0.5 + 0.5 * np.cos(around * (6 + 5 * pitch) + 6 * phase + 0.3 * at.patches))
    darkest = rng.uniform(0.2, 0.55) * (0.4 + strength)
    depth = darkest * (0.25 + 0.75 * stripes) * np.minimum(1.5 * at.along**1.5, 1)
    rgb *= 1 - depth[:, None] * _VEIN_ABSORPTION[at.dead.astype(np.intp)]
    ribs = np.cos(around * (17 + 8 * phase)) * min(float(husks.radius.mean()) / 20, 1)
    rgb *= (1 + 0.035 * ribs + 0.16 * strength * np.exp(-90 * around * around))[:, None]
    return rgb


def _papery(rng: Rng, rgb: Floats, at: _Texels) -> Floats:
    """Pale the thin margins and tips."""
    inset = (1 - np.abs(at.across)) * half_width(at.along)
    rim = np.exp(-np.square(inset / rng.uniform(0.1, 0.24))) * (0.3 + at.along) * (1 + 0.35 * at.patches)
    pale = rng.uniform(0.45, 1) * rim + 0.06 * at.patches + rng.uniform(0, 0.15)
    return mix(rgb, _PAPER[at.dead.astype(np.intp)], pale)


def _stained(rng: Rng, rgb: Floats, at: _Texels) -> Floats:
    """Brown the bases of dead husks, or dust them with spores, and add dark flecks."""
    stain = rng.uniform(0.05, 0.55) * (0.5 * at.patches + 0.9 - 1.6 * at.along + 0.25 * at.grain)
    rgb = mix(rgb, _SPORES if rng.random() < 0.2 else _STAIN, stain * at.dead)
    flecks = at.grain - 0.8 * at.patches + 0.5 * at.dead - rng.uniform(2.4, 3.6)
    return mix(rgb, _STAIN * 0.7, np.minimum(flecks, 0.6))


def _blotched(rng: Rng, rgb: Floats, at: _Texels, living_glumes: Mask) -> Floats:
    """Add glume blotch, a different disease that does not count as lesion."""
    spotted = living_glumes & (rng.random(len(living_glumes)) < rng.uniform(0.3, 0.8))
    blotch = np.clip(0.5 * at.patches + 0.25 * at.grain + 0.9 - 5 * np.abs(at.along - 0.68), 0, 0.8)
    return mix(rgb, _BLOTCH, blotch * spotted[at.husk])


@dataclass(frozen=True, slots=True)
class Light:
    """One lamp or sun, and the share of the light that comes from it and not from the sky."""

    towards_xyz: tuple[float, float, float]
    directness: float

    @classmethod
    def random(cls, rng: Rng) -> Self:
        """Light from any side, 25 to 60 degrees off the camera's axis."""
        turn = rng.uniform(0, 2 * np.pi)
        tilt = rng.uniform(0.45, 1.05)
        x = np.sin(tilt) * np.cos(turn)
        y = np.sin(tilt) * np.sin(turn)
        z = np.cos(tilt)
        return cls((float(x), float(y), float(z)), rng.uniform(0.35, 0.72))


def shade(rng: Rng, light: Light, albedo: Floats, husks: Husks, surface: Surface, seen: Mask) -> Floats:
    """Return the lit colour of each seen pixel."""
    radius_px = float(husks.radius.mean())
    dents = [smooth_noise(rng, seen.shape, cell * radius_px, stretch_y=2.5)[seen] for cell in (0.3, 0.5)]
    normals = _normals(husks, surface, seen, np.stack(dents) * rng.uniform(0.05, 0.13))
    towards = np.array(light.towards_xyz, np.float32)
    halfway = towards + np.array([0, 0, 1], np.float32)
    halfway /= np.linalg.norm(halfway)
    unshadowed = 1 - 0.75 * _cast_shadow(surface.depth_px, light, radius_px)[seen]
    openness = np.exp(-rng.uniform(1, 2.2) * _occlusion(surface, seen, radius_px))
    direct = np.maximum(towards @ normals + 0.25, 0) * unshadowed
    sky = 0.8 + 0.22 * normals[2]
    level = (1.15 * light.directness * direct + (1 - light.directness) * sky) * openness
    level *= rng.uniform(0.95, 1.15) / float(np.percentile(level[::7], 75))
    glow = rng.uniform(0.35, 1) * _scattered(albedo, level, seen, radius_px)
    lit: Floats = albedo * (level[:, None] + glow)
    sheen = np.exp((halfway @ normals - 1) * rng.uniform(12, 45)) * unshadowed * openness
    lit += (255 - lit) * (rng.uniform(0.25, 0.85) * light.directness * sheen)[:, None]
    lit -= 0.45 * np.maximum(lit.max(axis=1, keepdims=True) - 215, 0)
    return lit


def _scattered(albedo: Floats, level: Floats, seen: Mask, radius_px: float) -> Floats:
    """Return the light that husks pass on to the shade: most in pale tissue and near the outline."""
    rim = 1 - cv2.blur(seen.astype(np.float32), (int(2.5 * radius_px) | 1,) * 2)[seen]
    glow: Floats = (albedo / 255) ** 1.5 * (np.maximum(1 - level, 0) * (0.36 + 1.1 * rim))[:, None]
    return glow


def _normals(husks: Husks, surface: Surface, seen: Mask, dents: Floats) -> Floats:
    index = surface.husk[seen]
    along = surface.along[seen]
    across = surface.across[seen]
    axis = (husks.tip_xyz - husks.base_xyz).astype(np.float32)
    length = np.hypot(axis[:, 0], axis[:, 1])
    dx, dy, dz = (axis / length[:, None]).T[:, index]
    flare = (half_width(along + 0.02) - half_width(along - 0.02)) * 25
    bulge = np.sqrt(1 - across * across)
    forward = -flare * (husks.radius / length).astype(np.float32)[index] - dz * bulge
    sideways = 0.8 * across + 0.2 * np.tanh(9 * (across - husks.keel.astype(np.float32)[index]))
    normals = np.stack([forward * dx - sideways * dy, forward * dy + sideways * dx, bulge + 0.1])
    normals[:2] += dents
    normals /= np.sqrt(np.square(normals).sum(axis=0))
    return normals


def _occlusion(surface: Surface, seen: Mask, radius_px: float) -> Floats:
    """Measure how far each pixel lies below its neighbours, in husk radii."""
    cover = seen.astype(np.float32)
    depth = surface.depth_px[seen]
    total = np.zeros_like(depth)
    for reach, weight in ((0.5, 1.3), (1.8, 0.45)):
        box = (int(reach * radius_px) | 1,) * 2
        heights, covered = (cv2.blur(cv2.blur(plane, box), box)[seen] for plane in (surface.depth_px, cover))
        total += weight * np.clip((heights / covered - depth) / radius_px, 0, 0.7) * covered**2
    return total


def _cast_shadow(depth_px: Floats, light: Light, radius_px: float) -> Floats:
    x, y, z = light.towards_xyz
    shadow = np.zeros_like(depth_px)
    for step_px in radius_px * np.array([0.35, 0.8, 1.5, 2.5]):
        blocker = np.roll(depth_px, (-round(y * step_px), -round(x * step_px)), axis=(0, 1))
        np.maximum(shadow, blocker - depth_px - float(z * step_px), out=shadow)
    return cv2.blur(np.minimum(shadow / (0.35 * radius_px), 1), (int(0.25 * radius_px) | 1,) * 2)
