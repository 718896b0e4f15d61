"""The two kinds of training task, by name, and what they have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol, TypeAlias

from torch import nn

from scabscope.evaluation.bundles import Scores
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import Bundle, HeadSettings, SpikeSettings
from scabscope.training.extras import ExtraPhotos
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.heads.task import HeadTask
from scabscope.training.loop import Trainer
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.task import SpikeTask
from scabscope.training.split import Split

AnyRecipe: TypeAlias = SpikeRecipe | HeadRecipe
RECIPES: dict[str, type[AnyRecipe]] = {"spikes": SpikeRecipe, "heads": HeadRecipe}


class TrainingTask(Protocol):
    """Reads its photos and builds its networks when it is made, so that faults show before training."""

    networks: nn.ModuleDict
    settings: SpikeSettings | HeadSettings
    # Files beyond the data set that decide the result.
    other_paths: Sequence[Path]

    def learn(self, trainer: Trainer, val: Sequence[LabelledFile]) -> None:
        """`val`, which may be empty, picks the best checkpoint."""

    def complete(self, out: Path, val: Sequence[LabelledFile]) -> Scores | None:
        """Add whatever the bundle needs beside its graphs, settle `settings`, and score on `val`."""

    def as_in_the_paper(self, files: Sequence[LabelledFile]) -> dict[str, float | None]:
        """The scores that the paper's tables have."""


def task_for(
    recipe: AnyRecipe, split: Split, start: Bundle | None = None, extras: ExtraPhotos | None = None
) -> TrainingTask:
    extras = extras or ExtraPhotos()
    if isinstance(recipe, SpikeRecipe):
        return SpikeTask(recipe, split.train, start, extras)
    return HeadTask(recipe, split.train, start, labelled=split.dataset.classes, extras=extras)
