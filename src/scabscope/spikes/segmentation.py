"""From one photo to its measured spikes."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.errors import PhotoError
from scabscope.core.labels import BACKGROUND, HEALTHY, LESION
from scabscope.core.results import Flag
from scabscope.core.severity import Severity, lesion_weights
from scabscope.imaging.colour import is_grey
from scabscope.imaging.instances import without_specks
from scabscope.imaging.warp import Window, apply, footprint, scaling, translation
from scabscope.io.images import Photo
from scabscope.models.bundle import SpikeSettings
from scabscope.models.loaded import SpikeModel
from scabscope.spikes.candidates import SpikeCandidate, find, look_closely
from scabscope.spikes.flags import flags_of
from scabscope.spikes.fragments import is_fragment
from scabscope.spikes.result import PhotoResult, Spike, cell_edges, packed

WORKING_PX = 900
_MAX_WORKING_PX = 3600
_SPECK_PCT = 0.5


def measure(name: str, photo: Photo, model: SpikeModel) -> tuple[PhotoResult, Rgb]:
    """Every spike in focus, each measured on its own, and the reduced picture that they were measured on."""
    rgb, candidates = _candidates(photo, model)
    if candidates and is_grey(rgb):
        raise PhotoError("The photo has no colour, so bleached tissue cannot be told from green.")
    claimed = np.zeros(rgb.shape[:2], bool)
    largest_first = sorted(candidates, key=lambda candidate: -candidate.area_px)
    claims = {
        candidate: _claim(candidate, claimed, model.settings)
        for index, candidate in enumerate(largest_first)
        if not any(is_fragment(candidate.axis, larger.axis) for larger in largest_first[:index])
    }
    cell_wh = (photo.size_wh[0] / rgb.shape[1], photo.size_wh[1] / rgb.shape[0])
    spikes = list[Spike]()
    for candidate in sorted(claims, key=lambda candidate: candidate.axis.centre_xy):
        if claim := claims[candidate]:
            spikes.append(_spike(len(spikes) + 1, candidate, *claim, rgb, cell_wh, model.settings))
    return PhotoResult.of(name, spikes, photo.size_wh), rgb


def _candidates(photo: Photo, model: SpikeModel) -> tuple[Rgb, list[SpikeCandidate]]:
    settings = model.settings
    rgb = photo.pixels(max(WORKING_PX, settings.scene_px))
    candidates = find(rgb, model)
    if not (candidates and settings.closeup_hw):
        return rgb, candidates
    # Small spikes would be blown up into their close-ups, so decode more of the detail that the file has.
    shortfall = settings.closeup_hw[0] / 2 / max(candidate.axis.length_px for candidate in candidates)
    if shortfall > 1 and max(rgb.shape) < max(photo.size_wh):
        height, width = rgb.shape[:2]
        rgb = photo.pixels(min(max(rgb.shape) * shortfall, _MAX_WORKING_PX))
        growth = scaling(rgb.shape[1] / width, rgb.shape[0] / height)
        candidates = [candidate.moved(growth) for candidate in candidates]
    return rgb, list(filter(None, (look_closely(rgb, candidate, model) for candidate in candidates)))


def _claim(candidate: SpikeCandidate, claimed: Mask, settings: SpikeSettings) -> tuple[Window, Mask] | None:
    """The classes, in their window, of the pixels that no larger spike has. A duplicate gets none."""
    rows, columns = footprint(candidate.to_photo, candidate.probabilities.shape, claimed.shape)
    taken = claimed[rows, columns]
    if not taken.size:
        return None
    to_window = translation(-columns.start, -rows.start) @ candidate.to_photo
    healthy, lesion = (
        cv2.warpAffine(
            np.ascontiguousarray(candidate.probabilities[..., value]), to_window[:2], taken.shape[::-1]
        )
        for value in (HEALTHY, LESION)
    )
    seen = healthy + lesion > 0.5
    body = seen & ~taken
    area_px = np.count_nonzero(body)
    if 2 * area_px <= np.count_nonzero(seen):
        return None
    taken |= body
    sick = _lesions(healthy, lesion, body, settings.softness) & (not candidate.is_smutted)
    if sick.any():
        sick = without_specks(sick, min_area_px=area_px * min(_SPECK_PCT, settings.min_lesion_pct) / 100)
    classes = np.where(body, np.uint8(HEALTHY), np.uint8(BACKGROUND))
    if 100 * np.count_nonzero(sick) >= settings.min_lesion_pct * area_px:
        classes[sick] = LESION
    x, y, width, height = cv2.boundingRect(classes)
    window = (
        slice(rows.start + y, rows.start + y + height),
        slice(columns.start + x, columns.start + x + width),
    )
    return window, classes[y : y + height, x : x + width]


def _lesions(healthy: Floats, lesion: Floats, body: Mask, softness: float) -> Mask:
    """The likeliest pixels, as many as the probabilities add up to.

    Cutting at one half would swing a large doubtful area all one way on the slightest change to the photo.
    """
    odds = lesion[body] / (healthy[body] + lesion[body])
    count = round(float(lesion_weights(odds, softness).sum()))
    sick = np.zeros_like(body)
    if count:
        sick[body] = odds >= np.partition(odds, -count)[-count]
    return sick


def _spike(
    number: int,
    candidate: SpikeCandidate,
    window: Window,
    classes: Mask,
    rgb: Rgb,
    cell_wh: tuple[float, float],
    settings: SpikeSettings,
) -> Spike:
    """Areas are counted in pixels of the original, so that they are exactly those of the mask."""
    xs = cell_edges(window[1].start, classes.shape[1], cell_wh[0])
    ys = cell_edges(window[0].start, classes.shape[0], cell_wh[1])

    def area_px(cells: Mask) -> int:
        return int(np.einsum("ij,j->i", cells, np.diff(xs)) @ np.diff(ys))

    severity = Severity(area_px(classes != BACKGROUND), area_px(classes == LESION))
    flags = flags_of(candidate, severity, rgb, window, settings)
    # Shown a part of a spike, the network still counts about as many as a whole one has.
    spikelet_xy = (
        [] if Flag.CUT_OFF in flags else apply(scaling(*cell_wh), candidate.spikelet_xy).round(1).tolist()
    )
    return Spike(
        spike_px=severity.spike_px,
        lesion_px=severity.lesion_px,
        number=number,
        box_xyxy=(int(xs[0]), int(ys[0]), int(xs[-1]), int(ys[-1])),
        doubt_pct=candidate.doubt_pct,
        flags=flags,
        packed_cells=packed(classes),
        cell_wh=cell_wh,
        spikelet_xy=tuple(map(tuple, spikelet_xy)),
    )
