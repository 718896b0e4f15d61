"""Every built-in recipe builds, learns and exports."""

import numpy as np
import onnx
import pytest
import torch

from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import Bundle
from scabscope.models.portable import around
from scabscope.training.distributed import DistributedContext
from scabscope.training.export import export_graph
from scabscope.training.loop import Trainer, as_network
from scabscope.training.split import split_dataset
from scabscope.training.task import RECIPES, task_for
from scabscope.training.train import choose_recipe

# Several distillation schemes train the same network, and exporting it takes seconds.
exported = set()


def shortened(kind, name):
    start = Bundle.open(kind) if name == "finetune" else None
    recipe = choose_recipe(kind, name, start, steps=1)
    changes = {stage: {"batch": 2} for stage in recipe.stages}
    if kind == "heads":
        return recipe.changed(changes | {"variety": {"crop_px": 96}}), start
    changes = {stage: {"batch": 2, "pretrained": False} for stage in recipe.stages}
    changes["scene"]["crop_px"] = 96
    return recipe.changed(changes | {"variety": {"drawn_spikes": 1, "backdrops": 1}}), start


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in RECIPES for name in RECIPES[kind].built_in()]
)
def test_a_recipe_builds_takes_a_step_and_exports(request, tmp_path, drawn, run_onnx, kind, name):
    recipe, start = shortened(kind, name)
    data = request.getfixturevalue("mask_folder" if kind == "spikes" else "yolo_folder")
    task = task_for(recipe, split_dataset(open_dataset(data, kind), holdout=0, by=None), start)
    before = [parameter.detach().clone() for parameter in task.networks.parameters()]
    task.learn(
        Trainer(recipe, DistributedContext(torch.device("cpu")), tmp_path.joinpath, lambda *_: None), val=[]
    )
    assert not all(map(torch.equal, before, task.networks.parameters()))

    picture = drawn.rgb[300:460, 300:588].copy()
    for index, network in enumerate(task.networks.values()):
        if (layers := str(network)) not in exported:
            exported.add(layers)
            export_graph(network, path := tmp_path / f"{index}.onnx")
            expected = as_network(network)(picture)
            assert np.allclose(
                run_onnx(path, photo=picture[None])["output"][0], expected, atol=0.01, rtol=0.005
            )
            if index == 0:
                portable = around(onnx.load(path), task.settings).SerializeToString()
                assert run_onnx(portable, rgb=picture[:101, :203]).keys() & {"classes", "boxes"}
