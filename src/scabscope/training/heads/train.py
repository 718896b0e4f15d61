"""Train a head detector on a YOLO folder."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scabscope.core.errors import InputError
from scabscope.core.labels import LabelledPhoto
from scabscope.evaluation.heads import HeadScores, compare, summarise
from scabscope.formats.masks import masked_files
from scabscope.formats.splits import SplitFolder
from scabscope.formats.yolo import boxed_files
from scabscope.imaging.tiling import Tiling
from scabscope.nets.lwsdnet.detector import Detector
from scabscope.pipelines.batch import run_batch
from scabscope.pipelines.spikes import WORKING_PX
from scabscope.runtime.bundle import INT8_GRAPH
from scabscope.runtime.model import HeadModel
from scabscope.runtime.openvino_backend import OpenVinoNetwork
from scabscope.training.heads.assign import fit_anchors
from scabscope.training.heads.losses import DetectionLoss
from scabscope.training.heads.quantise import quantise
from scabscope.training.heads.recipe import DetectorStage, HeadRecipe
from scabscope.training.heads.samples import Samples, transposed
from scabscope.training.heads.stock import Stock, read_tile
from scabscope.training.heads.thresholds import with_thresholds
from scabscope.training.job import Job, OnStep, choose_device, describe

_CALIBRATION_SAMPLES = 200


def train(
    data: Path, out: Path, recipe: HeadRecipe, *, spikes: Path | None, device: str, on_step: OnStep
) -> HeadScores | None:
    """Learn from `train` (or all of a flat folder); set thresholds and score on `val`, if there is one."""
    torch_device, folder = choose_device(device), SplitFolder(data, needs="labels")
    files, labelled = boxed_files(folder, folder.default("train"))
    val_files = boxed_files(folder, "val")[0] if "val" in folder.splits else []
    # Reading val too finds its faults before the training and not after.
    frames = list(run_batch(read_tile, files + val_files))[: len(files)]
    if not any(len(frame.states) for frame in frames):
        raise InputError(f"No label file in {data} holds a box.")
    closeups, closeup_paths = _closeups(spikes)
    paintable = any(frame.tissue is not None for frame in frames)
    simulate = recipe.variety.simulate_scab and labelled == ("head",) and (paintable or bool(closeups))

    stock = Stock.of(
        frames, Tiling(recipe.variety.crop_px, round(0.15 * recipe.variety.crop_px)), closeups, recipe.seed
    )
    classes = ("healthy", "scabbed") if simulate else labelled
    settings = recipe.settings.model_copy(
        update={"classes": classes, "scab_simulated": simulate, "head_px": round(stock.head_px, 1)}
    )
    paths = chain(*((file.image, file.labels, file.mask) for file in files), closeup_paths)
    job, samples = (
        Job(out, recipe, describe(len(files), paths), torch_device, on_step),
        Samples(stock, recipe, simulate),
    )

    torch.manual_seed(recipe.seed)
    teacher = _untrained(recipe.teacher, len(classes), stock) if recipe.teacher else None
    detector = _untrained(recipe.detector, len(classes), stock)
    if teacher:
        job.fit("teacher", teacher, samples, DetectionLoss(), transposed)
    job.fit("detector", detector, samples, DetectionLoss(teacher, recipe.distillation), transposed)
    if recipe.hard_cases:
        job.fit("hard_cases", detector, replace(samples, hard=True), DetectionLoss(), transposed)

    job.save(nn.ModuleDict({"detector": detector}))
    quantise(
        out / "detector.onnx",
        out / INT8_GRAPH,
        [samples[index][0].numpy() for index in range(_CALIBRATION_SAMPLES)],
    )
    scores = None
    if val_files:
        model = HeadModel(settings, OpenVinoNetwork(out / INT8_GRAPH, "float32"))
        compared = compare(model, val_files)
        settings = with_thresholds(settings, compared)
        scores = summarise(compared, settings, labelled)
    job.finish(settings, scores)
    return scores


def _closeups(spikes: Path | None) -> tuple[list[LabelledPhoto], list[Path]]:
    if spikes is None:
        return [], []
    folder = SplitFolder(spikes, needs="masks")
    files = masked_files(folder, folder.default("train"))
    return list(run_batch(lambda file: file.read(WORKING_PX), files)), [file.image for file in files]


def _untrained(stage: DetectorStage, scores: int, stock: Stock) -> Detector:
    detector = Detector(stage.design, scores=scores)
    boxes = np.concatenate([frame.boxes_xyxy for frame in stock.frames])
    detector.anchors_wh.copy_(fit_anchors(boxes[:, 2:] - boxes[:, :2], *detector.anchors_wh.shape[:2]))
    return detector
