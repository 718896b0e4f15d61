"""Look at single heads again, in the frame's own pixels: is it a head, and how much of it is lesion?"""

from typing import NamedTuple

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.batch import Mapper
from scabscope.core.boxes import Heads, centres, iou, overlapping_pairs
from scabscope.core.labels import HEALTHY, LESION
from scabscope.core.severity import lesion_weights
from scabscope.heads.canopy import Surroundings
from scabscope.imaging.nms import SAME_HEAD_IOU
from scabscope.imaging.warp import blank, scaling, translation, warp_photo
from scabscope.models.bundle import SecondLook
from scabscope.models.loaded import Network

_BATCH = 16
BOX_FILL = 0.76
MAX_STRETCH = 2
# The detector's box may cut a tip off, so the head may reach a little past it.
BOX_REACH = 1.15
# The smallest lesion that counts, as a share of the view: about one spikelet.
EVIDENCE_SHARE = 0.01
# A real head, however thin and slanting, fills more of its box than this.
MIN_HEAD_FILL = 0.12


class Verdict(NamedTuple):
    """For each box: from 0 to 1 how much of a head is in it and how sure a lesion is; the lesion's share.

    `outline_xyxy` bounds the tissue of which that is the share.
    """

    presence: Floats
    scab_score: Floats
    lesion_pct: Floats
    outline_xyxy: Floats


def to_view(xyxy: Floats, view_px: int) -> Floats:
    """The map into a square view that a box nearly fills. A narrow box is widened, but only so far."""
    zoom = _zooms(xyxy, view_px)
    middle = (view_px - 1) / 2
    matrix: Floats = translation(middle, middle) @ scaling(*zoom) @ translation(*(0.5 - centres(xyxy)))
    return matrix


def second_look(
    heads: Heads, surroundings: Surroundings, network: Network, settings: SecondLook, mapper: Mapper
) -> Heads:
    """Measure the heads that the detector suspects. A box that holds no head loses its score."""
    suspects = np.flatnonzero(heads.scab_score >= settings.from_scab_score)
    colours = surroundings.healthy_colours(suspects, heads.scab_score)
    xyxy = heads.xyxy.copy()
    score = heads.score.copy()
    scab_score = heads.scab_score.copy()
    lesion_pct = 0 * heads.scab_score

    def look(start: int) -> None:
        batch = slice(start, start + _BATCH)
        chosen = suspects[batch]
        verdict = _verdict(surroundings.rgb, heads.xyxy[chosen], colours[batch], network, settings)
        score[chosen] *= verdict.presence
        say = settings.detector_say
        scab_score[chosen] = scab_score[chosen] ** say * verdict.scab_score ** (1 - say)
        lesion_pct[chosen] = verdict.lesion_pct
        # The detector takes in some of a bleached head's bright awns, which the outline leaves out.
        has_lesion = verdict.scab_score >= settings.min_scab_score
        xyxy[chosen[has_lesion]] = (xyxy[chosen] + verdict.outline_xyxy)[has_lesion] / 2

    list(mapper(look, range(0, len(suspects), _BATCH)))
    # Two boxes that were fitted to one outline are one head.
    a, b = (suspects[index] for index in overlapping_pairs(xyxy[suspects]))
    score[np.where(score[a] < score[b], a, b)[iou(xyxy[a], xyxy[b]) > SAME_HEAD_IOU]] = 0
    return Heads(xyxy, score, scab_score, lesion_pct)


def _verdict(rgb: Rgb, xyxy: Floats, healthy_colours: Rgb, network: Network, settings: SecondLook) -> Verdict:
    view_px = settings.view_px
    outputs = []
    for box, colour in zip(xyxy, healthy_colours, strict=True):
        view = warp_photo(rgb, to_view(box, view_px), blank(view_px, view_px))
        view[0, 0] = colour
        outputs.append(network(view))
    probabilities = np.stack(outputs)
    cells = probabilities.shape[1]
    half_sides = _zooms(xyxy, cells) * (xyxy[:, 2:] - xyxy[:, :2]) / 2
    within = np.abs(np.arange(cells) - (cells - 1) / 2) < BOX_REACH * half_sides[..., None]
    inside = within[:, 1, :, None] & within[:, 0, None, :]
    lesion = (probabilities[..., LESION] * inside).reshape(len(xyxy), -1)
    head = (probabilities[..., HEALTHY] * inside).reshape(len(xyxy), -1) + lesion
    body = head > 0.5
    body_cells = np.count_nonzero(body, axis=1)
    odds = lesion / np.maximum(head, 0.5)
    sick_cells = (body * lesion_weights(odds, settings.softness)).sum(axis=1)
    count = round(EVIDENCE_SHARE * cells**2)
    return Verdict(
        presence=np.minimum(head.sum(axis=1) / (4 * half_sides.prod(axis=1)) / MIN_HEAD_FILL, 1),
        scab_score=np.partition(lesion, -count, axis=1)[:, -count:].mean(axis=1),
        lesion_pct=100 * sick_cells / np.maximum(body_cells, 1),
        outline_xyxy=_bounds(body.reshape(-1, cells, cells), xyxy).clip(0, rgb.shape[1::-1] * 2),
    )


def _bounds(bodies: Mask, xyxy: Floats) -> Floats:
    """The box of each view's mask, in the frame."""
    cells = bodies.shape[1]
    is_filled: Mask = np.stack([bodies.max(axis=1), bodies.max(axis=2)], axis=1)
    edges = np.hstack([is_filled.argmax(axis=2), cells - is_filled[..., ::-1].argmax(axis=2)])
    bounds: Floats = np.tile(centres(xyxy), 2) + (edges - cells / 2) / np.tile(_zooms(xyxy, cells), 2)
    return np.where(bodies.max(axis=(1, 2))[:, None], bounds, xyxy)


def _zooms(xyxy: Floats, view_px: int) -> Floats:
    filling = BOX_FILL * view_px / np.maximum(xyxy[..., 2:] - xyxy[..., :2], 1)
    zooms: Floats = np.minimum(filling, MAX_STRETCH * filling.min(axis=-1, keepdims=True))
    return zooms
