import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from scabscope.core.boxes import Heads
from scabscope.core.errors import InputError
from scabscope.heads.average_precision import average_precision
from scabscope.heads.metrics import Comparison, summarise
from scabscope.models.bundle import HeadSettings


def noisy_frame(rng, count):
    low = rng.uniform(0, 60 * np.sqrt(count), (count, 2))
    true = np.hstack([low, low + rng.uniform(20, 60, (count, 2))])
    found = rng.choice(true, count + 5) + rng.uniform(-8, 8, (count + 5, 4))
    return Comparison(Heads(found, *rng.random((2, len(found)))), true, rng.random(count) < 0.3)


def as_coco(boxes_by_frame, scores_by_frame):
    rows = [
        {
            "image_id": frame,
            "category_id": 1,
            "bbox": [*box[:2], *box[2:] - box[:2]],
            "score": score,
            "area": 1,
            "iscrowd": 0,
        }
        for frame, (boxes, scores) in enumerate(zip(boxes_by_frame, scores_by_frame, strict=True))
        for box, score in zip(boxes, scores, strict=False)
    ]
    coco, images = COCO(), [{"id": frame} for frame in range(len(boxes_by_frame))]
    coco.dataset = {
        "images": images,
        "categories": [{"id": 1}],
        "annotations": [row | {"id": n} for n, row in enumerate(rows, 1)],
    }
    coco.createIndex()
    return coco


def test_ap_agrees_with_the_coco_evaluator_even_beyond_its_usual_100_boxes():
    rng = np.random.default_rng(0)
    frames = [noisy_frame(rng, count) for count in (3, 40, 150)]
    scores = [frame.found.score for frame in frames]
    coco = COCOeval(
        as_coco([frame.true_xyxy for frame in frames], scores),
        as_coco([frame.found.xyxy for frame in frames], scores),
        "bbox",
    )
    coco.params.maxDets = [1000]
    coco.evaluate()
    coco.accumulate()
    precision, ours = (
        100 * coco.eval["precision"][:, :, 0, 0, 0],
        summarise(frames, HeadSettings(), ("head",)),
    )
    assert 20 < ours.ap50 < 90
    assert (ours.ap50, ours.ap50_95) == pytest.approx((precision[0].mean(), precision.mean()))
    assert ours.scab_ap50 is None


def test_hit_miss_hit_gives_the_papers_integral():
    ap = average_precision(np.array([True, False, True]), np.array([0.9, 0.8, 0.7]), 2, all_points=True)
    assert ap == pytest.approx(0.8333, abs=1e-4)


def test_miscounts_do_not_cancel():
    boxes = np.array([[0, 0, 9, 9], [20, 0, 29, 9], [40, 0, 49, 9]], float)
    frames = [
        Comparison(Heads(boxes[:count], *np.ones((2, count))), boxes[:2], np.zeros(2, bool))
        for count in (1, 3)
    ]
    scores = summarise(frames, HeadSettings(), ("head",))
    assert (scores.count_error_pct, scores.precision, scores.recall) == (50, 75, 75)


def test_a_model_and_labels_with_nothing_in_common_are_refused():
    with pytest.raises(InputError, match="finds head, but the labels mark scab"):
        summarise([], HeadSettings(), ("scab",))
