"""Diffuse light, sheen and shadow on the husks."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import Husks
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
        return cls((float(x), float(y), float(z)), rng.uniform(0.3, 0.65))


def shade(rng: Rng, light: Light, albedo: Floats, husks: Husks, surface: Surface, seen: Mask) -> Floats:
    """Return the lit colour of each seen pixel."""
    radius_px = float(husks.radius.mean())
    normals = _normals(husks, surface, seen)
    towards = np.array(light.towards_xyz, np.float32)
    halfway = towards + np.array([0, 0, 1], np.float32)
    halfway /= np.linalg.norm(halfway)
    unshadowed = 1 - 0.75 * _cast_shadow(surface.depth_px, light, radius_px)[seen]
    openness = np.exp(-rng.uniform(0.8, 1.7) * _occlusion(surface, seen, radius_px))
    direct = np.maximum(towards @ normals + 0.25, 0) * unshadowed
    sky = 0.7 + 0.35 * normals[2]
    level = (1.15 * light.directness * direct + (1 - light.directness) * sky) * openness
    level *= rng.uniform(0.92, 1.12) / float(np.percentile(level[::7], 75))
    # Light that reaches a crevice has bounced off tissue, so shade is more saturated.
    tint = albedo / (albedo[:, 0] + albedo[:, 1])[:, None] * 2
    lit = albedo * level[:, None] * (1 + (tint - 1) * (0.8 * np.maximum(1 - level, 0))[:, None])
    sheen = np.exp((halfway @ normals - 1) * rng.uniform(10, 30)) * unshadowed * openness
    lit += (255 - lit) * (rng.uniform(0.08, 0.36) * sheen)[:, None]
    return lit - 0.45 * np.maximum(lit - 215, 0)


def _normals(husks: Husks, surface: Surface, seen: Mask) -> Floats:
    index, along, across = surface.husk[seen], surface.along[seen], surface.across[seen]
    axis = (husks.tip_xyz - husks.base_xyz).astype(np.float32)
    length = np.hypot(axis[:, 0], axis[:, 1])
    dx, dy, dz = (axis / length[:, None]).T[:, index]
    flare = (half_width(along + 0.02) - half_width(along - 0.02)) * 25
    bulge = np.sqrt(1 - across * across)
    forward = -flare * (husks.radius / length).astype(np.float32)[index] - dz * bulge
    sideways = 0.8 * across + 0.2 * np.tanh(9 * (across - husks.keel.astype(np.float32)[index]))
    normals = np.stack([forward * dx - sideways * dy, forward * dy + sideways * dx, bulge + 0.1])
    normals /= np.sqrt(np.square(normals).sum(axis=0))
    return normals


def _occlusion(surface: Surface, seen: Mask, radius_px: float) -> Floats:
    """Measure how far each pixel lies below its neighbours, in husk radii."""
    cover, depth = seen.astype(np.float32), surface.depth_px[seen]
    total = np.zeros_like(depth)
    for reach, weight in ((0.5, 1.3), (1.8, 0.45)):
        box = (int(reach * radius_px) | 1,) * 2
        heights, covered = (cv2.blur(cv2.blur(plane, box), box)[seen] for plane in (surface.depth_px, cover))
        total += weight * np.clip((heights / covered - depth) / radius_px, 0, 0.7)
    return total


def _cast_shadow(depth_px: Floats, light: Light, radius_px: float) -> Floats:
    x, y, z = light.towards_xyz
    shadow = np.zeros_like(depth_px)
    for step_px in radius_px * np.array([0.35, 0.8, 1.5, 2.5]):
        blocker = np.roll(depth_px, (-round(y * step_px), -round(x * step_px)), axis=(0, 1))
        np.maximum(shadow, blocker - depth_px - float(z * step_px), out=shadow)
    return cv2.blur(np.minimum(shadow / (0.35 * radius_px), 1), (int(0.25 * radius_px) | 1,) * 2)
