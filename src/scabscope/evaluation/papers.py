"""Scores as the two papers take them: of the network alone, with none of the product's checks around it."""

from collections.abc import Sequence

import cv2
import numpy as np

from scabscope.core.arrays import Mask
from scabscope.core.batch import run_batch
from scabscope.core.labels import CLASS_NAMES
from scabscope.heads.average_precision import average_precision, hits
from scabscope.heads.metrics import Comparison
from scabscope.imaging.warp import letterbox, scaling
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.loaded import Network
from scabscope.spikes.pixel_scores import PixelScores, confusion
from scabscope.spikes.segmentation import WORKING_PX


def network_pixel_scores(network: Network, files: Sequence[LabelledFile], long_side_px: int) -> PixelScores:
    """One pass over each photo, and the likeliest class at each pixel."""

    def matrix(file: LabelledFile) -> Mask:
        truth = file.read(WORKING_PX)
        picture, to_picture = letterbox(truth.rgb, long_side_px=long_side_px)
        probabilities = network(picture)[..., : len(CLASS_NAMES)]
        stride = len(picture) // len(probabilities)
        to_photo = np.linalg.inv(to_picture) @ scaling(stride, stride)
        enlarged = cv2.warpAffine(
            probabilities, to_photo[:2], truth.classes.shape[::-1], borderMode=cv2.BORDER_REPLICATE
        )
        return confusion(truth.classes, enlarged.argmax(axis=2))

    return PixelScores.of(np.sum(list(run_batch(matrix, files)), axis=0))


def box_scores(frames: Sequence[Comparison]) -> dict[str, float | None]:
    """AP at IoU 0.5 over all recalls, whatever the boxes' class; precision and recall where F1 is best."""
    hit = np.concatenate(
        [hits(frame.found.xyxy, frame.found.score, frame.true_xyxy)[:, 0] for frame in frames]
    )
    scores = np.concatenate([frame.found.score for frame in frames])
    true_count = sum(len(frame.true_xyxy) for frame in frames)
    if not (true_count and len(hit)):
        missed = 0.0 if true_count else None
        return {"ap": missed, "precision": None, "recall": missed}
    correct = np.cumsum(hit[np.argsort(-scores, kind="stable")])
    found = np.arange(1, len(hit) + 1)
    best = np.argmax(correct / (found + true_count))
    return {
        "ap": 100 * average_precision(hit, scores, true_count, all_points=True),
        "precision": float(100 * correct[best] / found[best]),
        "recall": float(100 * correct[best] / true_count),
    }
