import cv2
import numpy as np
import pytest
import torch
from PIL import Image

import scabscope
from scabscope.imaging.colour import Tint
from scabscope.imaging.tiling import Tiling
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import SHIPPED, Bundle
from scabscope.models.torch_backend import load_networks
from scabscope.training.heads.assets import AssetPool, read_tile
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.samples import Samples, transposed
from scabscope.training.heads.scab import infect
from scabscope.training.heads.tile import State
from scabscope.training.loop import as_network

# The paper's recipe, narrow and short.
TINY = """
settings = { contrast = "cubic" }
variety = { crop_px = 96 }
teacher = { steps = 3, batch = 2, design = { convolution = "ordinary", widths = [16, 16, 16, 32] } }
detector = { steps = 3, batch = 2, design = { widths = [16, 16, 16, 32], depths = [0, 1, 0, 0] } }
"""


def test_the_papers_recipe_trains_on_scab_boxes_and_scans_without_an_incidence(
    command_in_process, yolo_folder, canopy, tmp_path, run_onnx, short_calibration
):
    (recipe := tmp_path / "tiny.toml").write_text(TINY)
    (yolo_folder / "data.yaml").write_text("names: [scab, fhb]")
    result = command_in_process(
        "train", "heads", yolo_folder, "--out", tmp_path / "model", "--recipe", recipe, "--device", "cpu"
    )
    assert result.returncode == 0, result.stderr
    for precision in ("auto", "float32"):
        (frame,) = scabscope.scan(
            canopy.rgb[:200, :330], model=tmp_path / "model", gsd_mm=0.8, min_score=0.01, precision=precision
        ).frames
        assert (frame.heads, frame.incidence_pct) == (None, None)
        assert frame.scabbed == len(frame.boxes) > 0
    picture = canopy.rgb[:160, :288].copy()
    expected = as_network(load_networks(Bundle.open(tmp_path / "model"))["detector"])(picture)
    output = run_onnx(tmp_path / "model/detector.onnx", photo=picture[None])["output"][0]
    assert np.allclose(output, expected, atol=0.01, rtol=0.005)


@pytest.mark.parametrize("name", ["default", "paper", "lwsdnet"])
def test_boxes_follow_their_heads_through_every_augmentation(squares, name):
    recipe = HeadRecipe.load(name).changed({"variety": {"crop_px": 288, "any_colours": 0}})
    samples = Samples(AssetPool.of([squares], Tiling(), [], [], seed=0), recipe, simulate=False)
    photos, boxes, states = transposed(
        *map(torch.stack, zip(*(samples[index] for index in range(30)), strict=True))
    )
    assert (states == State.HEALTHY).sum() > 200
    for photo, (left, top, right, bottom) in (
        (photos[index], boxes[index, row].int()) for index, row in (states == State.HEALTHY).nonzero()
    ):
        assert photo[top + 2 : bottom - 2, left + 2 : right - 2, 1].float().quantile(0.1) > 8


def test_only_the_heads_labelled_scabbed_lose_their_green(squares):
    infect(np.random.default_rng(4), squares, 0.5)
    reddest = [
        min(
            Tint.of(colour).hue_deg
            for colour in cv2.resize(
                squares.rgb[top:bottom, left:right], (8, 1), interpolation=cv2.INTER_AREA
            )[0].astype(float)
        )
        for left, top, right, bottom in squares.boxes_xyxy.astype(int)
    ]
    scabbed, healthy = (
        np.array(reddest)[squares.states == state] for state in (State.SCABBED, State.HEALTHY)
    )
    assert min(len(scabbed), len(healthy)) > 10
    assert np.quantile(scabbed, 0.9) < np.quantile(healthy, 0.1)


def test_simulated_samples_are_repeatable(squares, drawn):
    samples = Samples(
        AssetPool.of([squares], Tiling(), [drawn], [], seed=0),
        HeadRecipe.load("default"),
        simulate=True,
    )
    first = [samples[index] for index in range(40)]
    assert all(map(torch.equal, samples[7], first[7]))
    assert any((states == State.SCABBED).any() for _, _, states in first)


def test_fine_tuning_on_plain_heads_keeps_the_models_view_of_scab(
    yolo_folder, tmp_path, short_calibration, skip_export
):
    skip_export(SHIPPED / "heads")
    (yolo_folder / "data.yaml").write_text("names: [head, head]")
    scabscope.train_heads(yolo_folder, tmp_path / "model", start_from="heads", steps=2)
    old = Bundle.open("heads").manifest
    new = Bundle.open(tmp_path / "model").manifest
    assert new.settings == old.settings.model_copy(update={"min_score": new.settings.min_score})
    before, after = (new.scores["comparison"][name]["ap50"] for name in ("before", "after"))
    assert after > before - 5 > 50


@pytest.mark.parametrize("option", ["others", "originals"])
def test_an_empty_folder_of_extra_photos_is_refused(yolo_folder, tmp_path, option):
    (tmp_path / "empty/no_spike").mkdir(parents=True)
    with pytest.raises(scabscope.InputError, match="holds no JPEG or PNG"):
        scabscope.train_heads(yolo_folder, tmp_path / "model", recipe="paper", **{option: tmp_path / "empty"})


def test_a_large_frame_is_tiled_from_disk_at_the_size_the_detector_knows(tmp_path):
    Image.new("RGB", (6000, 5000), "green").save(tmp_path / "a.jpg")
    (tmp_path / "a.txt").write_text(f"0 0.9 0.9 {80 / 6000} {80 / 5000}")
    (tmp_path / "classes.txt").write_text("head")
    tile = read_tile(open_dataset(tmp_path, "heads").files[0], zoom=0.5)
    assets = AssetPool.of([tile], Tiling(), [], [], seed=0)
    assert isinstance(tile.rgb, np.memmap)
    assert (assets.head_px, len(assets.crops)) == (pytest.approx(40), 2 * 8 * 6)
