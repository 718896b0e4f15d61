"""The command line. Each command parses, calls the API and prints."""

import errno
import io
import os
import sys
from typing import Annotated

import typer

from scabscope.cli import agree, demo, evaluate, export, grade, review, scan, study, train, trial
from scabscope.cli.options import ManyValued
from scabscope.core.errors import ScabscopeError

app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.command()(demo.demo)
app.command()(grade.grade)
app.command()(scan.scan)
app.command()(review.review)
app.command(cls=ManyValued)(trial.trial)
app.command(cls=ManyValued)(agree.agree)
app.command()(train.train)
app.command()(evaluate.evaluate)
app.command()(export.export)
app.command()(study.study)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"scabscope {version('scabscope')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Measure Fusarium head blight (scab) of wheat from photos."""


def main() -> None:
    # The cores are all busy with photos, and OpenCV's own threads would only contend with them.
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    for stream in (sys.stdout, sys.stderr):
        # Windows would write a file or pipe in its old code page, which lacks the letters of many names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(prog_name="scabscope")
    except (ScabscopeError, OSError) as error:
        is_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG)
        remedy = ". Make room, and the same command resumes." if is_full else ""
        typer.echo(f"Error: {error}{remedy}", err=True)
        sys.exit(2)
