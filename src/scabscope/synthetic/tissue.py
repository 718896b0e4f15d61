"""The colour of husks before any light falls on them."""

from dataclasses import dataclass

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import GLUME, RACHIS, Husks
from scabscope.synthetic.noise import mix, pick_colour, smooth_noise
from scabscope.synthetic.palettes import HEALTHY_TISSUE, SCABBED_TISSUE
from scabscope.synthetic.surface import Surface, half_width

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
    green, straw = pick_colour(rng, HEALTHY_TISSUE), pick_colour(rng, SCABBED_TISSUE)
    rise = 1 - husks.base_xyz[:, 1] / husks.base_xyz[:, 1].max()
    dead_nearby = np.convolve(dead, np.hanning(35) / 17, mode="same")
    yellowing = (
        rng.uniform(0, 0.5) * rise**2 + rng.uniform(0, 0.25, count) + rng.uniform(0, 0.9) * dead_nearby
    )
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
    index, radius_px = surface.husk[seen], float(husks.radius.mean())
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
    depth = (
        rng.uniform(0.2, 0.55)
        * (0.4 + strength)
        * (0.25 + 0.75 * stripes)
        * np.minimum(1.5 * at.along**1.5, 1)
    )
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
