"""The colour of husks before any light falls on them."""

from dataclasses import dataclass

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rng
from scabscope.synthetic.anatomy import GLUME, RACHIS, Husks
from scabscope.synthetic.noise import mix, pick_colour, smooth_noise
from scabscope.synthetic.palettes import HEALTHY_TISSUE, SCABBED_TISSUE
from scabscope.synthetic.surface import Surface

_PAPER_HEALTHY = np.array([214, 224, 168], np.float32)
_PAPER_DEAD = np.array([244, 230, 202], np.float32)
_STAIN = np.array([150, 102, 62], np.float32)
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
    yellowing = rng.uniform(0, 0.35) * rise + rng.uniform(0, 0.2, count)
    healthy = mix(green, np.array([182, 196, 96]), yellowing)
    florets = rng.random(husks.floret.max() + 1)[husks.floret]
    bleached = mix(straw, pick_colour(rng, SCABBED_TISSUE), 0.6 * florets)
    rgb = np.where(dead[:, None], bleached, healthy) * rng.normal(1, 0.04, (count, 1))
    rgb[husks.kind == RACHIS] *= 0.8
    return Tissue(rgb.astype(np.float32), dead)


def albedo(rng: Rng, husks: Husks, tissue: Tissue, surface: Surface, seen: Mask) -> Floats:
    """Return a colour for each seen pixel: papery margins, veins, mottling and stains."""
    index, along, across = surface.husk[seen], surface.along[seen], surface.across[seen]
    dead, radius_px = tissue.dead[index], float(husks.radius.mean())
    patches = smooth_noise(rng, seen.shape, 1.1 * radius_px, stretch_y=1.6)[seen]
    grain = smooth_noise(rng, seen.shape, 0.16 * radius_px, stretch_y=3)[seen]
    around = np.arcsin(across) - husks.keel.astype(np.float32)[index]
    veins = np.cos(around * rng.uniform(10, 16)) * min(radius_px / 12, 1)
    margin = rng.uniform(0.45, 0.95) * np.square(np.square(across)) + rng.uniform(0.3, 0.7) * along**3
    pale = margin + 0.25 * np.exp(-60 * around * around) + 0.07 * (veins + patches)
    pale += rng.uniform(0, 0.5) * np.maximum(1 - 4 * along, 0)
    rgb = mix(tissue.rgb[index], np.stack([_PAPER_HEALTHY, _PAPER_DEAD])[dead.astype(np.intp)], pale)
    stain = rng.uniform(0.1, 0.55) * (0.5 * patches + 0.9 - 1.6 * along + 0.25 * grain)
    rgb = mix(rgb, _SPORES if rng.random() < 0.25 else _STAIN, stain * dead)
    if rng.random() < 0.18:
        spotted = (husks.kind == GLUME) & ~tissue.dead & (rng.random(len(husks.kind)) < rng.uniform(0.2, 0.7))
        blotch = np.clip(0.5 * patches + 0.2 * grain + 1 - 5 * np.abs(along - 0.68), 0, 0.8)
        rgb = mix(rgb, _BLOTCH, blotch * spotted[index])
    rgb *= (1 + 0.025 * grain + rng.uniform(0.015, 0.045) * veins * (0.4 + along))[:, None]
    return rgb
