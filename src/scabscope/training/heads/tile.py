"""A piece of labelled canopy."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb
from scabscope.core.boxes import areas
from scabscope.imaging.warp import apply, blank, translation, warp_labels, warp_photo

_MIN_VISIBLE = 0.35


class State(IntEnum):
    """What is known of a box."""

    ABSENT = 0  # a row that only fills a batch
    HEALTHY = 1
    SCABBED = 2
    UNKNOWN = 3  # a head in a ripe canopy, where scab does not show
    CUT = 4  # mostly outside the tile: neither to be found nor a false alarm
    IGNORED = 5  # ground on which the labels say nothing


@dataclass(slots=True, eq=False)
class Tile:
    """`tissue` is healthy or lesion on the heads' own pixels, where their outlines are known."""

    rgb: Rgb
    boxes_xyxy: Floats
    states: Mask
    tissue: Mask | None = None

    @classmethod
    def bare(cls, rgb: Rgb) -> Self:
        return cls(rgb, np.zeros((0, 4)), np.zeros(0, np.uint8))

    def view(self, matrix: Floats, shape: tuple[int, int]) -> Self:
        """The tile after a map that keeps boxes upright: shifts, zooms, mirrors and quarter turns."""
        on_corners = translation(0.5, 0.5) @ matrix @ translation(-0.5, -0.5)
        whole = np.sort(apply(on_corners, self.boxes_xyxy.reshape(-1, 2, 2)), axis=1).reshape(-1, 4)
        boxes = np.clip(whole, 0, shape[::-1] * 2)
        visible = areas(boxes) / np.maximum(areas(whole), 1e-9)
        is_ignored = self.states == State.IGNORED
        kept = visible > np.where(is_ignored, 0, 0.05)
        states = np.where((visible < _MIN_VISIBLE) & ~is_ignored, State.CUT, self.states)[kept]
        tissue = None if self.tissue is None else warp_labels(self.tissue, matrix, shape)
        return type(self)(warp_photo(self.rgb, matrix, blank(*shape)), boxes[kept], states, tissue)

    def forget_health(self) -> None:
        self.states[(self.states == State.HEALTHY) | (self.states == State.SCABBED)] = State.UNKNOWN

    def add(self, boxes_xyxy: Floats, states: Mask | list[State]) -> None:
        self.boxes_xyxy = np.vstack([self.boxes_xyxy, boxes_xyxy])
        self.states = np.append(self.states, states)

    def head_mask(self, *, inset: float = 0.3) -> Mask:
        """The boxes, less this share of their size on every side."""
        mask = np.zeros(self.rgb.shape[:2], np.uint8)
        margins = np.tile(self.boxes_xyxy[:, 2:] - self.boxes_xyxy[:, :2], 2) * (inset, inset, -inset, -inset)
        for left, top, right, bottom in (self.boxes_xyxy + margins).astype(int).tolist():
            cv2.rectangle(mask, (left, top), (right, bottom), 1, cv2.FILLED)
        return mask.view(bool)
