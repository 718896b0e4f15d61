"""Progress and summaries, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from scabscope.core.results import Flag, Status
from scabscope.core.severity import GRADES

if TYPE_CHECKING:
    from scabscope import Grading

_MAX_ERRORS_SHOWN = 10


def say(message: str) -> None:
    typer.echo(message, err=True)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """One bar for each task that reports."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn

    columns = (
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    bars, tasks = Progress(*columns, console=Console(stderr=True), refresh_per_second=4), dict[str, TaskID]()

    def update(task: str, done: int, total: int) -> None:
        if task not in tasks:
            tasks[task] = bars.add_task(task, total=total, completed=done)
            bars.start()
        bars.update(tasks[task], completed=done)

    try:
        yield update
    finally:
        if tasks:
            bars.stop()


def summarise(grading: "Grading", out: Path) -> None:
    spikes, statuses = grading.spikes, grading.status_counts
    say(
        f"Photos: {statuses[Status.OK]} graded, {statuses[Status.NO_SPIKE]} with no spike, "
        f"{statuses[Status.ERROR]} with an error"
    )
    if spikes:
        counts = (f"{sum(spike.grade == grade for spike in spikes)} grade {grade}" for grade in GRADES)
        say(f"Spikes: {len(spikes)} ({', '.join(counts)})")
    flag_counts = {flag: sum(flag in spike.flags for spike in spikes) for flag in Flag}
    if any(flag_counts.values()):
        say(f"Flags:  {', '.join(f'{count} {flag}' for flag, count in flag_counts.items() if count)}")
    if flag_counts[Flag.NO_GREEN_TISSUE]:
        say("A spike with no green tissue may be ripe, not blighted. Check those in the report.")
    if grading.passed_over:
        say(f"Hidden files and earlier results passed over: {len(grading.passed_over)} (see run.json)")
    failed = [result for result in grading.photos if result.error]
    for result in failed[:_MAX_ERRORS_SHOWN]:
        say(f"{result.photo!r}: {result.error}")
    if len(failed) > _MAX_ERRORS_SHOWN:
        say(f"photos.csv lists the other {len(failed) - _MAX_ERRORS_SHOWN} errors.")
    say(f"Report: {out / 'report.html'}")
