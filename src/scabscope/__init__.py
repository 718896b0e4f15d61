"""Measure Fusarium head blight (scab) of wheat from photos."""

from importlib import import_module
from typing import TYPE_CHECKING

from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.core.results import Flag, Status

if TYPE_CHECKING:
    from scabscope.api.measuring import HeadScanner, SpikeGrader, demo, grade, scan
    from scabscope.api.models import evaluate, export, study, train_heads, train_spikes
    from scabscope.api.trials import agree, trial
    from scabscope.heads.metrics import HeadScores
    from scabscope.heads.result import FrameResult
    from scabscope.heads.tables import Scanning
    from scabscope.spikes.metrics import SpikeScores
    from scabscope.spikes.result import PhotoResult, SmuttedSpike, Spike
    from scabscope.spikes.tables import Grading
    from scabscope.trials.agreement import Agreement
    from scabscope.trials.trial import Trial

__all__ = [
    "Agreement",
    "BusyError",
    "Flag",
    "FrameFlag",
    "FrameResult",
    "Grading",
    "HeadScanner",
    "HeadScores",
    "InputError",
    "PhotoResult",
    "ScabscopeError",
    "Scanning",
    "SmuttedSpike",
    "Spike",
    "SpikeGrader",
    "SpikeScores",
    "Status",
    "Trial",
    "agree",
    "demo",
    "evaluate",
    "export",
    "grade",
    "scan",
    "study",
    "train_heads",
    "train_spikes",
    "trial",
]

FrameFlag = Flag

_HOMES = {
    "api.trials": ("Agreement", "Trial", "agree", "trial"),
    "heads.result": ("FrameResult",),
    "spikes.result": ("PhotoResult", "SmuttedSpike", "Spike"),
    "api.measuring": ("Grading", "HeadScanner", "Scanning", "SpikeGrader", "demo", "grade", "scan"),
    "api.models": ("HeadScores", "SpikeScores", "evaluate", "export", "study", "train_heads", "train_spikes"),
}


def __getattr__(name: str) -> object:
    """Import the calls on first use, so that `scabscope --help` does not wait for OpenCV."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"scabscope.{module}"), name)
    raise AttributeError(f"module 'scabscope' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
