"""Pictures to check a scan by: boxes on the frame, a heat map, and single heads."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.boxes import Heads, centres, median_size_px
from scabscope.core.labels import HEALTHY, LESION
from scabscope.heads.detection import Box
from scabscope.heads.result import FrameResult
from scabscope.imaging.warp import blank, resized, scaling, translation, warp_photo
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.masks import COLOURS
from scabscope.report.gallery import Offer, heat_colours

_NO_HEADS = (205, 208, 205)
_HEAT_PX = 360
_THUMBNAIL_PX = 144
# A crop's side, in lengths of its head. The review page's sheet draws its boxes by the same figure.
_CROP_HEADS = 1.7
_HEADS_A_SPOT = 40
_MIN_LABELLED_PX = 16
_MAX_THUMBNAILS = 60
# The scabbed heads that the report shows of plots and hot spots.
_PLACE_PX = 88
_MAX_OF_A_FRAME = 24
_MAX_OF_A_MOSAIC = 3000
_PATCH_HEADS = 20


def boxed(rgb: Rgb, result: FrameResult) -> Rgb:
    """The frame with its heads boxed. A large one is halved for as long as its heads stay plain to see.

    Of a mosaic, `rgb` is an overview that has been shrunk already.
    """
    shrink = 1
    while max(rgb.shape) / shrink > 3000 and (result.head_px or np.inf) / shrink > 28:
        shrink *= 2
    picture = (
        resized(rgb, *(max(side // shrink, 1) for side in rgb.shape[1::-1])) if shrink > 1 else rgb.copy()
    )
    shrink = max(round((result.size_wh or rgb.shape[1::-1])[0] / picture.shape[1]), 1)
    corners = (result.boxes.xyxy[:, [[0, 1], [2, 1], [2, 3], [0, 3]]] / shrink).round().astype(np.int32)
    scabbed = np.zeros(len(corners), bool) if result.is_scabbed is None else result.is_scabbed
    line_px = max(round((result.head_px or 0) / shrink / 40), 1)
    cv2.polylines(picture, list(corners[~scabbed]), True, COLOURS[HEALTHY], line_px)
    cv2.polylines(picture, list(corners[scabbed]), True, COLOURS[LESION], line_px + 1)
    if (head_px := (result.head_px or 0) / shrink) >= _MIN_LABELLED_PX:
        for corner, lesion_pct in zip(corners[scabbed, 0], result.lesion_pct[scabbed], strict=True):
            if np.isfinite(lesion_pct):
                _label(picture, f"{lesion_pct:.0f}%", corner, max(head_px / 150, 0.35))
    return picture


def with_boxes(file: LabelledFile, rgb: Rgb) -> Rgb:
    """`rgb` is the file's photo at any size."""
    xyxy, is_scabbed = file.boxes()
    heads = Heads(xyxy * rgb.shape[1] / file.size_wh[0], *np.ones((2, len(xyxy))))
    result = FrameResult(file.name, heads, is_scabbed)
    return boxed(rgb, replace(result, head_px=median_size_px(heads.xyxy)) if len(heads) else result)


def _label(picture: Rgb, text: str, corner_xy: Floats, size: float) -> None:
    """On the top edge of a box, where it hides none of the head."""
    weight = max(round(1.6 * size), 1)
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, weight)
    left = int(corner_xy[0])
    bottom = max(int(corner_xy[1]), height + 4)
    cv2.rectangle(
        picture, (left, bottom - height - 4), (left + width + 2, bottom), COLOURS[LESION], cv2.FILLED
    )
    white = (255, 255, 255)
    cv2.putText(
        picture, text, (left + 1, bottom - 2), cv2.FONT_HERSHEY_SIMPLEX, size, white, weight, cv2.LINE_AA
    )


