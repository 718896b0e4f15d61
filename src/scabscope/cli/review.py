"""`scabscope review`."""

from pathlib import Path
from typing import Annotated

import typer

from scabscope.cli.display import say
from scabscope.cli.options import Layout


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
    model: Annotated[str | None, typer.Option(metavar="M", help="Replaces the folder's model.")] = None,
) -> None:
    """Look at results in the browser, correct them, and add photos."""
    from scabscope.review.server import serve
    from scabscope.review.workspace import Workspace

    changes = {name: value for name, value in (("layout", layout), ("model", model)) if value}
    serve(Workspace(folder, changes), port=port, network=network, browser=browser, say=say)
