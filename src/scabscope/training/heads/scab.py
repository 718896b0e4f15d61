"""Simulated scab on real heads."""

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, Rng
from scabscope.core.labels import HEALTHY, LESION
from scabscope.imaging.colour import Tint
from scabscope.training.camera import log_uniform
from scabscope.training.heads.tile import State, Tile

_MIN_TISSUE_PX = 40


def infect(rng: Rng, tile: Tile, incidence: float) -> None:
    """Bleach a share of the healthy heads, in place. Others get awns, glare or anthers, and stay healthy."""
    for index in np.flatnonzero(tile.states == State.HEALTHY).tolist():
        sick = rng.random() < incidence
        if sick or rng.random() < 0.15:
            alter(rng, tile, index, sick=sick)


def recolour_heads(rng: Rng, tile: Tile, now: Tint) -> Floats:
    """Give heads whose colour is `now` another, from yellow-green to waxy blue. Returns the gains."""
    assert tile.tissue is not None
    brightness = min(now.brightness * rng.uniform(0.85, 1.3), 200)
    if rng.random() < 0.3:
        wanted = Tint(rng.uniform(100, 170), rng.uniform(0.05, 0.25), brightness)
    else:
        wanted = Tint(rng.uniform(86, 118), rng.uniform(0.2, 0.55), brightness)
    gains: Floats = wanted.rgb / np.maximum(now.rgb, 4)
    weight = cv2.blur((tile.tissue > 0).astype(np.float32), (5, 5))
    tile.rgb = cv2.blendLinear(cv2.transform(tile.rgb, np.diag(gains)), tile.rgb, weight, 1 - weight)
    return gains


def alter(rng: Rng, tile: Tile, index: int, *, sick: bool) -> None:
    """Repaint a part of one head, if its outline is known. With `sick`, that part becomes a lesion."""
    if tile.tissue is None:
        return
    left, top, right, bottom = tile.boxes_xyxy[index].round().astype(int).tolist()
    window = slice(top, bottom), slice(left, right)
    body = own_tissue(tile, index)
    if np.count_nonzero(body) < max(_MIN_TISSUE_PX, 0.15 * body.size):
        return
    ys, xs = np.indices(body.shape)
    line = cv2.fitLine(np.asarray(cv2.findNonZero(body)), cv2.DIST_L2, 0, 0.01, 0.01)
    direction = line[:2, 0] * rng.choice([-1, 1])
    along = xs * direction[0] + ys * direction[1]
    along = (along - along[body > 0].min()) / max(np.ptp(along[body > 0]), 1)
    pixels = tile.rgb[window]
    own = Tint.of(np.array(cv2.mean(pixels, body)[:3]))
    part = body * _stretch_of(rng, along)
    if np.count_nonzero(part) < 0.12 * np.count_nonzero(body):
        part = body
    if sick:
        tint = bleached(rng, own)
        paint(rng, pixels, part, tint, keep=rng.uniform(0, 0.5))
        tile.tissue[window][part > 0] = LESION
        tile.states[index] = State.SCABBED
    else:
        tint = own._replace(brightness=own.brightness * rng.uniform(0.7, 1.5))
        paint(rng, pixels, part, tint, keep=1)
    if not sick and rng.random() < 0.4:
        _add_anthers(rng, pixels, body, own)
    if rng.random() < (0.6 if part.sum() > 0.5 * body.sum() else 0.3):
        roots = np.argwhere(part)[:, ::-1] + (left, top)
        stubby = np.ptp(roots @ direction) ** 2 < 2 * len(roots)
        _add_awns(rng, tile.rgb, roots, direction, tint, length_px=0.5 * sum(body.shape), stubby=stubby)


def make_pale(rng: Rng, tile: Tile, index: int) -> None:
    """Put a healthy head in glaring sun, or under a bloom of wax. Either pales it, but not to straw."""
    left, top, right, bottom = tile.boxes_xyxy[index].round().astype(int).tolist()
    pixels = tile.rgb[top:bottom, left:right]
    if tile.tissue is None:
        oval = np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, pixels.shape[1::-1]))
        body = oval * (pixels[..., 1] > np.quantile(pixels[..., 1], 0.45))
    else:
        body = own_tissue(tile, index)
    if not body.any():
        return
    own = Tint.of(np.array(cv2.mean(pixels, body)[:3]))
    if rng.random() < 0.5:
        paint(rng, pixels, body, own._replace(brightness=max(rng.uniform(180, 280), own.brightness)), keep=1)
    else:
        waxy = Tint(rng.uniform(115, 240), rng.uniform(0.02, 0.12), own.brightness * rng.uniform(0.9, 1.3))
        paint(rng, pixels, body, waxy, keep=rng.uniform(0.2, 0.8))


