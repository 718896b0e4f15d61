"""Find the spikes in a photo, then look at each one closely."""

from dataclasses import dataclass, field, replace
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.labels import BACKGROUND, CLASS_NAMES, CORE_OUTPUT, HEALTHY, LESION, SMUT_OUTPUT
from scabscope.imaging.axis import Axis
from scabscope.imaging.instances import regions, split, window_of, without_specks
from scabscope.imaging.warp import apply, blank, letterbox, scaling, translation, warp_photo, zoom_of
from scabscope.models.loaded import SpikeModel
from scabscope.spikes.counting import spikelets_in
from scabscope.spikes.fragments import joined

_MIN_CLOSEUP_FILL = 0.06
_MIN_STRAIGHT_FILL = 0.33
_MAX_REFRAMES = 2
# Small spikes are looked for again in a larger picture. The last is tried only where some were seen.
_ENLARGEMENTS = (1, 2, 4)


@dataclass(frozen=True, slots=True, eq=False)
class SpikeCandidate:
    """Class probabilities of one spike on a grid of its own, and the map from that grid to the photo."""

    probabilities: Floats
    body: Mask
    to_photo: Floats
    axis: Axis
    # The share of the spike that the network itself expects to have in the wrong class.
    doubt_pct: float
    smut_odds: float
    # In the photo, where they were counted.
    spikelet_xy: Floats = field(default_factory=lambda: np.zeros((0, 2)))

    @classmethod
    def of(cls, probabilities: Floats, body: Mask, to_photo: Floats) -> Self:
        """Keep the probabilities on and just around `body`; the rest becomes background."""
        inside = body.astype(np.uint8)
        own = np.zeros((*body.shape, len(CLASS_NAMES)), np.float32)
        own[..., BACKGROUND] = 1
        cv2.copyTo(probabilities[..., : len(CLASS_NAMES)], cv2.dilate(inside, np.ones((3, 3), np.uint8)), own)
        doubt_pct = 100 * cv2.mean(np.minimum(own[..., HEALTHY], own[..., LESION]), inside)[0]
        smut_odds = (
            probabilities[..., SMUT_OUTPUT][body].mean() if probabilities.shape[2] > SMUT_OUTPUT else 0
        )
        return cls(own, body, to_photo, Axis.of(inside, to_photo), doubt_pct, float(smut_odds))

    @property
    def is_smutted(self) -> bool:
        return self.smut_odds > 0.5

    @property
    def area_px(self) -> float:
        return int(np.count_nonzero(self.body)) * zoom_of(self.to_photo) ** 2

    @property
    def is_straight(self) -> bool:
        """Whether the spike fills enough of its box for an upright view to suit it."""
        return self.area_px > _MIN_STRAIGHT_FILL * self.axis.length_px * self.axis.width_px

    def moved(self, matrix: Floats) -> Self:
        return replace(self, to_photo=matrix @ self.to_photo, axis=Axis.of(self.body, matrix @ self.to_photo))


def find(rgb: Rgb, model: SpikeModel) -> list[SpikeCandidate]:
    """Every spike in focus, as the scene network sees it."""
    settings = model.settings
    found = list[SpikeCandidate]()
    for enlargement in _ENLARGEMENTS:
        seen_px = enlargement * settings.scene_px
        found = _find_at(rgb, model, seen_px) or found
        longest_px = max((candidate.axis.length_px for candidate in found), default=0)
        is_plain = longest_px * seen_px / max(rgb.shape) >= settings.min_length_px
        if is_plain or seen_px >= max(rgb.shape) or (enlargement > 1 and not found):
            break
    return found


def _find_at(rgb: Rgb, model: SpikeModel, long_side_px: int) -> list[SpikeCandidate]:
    picture, to_picture = letterbox(rgb, long_side_px=long_side_px)
    probabilities = model.scene(picture)
    stride = len(picture) // len(probabilities)
    to_photo = np.linalg.inv(to_picture) @ scaling(stride, stride)
    spikes = probabilities[..., BACKGROUND] < 0.5
    cores = probabilities[..., CORE_OUTPUT] > 0.5 if probabilities.shape[2] > CORE_OUTPUT else spikes
    cores = without_specks(cores & spikes, min_area_px=model.settings.min_core_px / stride**2)
    return [
        SpikeCandidate.of(
            probabilities[rows, columns], body, to_photo @ translation(columns.start, rows.start)
        )
        for (rows, columns), body in regions(joined(split(spikes, cores)))
        if np.median(probabilities[rows, columns, BACKGROUND][body]) < model.settings.max_background
    ]


def look_closely(rgb: Rgb, first: SpikeCandidate, model: SpikeModel) -> SpikeCandidate | None:
    """Measure a spike from an upright view, or find that it is none. A bent one keeps its first measurement.

    Where the network is in doubt, the view's four mirror images are averaged. The scene network keeps a
    vote, since it saw the awns, the neighbours and the depth of field.
    """
    settings = model.settings
    network = model.closeup
    view_hw = settings.closeup_hw
    if not (network and view_hw and first.is_straight):
        return first
    axis = first.axis
    for _ in range(1 + _MAX_REFRAMES):
        to_view = axis.view(*view_hw)
        view = warp_photo(rgb, to_view, blank(*view_hw))
        outputs = network(view)
        stride = len(view) // len(outputs)
        to_photo = np.linalg.inv(to_view) @ scaling(stride, stride)
        candidate = _middle_spike(outputs, to_photo)
        if candidate is None or _well_framed(candidate.axis, axis):
            break
        axis = candidate.axis
    if candidate is None:
        return None
    if max(candidate.doubt_pct, first.doubt_pct) >= settings.settled_doubt_pct:
        mirrored = (cv2.flip(network(cv2.flip(view, flip)), flip) for flip in (0, 1, -1))
        outputs = sum(mirrored, outputs) / 4
    to_grid = np.linalg.inv(to_photo) @ first.to_photo
    scene = cv2.warpAffine(first.probabilities, to_grid[:2], outputs.shape[1::-1], borderValue=(1, 0, 0))
    cells_long = first.axis.length_px / zoom_of(first.to_photo)
    vote = settings.scene_weight * min(cells_long / settings.full_vote_cells, 1)
    classes = cv2.addWeighted(outputs[..., : len(CLASS_NAMES)], 1 - vote, scene, vote, 0)
    voted = _middle_spike(np.dstack([classes, outputs[..., len(CLASS_NAMES) :]]), to_photo)
    if not (voted and settings.counts_spikelets):
        return voted
    spikelet_xy = spikelets_in(outputs[..., CORE_OUTPUT], classes[..., BACKGROUND] < 0.5, stride)
    return replace(voted, spikelet_xy=apply(to_photo, spikelet_xy))


def _middle_spike(probabilities: Floats, to_photo: Floats) -> SpikeCandidate | None:
    body = probabilities[..., BACKGROUND] < 0.5
    body = without_specks(body, min_area_px=0.1 * np.count_nonzero(body))
    if np.count_nonzero(body) < _MIN_CLOSEUP_FILL * body.size:
        return None
    rows, columns = window_of(body, margin_px=1)
    return SpikeCandidate.of(
        probabilities[rows, columns], body[rows, columns], to_photo @ translation(columns.start, rows.start)
    )


def _well_framed(seen: Axis, framed: Axis) -> bool:
    shift_px = np.hypot(*np.subtract(seen.centre_xy, framed.centre_xy))
    return bool(shift_px + abs(seen.length_px - framed.length_px) / 2 < 0.12 * framed.length_px)
