"""The report of `evaluate`: scores, and the worst cases with the labels beside what the model found."""

from collections.abc import Sequence

import cv2
import numpy as np

from scabscope.core.batch import run_batch
from scabscope.evaluation.bundles import METRICS, Scores, titled
from scabscope.imaging.warp import shrunk
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.images import jpeg
from scabscope.models.bundle import Bundle
from scabscope.report.gallery import Card
from scabscope.report.page import picture_name
from scabscope.run.folder import OutputFolder, picture_path

_WORST_CASES = 16
_CARD_PX = 1100


def write_evaluation(
    folder: OutputFolder,
    bundle: Bundle,
    precision: str,
    files: Sequence[LabelledFile],
    scores: Scores,
    errors: Sequence[float],
    omissions: Sequence[str],
) -> None:
    def card(index: int) -> Card:
        file = files[index]
        labels, findings = METRICS[bundle.manifest.settings.kind].labels_and_findings(bundle, precision, file)
        gap = np.full((len(findings), 12, 3), 255, np.uint8)
        pair = np.hstack([cv2.resize(labels, findings.shape[1::-1]), gap, findings])
        picture_path(folder.path, picture_name("overlays", file.name, ".jpg")).write_bytes(jpeg(pair))
        return Card("worst", (), file.name, errors[index], jpeg(shrunk(pair, _CARD_PX)))

    worst = np.argsort(np.negative(errors), kind="stable")[:_WORST_CASES]
    cards = list(run_batch(card, [index for index in worst if errors[index]]))
    folder.keep_pictures(picture_name("overlays", card.name, ".jpg") for card in cards)
    confusion = getattr(scores, "grade_confusion", None)
    values = {"scores": titled(scores), "confusion": confusion, "cards": cards, "omissions": omissions}
    folder.finish("evaluate.html", values, {})
