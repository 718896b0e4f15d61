"""The two kinds of model, by name."""

from typing import TypeAlias

from scabscope.models.bundle import Bundle
from scabscope.training.heads.extras import ExtraPhotos
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.task import HeadTask
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.task import SpikeTask
from scabscope.training.split import Split
from scabscope.training.task import TrainingTask

AnyRecipe: TypeAlias = SpikeRecipe | HeadRecipe
RECIPES: dict[str, type[AnyRecipe]] = {"spikes": SpikeRecipe, "heads": HeadRecipe}


def task_for(
    recipe: AnyRecipe, split: Split, start: Bundle | None = None, extras: ExtraPhotos | None = None
) -> TrainingTask:
    if isinstance(recipe, SpikeRecipe):
        return SpikeTask(recipe, split.train, start)
    return HeadTask(
        recipe, split.train, start, labelled=split.dataset.classes, extras=extras or ExtraPhotos()
    )
