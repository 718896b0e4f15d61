"""From one photo to its measured spikes."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import PhotoError
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.core.severity import Severity
from scabscope.imaging.colour import is_grey
from scabscope.imaging.instances import without_specks
from scabscope.imaging.warp import footprint, scaling, translation
from scabscope.io.images import Photo
from scabscope.models.loaded import SpikeModel
from scabscope.spikes.candidates import SETTLED_DOUBT_PCT, SpikeCandidate, find, look_closely
from scabscope.spikes.flags import flags_of
from scabscope.spikes.measurement import Measurement, Outline, edges
from scabscope.spikes.result import Spike

WORKING_PX = 900
_MAX_WORKING_PX = 3600
_SPECK_PCT = 0.5
# Odds of lesion further than this from one half count as certain.
_SOFTNESS = 0.25


def measure(photo: Photo, model: SpikeModel) -> Measurement:
    """Find every spike in focus and measure each on its own."""
    rgb, sightings = _sight(photo, model)
    if sightings and is_grey(rgb):
        raise PhotoError("The photo has no colour, so bleached tissue cannot be told from green.")
    claimed = np.zeros(rgb.shape[:2], bool)
    outlined = [
        (outline, sighting)
        for sighting in sorted(sightings, key=lambda sighting: -sighting.area_px)
        if (outline := _claim(sighting, claimed, model.settings.min_lesion_pct))
    ]
    outlined.sort(key=lambda pair: pair[0].axis.centre_xy)
    lines = edges(rgb.shape, photo.size_wh)
    spikes = (_count(number, *pair, rgb, lines) for number, pair in enumerate(outlined, start=1))
    return Measurement(rgb, photo.size_wh, tuple(spikes), tuple(outline for outline, _ in outlined))


def _sight(photo: Photo, model: SpikeModel) -> tuple[Rgb, list[SpikeCandidate]]:
    scene_px, view_hw = model.settings.scene_px, model.settings.closeup_hw
    rgb = photo.pixels(max(WORKING_PX, scene_px))
    sightings = find(rgb, model.scene, scene_px)
    if model.exact and any(sighting.doubt_pct > SETTLED_DOUBT_PCT for sighting in sightings):
        sightings = find(rgb, model.exact.scene, scene_px)
    if not (sightings and view_hw):
        return rgb, sightings
    # Small spikes would be blown up into their close-ups, so decode more of the detail that the file has.
    shortfall = view_hw[0] / 2 / max(sighting.axis.length_px for sighting in sightings)
    if shortfall > 1 and max(rgb.shape) < max(photo.size_wh):
        coarse, rgb = rgb, photo.pixels(min(max(rgb.shape) * shortfall, _MAX_WORKING_PX))
        growth = scaling(rgb.shape[1] / coarse.shape[1], rgb.shape[0] / coarse.shape[0])
        sightings = [sighting.moved(growth) for sighting in sightings]
    closer = (_closer(rgb, sighting, model) for sighting in sightings)
    return rgb, [sighting for sighting in closer if sighting]


def _closer(rgb: Rgb, first: SpikeCandidate, model: SpikeModel) -> SpikeCandidate | None:
    if not (model.closeup and model.settings.closeup_hw and first.is_straight):
        return first
    return look_closely(
        rgb, first, model.closeup, model.settings.closeup_hw, model.exact.closeup if model.exact else None
    )


def _claim(sighting: SpikeCandidate, claimed: Mask, min_lesion_pct: float) -> Outline | None:
    """Take the pixels that no larger spike has. A second sighting of the same spike gets none."""
    rows, columns = footprint(sighting.to_photo, sighting.probabilities.shape, claimed.shape)
    taken = claimed[rows, columns]
    if not taken.size:
        return None
    to_window = translation(-columns.start, -rows.start) @ sighting.to_photo
    healthy, lesion = (
        cv2.warpAffine(
            np.ascontiguousarray(sighting.probabilities[..., value]), to_window[:2], taken.shape[::-1]
        )
        for value in (HEALTHY, LESION)
    )
    seen = healthy + lesion > 0.5
    body = seen & ~taken
    area_px = np.count_nonzero(body)
    if 2 * area_px <= np.count_nonzero(seen):
        return None
    taken |= body
    sick = _lesions(healthy, lesion, body)
    if sick.any():
        sick = without_specks(sick, min_area_px=area_px * min(_SPECK_PCT, min_lesion_pct) / 100)
    classes = np.where(body, np.uint8(HEALTHY), np.uint8(BACKGROUND))
    if 100 * np.count_nonzero(sick) >= min_lesion_pct * area_px:
        classes[sick] = LESION
    x, y, width, height = cv2.boundingRect(classes)
    window = (
        slice(rows.start + y, rows.start + y + height),
        slice(columns.start + x, columns.start + x + width),
    )
    return Outline(window, classes[y : y + height, x : x + width], sighting.axis)


def _lesions(healthy: Floats, lesion: Floats, body: Mask) -> Mask:
    """The likeliest pixels, as many as the probabilities add up to.

    Cutting at one half would swing a large doubtful area all one way on the slightest change to the photo.
    """
    odds = lesion[body] / (healthy[body] + lesion[body])
    count = round(float(np.clip((odds - 0.5) / (2 * _SOFTNESS) + 0.5, 0, 1).sum()))
    sick = np.zeros_like(body)
    if count:
        sick[body] = odds >= np.partition(odds, -count)[-count]
    return sick


def _count(
    number: int, outline: Outline, sighting: SpikeCandidate, rgb: Rgb, lines: tuple[Mask, Mask]
) -> Spike:
    ys, xs = (
        axis_edges[span.start : span.stop + 1] for axis_edges, span in zip(lines, outline.window, strict=True)
    )
    spike_px, lesion_px = (
        int(np.einsum("ij,j->i", mask, np.diff(xs)) @ np.diff(ys))
        for mask in (outline.classes != BACKGROUND, outline.classes == LESION)
    )
    flags = flags_of(sighting, Severity(spike_px, lesion_px), rgb, outline.window)
    box = int(xs[0]), int(ys[0]), int(xs[-1]), int(ys[-1])
    return Spike(spike_px, lesion_px, number, box, sighting.doubt_pct, flags)
