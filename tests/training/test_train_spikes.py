import json
import re
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch
import without_export
from safetensors.torch import load_file

import scabscope
from scabscope.models.bundle import SHIPPED, Bundle
from scabscope.models.openvino_backend import load_spike_model
from scabscope.models.torch_backend import load_networks
from scabscope.training import loop
from scabscope.training.distributed import DistributedContext
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.task import untrained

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


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def graph_error(bundle, name, picture):
    """How far a network's graph is from its weights in PyTorch."""
    expected = loop.as_network(load_networks(bundle)[name])(picture)
    return np.abs(getattr(load_spike_model(bundle, "float32"), name)(picture) - expected)


def test_a_stopped_run_resumes_to_the_weights_of_an_unbroken_one(
    mask_folder, recipe, tmp_path, monkeypatch, skip_export
):
    monkeypatch.setattr(loop, "_CHECKPOINT_EVERY_S", 0)
    skip_export(SHIPPED / "spikes")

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


def test_a_broken_label_file_is_named_before_anything_is_written(command, mask_folder, tmp_path):
    (mask_folder / "masks/val/p2.png").write_bytes(b"not a picture")
    result = command("train", "spikes", mask_folder, "--out", tmp_path / "model")
    assert (result.returncode, "p2.png cannot be read" in result.stderr) == (2, True)
    assert not (tmp_path / "model").exists()


def test_two_processes_learn_what_one_does_and_write_one_model(mask_folder, recipe, tmp_path, skip_export):
    """Batch norm is frozen, since it alone sees each process's share of a batch apart."""
    recipe.write_text(TINY.replace("batch = 2", "batch = 4\nfreeze_norms = true\nlearning_rate = 1e-4"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = ["--master-addr=127.0.0.1", f"--master-port={free.getsockname()[1]}"]
    out = tmp_path / "two"
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", *address]
    arguments = ["train", "spikes", mask_folder, "--out", out, "--recipe", recipe, "--device", "cpu"]
    words = [*torchrun, without_export.__file__, *arguments]
    result = subprocess.run(words, capture_output=True, text=True, check=False, timeout=300)
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("Model:") == 1
    assert "train:   2 photos, 4 spikes, 2 of them with scab" in result.stderr
    assert names_in(out) == ["manifest.json", "scene.onnx", "training", "weights.safetensors"]
    assert names_in(out / "training") == ["curves.csv", "curves.png", "data.png", "split.csv"]

    skip_export(out)
    scabscope.train_spikes(mask_folder, tmp_path / "one", recipe=recipe, device="cpu")
    name = "scene.net.head.0.weight"
    start = untrained(SpikeRecipe.load(str(recipe)), pretrained=False).state_dict()[name]
    one = load_file(tmp_path / "one/weights.safetensors")[name] - start
    two = load_file(out / "weights.safetensors")[name] - start
    assert torch.cosine_similarity(one.flatten(), two.flatten(), dim=0) > 0.95


def test_fine_tuning_starts_from_the_shipped_model_and_compares_old_with_new(
    command_in_process, mask_folder, tmp_path, drawn
):
    (tmp_path / "short.toml").write_text('extends = "finetune"\nvariety.composed = 0')
    options = ["--from", "spikes", "--steps", 2, "--recipe", tmp_path / "short.toml"]
    result = command_in_process("train", "spikes", mask_folder, "--out", tmp_path / "model", *options)
    assert result.returncode == 0, result.stderr
    bundle = Bundle.open(tmp_path / "model")
    manifest = bundle.manifest
    before, after = (manifest.scores["comparison"][name] for name in ("before", "after"))
    assert before["miou"] > 80
    assert after["miou"] == pytest.approx(before["miou"], abs=3)
    assert manifest.data["started_from"] == Bundle.open("spikes").sha256
    assert re.search(r"On val +old +new", result.stderr)
    assert b".py" not in (bundle.folder / "scene.onnx").read_bytes()[:100_000]
    for name, picture in (("scene", drawn.rgb[200:360, 300:652]), ("closeup", drawn.rgb[300:556, 456:552])):
        assert np.quantile(graph_error(bundle, name, picture.copy()), 0.99) < 0.05
    evaluated = command_in_process("evaluate", bundle.folder, mask_folder, "--json")
    assert json.loads(evaluated.stdout)["spikes"] == 2


def test_the_best_checkpoint_is_kept_and_not_the_last(recipe, tmp_path):
    model, seen = torch.nn.Linear(1, 1), []
    samples = [(torch.ones(1),)] * 200

    def judge(network):
        seen.append(float(network(np.ones(1, np.float32))[0]))
        return 1 if len(seen) == 2 else 0

    chosen = SpikeRecipe.load(str(recipe), steps=60)
    trainer = loop.Trainer(
        chosen, DistributedContext(torch.device("cpu")), tmp_path.joinpath, lambda *_: None
    )
    trainer.fit("scene", model, samples, lambda model, x: model(x).sum(), epoch_size=200, judge=judge)
    assert model(torch.ones(1)).item() == pytest.approx(seen[1])
    assert seen[-1] < seen[1]


def test_photos_sorted_by_kind_and_counts_of_spikelets_are_learned_from(
    mask_folder, shoot, tmp_path, skip_export
):
    skip_export(SHIPPED / "spikes")
    for number, kind in enumerate(["No_Spike", "healthy", "ripe", "smut"]):
        shoot(tmp_path / "others" / kind / "a.jpg", number)
    (counts := tmp_path / "counts.csv").write_text("Photo;Spike;Spikelets\np0.jpg;2;17\np0.jpg;1;\nother;1;9")
    (recipe := tmp_path / "short.toml").write_text(
        'extends = "finetune"\nvariety = { drawn_spikes = 1, backdrops = 1 }\nscene.crop_px = 64'
    )
    options = {"start_from": "spikes", "recipe": recipe, "steps": 1}
    extras = {"others": tmp_path / "others", "canopies": tmp_path / "others/ripe", "spikelets": counts}
    assert scabscope.train_spikes(mask_folder, tmp_path / "model", **options, **extras).found_pct == 100

    counts.write_text("photo,spike,spikelets\np0,3,17")
    with pytest.raises(scabscope.InputError, match=r"line 2.*not the number of a spike"):
        scabscope.train_spikes(mask_folder, tmp_path / "a", **options, spikelets=counts)
    (tmp_path / "others/dogs").mkdir()
    with pytest.raises(scabscope.InputError, match="no_spike, healthy, ripe, smut"):
        scabscope.train_spikes(mask_folder, tmp_path / "b", **options, others=tmp_path / "others")
