"""Fine-tune on the folder's corrections, in a process of its own."""

import multiprocessing
import os
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Any

from scabscope.api.models import train_heads, train_spikes
from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.evaluation.bundles import titled
from scabscope.models.bundle import MANIFEST, Bundle
from scabscope.review.workspace import Workspace
from scabscope.run.folder import MODELS

TRAINERS: dict[str, Callable[..., object]] = {"spikes": train_spikes, "heads": train_heads}
# Fewer would leave nothing to hold out.
_MIN_PHOTOS = 5
_TALLY = "Of {photos} photos that it did not learn from, it does better on {better} and worse on {worse}."
_VERDICTS = {
    "better": f"The new model is better. {_TALLY}",
    "worse": f"The new model is worse, so keep the one in use. {_TALLY}",
    "alike": f"The new model is not clearly better or worse. {_TALLY}",
    "too_few": "There are too few photos to tell which model is better: only {photos} could be held out. "
    "Review at least 25, and teach again.",
}


class FineTuner:
    """The newest model that was trained here is on offer until it is the one in use."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._status = dict[str, Any]()
        self._process: BaseProcess | None = None

    def state(self) -> dict[str, Any]:
        is_running = bool(self._process and self._process.is_alive())
        return {
            "installed": all(map(find_spec, ("torch", "timm", "nncf"))),
            "photos": self._workspace.corrections.count_photos(),
            "needs": _MIN_PHOTOS,
            "progress": self._status.get("progress") if is_running else None,
            "error": self._status.get("error"),
            "comparison": None if is_running else self._comparison(),
            "verdict": None if is_running else self._verdict(),
        }

    def start(self) -> None:
        state = self.state()
        if state["progress"]:
            raise BusyError("A model is being trained already.")
        if state["photos"] < _MIN_PHOTOS:
            raise InputError(f"Correct or accept at least {_MIN_PHOTOS} photos first.")
        config = self._workspace.require_store().config
        folder = self._workspace.folder
        outs = (folder / MODELS / f"tuned-{number}" for number in count(1))
        out = next(out for out in outs if not out.exists())
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        self._status = {"progress": {"task": "Reading the corrections", "done": 0, "total": 0}}
        arguments = (TRAINERS[config.kind], config.kind, folder, out, config.model, sender)
        self._process = context.Process(target=_train, args=arguments)
        self._process.start()
        sender.close()
        Thread(target=_follow, args=(receiver, self._process, self._status), daemon=True).start()

    def adopt(self) -> None:
        if not (model := self._offered()):
            raise InputError("There is no new model to switch to.")
        self._workspace.change({"model": str(model)})

    def stop(self) -> None:
        if self._process:
            self._status = {}
            self._process.terminate()
            self._process.join()

    def _offered(self) -> Path | None:
        store = self._workspace.store
        manifests = (self._workspace.folder / MODELS).glob(f"tuned-*/{MANIFEST}")
        newest = max(manifests, key=lambda path: path.stat().st_mtime, default=None)
        return newest.parent if store and newest and newest.parent != Path(store.config.model) else None

    def _verdict(self) -> str | None:
        if not (model := self._offered()):
            return None
        manifest = Bundle.open(model).manifest
        if not (verdict := manifest.scores.get("verdict")):
            return None
        if manifest.data.get("started_from") != self._workspace.require_store().runner.bundle.sha256:
            return "The new model was compared with another than the one now in use."
        return _VERDICTS[verdict["outcome"]].format(**verdict)

    def _comparison(self) -> list[tuple[str, str, str]] | None:
        """A row for each score: its title, and the values of the old and the new model."""
        if not (model := self._offered()):
            return None
        compared = Bundle.open(model).manifest.scores.get("comparison", {})
        if not compared.keys() >= {"before", "after"}:
            return []
        old = titled(compared["before"])
        return [
            (title, old[title], new)
            for title, new in titled(compared["after"]).items()
            if title not in ("Parameters", "GMac") and new != "not measured"
        ]


class Countdown:
    """The time left, from the pace of the steps so far. `steps` are those of all the stages together."""

    def __init__(self, steps: int) -> None:
        self._steps = steps
        self._done = dict[str, int]()
        self._first: tuple[float, int] | None = None

    def left_s(self, stage: str, done: int, now_s: float) -> float | None:
        self._done[stage] = done
        steps = sum(self._done.values())
        self._first = self._first or (now_s, steps)
        first_s, first_steps = self._first
        if steps == first_steps:
            return None
        return max(self._steps - steps, 0) * (now_s - first_s) / (steps - first_steps)


def _train(
    train: Callable[..., object], kind: str, data: Path, out: Path, model: str, sender: Connection
) -> None:
    from scabscope.training.train import choose_recipe

    def on_progress(task: str, done: int, total: int) -> None:
        left_s = countdown.left_s(task, done, time.monotonic())
        sender.send({"progress": {"task": task, "done": done, "total": total, "leftS": left_s}})

    if hasattr(os, "nice"):
        os.nice(10)  # the page stays quick meanwhile
    try:
        stages = choose_recipe(kind, None, Bundle.open(model)).stages
        countdown = Countdown(sum(stage.steps or 0 for stage in stages.values()))
        train(data, out, start_from=model, on_progress=on_progress)
    except (ScabscopeError, OSError) as error:
        sender.send({"error": str(error)})
    except KeyboardInterrupt:
        pass


def _follow(receiver: Connection, process: BaseProcess, status: dict[str, Any]) -> None:
    try:
        while True:
            status.update(receiver.recv())
    except EOFError:
        process.join()
        if process.exitcode:
            status["error"] = "Training stopped unexpectedly. The terminal may say why."
