"""The report of `evaluate`: scores, and the worst cases with the labels beside the model's answer."""

from collections.abc import Sequence

import cv2
import numpy as np

from scabscope.core.arrays import Rgb
from scabscope.core.batch import run_batch
from scabscope.evaluation.bundles import Scores
from scabscope.evaluation.titles import titled
from scabscope.heads.draw import boxed, with_boxes
from scabscope.heads.scanner import Scanner
from scabscope.imaging.warp import resized
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.images import jpeg
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import load_head_model, load_spike_model
from scabscope.report.gallery import Card
from scabscope.report.page import picture_name
from scabscope.run.folder import OutputFolder, picture_path
from scabscope.spikes.draw import overlay, with_outlines
from scabscope.spikes.segmentation import WORKING_PX, measure

_WORST, _CARD_PX = 16, 1100


def write_assessment(
    folder: OutputFolder,
    bundle: Bundle,
    precision: str,
    files: Sequence[LabelledFile],
    scores: Scores,
    wrongness: Sequence[float],
    omissions: Sequence[str],
) -> None:
    for_spikes = bundle.manifest.settings.kind == "spikes"

    def card(index: int) -> Card:
        file = files[index]
        if for_spikes:
            answer = overlay(measure(file.photo(), load_spike_model(bundle, precision)))
            pair = _beside(with_outlines(file.read(WORKING_PX)), answer)
        else:
            result, rgb = Scanner(load_head_model(bundle, precision)).scan(file.name, file.photo())
            pair = _beside(with_boxes(file, rgb), boxed(rgb, result))
        picture_path(folder.path, picture_name("overlays", file.name, ".jpg")).write_bytes(jpeg(pair))
        zoom = min(_CARD_PX / pair.shape[1], 1)
        return Card(
            "worst",
            (),
            file.name,
            wrongness[index],
            jpeg(resized(pair, *(round(zoom * side) for side in pair.shape[1::-1]))),
        )

    worst = [
        index for index in np.argsort(np.negative(wrongness), kind="stable")[:_WORST] if wrongness[index]
    ]
    cards = list(run_batch(card, worst))
    confusion = getattr(scores, "grade_confusion", None)
    folder.keep_pictures(picture_name("overlays", card.name, ".jpg") for card in cards)
    folder.finish(
        "evaluate.html",
        {"scores": titled(scores), "confusion": confusion, "cards": cards, "omissions": omissions},
        {},
    )


def _beside(left: Rgb, right: Rgb) -> Rgb:
    return np.hstack(
        [cv2.resize(left, right.shape[1::-1]), np.full((len(right), 12, 3), 255, np.uint8), right]
    )
