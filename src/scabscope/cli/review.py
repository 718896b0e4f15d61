"""`scabscope review`."""

from pathlib import Path
from typing import Annotated

import typer

from scabscope.cli.display import say
from scabscope.cli.options import EntryColumn, Layout, PlotColumn, SheetName


def review(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="An output folder of `grade` or `scan`, or a new one.")
    ],
    port: Annotated[int | None, typer.Option(metavar="N", show_default="8377, or a free one")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    network: Annotated[
        bool, typer.Option("--network", help="Let in phones on this network that have the token.")
    ] = False,
    layout: Layout = None,
    plot: PlotColumn = None,
    entry: EntryColumn = None,
    sheet: SheetName = None,
    model: Annotated[str | None, typer.Option(metavar="M", help="Replaces the folder's model.")] = None,
    one_spike: Annotated[
        bool, typer.Option("--one-spike", help="From now on, count only each photo's subject.")
    ] = False,
) -> None:
    """Look at results in the browser, correct them, and add photos."""
    from scabscope.review.server import serve
    from scabscope.review.workspace import Workspace

    columns = {"plot": plot, "entry": entry, "sheet": sheet}
    given = {"layout": layout, "model": model, "one_spike": one_spike, **columns}
    changes = {name: value for name, value in given.items() if value}
    # The columns and the sheet that were named for an old layout say nothing about a new one.
    resets = dict.fromkeys(columns) if layout else {}
    serve(Workspace(folder, resets | changes), port=port, network=network, browser=browser, say=say)
