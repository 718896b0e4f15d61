"""Where a task's jobs run: on this machine's threads, or on a cluster."""

import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from scabscope.core.batch import run_batch, usable_cores
from scabscope.models.bundle import Bundle
from scabscope.report.gallery import Galleries
from scabscope.run.cluster import on_cluster
from scabscope.run.config import RunConfig
from scabscope.run.jobs import Item, Job, OnProgress, Outcome, perform

if TYPE_CHECKING:
    from scabscope.trials.matching import Matcher


class Dispatcher:
    def __init__(
        self,
        task: RunConfig,
        bundle: Bundle,
        out: Path | None,
        matcher: "Matcher | None",
        cluster: str | None,
    ) -> None:
        self._task, self._out = task, out
        # The machine that only hands out the work need not have the workers' GPU.
        self._where = cluster or Job(task, bundle, out, matcher)
        self.precision = self._where.backend.precision if isinstance(self._where, Job) else task.precision

    def outcomes(
        self, items: Iterable[Item], galleries: Galleries, on_progress: OnProgress, *, done: int, total: int
    ) -> Iterator[Outcome]:
        """In the order of the items. `done` of the `total` inputs needed no job."""
        title = "Grading" if self._task.kind == "spikes" else "Scanning"
        if done:
            on_progress(title, done, total)
        where = self._where
        running = (
            self._here(where, items, galleries, on_progress)
            if isinstance(where, Job)
            else self._away(where, items)
        )
        for count, outcome in enumerate(running, start=done + 1):
            yield outcome
            on_progress(title, count, total)

    def _here(
        self, job: Job, items: Iterable[Item], galleries: Galleries, on_progress: OnProgress
    ) -> Iterator[Outcome]:
        stopping, threads = Event(), job.backend.threads

        def on_part(task: str, done: int, total: int) -> None:
            """A mosaic takes minutes, which Ctrl-C must not wait for."""
            if stopping.is_set():
                raise CancelledError
            on_progress(task, done, total)

        # A frame takes hundreds of megabytes, so few are open at a time, and their windows share the cores.
        frames = 2 + usable_cores() // (8 if self._task.device == "cpu" else 2)
        workers = threads if self._task.kind == "spikes" else frames
        with ThreadPoolExecutor(threads) as windows:
            bound = partial(job, galleries=galleries, mapper=windows.map, on_progress=on_part)
            yield from run_batch(bound, items, workers=workers, on_stop=stopping.set)

    def _away(self, address: str, items: Iterable[Item]) -> Iterator[Outcome]:
        # A worker has another working folder.
        sent = (
            item._replace(source=item.source.absolute()) if isinstance(item.source, Path) else item
            for item in items
        )
        with on_cluster(address) as (executor, workers):
            job = partial(perform, self._task, self._out, uuid.uuid4().hex)
            yield from run_batch(job, sent, workers=workers, executor=executor)
