import numpy as np
import pytest

import scabscope
from scabscope.core.boxes import Heads
from scabscope.heads.metrics import Comparison
from scabscope.models.bundle import SHIPPED, Bundle, HeadSettings
from scabscope.training.heads.thresholds import sparing_healthy
from scabscope.training.verdict import verdict_of


@pytest.mark.parametrize(
    ("after", "outcome"),
    [
        ([0, 1, 2, 3], "too_few"),
        ([0, 1, 2, 3, 4], "better"),
        ([6, 7, 8, 9, 10], "worse"),
        ([1, 8, 4, 7, 5], "alike"),
        ([5] * 9, "alike"),
    ],
)
def test_a_model_is_called_better_only_beyond_chance(after, outcome):
    assert verdict_of([5] * len(after), after)["outcome"] == outcome


@pytest.mark.parametrize(("worst", "threshold"), [(0.8, 0.8), (0.2, 0.5)])
def test_healthy_frames_can_raise_the_scab_threshold_but_not_lower_it(worst, threshold):
    found = Heads(np.zeros((9, 4)), np.ones(9), np.linspace(0, worst, 9))
    settings = HeadSettings(classes=("healthy", "scabbed"))
    frame = Comparison(found, found.xyxy, np.zeros(9, bool))
    assert sparing_healthy(settings, [frame]).scab_threshold == threshold


def test_heads_corrected_to_healthy_are_learned_and_the_compared_frames_set_no_threshold(
    yolo_folder, tmp_path, short_calibration, skip_export
):
    skip_export(SHIPPED / "heads")
    (yolo_folder / "data.yaml").write_text("names: [healthy, healthy]")
    held_out = yolo_folder / "labels/val/a.txt"
    held_out.write_text("\n".join(held_out.read_text().splitlines()[::2]))
    scabscope.train_heads(yolo_folder, tmp_path / "model", start_from="heads", steps=2)
    new = Bundle.open(tmp_path / "model").manifest
    assert new.scores["comparison"]["after"]["count_error_pct"] > 50
    assert new.settings.scab_threshold > Bundle.open("heads").manifest.settings.scab_threshold
    assert new.scores["verdict"]["outcome"] == "too_few"
