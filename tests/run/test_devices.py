"""A cluster and PyTorch give the results of a plain run."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest
import torch
from distributed import LocalCluster
from PIL import Image

import scabscope
from scabscope.models.torch_backend import BatchedNetwork


def test_a_cluster_that_loses_a_worker_gives_the_same_tables(season, canopy, tables, tmp_path):
    photos, killed = season(40), []
    Image.fromarray(canopy.rgb).save(frame := tmp_path / "frame.jpg")
    (layout := tmp_path / "layout.csv").write_text("plot,entry\n000,a\n001,b")
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as workers:

        def kill_one(task, done, total):
            if done == 5:
                killed.append(workers.workers[0].pid)
                os.kill(killed[0], signal.SIGKILL)

        address = workers.scheduler_address
        scabscope.grade(photos, tmp_path / "cluster", layout=layout, cluster=address, on_progress=kill_one)
        assert (
            scabscope.scan(frame, cluster=address).to_dataframe().equals(scabscope.scan(frame).to_dataframe())
        )
    scabscope.grade(photos, tmp_path / "local", layout=layout)
    assert killed
    assert tables(tmp_path / "cluster") == tables(tmp_path / "local")
    assert len(list((tmp_path / "cluster/overlays").iterdir())) == 40


def test_a_scheduler_file_that_is_missing_is_named(photos, tmp_path):
    with pytest.raises(scabscope.InputError, match="No Dask scheduler"):
        scabscope.grade(photos, cluster=str(tmp_path / "scheduler.json"))


@pytest.mark.parametrize("precision", ["auto", "float32"])
def test_pytorch_agrees_with_openvino(drawn, canopy, tmp_path, precision):
    Image.fromarray(drawn.rgb).resize((2001, 1801)).save(photo := tmp_path / "photo.jpg", quality=95)
    Image.fromarray(canopy.rgb).save(frame := tmp_path / "frame.jpg", quality=95)
    (tmp_path / "cut.jpg").write_bytes(photo.read_bytes()[:100_000])
    devices = [{"device": device, "precision": precision} for device in ("cpu", "torch-cpu")]
    usual, other = (scabscope.grade([photo, tmp_path / "cut.jpg"], **chosen) for chosen in devices)
    assert [spike.lesion_pct for spike in other.spikes] == pytest.approx(
        [spike.lesion_pct for spike in usual.spikes], abs=1
    )
    assert "truncated" in other.photos[1].error
    usual, other = (scabscope.scan(frame, **chosen) for chosen in devices)
    assert (other.heads, other.scabbed) == pytest.approx((usual.heads, usual.scabbed), abs=3)


def test_pictures_that_wait_together_run_together_and_each_gets_its_own_answer():
    sizes, others_wait = [], Event()

    class Echo(torch.nn.Linear):
        def forward(self, photos):
            sizes.append(len(photos))
            others_wait.wait(0.3)
            return photos[:, 0, 0]

    network = BatchedNetwork(Echo(1, 1), None)
    with ThreadPoolExecutor(12) as pool:
        answers = list(
            pool.map(lambda value: network(np.full((4 + value % 2, 4, 3), value, np.uint8))[0], range(12))
        )
    assert answers == list(range(12))
    assert len(sizes) < 12 == sum(sizes)


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a GPU")
def test_cuda_without_a_gpu_is_refused_before_anything_is_written(photos, tmp_path):
    with pytest.raises(scabscope.InputError, match="no CUDA device"):
        scabscope.grade(photos, tmp_path / "out", device="cuda")
    assert not (tmp_path / "out").exists()
