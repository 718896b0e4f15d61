"""Long work on the folder, done one job at a time while the page stays usable."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from threading import Lock, Timer
from typing import Any

from scabscope.core.batch import OnProgress, silent
from scabscope.core.errors import BusyError, ScabscopeError
from scabscope.pipeline.results import RunSummary
from scabscope.review.workspace import Workspace

_QUIET_S = 2
_USUAL_S_AN_INPUT = 0.001


class BackgroundJobs:
    """The tables follow a change once the user pauses, or at once when they are asked for."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._worker = ThreadPoolExecutor(1)
        self._lock = Lock()
        self._timer: Timer | None = None
        self._is_stale = False
        self._is_closing = False
        self._took_s = 0.0
        self.progress: dict[str, Any] | None = None
        self.error: str | None = None
        self.notice = ""

    def catch_up(self) -> None:
        """Finish what a killed run or server left undone."""
        if self._workspace.was_cut_short:
            self.run_again()
        elif self._workspace.is_stale():
            self._is_stale = True
            self._worker.submit(self._refresh)

    def changed(self) -> None:
        with self._lock:
            self._is_stale = True
            if self._is_closing:
                return
            if self._timer:
                self._timer.cancel()
            # A large folder takes seconds to write, and uploads wait for that. So it needs a longer pause.
            takes_s = self._took_s or _USUAL_S_AN_INPUT * len(self._workspace.items)
            self._timer = Timer(max(_QUIET_S, 10 * takes_s), self._worker.submit, [self._refresh])
            self._timer.daemon = True
            self._timer.start()

    def settle(self) -> None:
        """Return when the tables hold every change."""
        self._worker.submit(self._refresh).result()

    def run_again(self) -> Future[None]:
        self.error = None
        self.progress = {"task": "Looking for photos", "done": 0, "total": 0}
        return self._worker.submit(self._do, self._workspace.run_again)

    def close(self) -> None:
        """A run is left for later, but corrections still reach the tables."""
        with self._lock:
            self._is_closing = True
            if self._timer:
                self._timer.cancel()
        self._worker.submit(self._refresh)
        self._worker.shutdown()

    def _refresh(self) -> None:
        if self._is_stale:
            self._is_stale = False
            started = time.monotonic()
            try:
                self._do(lambda _: self._workspace.refresh(silent))
            except BusyError:
                self.changed()  # a table may be open in a spreadsheet for a while
                raise
            except BaseException:
                self._is_stale = True
                raise
            self._took_s = time.monotonic() - started

    def _do(self, job: Callable[[OnProgress], RunSummary]) -> None:
        try:
            summary = job(self._report)
            self.error = None
            self.notice = " ".join([*summary.changes, *summary.warnings])
        except (ScabscopeError, OSError) as error:
            self.error = str(error)
            raise
        finally:
            self.progress = None

    def _report(self, task: str, done: int, total: int) -> None:
        if self._is_closing:
            raise CancelledError
        self.progress = {"task": task, "done": done, "total": total}
