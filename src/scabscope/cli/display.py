"""Progress and summaries, on standard error."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from scabscope.core.results import Flag, Status
from scabscope.core.severity import GRADES
from scabscope.report.summary import RunSummary, such_as

if TYPE_CHECKING:
    from scabscope import Grading, Scanning, Trial
    from scabscope.trials.nursery import Nursery

_MAX_ERRORS_SHOWN = 10


def say(message: str) -> None:
    typer.echo(message, err=True)


def in_columns(rows: Iterable[Sequence[str]]) -> str:
    """The first column flush left, and the others flush right."""
    first, *others = zip(*rows, strict=True)
    padded = [[text.rjust(max(map(len, column))) for text in column] for column in others]
    width = max(map(len, first))
    return "\n".join(
        "   ".join([name.ljust(width), *rest]).rstrip() for name, *rest in zip(first, *padded, strict=True)
    )


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int], None]]:
    """One bar for each task that reports."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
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


def summarise_grading(grading: "Grading", out: Path) -> None:
    spikes, statuses = grading.spikes, grading.status_counts
    say(
        f"Photos: {statuses[Status.OK]} graded, {statuses[Status.NO_SPIKE]} with no spike, "
        f"{statuses[Status.ERROR]} with an error"
    )
    if spikes:
        counts = (f"{sum(spike.grade == grade for spike in spikes)} grade {grade}" for grade in GRADES)
        say(f"Spikes: {len(spikes)} ({', '.join(counts)})")
    _say_flags(flag for spike in spikes for flag in spike.flags)
    if any(Flag.NO_GREEN_TISSUE in spike.flags for spike in spikes):
        say("A spike with no green tissue may be ripe, not blighted. Check those in the report.")
    errors = {result.photo: result.error for result in grading.photos if result.error}
    _summarise_nursery(grading.nursery)
    _conclude(errors, grading.summary, out)


def summarise_scanning(scanning: "Scanning", out: Path) -> None:
    statuses = scanning.status_counts
    say(
        f"Frames: {statuses[Status.OK]} scanned, {statuses[Status.NO_HEADS]} with no heads, "
        f"{statuses[Status.ERROR]} with an error"
    )
    counts = {"heads": scanning.heads, "scabbed": scanning.scabbed}
    if found := [f"{count:,} {name}" for name, count in counts.items() if count is not None]:
        incidence = "" if scanning.incidence_pct is None else f" (incidence {scanning.incidence_pct:.1f} %)"
        say(f"Found:  {', '.join(found)}{incidence}")
    if scanning.diseased_severity_pct is not None:
        severity = f"severity of scabbed heads {scanning.diseased_severity_pct:.1f} %"
        say(f"        {severity}, FHB index {scanning.fhb_index:.1f}")
    _summarise_map(scanning)
    _say_flags(flag for result in scanning.frames for flag in result.flags)
    errors = {result.frame: result.error for result in scanning.frames if result.error}
    _summarise_nursery(scanning.nursery)
    _conclude(errors, scanning.summary, out)


def _summarise_map(scanning: "Scanning") -> None:
    if scanning.mapped and (surveys := scanning.mapped.surveys):
        area_m2, count = sum(survey.area_m2 for survey in surveys), len(scanning.mapped.counted)
        say(
            f"Mapped: {count:,} of {len(scanning.frames):,}"
            + f", with {area_m2:,.1f} m² counted once" * bool(area_m2)
        )
    notes = Counter(result.map_note for result in scanning.frames if result.map_note)
    for note, count in notes.most_common(6):
        if "--" in note or (scanning.mapped and note.startswith("Not")):
            say(f"{count:,} frames: {note}")


def _summarise_nursery(nursery: "Nursery | None") -> None:
    if nursery is None:
        return
    empty, unmatched = nursery.without_photo, nursery.unmatched
    say(
        f"Plots:  {len(nursery.layout.plots) - len(empty):,} photographed, {len(empty):,} not{such_as(empty)}"
    )
    if unmatched:
        say(
            "Photos without a plot: "
            f"{len(unmatched):,}{such_as(list(unmatched))}. {next(iter(unmatched.values()))}"
        )
    for note in nursery.notes:
        say(note)
    if nursery.trial:
        summarise_trial(nursery.trial, nursery.traits[:1])


def summarise_trial(trial: "Trial", traits: Sequence[str] | None = None) -> None:
    shown = [result for result in trial.analyses if traits is None or result.trait in traits]
    for result in shown:
        if not result.trait.endswith("_relative"):
            heritability = "" if result.h2_cullis is None else f", heritability {result.h2_cullis:.3f}"
            say(
                f"{' '.join(filter(None, (result.trait, result.date)))}: {len(result.entries):,} entries, "
                f"{result.design}{heritability}. Lowest: {', '.join(result.entries[:3])}"
            )
    for note in dict.fromkeys([*trial.notes, *(note for result in shown for note in result.notes)]):
        say(note)


def _say_flags(flags: Iterable[str]) -> None:
    if counts := Counter(flags).most_common():
        say(f"Flags:  {', '.join(f'{count} {flag}' for flag, count in counts)}")


def _conclude(errors: dict[str, str], summary: RunSummary, out: Path) -> None:
    if summary.kept:
        say(f"Results kept from earlier runs: {len(summary.kept):,}. --prune drops them.")
    for table in summary.tables:
        say(f"Plots are from {table}")
    for line in (*summary.changes, *summary.warnings):
        say(line)
    if summary.passed_over:
        say(f"{summary.passed_over_note} passed_over.csv lists them.")
    for name, error in islice(errors.items(), _MAX_ERRORS_SHOWN):
        say(f"{name!r}: {error}")
    if len(errors) > _MAX_ERRORS_SHOWN:
        say(f"The tables list the other {len(errors) - _MAX_ERRORS_SHOWN} errors.")
    say(f"Report: {out / 'report.html'}")
