"""Every built-in recipe builds and learns, and every kind of layer that they use exports."""

from functools import cache, partial
from itertools import pairwise

import numpy as np
import onnx
import pytest
import torch
from torch import nn

from scabscope.heads.export import head_graph
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import Bundle, Manifest
from scabscope.models.portable import write_portable
from scabscope.nets.build import ModelConfig, build
from scabscope.nets.light_unet import Segmenter
from scabscope.spikes.export import spike_graph
from scabscope.training import export
from scabscope.training.distributed import DistributedContext
from scabscope.training.loop import Trainer, as_network
from scabscope.training.split import Split
from scabscope.training.task import RECIPES, task_for
from scabscope.training.train import choose_recipe

# Exporting takes seconds, so it is tried on rows that have all the layers between them.
EXPORTED = [
    *(("spikes", name) for name in ("resunet", "deeplabv3-xception", "pspnet-mobilenet")),
    *(("spikes", name) for name in ("shufflenet", "fasternet", "ghostnet", "efficientnet")),
    *(("heads", name) for name in ("default", "yolov5s", "ghost")),
]
EXPORTED_BY_TRAINING_TESTS = [("spikes", "default"), ("heads", "paper")]
SHALLOW = {
    "yolov5s": {"widths": [16, 16, 16], "depths": [0, 1, 0]},
    "ghost": {"widths": [16, 16, 16], "depths": [0, 0, 0], "blocks": "plain", "sfe": False, "head": "dense"},
}
ATTENTION_ROWS = ("se", "cbam", "eca", "ca-hard-sigmoid", "ca-hard-swish")


def shortened(kind, name):
    start = Bundle.open(kind) if name == "finetune" else None
    recipe = choose_recipe(kind, name, start, steps=1)
    changes = {stage: {"batch": 2} for stage in recipe.stages}
    for stage in changes.keys() - {"lesions"}:
        changes[stage]["pretrained"] = False
    if kind == "heads":
        return recipe.changed(changes | {"variety": {"crop_px": 64}}), start
    changes["scene"]["crop_px"] = 64
    return recipe.changed(changes | {"variety": {"drawn_spikes": 1, "backdrops": 1}}), start


def network_of(kind, name):
    recipe = RECIPES[kind].load(name)
    if name in SHALLOW:
        recipe = recipe.changed({"detector": {"design": SHALLOW[name]}})
    return next(build(ModelConfig.model_validate(recipe.model_dump())).children())


def attention_modules():
    """The attention of each of those rows, in one small network."""
    modules = [network_of("spikes", name).net.encoder.stages[2][0].se for name in ATTENTION_ROWS]
    return Segmenter(nn.Sequential(nn.Conv2d(3, 72, 4, 4), *modules, nn.Conv2d(72, 3, 1)), spot_meter=True)


def layer_types(network):
    return {type(module) for module in network.modules()}


@cache
def exported_layer_types():
    with torch.device("meta"):
        networks = [network_of(*row) for row in EXPORTED + EXPORTED_BY_TRAINING_TESTS]
        return layer_types(nn.ModuleList([attention_modules(), *networks]))


def without_repeats(network, picture):
    """Drop each block that follows one of its own kind, and keeps the shape of its input."""
    keeps_shape = {}

    def note(module, inputs, output):
        keeps_shape[module] = inputs[0].shape == output.shape

    repeats = [
        (stack, name, block)
        for stack in network.modules()
        if isinstance(stack, nn.Sequential)
        for (_, before), (name, block) in pairwise(stack.named_children())
        if type(block) is type(before) and layer_types(block) <= layer_types(before)
    ]
    hooks = [block.register_forward_hook(note) for _, _, block in repeats]
    as_network(network.eval())(picture)
    for hook, (stack, name, block) in zip(hooks, repeats, strict=True):
        hook.remove()
        if keeps_shape.get(block):
            setattr(stack, name, nn.Identity())
    return network


@pytest.fixture
def exported(tmp_path, drawn, run_onnx, monkeypatch):
    """Export a network, and check its graph on a picture of another size than the exporter saw."""
    picture = drawn.rgb[300:460, 300:588].copy()
    # Random networks magnify the rounding to 16 bits. The training tests check that on trained ones.
    monkeypatch.setattr(export, "_MIN_HALVED_SIZE", np.inf)

    def check(network):
        without_repeats(network, picture)
        # Batch norm learns this picture's statistics, so that the signal reaches the output.
        batches = [torch.from_numpy(np.stack([picture, drawn.rgb[:160, :288]]))]
        torch.optim.swa_utils.update_bn(batches, network)
        export.export_graph(network, tmp_path / "graph.onnx")
        output = run_onnx(tmp_path / "graph.onnx", photo=picture[None])["output"][0]
        expected = as_network(network)(picture)
        assert np.ptp(expected[..., -1]) > 0.003
        assert np.allclose(output, expected, atol=0.01, rtol=0.005)
        return onnx.load(tmp_path / "graph.onnx")

    return check


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in RECIPES for name in RECIPES[kind].built_in()]
)
def test_a_recipe_builds_and_takes_a_step(request, tmp_path, kind, name):
    recipe, start = shortened(kind, name)
    dataset = open_dataset(
        request.getfixturevalue("mask_folder" if kind == "spikes" else "yolo_folder"), kind
    )
    task = task_for(recipe, Split(dataset, range(len(dataset.files)), None), start)
    before = {stage: [value.clone() for value in net.parameters()] for stage, net in task.networks.items()}
    context = DistributedContext(torch.device("cpu"))
    task.learn(Trainer(recipe, context, tmp_path.joinpath, lambda *_: None), val=[])
    for stage, network in task.networks.items():
        assert not all(map(torch.equal, before[stage], network.parameters()))
    assert layer_types(next(task.networks.children())) <= exported_layer_types()


@pytest.mark.parametrize(("kind", "name"), EXPORTED)
def test_a_network_exports_for_pictures_of_any_size(exported, drawn, run_onnx, tmp_path, kind, name):
    torch.manual_seed(0)
    settings = RECIPES[kind].load(name).settings
    if kind == "heads":
        settings = settings.model_copy(update={"second_look": None})
    onnx.save(exported(network_of(kind, name)), tmp_path / settings.files[0])
    bundle = Bundle(tmp_path, Manifest(settings=settings, recipe={}, data={}, scores={}), "")
    graph = partial(spike_graph if kind == "spikes" else head_graph, bundle)
    write_portable(graph, settings, tmp_path / "portable.onnx")
    outputs = run_onnx(tmp_path / "portable.onnx", rgb=drawn.rgb[:101, :203].copy())
    assert ("classes" if kind == "spikes" else "boxes") in outputs


def test_every_attention_module_exports(exported):
    torch.manual_seed(0)
    assert "HardSigmoid" in {node.op_type for node in exported(attention_modules()).graph.node}
