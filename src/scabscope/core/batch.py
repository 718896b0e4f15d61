"""The batch runner: one job an input, on every core or on a cluster, in order and in bounded memory."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Protocol, TypeAlias, TypeVar

_In = TypeVar("_In")
_Out = TypeVar("_Out")
# What is being done, how much of it is done, and how much there is.
OnProgress: TypeAlias = Callable[[str, int, int], None]


class Mapper(Protocol):
    """The built-in `map`, or a thread pool's."""

    def __call__(self, work: Callable[[_In], _Out], jobs: Sequence[_In], /) -> Iterable[_Out]: ...


def silent(*_: object) -> None:
    """Show no progress."""


def usable_cores() -> int:
    """On Linux this honours the share that a scheduler such as SLURM has granted."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_batch(
    job: Callable[[_In], _Out],
    items: Iterable[_In],
    *,
    workers: int | None = None,
    executor: Executor | None = None,
    on_stop: Callable[[], None] = lambda: None,
) -> Iterator[_Out]:
    """Yield `job(item)` for each item. Decoding and inference release the GIL, so threads overlap them.

    `on_stop` is called before the jobs that are still running are waited for.
    """
    workers = workers or usable_cores()
    pool = executor or ThreadPoolExecutor(workers)
    pending = deque[Future[_Out]]()
    try:
        for item in items:
            pending.append(pool.submit(job, item))
            if len(pending) > 4 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        on_stop()
        for future in pending:
            future.cancel()
        pool.shutdown(wait=executor is None)
