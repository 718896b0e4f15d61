"""The spikes of a photo as they were measured, on a working picture that is smaller than the original."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from scabscope.core.arrays import Mask, Rgb
from scabscope.core.corrections import SpikeMask
from scabscope.imaging.axis import Axis
from scabscope.imaging.warp import Window, translation
from scabscope.spikes.result import Spike


@dataclass(frozen=True, slots=True)
class Outline:
    """Where one spike lies in the working picture: its classes inside a window, 0 around it."""

    window: Window
    classes: Mask
    axis: Axis


@dataclass(frozen=True, slots=True, eq=False)
class Sketch:
    """Outlines without their picture: each one's first row and column in it, and its classes."""

    working_hw: tuple[int, ...]
    original_wh: tuple[int, int]
    patches: tuple[tuple[int, int, Mask], ...]

    def masks(self) -> list[SpikeMask]:
        """In pixels of the original. Their counts are exactly the spikes' areas."""
        masks, (all_rows, all_columns) = [], edges(self.working_hw, self.original_wh)
        for row, column, classes in self.patches:
            ys, xs = (
                all_rows[row : row + len(classes) + 1],
                all_columns[column : column + classes.shape[1] + 1],
            )
            masks.append(
                SpikeMask(
                    int(xs[0]), int(ys[0]), classes.repeat(np.diff(xs), axis=1).repeat(np.diff(ys), axis=0)
                )
            )
        return masks


@dataclass(frozen=True, slots=True)
class Measurement:
    """`corrected` are the spikes' masks where a person has replaced the model's."""

    rgb: Rgb
    original_wh: tuple[int, int]
    spikes: tuple[Spike, ...]
    outlines: tuple[Outline, ...]
    corrected: Sequence[SpikeMask] | None = None

    def sketch(self) -> Sketch:
        patches = tuple(
            (outline.window[0].start, outline.window[1].start, outline.classes) for outline in self.outlines
        )
        return Sketch(self.rgb.shape[:2], self.original_wh, patches)

    def redrawn(self, spikes: tuple[Spike, ...], masks: Sequence[SpikeMask]) -> Self:
        """The same picture with other spikes."""
        outlines, starts = [], [line[:-1] for line in edges(self.rgb.shape, self.original_wh)]
        for mask in masks:
            # The working pixels whose first original pixel is in the mask's window, and at least one.
            firsts = [
                min(np.searchsorted(line, span.start), len(line) - 1)
                for line, span in zip(starts, mask.window, strict=True)
            ]
            rows, columns = window = tuple(
                slice(int(first), int(max(np.searchsorted(line, span.stop), first + 1)))
                for first, line, span in zip(firsts, starts, mask.window, strict=True)
            )
            classes = mask.classes.take(starts[0][rows] - mask.top, 0, mode="clip").take(
                starts[1][columns] - mask.left, 1, mode="clip"
            )
            body = classes if classes.any() else np.ones_like(classes)
            outlines.append(
                Outline(
                    (window[0], window[1]), classes, Axis.of(body, translation(columns.start, rows.start))
                )
            )
        return replace(self, spikes=spikes, outlines=tuple(outlines), corrected=masks)

    def classes(self) -> Mask:
        """The class of every pixel of the original."""
        classes = np.zeros(self.original_wh[::-1], np.uint8)
        for mask in self._masks():
            np.maximum(classes[mask.window], mask.classes, out=classes[mask.window])
        return classes

    def instances(self) -> Mask:
        """The spike number of every pixel of the original."""
        numbers = np.zeros(self.original_wh[::-1], np.uint16)
        for number, mask in enumerate(self._masks(), start=1):
            numbers[mask.window][mask.classes > 0] = number
        return numbers

    def _masks(self) -> Sequence[SpikeMask]:
        return self.sketch().masks() if self.corrected is None else self.corrected


def edges(working_hw: tuple[int, ...], original_wh: tuple[int, int]) -> tuple[Mask, Mask]:
    """Where each row, and each column, of the working picture starts in the original."""
    rows, columns = (
        np.linspace(0, original_px, working_px + 1).round().astype(int)
        for original_px, working_px in zip(original_wh[::-1], working_hw, strict=False)
    )
    return rows, columns
