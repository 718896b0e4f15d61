import numpy as np
import pytest
import torch

import scabscope
from scabscope.core.labels import BACKGROUND, HEALTHY, IGNORE, LESION
from scabscope.imaging.tiling import Tiling
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import load_head_model
from scabscope.models.torch_backend import load_networks
from scabscope.training.cutouts import spikes_in
from scabscope.training.distributed import DistributedContext
from scabscope.training.heads.assets import AssetPool
from scabscope.training.heads.lesion_loss import LesionLoss
from scabscope.training.heads.recipe import LesionStage
from scabscope.training.heads.tile import State
from scabscope.training.heads.views import Views, transposed_views
from scabscope.training.loop import Trainer, as_network
from scabscope.training.others import NO_LESION
from scabscope.training.split import Split
from scabscope.training.task import task_for
from scabscope.training.train import choose_recipe

TINY = """
extends = "default"
variety.crop_px = 96
settings = { sure_score = 0.001, second_look = { from_scab_score = 0, min_severity_px = 1 } }
detector = { steps = 2, batch = 2, design = { backbone = "own", widths = [8, 8, 8] } }
lesions = { steps = 2, batch = 4, freeze_norms = true, learning_rate = 1e-5 }
"""


def views_of(frame, closeups, **shares):
    assets = AssetPool.of([frame], Tiling(), closeups, [], seed=0)
    views = Views(assets, [], spikes_in(closeups), LesionStage(steps=1, batch=2, **shares), 96, seed=0)
    return views, [torch.stack(column) for column in zip(*(views[index] for index in range(60)), strict=True)]


def test_views_are_repeatable_and_their_state_follows_their_lesions(squares, drawn):
    views, (pictures, classes, states) = views_of(squares, [drawn])
    assert all(map(torch.equal, views[7], (pictures[7], classes[7], states[7])))
    assert (pictures.dtype, pictures.shape) == (torch.uint8, (60, 96, 96, 3))
    assert set(classes.unique().tolist()) <= {BACKGROUND, HEALTHY, LESION, NO_LESION, IGNORE}
    has_lesion = (classes == LESION).flatten(1).any(dim=1)
    assert (states == State.SCABBED).sum() > 10
    assert has_lesion[states == State.SCABBED].all()
    assert has_lesion[states == State.HEALTHY].float().mean() < 0.1


def test_a_box_without_an_outline_says_only_whether_it_holds_a_lesion(squares):
    squares.tissue = None
    squares.states[::2] = State.SCABBED
    _, (_, classes, states) = views_of(squares, [])
    scabbed = classes[states == State.SCABBED]
    assert set(scabbed.unique().tolist()) == {BACKGROUND, IGNORE}
    assert (scabbed[:, 48, 48] == IGNORE).all()
    assert set(classes[states == State.HEALTHY].unique().tolist()) == {BACKGROUND, HEALTHY, NO_LESION}


def test_mirrored_views_keep_the_healthy_colour_in_their_first_pixel(squares):
    _, batch = views_of(squares, [], painted=0)
    pictures, classes, _ = transposed_views(*batch)
    red, green, blue = pictures[:, 0, 0].float().T
    assert torch.equal(pictures[:, 0, 0], batch[0][:, 0, 0])
    assert ((green >= red) & (green > blue)).float().mean() > 0.9
    assert torch.equal(classes[:, 20, 70], batch[1][:, 70, 20])


class Fixed(torch.nn.Module):
    """A network whose logits are its parameters, the same in every cell at first."""

    def __init__(self, logits=(0.0, 0.0, 0.0)):
        super().__init__()
        self.cells = torch.nn.Parameter(torch.tensor(logits)[None, :, None, None].repeat(1, 1, 16, 16))

    def logits(self, views):
        return self.cells

    def forward(self, views):
        return self.cells.softmax(dim=1).permute(0, 2, 3, 1)


def pull(label, state, before=None):
    """How far a step of descent raises each class's logit, summed over the cells."""
    model = Fixed()
    classes = torch.full((1, 32, 32), label, dtype=torch.uint8)
    LesionLoss(before)(model, torch.zeros(1, 32, 32, 3), classes, torch.tensor([state])).backward()
    return -model.cells.grad.sum(dim=(0, 2, 3))


@pytest.mark.parametrize("label", [BACKGROUND, HEALTHY, LESION])
def test_an_outline_teaches_its_class(label):
    assert (pull(label, State.UNKNOWN) > 0).nonzero().tolist() == [[label]]


def test_a_healthy_box_rules_out_lesion_but_does_not_choose_between_head_and_background():
    background, healthy, lesion = pull(NO_LESION, State.HEALTHY).tolist()
    assert lesion < 0 < background == pytest.approx(healthy)


def test_ignored_pixels_teach_only_what_the_state_of_their_box_says():
    assert not pull(IGNORE, State.UNKNOWN).any()
    assert pull(IGNORE, State.HEALTHY)[LESION] < 0 < pull(IGNORE, State.SCABBED)[LESION]


def test_in_fine_tuning_the_old_network_outlines_a_scabbed_box_only_if_it_sees_the_lesion():
    alone = pull(IGNORE, State.SCABBED)
    assert pull(IGNORE, State.SCABBED, Fixed((0.0, 0.0, 5.0)))[LESION] > alone[LESION] + 0.3
    assert torch.equal(pull(IGNORE, State.SCABBED, Fixed((0.0, 5.0, 0.0))), alone)


def test_close_ups_give_a_model_that_measures_lesions_and_can_be_fine_tuned(
    yolo_folder, mask_folder, canopy, tmp_path, short_calibration
):
    (tmp_path / "tiny.toml").write_text(TINY)
    extras = {"spikes": mask_folder, "originals": yolo_folder / "images/train"}
    scabscope.train_heads(yolo_folder, tmp_path / "model", recipe=tmp_path / "tiny.toml", **extras)
    bundle = Bundle.open(tmp_path / "model")
    view = canopy.rgb[100:196, 100:196].copy()
    expected = as_network(load_networks(bundle)["lesions"])(view)
    assert np.abs(load_head_model(bundle, "float32").lesions(view) - expected).max() < 0.03

    left, top = np.maximum(canopy.boxes_xyxy[canopy.is_scabbed][0, :2].astype(int) - 60, 0)
    around_scab = canopy.rgb[top : top + 200, left : left + 330]
    scanned = scabscope.scan(around_scab, model=bundle.folder, gsd_mm=0.8, min_score=0.01)
    lesion_pct = scanned.to_dataframe("heads")["lesion_pct"].dropna()
    assert len(lesion_pct) == scanned.heads > 0
    assert lesion_pct.between(0, 100).all()

    recipe = choose_recipe("heads", None, bundle, steps=1)
    task = task_for(recipe, Split(open_dataset(yolo_folder, "heads"), [0, 1], None), bundle)
    context = DistributedContext(torch.device("cpu"))
    task.learn(Trainer(recipe, context, tmp_path.joinpath, lambda *_: None), val=[])
    assert 0 < np.abs(as_network(task.networks["lesions"])(view) - expected).mean() < 0.05
