"""Fine-tune on the folder's corrections, in a process of its own."""

import multiprocessing
import os
from importlib.util import find_spec
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread
from typing import Any

from scabscope.core.errors import BusyError, InputError, ScabscopeError
from scabscope.evaluation.titles import titled
from scabscope.models.bundle import MANIFEST, Bundle
from scabscope.review.workspace import Workspace
from scabscope.run.folder import MODELS

# Fewer would leave nothing to hold out.
MIN_PHOTOS = 5
STEPS: int | None = None  # the recipe's own


class Tuning:
    """The newest model that was trained here is on offer until it is the one in use."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._news = workspace, dict[str, Any]()
        self._process: BaseProcess | None = None

    def state(self) -> dict[str, Any]:
        running = bool(self._process and self._process.is_alive())
        return {
            "installed": all(map(find_spec, ("torch", "timm", "nncf"))),
            "photos": len(self._workspace.corrections.names()),
            "needs": MIN_PHOTOS,
            "progress": self._news.get("progress") if running else None,
            "error": self._news.get("error"),
            "comparison": None if running else self._comparison(),
        }

    def start(self) -> None:
        workspace, state = self._workspace, self.state()
        if state["progress"]:
            raise BusyError("A model is being trained already.")
        if not (workspace.run and state["photos"] >= MIN_PHOTOS):
            raise InputError(f"Correct or accept at least {MIN_PHOTOS} photos first.")
        outs = (workspace.folder / MODELS / f"tuned-{number}" for number in count(1))
        out, context = next(out for out in outs if not out.exists()), multiprocessing.get_context("spawn")
        listener, speaker = context.Pipe(duplex=False)
        task, self._news = (
            workspace.run.task,
            {"progress": {"task": "Reading the corrections", "done": 0, "total": 0}},
        )
        self._process = context.Process(
            target=_train, args=(task.kind, workspace.folder, out, task.model, STEPS, speaker)
        )
        self._process.start()
        speaker.close()
        Thread(target=self._listen, args=(listener, self._process, self._news), daemon=True).start()

    def adopt(self) -> None:
        if not (model := self._offered()):
            raise InputError("There is no new model to switch to.")
        self._workspace.change({"model": str(model)})

    def stop(self) -> None:
        if self._process:
            self._news = {}
            self._process.terminate()
            self._process.join()

    def _listen(self, listener: Any, process: BaseProcess, news: dict[str, Any]) -> None:
        try:
            while True:
                news.update(listener.recv())
        except EOFError:
            process.join()
            if process.exitcode:
                news["error"] = "Training stopped unexpectedly. The terminal may say why."

    def _offered(self) -> Path | None:
        run, manifests = self._workspace.run, (self._workspace.folder / MODELS).glob(f"tuned-*/{MANIFEST}")
        newest = max(manifests, key=lambda path: path.stat().st_mtime, default=None)
        return newest.parent if run and newest and newest.parent != Path(run.task.model) else None

    def _comparison(self) -> list[tuple[str, str, str]] | None:
        compared = (
            Bundle.open(model).manifest.scores.get("comparison", {}) if (model := self._offered()) else {}
        )
        if not compared.keys() >= {"before", "after"}:
            return [] if model else None
        old, new = titled(compared["before"]), titled(compared["after"])
        shown = (
            title for title in new if title not in ("Parameters", "GMac") and new[title] != "not measured"
        )
        return [(title, old[title], new[title]) for title in shown]


def _train(kind: str, data: Path, out: Path, model: str, steps: int | None, speaker: Connection) -> None:
    from scabscope.api.models import train_heads, train_spikes

    def on_progress(task: str, done: int, total: int) -> None:
        speaker.send({"progress": {"task": task, "done": done, "total": total}})

    if hasattr(os, "nice"):
        os.nice(10)  # the page stays quick meanwhile
    try:
        (train_spikes if kind == "spikes" else train_heads)(
            data, out, start_from=model, steps=steps, on_progress=on_progress
        )
    except (ScabscopeError, OSError) as error:
        speaker.send({"error": str(error)})
    except KeyboardInterrupt:
        pass
