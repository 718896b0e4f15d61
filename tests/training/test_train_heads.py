import cv2
import numpy as np
import pytest
import torch

import scabscope
from scabscope.imaging.colour import Tint
from scabscope.imaging.tiling import Tiling
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.samples import Samples, transposed
from scabscope.training.heads.scab import infect
from scabscope.training.heads.stock import Stock
from scabscope.training.heads.tile import State, Tile

# The paper's recipe, narrow and short.
TINY = """
settings = { contrast = "cubic" }
variety = { crop_px = 96 }
teacher = { steps = 3, batch = 2, design = { convolution = "ordinary", widths = [16, 16, 16, 32] } }
detector = { steps = 3, batch = 2, design = { widths = [16, 16, 16, 32], depths = [0, 1, 0, 0] } }
"""


@pytest.fixture
def squares():
    """Bright green heads on black."""
    corners = np.mgrid[20:480:70, 20:480:70].reshape(2, -1).T
    boxes, tissue = np.hstack([corners, np.add(corners, (44, 24))]), np.zeros((512, 512), np.uint8)
    for left, top, right, bottom in boxes:
        tissue[top:bottom, left:right] = 1
    return Tile(
        tissue[..., None] * np.array([130, 170, 90], np.uint8),
        boxes.astype(float),
        np.full(len(boxes), State.HEALTHY),
        tissue,
    )


def test_the_papers_recipe_trains_on_scab_boxes_and_scans_without_an_incidence(
    command, yolo_folder, canopy, tmp_path
):
    (recipe := tmp_path / "tiny.toml").write_text(TINY)
    (yolo_folder / "data.yaml").write_text("names: [scab, fhb]")
    result = command(
        "train", "heads", yolo_folder, "--out", tmp_path / "model", "--recipe", recipe, "--device", "cpu"
    )
    assert result.returncode == 0, result.stderr
    for precision in ("auto", "float32"):
        (frame,) = scabscope.scan(
            canopy.rgb[:200, :330], model=tmp_path / "model", gsd_mm=0.8, min_score=0.01, precision=precision
        ).frames
        assert (frame.heads, frame.incidence_pct) == (None, None)
        assert frame.scabbed == len(frame.boxes) > 0


@pytest.mark.parametrize("name", ["default", "paper"])
def test_boxes_follow_their_heads_through_every_augmentation(squares, name):
    recipe = HeadRecipe.load(name)
    samples = Samples(Stock.of([squares], Tiling(), [], seed=0), recipe, simulate=False)
    photos, boxes, states = transposed(
        *map(torch.stack, zip(*(samples[index] for index in range(30)), strict=True))
    )
    assert (states == State.HEALTHY).sum() > 200
    for photo, (left, top, right, bottom) in (
        (photos[index], boxes[index, row].int()) for index, row in (states == State.HEALTHY).nonzero()
    ):
        assert photo[top + 2 : bottom - 2, left + 2 : right - 2, 1].float().quantile(0.1) > 8


def test_only_the_heads_labelled_scabbed_lose_their_green(squares):
    infect(np.random.default_rng(4), squares, 0.5, faint=False)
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
        Stock.of([squares], Tiling(), [drawn], seed=0), HeadRecipe.load("default"), simulate=True, hard=True
    )
    first = [samples[index] for index in range(40)]
    assert all(map(torch.equal, samples[7], first[7]))
    assert any((states == State.SCABBED).any() for _, _, states in first)
