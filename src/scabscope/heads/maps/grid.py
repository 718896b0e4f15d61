"""A survey's heads on a grid, and the spots where scab gathers."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import cv2
import numpy as np

from scabscope.core.arrays import Floats
from scabscope.heads.maps.survey import Survey

_HEADS_A_CELL = 30
_FEWEST_HEADS = 10
_CELLS_M = (0.1, 0.25, 0.5, 1, 2, 5, 10, 25, 50)
_MAX_CELLS_A_SIDE = 2000
_MAX_SPOTS = 5
# Standard deviations above the field's incidence. A field has thousands of cells, so chance reaches 3.
_SPOT_EXCESS = 4.5


class Spot(NamedTuple):
    """`xy` is the middle of the worst cell of a block, which reaches over `bounds`."""

    xy: Floats
    bounds: Floats
    incidence_pct: float
    heads: int


@dataclass(frozen=True, slots=True, eq=False)
class Grid:
    """Rows run from north to south, from `corner_xy`. `heads` are those that could be judged."""

    corner_xy: tuple[float, float]
    cell_m: float
    heads: Floats
    scabbed: Floats
    # The heads that have a severity, those of them that are scabbed, and the sum of their severities.
    measured: Floats
    lesions: Floats
    lesion_pct_sum: Floats

    @classmethod
    def of(cls, survey: Survey) -> Self | None:
        """Cells hold a few dozen heads. None where the survey has no incidence."""
        heads = survey.heads
        heads = heads[np.isfinite(heads["call"])]
        if not (len(heads) and survey.pieces[0].result.all_heads):
            return None
        low, high = survey.bounds.reshape(2, 2)
        wanted_m = max(
            np.sqrt(_HEADS_A_CELL * survey.area_m2 / len(heads)), max(high - low) / _MAX_CELLS_A_SIDE
        )
        cell_m = next((size for size in _CELLS_M if size >= wanted_m), float(np.ceil(wanted_m)))
        east, north = (
            cell_m * np.arange(a // cell_m, b // cell_m + 2) for a, b in zip(low, high, strict=True)
        )

        def total(weights: Floats | None) -> Floats:
            sums: Floats = np.histogram2d(heads["north"], heads["east"], (north, east), weights=weights)[0]
            return sums[::-1]

        return cls(
            corner_xy=(east[0], north[-1]),
            cell_m=cell_m,
            heads=total(None),
            scabbed=total(heads["call"]),
            measured=total(np.isfinite(heads["lesion_pct"])),
            lesions=total(heads["lesion_pct"] > 0),
            lesion_pct_sum=total(np.nan_to_num(heads["lesion_pct"])),
        )

    @property
    def incidence_pct(self) -> Floats:
        """NaN where a cell has too few heads."""
        return np.where(self.heads >= _FEWEST_HEADS, 100 * self.scabbed / np.maximum(self.heads, 1), np.nan)

    @property
    def fhb_index(self) -> Floats:
        """NaN too where a cell's heads have no severity."""
        severity_pct = self.lesion_pct_sum / np.maximum(self.lesions, 1)
        is_known = np.where(self.scabbed > 0, self.lesions, self.measured) > 0
        return np.where(is_known, self.incidence_pct * severity_pct / 100, np.nan)

    def layers(self) -> dict[str, Floats]:
        """The traits that can be mapped."""
        layers = {"incidence_pct": self.incidence_pct}
        return layers | {"fhb_index": self.fhb_index} if self.measured.any() else layers

    def hot_spots(self) -> list[Spot]:
        """Blocks of three by three cells with clearly more scab than the field, the worst first."""
        heads, scabbed = (
            cv2.boxFilter(count, -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT)
            for count in (self.heads, self.scabbed)
        )
        usual = self.scabbed.sum() / self.heads.sum()
        excess = (scabbed - usual * heads) / np.sqrt(heads * usual * (1 - usual) + 1) * (self.heads > 0)
        shares = self.scabbed / np.maximum(self.heads, _FEWEST_HEADS)
        spots = list[Spot]()
        apart = max(3, max(excess.shape) // 10)
        while len(spots) < _MAX_SPOTS and excess.max() > _SPOT_EXCESS:
            row, column = np.argwhere(excess == excess.max())[0]
            # The middle of a block may be a mild cell between two bad ones, or beside one.
            block = np.pad(np.where(self.heads > 0, shares, -1), 1, constant_values=-1)[
                row : row + 3, column : column + 3
            ]
            down, right = np.argwhere(block == block.max())[0] - 1
            xy = self.corner_xy + self.cell_m * np.array([column + right + 0.5, -row - down - 0.5])
            bounds = self.corner_xy + self.cell_m * np.array([[column - 1, -row - 2], [column + 2, 1 - row]])
            spots.append(
                Spot(xy, bounds, 100 * scabbed[row, column] / heads[row, column], int(heads[row, column]))
            )
            excess[max(row - apart, 0) : row + apart + 1, max(column - apart, 0) : column + apart + 1] = 0
        return spots
