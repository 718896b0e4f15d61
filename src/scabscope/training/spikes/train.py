"""Train a spike model on a mask folder."""

from dataclasses import astuple
from itertools import chain
from pathlib import Path

import torch
from torch import nn

from scabscope.core.errors import InputError
from scabscope.evaluation.spikes import SpikeScores, score
from scabscope.formats.masks import masked_files
from scabscope.formats.splits import SplitFolder
from scabscope.pipelines.batch import run_batch
from scabscope.pipelines.spikes import WORKING_PX
from scabscope.runtime.model import SpikeModel
from scabscope.training.job import Job, OnStep, as_network, choose_device, describe
from scabscope.training.spikes.losses import segmentation_loss
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.samples import Samples
from scabscope.training.spikes.stock import Stock


def train(data: Path, out: Path, recipe: SpikeRecipe, *, device: str, on_step: OnStep) -> SpikeScores | None:
    """Learn from the `train` split (or all of a flat folder) and score on `val`, where there is one."""
    torch_device, folder = choose_device(device), SplitFolder(data, needs="masks")
    files = masked_files(folder, folder.default("train"))
    val_files = masked_files(folder, "val") if "val" in folder.splits else []
    # Reading val too finds its faults before the training and not after.
    photos = list(run_batch(lambda file: file.read(WORKING_PX), files + val_files))[: len(files)]
    if not any(photo.instances.any() for photo in photos):
        raise InputError(f"No mask in {data} marks a spike.")
    networks = _untrained(recipe)
    job = Job(
        out, recipe, describe(len(files), chain.from_iterable(map(astuple, files))), torch_device, on_step
    )

    stock = Stock.of(photos, recipe.variety, recipe.seed)
    for name, network in networks.items():
        samples = Samples(stock, recipe, recipe.settings.closeup_hw if name == "closeup" else None)
        job.fit(name, network, samples, segmentation_loss)

    closeup = as_network(networks["closeup"]) if recipe.closeup else None
    model = SpikeModel(recipe.settings, as_network(networks["scene"]), closeup)
    scores = score(model, val_files) if val_files else None
    job.save(networks)
    job.finish(recipe.settings, scores)
    return scores


def _untrained(recipe: SpikeRecipe) -> nn.ModuleDict:
    torch.manual_seed(recipe.seed)
    stages = {"scene": recipe.scene, "closeup": recipe.closeup}
    try:
        return nn.ModuleDict({name: stage.build() for name, stage in stages.items() if stage})
    except OSError as error:
        raise InputError(
            f"The ImageNet weights could not be fetched from huggingface.co ({error}). "
            "Connect once, or set pretrained = false in the recipe."
        ) from error
