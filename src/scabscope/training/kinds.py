"""The two kinds of model, by name."""

from typing import TypeAlias

from scabscope.runtime.bundle import Bundle
from scabscope.training.course import Course
from scabscope.training.heads.course import HeadCourse
from scabscope.training.heads.extras import ExtraPhotos
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.spikes.course import SpikeCourse
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.split import Split

AnyRecipe: TypeAlias = SpikeRecipe | HeadRecipe
RECIPES: dict[str, type[AnyRecipe]] = {"spikes": SpikeRecipe, "heads": HeadRecipe}


def course_for(
    recipe: AnyRecipe, split: Split, start: Bundle | None = None, extras: ExtraPhotos | None = None
) -> Course:
    if isinstance(recipe, SpikeRecipe):
        return SpikeCourse(recipe, split.train, start)
    return HeadCourse(
        recipe, split.train, start, labelled=split.dataset.classes, extras=extras or ExtraPhotos()
    )
