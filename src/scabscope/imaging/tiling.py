"""The one tiler: geometry only."""

import math
from dataclasses import dataclass
from itertools import product

from scabscope.core.errors import InputError

_Tile = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Tiling:
    """Overlapping square tiles that cover every pixel (LWSDNet, section 2.2; 62 px is its 15 %)."""

    size_px: int = 416
    overlap_px: int = 62

    def __post_init__(self) -> None:
        if not 0 <= self.overlap_px < self.size_px:
            raise InputError(f"Tiles of {self.size_px} px cannot overlap by {self.overlap_px} px.")

    def tiles_xyxy(self, width_px: int, height_px: int) -> list[_Tile]:
        """Row by row. The last tile slides back to the edge, so only a small image gives smaller tiles."""
        xs, ys = ([*range(0, room, self._step_px), room] for room in self._room(width_px, height_px))
        return self._boxes(xs, ys, width_px, height_px)

    def even_tiles_xyxy(self, width_px: int, height_px: int) -> list[_Tile]:
        """As many tiles, shrunk to one size in steps of 32 px so that they overlap no more than they must."""
        spans = []
        for length_px in (width_px, height_px):
            count = max(math.ceil((length_px - self.overlap_px) / self._step_px), 1)
            needed_px = (length_px + (count - 1) * self.overlap_px) / count
            size_px = min(32 * math.ceil(needed_px / 32), self.size_px, length_px)
            starts = (round(index * (length_px - size_px) / max(count - 1, 1)) for index in range(count))
            spans.append([(start, start + size_px) for start in starts])
        return [(left, top, right, bottom) for (top, bottom), (left, right) in product(spans[1], spans[0])]

    def training_tiles_xyxy(self, width_px: int, height_px: int) -> list[_Tile]:
        """Whole tiles stepped from the top left corner, then from the bottom right one."""
        xs, ys = ([*range(0, room + 1, self._step_px)] for room in self._room(width_px, height_px))
        forwards = self._boxes(xs, ys, width_px, height_px)
        backwards = [
            (width_px - x2, height_px - y2, width_px - x1, height_px - y1) for x1, y1, x2, y2 in forwards
        ]
        return list(dict.fromkeys(forwards + backwards))

    @property
    def _step_px(self) -> int:
        return self.size_px - self.overlap_px

    def _room(self, width_px: int, height_px: int) -> tuple[int, int]:
        return max(width_px - self.size_px, 0), max(height_px - self.size_px, 0)

    def _boxes(self, xs: list[int], ys: list[int], width_px: int, height_px: int) -> list[_Tile]:
        size = self.size_px
        return [(x, y, min(x + size, width_px), min(y + size, height_px)) for y, x in product(ys, xs)]