def offers(result: FrameResult, window_of: Callable[[Box], Rgb], *, for_plots: bool) -> Iterator[Offer]:
    """For the report's galleries. `window_of` reads a part of the frame in full detail."""
    if result.incidence_pct is not None and not result.ground:
        counts = {"incidence_pct": result.incidence_pct, "scabbed": result.scabbed, "heads": result.heads}
        yield Offer("maps", (result.incidence_pct,), counts, partial(_heat_map, result))
    if result.is_scabbed is None or result.size_wh is None:
        return
    scabbed = result.boxes[result.is_scabbed]
    # Taken evenly from the surest to the least sure, so that the gallery shows the doubtful calls too.
    by_score = np.argsort(-scabbed.scab_score, kind="stable")
    for position, index in enumerate(by_score[:: len(scabbed) // _MAX_THUMBNAILS + 1]):
        draw = partial(_thumbnail, window_of, result.size_wh, scabbed.xyxy[index], _THUMBNAIL_PX)
        yield Offer("heads", (-(position * 0.618034 % 1),), float(scabbed.scab_score[index]), draw)
    if for_plots or result.ground:
        most = _MAX_OF_A_MOSAIC if result.ground and result.ground.is_mosaic else _MAX_OF_A_FRAME
        indices = np.flatnonzero(result.is_scabbed)
        for turn, position in _spread(scabbed.xyxy)[:most]:
            draw = partial(_thumbnail, window_of, result.size_wh, scabbed.xyxy[position], _PLACE_PX)
            yield Offer("places", (-turn, position * 0.618034 % 1), int(indices[position]), draw)


def _spread(xyxy: Floats) -> list[tuple[int, int]]:
    """Each box's turn and index. Every patch of ground gives one head before any gives a second."""
    if not len(xyxy):
        return []
    patches = centres(xyxy) // (_PATCH_HEADS * median_size_px(xyxy))
    seen = Counter[tuple[float, ...]]()
    turns = []
    for index in np.random.default_rng(0).permutation(len(xyxy)).tolist():
        turns.append((seen[tuple(patches[index])], index))
        seen[tuple(patches[index])] += 1
    return sorted(turns, key=lambda pair: pair[0])


def _heat_map(result: FrameResult) -> Rgb:
    """Incidence among the few dozen heads nearest to each spot of a frame that has an incidence."""
    assert result.size_wh
    assert result.is_scabbed is not None
    width, height = result.size_wh
    cell_px = max(width, height) / 90
    shape = max(round(height / cell_px), 1), max(round(width / cell_px), 1)
    is_judged = np.isfinite(result.scab_calls)
    xs, ys = centres(result.boxes.xyxy).T
    sigma = float(np.sqrt(shape[0] * shape[1] * _HEADS_A_SPOT / len(xs) / (4 * np.pi)))
    counts = (
        np.histogram2d(ys[chosen], xs[chosen], shape, [(0, height), (0, width)])[0]
        for chosen in (is_judged, result.is_scabbed)
    )
    heads, scabbed = (cv2.GaussianBlur(count, (0, 0), sigma) for count in counts)
    # By the root, a few per cent in a farmer's field show as well as the worst row of a nursery.
    picture = heat_colours(np.sqrt(scabbed / np.maximum(heads, 1e-12)))
    picture[heads < 0.1 * heads.mean()] = _NO_HEADS
    return cv2.resize(picture, None, fx=_HEAT_PX / 90, fy=_HEAT_PX / 90)


def crop(window_of: Callable[[Box], Rgb], size_wh: tuple[int, int], xyxy: Floats, side_px: int) -> Rgb:
    """One head in the middle of its neighbours."""
    around = np.clip(xyxy + np.repeat([-1, 1], 2) * max(xyxy[2:] - xyxy[:2]), 0, size_wh * 2).astype(int)
    picture = blank(side_px, side_px)
    if min(around[2:] - around[:2]) < 1:
        return picture
    zoom = side_px / (_CROP_HEADS * max(xyxy[2:] - xyxy[:2]))
    to_origin = translation(*around[:2] - centres(xyxy))
    matrix = translation(side_px / 2, side_px / 2) @ scaling(zoom, zoom) @ to_origin
    return warp_photo(window_of(tuple(around.tolist())), matrix, picture)


def _thumbnail(window_of: Callable[[Box], Rgb], size_wh: tuple[int, int], xyxy: Floats, side_px: int) -> Rgb:
    sides = xyxy[2:] - xyxy[:2]
    half = side_px * sides / max(sides) / _CROP_HEADS / 2 + 3
    corners = ((side_px / 2 + sign * half).astype(int).tolist() for sign in (-1, 1))
    return cv2.rectangle(
        crop(window_of, size_wh, xyxy, side_px), next(corners), next(corners), COLOURS[LESION]
    )
