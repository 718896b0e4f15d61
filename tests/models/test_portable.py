import re
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from PIL import Image

import scabscope
from scabscope.core.boxes import Heads
from scabscope.imaging.colour import cubic_contrast
from scabscope.imaging.nms import nms
from scabscope.imaging.warp import PADDING
from scabscope.models.bundle import Bundle
from scabscope.models.portable import with_processing
from scabscope.models.torch_backend import load_networks
from scabscope.training.loop import as_network


@pytest.mark.parametrize("contrast", ["none", "cubic"])
def test_exported_boxes_are_those_of_pytorch_on_a_non_square_frame(canopy, run_onnx, contrast):
    bundle, rgb = Bundle.open("heads"), canopy.rgb[:360, :641].copy()
    settings = bundle.manifest.settings.model_copy(update={"contrast": contrast})
    output = run_onnx(with_processing(onnx.load(bundle.files[0]), settings).SerializeToString(), rgb=rgb)

    picture = cubic_contrast(rgb) if contrast == "cubic" else rgb
    picture = np.pad(picture, ((0, 24), (0, 31), (0, 0)), constant_values=PADDING[0])
    rows = as_network(load_networks(bundle)["detector"])(picture)
    rows = rows[rows[:, 4] >= settings.min_score]
    expected = nms(Heads(np.clip(rows[:, :4], 0, (641, 360) * 2), rows[:, 4], rows[:, 5]))
    assert len(output["boxes"]) == len(expected) > 10
    nearest = np.abs(output["boxes"][:, None] - expected.xyxy).max(axis=2)
    assert np.quantile(nearest.min(axis=1), 0.95) < 0.3
    assert output["scores"] == pytest.approx(expected.score, abs=0.01)
    assert output["scabbed"].any()


def test_exported_classes_are_those_of_pytorch_on_a_non_square_photo(drawn, run_onnx, tmp_path):
    scabscope.export("spikes", path := tmp_path / "spikes.onnx")
    onnx.checker.check_model(path, full_check=True)
    rgb = np.asarray(Image.fromarray(drawn.rgb).resize((448, 384)))
    chances = as_network(load_networks(Bundle.open("spikes"))["scene"])(rgb)[..., :3]
    expected = torch.nn.functional.interpolate(
        torch.tensor(chances).permute(2, 0, 1)[None], scale_factor=2, mode="bilinear"
    )
    assert np.mean(run_onnx(path, rgb=rgb)["classes"] == expected[0].argmax(dim=0).numpy()) > 0.9995

    # A photo of any size gets its classes back in place.
    output, spikes = run_onnx(path, rgb=drawn.rgb[:879, :941].copy()), drawn.classes[:879, :941]
    middles = [np.argwhere(classes > 0).mean(axis=0) for classes in (output["classes"], spikes)]
    assert np.mean(output["classes"] == spikes) > 0.98
    assert middles[0] == pytest.approx(middles[1], abs=4)
    assert output["lesion_pct"] == pytest.approx(100 * np.sum(spikes == 2) / np.sum(spikes > 0), abs=6)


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
