"""Diffuse light, sheen and shadow on the husks."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import Husks
from scabscope.synthetic.noise import smooth_noise
from scabscope.synthetic.surface import Surface, half_width


@dataclass(frozen=True, slots=True)
class Light:
    """One lamp or sun, and the share of the light that comes from it and not from the sky."""

    towards_xyz: tuple[float, float, float]
    directness: float

    @classmethod
    def random(cls, rng: Rng) -> Self:
        """Light from any side, 25 to 60 degrees off the camera's axis."""
        turn, tilt = rng.uniform(0, 2 * np.pi), rng.uniform(0.45, 1.05)
        x, y, z = np.sin(tilt) * np.cos(turn), np.sin(tilt) * np.sin(turn), np.cos(tilt)
        return cls((float(x), float(y), float(z)), rng.uniform(0.35, 0.72))


def shade(rng: Rng, light: Light, albedo: Floats, husks: Husks, surface: Surface, seen: Mask) -> Floats:
    """Return the lit colour of each seen pixel."""
    radius_px = float(husks.radius.mean())
    dents = np.stack(
        [smooth_noise(rng, seen.shape, cell * radius_px, stretch_y=2.5)[seen] for cell in (0.3, 0.5)]
    )
    normals = _normals(husks, surface, seen, dents * rng.uniform(0.05, 0.13))
    towards = np.array(light.towards_xyz, np.float32)
    halfway = towards + np.array([0, 0, 1], np.float32)
    halfway /= np.linalg.norm(halfway)
    unshadowed = 1 - 0.75 * _cast_shadow(surface.depth_px, light, radius_px)[seen]
    openness = np.exp(-rng.uniform(1, 2.2) * _occlusion(surface, seen, radius_px))
    direct = np.maximum(towards @ normals + 0.25, 0) * unshadowed
    sky = 0.8 + 0.22 * normals[2]
    level = (1.15 * light.directness * direct + (1 - light.directness) * sky) * openness
    level *= rng.uniform(0.95, 1.15) / float(np.percentile(level[::7], 75))
    lit: Floats = albedo * (
        level[:, None] + rng.uniform(0.35, 1) * _scattered(albedo, level, seen, radius_px)
    )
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
    index, along, across = surface.husk[seen], surface.along[seen], surface.across[seen]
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
    cover, depth = seen.astype(np.float32), surface.depth_px[seen]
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
