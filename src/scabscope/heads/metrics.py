"""Score a head detector on labelled frames, through the code that scans users' frames."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from scabscope.core.arrays import Floats, Mask, Rgb, mean_or_none
from scabscope.core.batch import run_batch
from scabscope.core.boxes import Heads, areas, median_size_px, shared_areas
from scabscope.core.errors import InputError, naming
from scabscope.heads.average_precision import average_precision, hits
from scabscope.heads.draw import boxed, with_boxes
from scabscope.heads.scale import HEAD_MM
from scabscope.heads.scanner import MIN_HEAD_PX, Scanner
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import Bundle, HeadSettings
from scabscope.models.loaded import HeadModel
from scabscope.models.openvino_backend import load_head_model

RANKED_FROM = 0.02


@dataclass(frozen=True, slots=True, eq=False)
class Comparison:
    """One frame: every box down to a low score, beside the labels."""

    found: Heads
    true_xyxy: Floats
    is_scabbed: Mask

    @classmethod
    def of(cls, found: Heads, file: LabelledFile) -> Self:
        """As in COCO, a box that matches no head is left out if half of it lies in an ignored one."""
        true_xyxy, is_scabbed = file.boxes()
        is_excused = np.zeros(len(found), bool)
        for ignored_xyxy in file.ignored_boxes():
            is_excused |= 2 * shared_areas(found.xyxy, ignored_xyxy) >= areas(found.xyxy)
        if is_excused.any():
            is_excused &= ~hits(found.xyxy, found.score, true_xyxy)[:, 0]
        return cls(found[~is_excused], true_xyxy, is_scabbed)

    def error(self, settings: HeadSettings, labelled: Classes) -> float:
        """Missed and false boxes together, at the model's thresholds."""
        found = self.found[self.found.score >= settings.min_score]
        true_xyxy = self.true_xyxy
        if labelled == ("scab",) != settings.classes:
            found = found[found.scab_score >= settings.scab_threshold]
        elif settings.classes == ("scab",):
            true_xyxy = true_xyxy[self.is_scabbed]
        return len(found) + len(true_xyxy) - 2 * int(hits(found.xyxy, found.score, true_xyxy)[:, 0].sum())


@dataclass(frozen=True, slots=True)
class HeadScores:
    """Percentages. AP ranks all boxes; the rest holds at the model's thresholds. None is not measured."""

    frames: int
    boxes: int
    ap50: float | None = None
    ap50_95: float | None = None
    precision: float | None = None
    recall: float | None = None
    count_error_pct: float | None = None
    scab_ap50: float | None = None
    scab_precision: float | None = None
    scab_recall: float | None = None
    parameters: int | None = None
    gmacs: float | None = None


def compare_all(
    model: HeadModel, files: Iterable[LabelledFile], *, at_labelled_scale: bool = False
) -> list[Comparison]:
    """A half-trained detector cannot be relied on to find the scale, so that can be read off the labels."""

    def compared(file: LabelledFile) -> Comparison:
        xyxy, _ = file.boxes()
        head_px = median_size_px(xyxy) if len(xyxy) else model.settings.head_px
        gsd_mm = HEAD_MM / max(head_px, MIN_HEAD_PX + 1) if at_labelled_scale else None
        with naming(file.image):
            result, _ = Scanner(model, gsd_mm, RANKED_FROM).scan(file.name, file.photo())
        return Comparison.of(result.boxes, file)

    return list(run_batch(compared, files))


def score(
    bundle: Bundle, precision: str, files: Sequence[LabelledFile], labelled: Classes
) -> tuple[HeadScores, list[float]]:
    """The scores, and each frame's error."""
    model = load_head_model(bundle, precision)
    frames = compare_all(model, files)
    return summarise(frames, model.settings, labelled), [
        frame.error(model.settings, labelled) for frame in frames
    ]


def labels_and_findings(bundle: Bundle, precision: str, file: LabelledFile) -> tuple[Rgb, Rgb]:
    result, rgb = Scanner(load_head_model(bundle, precision)).scan(file.name, file.photo())
    return with_boxes(file, rgb), boxed(rgb, result)


def count_error_pct(frames: Sequence[Comparison], min_score: float) -> float | None:
    """Each frame's miscount, summed without sign, over the true count."""
    true_count = sum(len(frame.true_xyxy) for frame in frames)
    wrong = sum(abs(int(np.sum(frame.found.score >= min_score)) - len(frame.true_xyxy)) for frame in frames)
    return 100 * wrong / true_count if true_count else None


class _Ranking(NamedTuple):
    ap50: float | None = None
    ap50_95: float | None = None
    precision: float | None = None
    recall: float | None = None


def summarise(frames: Sequence[Comparison], settings: HeadSettings, labelled: Classes) -> HeadScores:
    """Score what both the model and the labels cover: heads, scab or both."""
    covers_heads = ("scab",) not in (labelled, settings.classes)
    covers_scab = ("head",) not in (labelled, settings.classes)
    if not (covers_heads or covers_scab):
        raise InputError(f"The model finds {settings.classes[0]}, but the labels mark {labelled[0]}.")
    is_scab_only = settings.classes == ("scab",)

    def scab_of(frame: Comparison) -> Comparison:
        found = frame.found
        found = found[~np.isnan(found.scab_score) & (is_scab_only | (found.score >= settings.min_score))]
        scabbed = frame.is_scabbed
        return Comparison(replace(found, score=found.scab_score), frame.true_xyxy[scabbed], scabbed[scabbed])

    min_scab_score = settings.min_score if is_scab_only else settings.scab_threshold
    heads = _rank(frames, settings.min_score) if covers_heads else _Ranking()
    scab = _rank(list(map(scab_of, frames)), min_scab_score) if covers_scab else _Ranking()
    is_countable = covers_heads or labelled == settings.classes
    return HeadScores(
        frames=len(frames),
        boxes=sum(len(frame.true_xyxy) for frame in frames),
        **heads._asdict(),
        count_error_pct=count_error_pct(frames, settings.min_score) if is_countable else None,
        scab_ap50=scab.ap50,
        scab_precision=scab.precision,
        scab_recall=scab.recall,
    )


def _rank(frames: Sequence[Comparison], threshold: float) -> _Ranking:
    hit = np.concatenate([hits(frame.found.xyxy, frame.found.score, frame.true_xyxy) for frame in frames])
    scores = np.concatenate([frame.found.score for frame in frames])
    true_count = sum(len(frame.true_xyxy) for frame in frames)
    chosen = hit[scores >= threshold, 0]
    precision = mean_or_none(chosen, scale=100)
    if not true_count:
        return _Ranking(precision=precision)
    by_iou = [100 * average_precision(level, scores, true_count) for level in hit.T]
    return _Ranking(by_iou[0], float(np.mean(by_iou)), precision, float(100 * chosen.sum() / true_count))