def own_tissue(tile: Tile, index: int) -> Mask:
    """1 on a head's pixels, inside its box.

    Outlines do not say whose they are, so tissue in the heart of another box is left to that box.
    """
    assert tile.tissue is not None
    left, top, right, bottom = tile.boxes_xyxy[index].round().astype(int).tolist()
    body = (tile.tissue[top:bottom, left:right] >= HEALTHY).astype(np.uint8)
    boxes_xyxy = tile.boxes_xyxy - (left, top) * 2
    centres = (boxes_xyxy[:, :2] + boxes_xyxy[:, 2:]) / 2
    sizes = boxes_xyxy[:, 2:] - boxes_xyxy[:, :2] + 1
    overlapping = np.all(np.abs(centres - centres[index]) < (sizes + sizes[index]) / 2, axis=1)
    if overlapping.sum() > 1:
        ys, xs = np.indices(body.shape)
        distances = [
            np.maximum(abs(xs - x) / width, abs(ys - y) / height)
            for (x, y), (width, height) in zip(centres[overlapping], sizes[overlapping], strict=True)
        ]
        body[np.flatnonzero(overlapping)[np.argmin(distances, axis=0)] != index] = 0
    return body


def _stretch_of(rng: Rng, along: Floats) -> Mask:
    """All of a head, one end of it, or a band."""
    if rng.random() < 0.3:
        return np.ones(along.shape, np.uint8)
    length = rng.uniform(0.18, 0.8)
    start = 1.05 - length if rng.random() < 0.5 else rng.uniform(0, 1 - length)
    ragged = along + cv2.resize(rng.normal(0, 0.06, (6, 6)), along.shape[::-1])
    return np.asarray((ragged > start) & (ragged < start + length + 0.05), np.uint8)


def bleached(rng: Rng, healthy: Tint) -> Tint:
    """Straw, tan or pink, redder than the head was; or in the sun, all but white."""
    hue_deg = min(rng.triangular(42, 70, 84), healthy.hue_deg - rng.uniform(14, 24))
    if healthy.chroma > 0.2 and rng.random() < 0.25:
        return Tint(hue_deg, rng.uniform(0.03, 0.14), min(healthy.brightness * rng.uniform(1.2, 1.7), 245))
    brightness = min(healthy.brightness * rng.triangular(0.85, 1.15, 1.6), 228)
    chroma = np.clip(healthy.chroma * rng.triangular(0.25, 0.55, 1.1), 0.1, 0.4)
    return Tint(hue_deg, chroma, brightness)


def paint(rng: Rng, rgb: Rgb, part: Mask, tint: Tint, *, keep: float) -> None:
    """Move a part's mean colour to `tint`, keeping its shading and the share `keep` of its hues."""
    mean = np.maximum(cv2.mean(rgb, part)[:3], 4)
    coloured = np.diag(tint.rgb / mean)
    plain = np.outer(tint.rgb, np.ones(3)) / mean.sum()
    painted = cv2.transform(rgb, keep * coloured + (1 - keep) * plain)
    weight = np.minimum(1.4 * cv2.GaussianBlur(part.astype(np.float32), (0, 0), rng.uniform(0.7, 2)), 1)
    rgb[:] = cv2.blendLinear(painted, rgb, weight, 1 - weight)


def _add_anthers(rng: Rng, rgb: Rgb, body: Mask, head: Tint) -> None:
    colour = Tint(rng.uniform(70, 95), rng.uniform(0.05, 0.4), min(1.4 * head.brightness, 235)).rgb
    rgb[(body > 0) & (rng.random(body.shape) < rng.uniform(0.01, 0.06))] = np.clip(colour, 0, 255)


def _add_awns(
    rng: Rng, rgb: Rgb, roots_xy: Mask, direction: Floats, tint: Tint, *, length_px: float, stubby: bool
) -> None:
    """Awns fan out towards the tip, and all around a head that points at the camera."""
    count = rng.integers(10, 34)
    angles = np.arctan2(direction[1], direction[0]) + rng.normal(
        0, 2 if stubby else rng.uniform(0.2, 0.55), count
    )
    starts = roots_xy[rng.integers(len(roots_xy), size=count)]
    ends = starts + np.column_stack([np.cos(angles), np.sin(angles)]) * length_px * log_uniform(
        rng, 0.5, 1.2
    ) * rng.uniform(0.5, 1, (count, 1))
    lines = np.stack([starts + 0.15 * (ends - starts), ends], axis=1).astype(np.int32)
    left, top = np.maximum(lines.min(axis=(0, 1)), 0).tolist()
    right, bottom = np.maximum(lines.max(axis=(0, 1)) + 1, 0).tolist()
    if (below := rgb[top:bottom, left:right]).size:
        drawn = cv2.polylines(
            below.copy(),
            list(lines - np.array([left, top], np.int32)),
            False,
            (1.1 * tint.rgb).tolist(),
            1,
            cv2.LINE_AA,
        )
        opacity = rng.uniform(0.3, 0.75)
        below[:] = cv2.addWeighted(drawn, opacity, below, 1 - opacity, 0)
