import json

import numpy as np
import pytest
from PIL import Image


def test_the_report_shows_a_wrongly_labelled_photo_among_the_worst(command, mask_folder, tmp_path):
    path = mask_folder / "masks/train/p1.png"
    Image.fromarray(np.uint8([0, 2, 2])[np.asarray(Image.open(path))]).save(path)
    result = command(
        "evaluate", "spikes", mask_folder, "--split", "train", "--out", tmp_path / "out", "--json"
    )
    scores, page = json.loads(result.stdout), (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert np.sum(scores["grade_confusion"], axis=1)[4] == 2
    assert scores["parameters"] == pytest.approx(3.94e6, rel=0.01)
    assert page.index("p1.jpg") < page.index("p0.jpg")
    assert (tmp_path / "out/overlays/images/train/p1.jpg.jpg").is_file()


def test_heads_get_a_report_too(command, yolo_folder, tmp_path):
    result = command("evaluate", "heads", yolo_folder, "--out", tmp_path / "out")
    assert "Heads: AP50" in result.stdout
    assert "boxes missed or false" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
