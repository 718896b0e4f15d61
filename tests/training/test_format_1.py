"""Bundles that the first release trained still open, run, export and fine-tune.

The archive holds one of each kind, and what that release computed with them. The detector learned from drawn
canopies. The U-Nets' kernels repeat a short pattern, so that they compress.
"""

import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file

import scabscope
from scabscope.core.boxes import iou
from scabscope.models.bundle import WEIGHTS, Bundle
from scabscope.models.openvino_backend import OpenVinoNetwork
from scabscope.models.torch_backend import load_networks
from scabscope.training.loop import as_network


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    shutil.unpack_archive(Path(__file__).with_name("bundles-format-1.zip"), folder)
    return folder


@pytest.mark.parametrize(("kind", "names"), [("spikes", ["scene", "closeup"]), ("heads", ["detector"])])
def test_it_keeps_its_digest_and_its_outputs_on_both_back_ends(old, kind, names):
    bundle = Bundle.open(old / kind)
    then = np.load(old / "outputs.npz")
    networks = load_networks(bundle)
    assert bundle.manifest.format_version == 1
    assert bundle.sha256 == then[f"{kind}_sha256"]
    assert list(networks) == names
    for name in names:
        for network in (
            OpenVinoNetwork(bundle.folder / f"{name}.onnx", "float32"),
            as_network(networks[name]),
        ):
            assert np.mean(np.isclose(network(then["picture"]), then[name], atol=0.02, rtol=0.005)) > 0.99


def test_the_detector_scans_and_exports(old, canopy, run_onnx, tmp_path):
    (frame,) = scabscope.scan(canopy.rgb, model=old / "heads", gsd_mm=0.8).frames
    scabscope.export(old / "heads", tmp_path / "heads.onnx")
    exported = run_onnx(tmp_path / "heads.onnx", rgb=canopy.rgb)
    for boxes in (frame.boxes.xyxy, exported["boxes"]):
        on_a_head = iou(boxes[:, None], canopy.boxes_xyxy).max(axis=1) > 0.5
        assert len(boxes) > 20
        assert on_a_head.mean() > 0.8


def test_the_spike_model_grades_and_exports(old, drawn, run_onnx, tmp_path):
    (photo,) = scabscope.grade(drawn.rgb, model=old / "spikes").photos
    scabscope.export(old / "spikes", tmp_path / "spikes.onnx")
    assert photo.status != "error"
    assert run_onnx(tmp_path / "spikes.onnx", rgb=drawn.rgb)["classes"].shape == drawn.classes.shape


def test_the_spike_model_fine_tunes(old, mask_folder, tmp_path, skip_export):
    skip_export(old / "spikes")
    (tmp_path / "short.toml").write_text('extends = "finetune"\nvariety.composed = 0\nscene.crop_px = 64')
    options = {"start_from": old / "spikes", "recipe": tmp_path / "short.toml", "steps": 2}
    scabscope.train_spikes(mask_folder, tmp_path / "new", **options)
    before = load_file(old / "spikes" / WEIGHTS)
    after = load_file(tmp_path / "new" / WEIGHTS)
    assert after.keys() == before.keys()
    assert 0 < max(np.abs(after[name] - before[name]).max() for name in before if "bias" in name) < 1e-3
    assert Bundle.open(tmp_path / "new").manifest.settings == Bundle.open(old / "spikes").manifest.settings


@pytest.mark.parametrize(
    ("names", "classes"), [("[healthy, scabbed]", ("healthy", "scabbed")), ("[skip, scab]", ("scab",))]
)
def test_the_detector_fine_tunes_to_the_new_labels_classes(
    old, yolo_folder, tmp_path, short_calibration, names, classes
):
    (yolo_folder / "data.yaml").write_text(f"names: {names}")
    scabscope.train_heads(yolo_folder, tmp_path / "new", start_from=old / "heads", steps=2)
    manifest = Bundle.open(tmp_path / "new").manifest
    assert manifest.settings.classes == classes
    assert manifest.settings.second_look is None
    assert manifest.scores["comparison"].keys() == {"split", "before", "after"}
