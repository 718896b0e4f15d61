"""Score a spike model on labelled photos, through the code that grades users' photos."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from scabscope.core.arrays import Mask, Rgb, mean_or_none
from scabscope.core.batch import run_batch
from scabscope.core.errors import naming
from scabscope.core.labels import IGNORE, LESION, LabelledPhoto
from scabscope.core.severity import GRADES, Severity
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import Bundle
from scabscope.models.loaded import SpikeModel
from scabscope.models.openvino_backend import load_spike_model
from scabscope.spikes.draw import overlay, with_outlines
from scabscope.spikes.pixel_scores import PixelScores, confusion, cross_table
from scabscope.spikes.result import PhotoResult
from scabscope.spikes.segmentation import WORKING_PX, measure


@dataclass(frozen=True, slots=True)
class Comparison:
    """One photo: each labelled spike beside its match, if any, and how many spikes match nothing."""

    confusion: Mask
    pairs: list[tuple[Severity, Severity | None]]
    extra: int

    @property
    def error(self) -> float:
        """The largest error in lesion share, in points. A missed or extra spike counts as 25."""
        errors = [abs(match.lesion_pct - truth.lesion_pct) if match else 25 for truth, match in self.pairs]
        return max([*errors, 25 if self.extra else 0])


@dataclass(frozen=True, slots=True)
class SpikeScores:
    """Errors are in points of lesion share, over the spikes found. What cannot be measured is None."""

    photos: int
    spikes: int
    miou: float | None
    mpa: float | None
    accuracy: float | None
    lesion_iou: float | None
    found_pct: float | None
    extra_pct: float | None
    share_error: float | None
    diseased_share_error: float | None
    healthy_as_grade_0_pct: float | None
    same_grade_pct: float | None
    # Spikes found, by labelled grade (rows) and measured grade (columns).
    grade_confusion: list[list[int]]
    parameters: int | None = None
    gmacs: float | None = None


def compare(truth: LabelledPhoto, measured: PhotoResult) -> Comparison:
    """Match spikes at an IoU above 0.5 outside ignored areas, which can only be one to one."""
    instances = measured.instances()
    ignored = truth.classes == IGNORE
    shape = int(truth.instances.max()) + 1, len(measured.spikes) + 1
    shared = cross_table(truth.instances[~ignored], instances[~ignored], shape)
    true_px = shared.sum(axis=1)
    found_px = shared.sum(axis=0)
    matches = 2 * shared > true_px[:, None] + found_px - shared
    lesion_px = np.bincount(truth.instances[truth.classes == LESION], minlength=shape[0])
    pairs: list[tuple[Severity, Severity | None]] = []
    for number in 1 + np.flatnonzero(true_px[1:]):
        match = next((measured.spikes[index] for index in np.flatnonzero(matches[number, 1:])), None)
        pairs.append((Severity(int(true_px[number]), int(lesion_px[number])), match))
    mostly_labelled = 2 * found_px[1:] > [spike.spike_px for spike in measured.spikes]
    extra = np.count_nonzero(mostly_labelled & ~matches[1:, 1:].any(axis=0))
    # A labelled spike that was taken for smut counts as missed.
    classes = replace(measured, smutted=()).classes()
    return Comparison(confusion(truth.classes, classes), pairs, int(extra))


def summarise(comparisons: Iterable[Comparison]) -> SpikeScores:
    photos = list(comparisons)
    pixels = PixelScores.of(np.sum([photo.confusion for photo in photos], axis=0))
    pairs = [pair for photo in photos for pair in photo.pairs]
    found = [(truth, match) for truth, match in pairs if match]
    errors = np.array([abs(match.lesion_pct - truth.lesion_pct) for truth, match in found])
    diseased = np.array([truth.lesion_px > 0 for truth, _ in found], bool)
    grades = np.array([(truth.grade, match.grade) for truth, match in found], int).reshape(-1, 2)
    return SpikeScores(
        photos=len(photos),
        spikes=len(pairs),
        miou=pixels.miou,
        mpa=pixels.mpa,
        accuracy=pixels.accuracy,
        lesion_iou=pixels.lesion_iou,
        found_pct=100 * len(found) / len(pairs) if pairs else None,
        extra_pct=100 * sum(photo.extra for photo in photos) / len(pairs) if pairs else None,
        share_error=mean_or_none(errors),
        diseased_share_error=mean_or_none(errors[diseased]),
        healthy_as_grade_0_pct=mean_or_none(
            [match.grade == 0 for truth, match in found if truth.grade == 0], scale=100
        ),
        same_grade_pct=mean_or_none([match.grade == truth.grade for truth, match in found], scale=100),
        grade_confusion=cross_table(grades[:, 0], grades[:, 1], (len(GRADES),) * 2).tolist(),
    )


def compare_all(model: SpikeModel, files: Iterable[LabelledFile]) -> list[Comparison]:
    def compared(file: LabelledFile) -> Comparison:
        with naming(file.image):
            return compare(file.read(), measure(file.name, file.photo(), model)[0])

    return list(run_batch(compared, files))


def score(
    bundle: Bundle, precision: str, files: Sequence[LabelledFile], _: Classes
) -> tuple[SpikeScores, list[float]]:
    """The scores, and each photo's error."""
    photos = compare_all(load_spike_model(bundle, precision), files)
    return summarise(photos), [photo.error for photo in photos]


def labels_and_findings(bundle: Bundle, precision: str, file: LabelledFile) -> tuple[Rgb, Rgb]:
    result, rgb = measure(file.name, file.photo(), load_spike_model(bundle, precision))
    return with_outlines(file.read(WORKING_PX)), overlay(rgb, result)
