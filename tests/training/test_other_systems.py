"""Training under the conditions of Windows and macOS."""

import gc
import pickle
import sys
import tempfile
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from torch.utils.data import DataLoader

import scabscope
from scabscope.imaging.tiling import Tiling
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.torch_backend import choose_device
from scabscope.training.checkpoint import Point, Progress
from scabscope.training.heads.assets import AssetPool, read_tile
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.samples import Samples
from scabscope.training.heads.tile import State, Tile
from scabscope.training.sharing import SharedSamples


def test_a_spawned_worker_reads_the_frames_without_being_sent_them(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    frame = np.random.default_rng(0).integers(0, 255, (500, 600, 3), np.uint8)
    on_disk = np.memmap(tmp_path / "frame", np.uint8, "w+", shape=frame.shape)
    on_disk[:] = frame // 2
    frames = [frame, frame, frame[::-1], on_disk]
    shared = SharedSamples(frames)
    assert len(pickle.dumps(shared)) < 1000
    (arrays,) = tmp_path.glob("scabscope-*/*")
    assert arrays.stat().st_size == pytest.approx(3 * frame.nbytes, abs=200)
    loader = DataLoader(
        shared, sampler=range(4), num_workers=1, collate_fn=np.stack, multiprocessing_context="spawn"
    )
    assert np.array_equal(np.concatenate(list(loader)), frames)
    del loader, shared
    gc.collect()
    assert not arrays.parent.exists()


def test_shared_frames_give_the_same_samples(canopy):
    states = np.where(canopy.is_scabbed, State.SCABBED, State.HEALTHY)
    assets = AssetPool.of([Tile(canopy.rgb, canopy.boxes_xyxy, states)], Tiling(), [], [], seed=0)
    samples = Samples(assets, HeadRecipe.load("default", base=None), simulate=True)
    shared = SharedSamples(samples)
    in_worker = pickle.loads(pickle.dumps(shared))
    for index in range(6):
        assert all(map(torch.equal, samples[index], in_worker[index]))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's mappings from /proc")
def test_a_restored_checkpoint_is_not_kept_mapped(tmp_path):
    model = torch.nn.Linear(2, 2)
    optimizer = torch.optim.AdamW(model.parameters())
    model(torch.ones(2)).sum().backward()
    optimizer.step()
    progress = Progress(model, optimizer)
    progress.curve.append(Point(1, 0.5, 0.5))
    progress.save(tmp_path / "stage.safetensors", finished=False)
    progress.restore(tmp_path / "stage.safetensors")
    assert optimizer.state[model.weight]["step"] == 1
    assert str(tmp_path) not in Path("/proc/self/maps").read_text()


def test_more_frames_go_to_disk_than_macos_lets_a_process_open_at_first(tmp_path, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr("scabscope.training.heads.assets._MAX_HELD_BYTES", 0)
    Image.new("RGB", (32, 32), "green").save(tmp_path / "a.png")
    (tmp_path / "a.txt").write_text("0 0.5 0.5 0.5 0.5")
    (tmp_path / "classes.txt").write_text("head")
    (file,) = open_dataset(tmp_path, "heads").files
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        tiles = [read_tile(file) for _ in range(300)]
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert all(isinstance(tile.rgb, np.memmap) for tile in tiles)


def test_a_pytorch_without_cuda_says_where_to_get_one(monkeypatch):
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: False)
    with pytest.raises(scabscope.InputError, match=r"no CUDA.*pytorch\.org"):
        choose_device("cuda")
