import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import pytest
from PIL import Image

import scabscope
from scabscope.core.boxes import partners
from scabscope.heads.export import head_graph
from scabscope.heads.scale import HEAD_MM
from scabscope.heads.scanner import Scanner
from scabscope.imaging.colour import cubic_contrast
from scabscope.io.images import Photo
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import load_head_model
from scabscope.models.portable import write_portable
from scabscope.synthetic import draw_photo


def test_exported_heads_are_those_of_scan_on_a_non_square_frame(canopy, run_onnx, tmp_path):
    scabscope.export("heads", path := tmp_path / "heads.onnx", severity=True)
    onnx.checker.check_model(path, full_check=True)
    rgb = canopy.rgb[:500, :641].copy()
    output = run_onnx(path, rgb=rgb)
    model = load_head_model(Bundle.open("heads"), "float32")
    at_one_zoom = replace(model, settings=model.settings.model_copy(update={"small_frame_px": 0}))
    frame, _ = Scanner(at_one_zoom, HEAD_MM / model.settings.head_px).scan("a", Photo(rgb))
    own = partners(output["boxes"], frame.boxes.xyxy)
    assert sorted(own) == list(range(frame.heads))
    assert output["scores"] == pytest.approx(frame.boxes.score[own], abs=0.02)
    agrees = output["scabbed"] == frame.is_scabbed[own]
    assert agrees.mean() > 0.95
    assert frame.scabbed > 3
    assert output["lesion_pcts"][agrees] == pytest.approx(frame.lesion_pct[own][agrees], abs=8)
    assert not len(run_onnx(path, rgb=np.zeros((50, 70, 3), np.uint8))["lesion_pcts"])


def test_the_export_takes_the_contrast_step_where_the_model_does(canopy, run_onnx, tmp_path):
    def boxes(contrast, rgb):
        bundle = Bundle.open("heads")
        settings = bundle.manifest.settings.model_copy(update={"contrast": contrast, "second_look": None})
        bundle = replace(bundle, manifest=bundle.manifest.model_copy(update={"settings": settings}))
        write_portable(partial(head_graph, bundle), settings, path := tmp_path / f"{contrast}.onnx")
        return run_onnx(path, rgb=rgb)["boxes"]

    rgb = canopy.rgb[:360, :641].copy()
    expected = boxes("none", cubic_contrast(rgb))
    assert len(expected) > 10
    assert boxes("cubic", rgb) == pytest.approx(expected, abs=0.1)


def test_the_exported_spike_model_measures_one_spike_as_grade_does_and_several_together(
    drawn, run_onnx, tmp_path
):
    scabscope.export("spikes", path := tmp_path / "spikes.onnx")
    onnx.checker.check_model(path, full_check=True)
    upright = draw_photo(np.random.default_rng(2), [0.4], height_px=700, width_px=610).rgb
    rgb = np.asarray(Image.fromarray(upright).rotate(35, Image.Resampling.BICUBIC, translate=(60, -20)))
    (graded,) = scabscope.grade(rgb, precision="float32").photos
    output = run_onnx(path, rgb=rgb)
    assert output["lesion_pct"] == pytest.approx(graded.spikes[0].lesion_pct, abs=2)
    assert np.mean((output["classes"] == graded.classes())[graded.classes() > 0]) > 0.95

    healthy = draw_photo(np.random.default_rng(2), [0], height_px=700, width_px=610)
    middle = int(np.median(healthy.classes.nonzero()[1]))
    with_scrap = np.hstack([healthy.rgb[:, middle : middle + 30], upright])
    assert run_onnx(path, rgb=with_scrap)["classes"][:, :30].max() == 0

    classes = drawn.classes[:879, :941]
    output = run_onnx(path, rgb=drawn.rgb[:879, :941].copy())
    assert np.mean(output["classes"] == classes) > 0.98
    assert output["lesion_pct"] == pytest.approx(100 * np.sum(classes == 2) / np.sum(classes > 0), abs=6)
    for shape in ((50, 70, 3), (20, 700, 3)):
        assert np.isnan(run_onnx(path, rgb=np.zeros(shape, np.uint8))["lesion_pct"])


def test_the_documented_program_runs_and_nothing_is_overwritten(
    command, canopy, run_onnx, tmp_path, monkeypatch, capsys
):
    assert command("export", "heads", "--out", tmp_path / "heads.onnx").returncode == 0
    assert "exists already" in command("export", "spikes", "--out", tmp_path / "heads.onnx").stderr
    page = (Path(__file__).parents[2] / "docs/export.md").read_text(encoding="utf-8")
    Image.fromarray(canopy.rgb).save(tmp_path / "frame.jpg", quality=95)
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert int(capsys.readouterr().out.split()[0]) == pytest.approx(len(canopy.is_scabbed), rel=0.1)
