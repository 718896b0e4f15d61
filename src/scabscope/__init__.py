"""Measure Fusarium head blight (scab) of wheat from photos."""

from importlib import import_module
from typing import TYPE_CHECKING

from scabscope.core.errors import InputError, ScabscopeError
from scabscope.core.results import Flag, PhotoResult, Spike, Status

if TYPE_CHECKING:
    from scabscope.api import demo, evaluate, grade, scan, train_heads, train_spikes
    from scabscope.core.frames import FrameFlag, FrameResult
    from scabscope.evaluation.heads import HeadScores
    from scabscope.evaluation.spikes import SpikeScores
    from scabscope.reports.grading import Grading
    from scabscope.reports.scanning import Scanning

__all__ = [
    "Flag",
    "FrameFlag",
    "FrameResult",
    "Grading",
    "HeadScores",
    "InputError",
    "PhotoResult",
    "ScabscopeError",
    "Scanning",
    "Spike",
    "SpikeScores",
    "Status",
    "demo",
    "evaluate",
    "grade",
    "scan",
    "train_heads",
    "train_spikes",
]


def __getattr__(name: str) -> object:
    """Import the calls on first use, so that `scabscope --help` does not wait for OpenCV."""
    if name in __all__:
        return getattr(
            import_module("scabscope.core.frames" if name.startswith("Frame") else "scabscope.api"), name
        )
    raise AttributeError(f"module 'scabscope' has no attribute '{name}'")


def __dir__() -> list[str]:
    return __all__
