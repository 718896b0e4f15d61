import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import scabscope
from scabscope.formats.masks import write_mask
from scabscope.runtime.bundle import Bundle
from scabscope.runtime.openvino_backend import load_spike_model
from scabscope.training import job, loop
from scabscope.training.spikes.losses import segmentation_loss
from scabscope.training.spikes.recipe import SpikeRecipe

TINY = """
[settings]
scene_px = 96
[scene]
pretrained = false
stride = 4
cores = true
crop_px = 64
steps = 20
batch = 2
"""


@pytest.fixture
def recipe(tmp_path):
    (tmp_path / "tiny.toml").write_text(TINY)
    return tmp_path / "tiny.toml"


def test_the_command_makes_a_model_whose_graph_agrees_with_pytorch(
    command, mask_folder, recipe, tmp_path, drawn
):
    out = tmp_path / "model"
    result = command("train", "spikes", mask_folder, "--out", out, "--recipe", recipe, "--device", "cpu")
    assert result.returncode == 0, result.stderr
    assert {path.name for path in out.iterdir()} == {"manifest.json", "scene.onnx", "weights.safetensors"}
    assert b".py" not in (out / "scene.onnx").read_bytes()[:100_000]

    networks = torch.nn.ModuleDict({"scene": SpikeRecipe.load(str(recipe)).scene.build()}).eval()
    networks.load_state_dict(load_file(out / "weights.safetensors"))
    picture = drawn.rgb[200:360, 300:652].copy()
    expected = networks["scene"](torch.from_numpy(picture)[None])[0].detach().numpy()
    assert np.abs(load_spike_model(Bundle.open(out), "float32").scene(picture) - expected).max() < 0.01
    assert json.loads(command("evaluate", out, mask_folder, "--json").stdout)["spikes"] == 2


def test_a_stopped_run_resumes_to_the_weights_of_an_unbroken_one(mask_folder, recipe, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
    monkeypatch.setattr(job, "export_graph", lambda *_: None)

    def train(name, stop_at=None, **options):
        steps = []

        def on_progress(task, done, total):
            steps.append(done)
            if done == stop_at:
                raise KeyboardInterrupt

        scabscope.train_spikes(
            mask_folder, tmp_path / name, recipe=recipe, device="cpu", on_progress=on_progress, **options
        )
        return steps, (tmp_path / name / "weights.safetensors").read_bytes()

    _, unbroken = train("unbroken")
    with pytest.raises(KeyboardInterrupt):
        train("stopped", stop_at=20)
    with pytest.raises(scabscope.InputError, match="another recipe"):
        train("stopped", seed=1)
    assert train("stopped") == ([20], unbroken)
    with pytest.raises(scabscope.InputError, match="never overwritten"):
        train("stopped")


def test_masks_of_0_and_255_are_refused(mask_folder, recipe, tmp_path):
    for path in (mask_folder / "masks").rglob("*.png"):
        write_mask(path, 255 * np.eye(640, 480, dtype=np.uint8))
    with pytest.raises(scabscope.InputError, match="255"):
        scabscope.train_spikes(mask_folder, tmp_path / "model", recipe=recipe)
    with pytest.raises(scabscope.InputError, match="255"):
        scabscope.evaluate("spikes", mask_folder)
    assert not (tmp_path / "model").exists()


def test_ignored_pixels_teach_nothing():
    logits = torch.randn(1, 4, 4, 4, requires_grad=True)
    classes = torch.ones(1, 8, 8, dtype=torch.uint8)
    classes[:, :4] = 255
    model = type("Fixed", (), {"logits": lambda self, photos: logits})()
    segmentation_loss(model, torch.zeros(1, 8, 8, 3), classes, classes == 1).backward()
    assert not logits.grad[:, :, :2].any()
    assert logits.grad[:, :, 2:].all()
