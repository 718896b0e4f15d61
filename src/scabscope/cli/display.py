"""Progress and summaries, on standard error."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

from scabscope.cli.options import pairs

if TYPE_CHECKING:
    from scabscope import Trial
    from scabscope.pipeline.results import RunResults
    from scabscope.trials.nursery import Nursery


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
    """One bar for each task that reports, and another when a finished task starts over."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TextColumn, TimeRemainingColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(elapsed_when_finished=True),
    )
    bars = Progress(*columns, console=Console(stderr=True), refresh_per_second=4)
    tasks = dict[str, TaskID]()
    is_finished = dict[str, bool]()

    def update(task: str, done: int, total: int) -> None:
        if task not in tasks or (is_finished[task] and done < total):
            tasks[task] = bars.add_task(task, total=total, completed=done)
            bars.start()
        bars.update(tasks[task], total=total, completed=done)
        is_finished[task] = done == total

    try:
        yield update
    finally:
        if tasks:
            bars.stop()


def summarise(results: "RunResults[Any]", out: Path, *, with_exports: bool = False) -> None:
    for line in results.opening_lines():
        say(line)
    if results.nursery:
        _summarise_nursery(results.nursery)
        if with_exports:
            _summarise_exports(results.nursery, out)
    for line in results.closing_lines():
        say(line)
    say(f"Report: {out / 'report.html'}")


def run_and_summarise(
    call: Callable[..., "RunResults[Any]"],
    paths: list[Path],
    out: Path,
    variables: list[str] | None,
    **options: Any,
) -> None:
    """Exits with 1 if an input of this run could not be measured."""
    with progress_bars() as update:
        results = call(paths, out, variables=pairs(variables), on_progress=update, **options)
    summarise(results, out, with_exports=True)
    if results.has_new_errors:
        raise typer.Exit(1)


def _summarise_exports(nursery: "Nursery", out: Path) -> None:
    from scabscope.run.folder import read_run
    from scabscope.trials.exports import Exports

    say(f"Exports: {out / 'exports'}")
    for note in Exports(nursery, read_run(out)["settings"]["variables"]).notes():
        say(f"  {note}")


def _summarise_nursery(nursery: "Nursery") -> None:
    from scabscope.pipeline.results import such_as

    empty = nursery.without_photo
    unmatched = nursery.unmatched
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
    """The analyses that the selection shows, or those of some of its traits."""
    for result in trial.leading:
        if traits is None or result.trait in traits:
            heritability = "" if result.h2_cullis is None else f", heritability {result.h2_cullis:.3f}"
            say(
                f"{', '.join(filter(None, (result.trait, result.dates)))}: {len(result.entries):,} entries, "
                f"{result.design}{heritability}. Lowest {result.ranked_by}: {', '.join(result.entries[:3])}"
            )
            for note in result.notes:
                say(f"  {note}")
    for note in trial.notes:
        say(note)
