import numpy as np
import pytest
import torch
from torch.nn import functional

from scabscope.imaging.colour import Tint
from scabscope.training.spikes.assets import AssetPool
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.repaint import repaint
from scabscope.training.spikes.samples import Samples


@pytest.mark.parametrize("closeup_hw", [None, (320, 96)])
def test_a_sample_depends_on_its_index_alone_and_is_well_formed(drawn, closeup_hw):
    recipe = SpikeRecipe.load("default").changed({"variety": {"drawn_spikes": 2, "backdrops": 4}})
    samples = Samples(AssetPool.of([drawn], recipe), recipe, closeup_hw, twice=True)
    first = [samples[index] for index in range(50)]
    assert all(map(torch.equal, samples[5], first[5]))
    photos, classes, _, maps, _ = map(torch.stack, zip(*first, strict=True))
    assert (photos.dtype, photos.shape[:4]) == (torch.uint8, classes.shape)
    assert classes.unique().tolist() == [0, 1, 2]
    assert not classes.flatten(1).any(dim=1).all()

    grid = functional.affine_grid(maps, classes[:, :1].shape, align_corners=False)
    second = functional.grid_sample(classes[:, 1:].float(), grid, "nearest", align_corners=False)
    in_both = (grid.abs().amax(dim=-1) < 1)[:, None] & (classes[:, :1] > 0)
    assert (second == classes[:, :1])[in_both].float().mean() > 0.97


def test_bleached_tissue_is_labelled_lesion_and_is_less_green(drawn):
    instances, gaps = drawn.instances * (drawn.instances == 1), []
    for seed in range(20):
        rgb, classes = drawn.rgb.copy(), drawn.classes * (instances > 0)
        repaint(np.random.default_rng(seed), rgb, classes, instances, bleach=True)
        assert np.array_equal(classes > 0, instances > 0)
        if np.bincount(classes.ravel(), minlength=3).min() > 500:
            healthy, lesion = (Tint.of(rgb[classes == value].mean(axis=0)) for value in (1, 2))
            gaps.append(healthy.hue_deg - lesion.hue_deg)
    assert len(gaps) > 5
    assert min(gaps) > 5
