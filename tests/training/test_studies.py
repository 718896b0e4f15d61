import json
from pathlib import Path

import pandas as pd
import pytest

import scabscope
from scabscope.evaluation.bundles import score_bundle
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import count_macs
from scabscope.models.torch_backend import load_networks
from scabscope.training import studies
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.recipe import read_toml
from scabscope.training.task import RECIPES


def test_every_row_has_a_recipe_and_every_recipe_a_row(command):
    tables = read_toml(Path(studies.__file__).with_name("studies.toml"))
    for kind, recipes in RECIPES.items():
        rows = [row for study in tables.values() if study["kind"] == kind for row in study["rows"]]
        assert {row["recipe"] for row in rows if "recipe" in row} == recipes.built_in().keys() - {
            "default",
            "finetune",
            "refine",
            "lwsdnet",
        }
    listed = "".join(command("study", "--help").stdout.split())
    assert all(name in listed for name in tables)


def test_a_study_trains_the_chosen_rows_once_and_marks_the_others(yolo_folder, tmp_path):
    def study(name, rows):
        tasks = set()
        options = {"steps": 2, "size_px": 128, "seeds": 1, "on_progress": lambda task, *_: tasks.add(task)}
        return scabscope.study(name, yolo_folder, tmp_path / "study", rows=rows, **options), tasks

    result, tasks = study("lwsdnet-distillation", ["paper", "distil-all-features"])
    assert sum("teacher" in task for task in tasks) == 1
    assert [len(row.runs) for row in result.rows] == [0, 0, 1, 0, 1]
    assert result.markdown().count("not run") == 3
    assert pd.read_csv(tmp_path / "study/lwsdnet-distillation.csv")["ap_paper"].tolist()[-1] == 79.8

    result, tasks = study("lwsdnet-convolutions", ["paper"])
    assert (tasks, len(result.rows[-1].runs)) == (set(), 1)
    assert [row.size["millions"] for row in result.rows] == pytest.approx([13.8, 7.2, 3.2, 3.2], rel=0.05)


def test_other_detectors_are_scored_from_their_predictions(command_in_process, yolo_folder, canopy, tmp_path):
    """Hit, miss, hit, and nothing on the other boxes."""
    boxes = [canopy.boxes_xyxy[0].tolist(), [1, 1, 3, 3], canopy.boxes_xyxy[1].tolist()]
    rows = [
        {"image_id": "a", "category_id": 1, "bbox": [x, y, right - x, bottom - y], "score": 0.9 - 0.1 * index}
        for index, (x, y, right, bottom) in enumerate(boxes)
    ]
    (path := tmp_path / "found.json").write_text(json.dumps(rows))
    options = ["--out", tmp_path / "study", "--row", "none", "--predictions", f"yolov5n={path}"]
    assert command_in_process("study", "lwsdnet-detectors", yolo_folder, *options).returncode == 0
    table = pd.read_csv(tmp_path / "study/lwsdnet-detectors.csv", index_col="row")
    assert table["ap"].dropna().to_dict() == {
        "YOLOv5n": pytest.approx(100 * (5 / 3) / len(canopy.is_scabbed), abs=0.01)
    }
    path.write_text(json.dumps([rows[0] | {"image_id": "other"}]))
    assert (
        "not among the photos"
        in command_in_process("study", "lwsdnet-detectors", yolo_folder, *options).stderr
    )


def test_a_bundles_size_is_what_pytorch_counts(yolo_folder):
    bundle, dataset = Bundle.open("heads"), open_dataset(yolo_folder, "heads")
    size = studies.network_size(HeadRecipe.model_validate(bundle.manifest.recipe))
    scores, _ = score_bundle(bundle, "float32", dataset.part("val"), dataset.classes)
    networks = load_networks(bundle)
    assert scores.parameters == sum(parameter.numel() for parameter in networks.parameters())
    detector = sum(parameter.numel() for parameter in networks["detector"].parameters())
    assert detector == pytest.approx(1e6 * size["millions"], rel=1e-3)
    assert count_macs(bundle.files[0], (640, 640)) == pytest.approx(1e9 * size["gmacs"], rel=1e-3)
