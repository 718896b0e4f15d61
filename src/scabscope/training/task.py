"""What training a spike model and a head model have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from torch import nn

from scabscope.core.errors import InputError
from scabscope.evaluation.bundles import Scores
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import HeadSettings, SpikeSettings
from scabscope.training.loop import Trainer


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


def no_imagenet_weights(error: OSError) -> InputError:
    return InputError(
        f"The ImageNet weights could not be fetched ({error}). "
        "Connect once, or set pretrained = false in the recipe."
    )
