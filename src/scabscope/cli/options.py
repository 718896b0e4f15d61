"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from scabscope.core.results import MatchBy

Paths = Annotated[
    list[Path], typer.Argument(help="Photos, or folders to search recursively.", readable=False)
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="Folder for the tables, pictures and report.")]
Overlays = Annotated[bool, typer.Option(help="Write each photo with what was found drawn on it.")]
Model = Annotated[str, typer.Option(metavar="M", help="A trained model's folder, or the shipped one.")]
Precision = Annotated[
    Literal["auto", "float32"], typer.Option(help="auto uses fewer bits where that is faster and as good.")
]
RunOn = Annotated[
    Literal["cpu", "cuda", "torch-cpu"],
    typer.Option(help="cuda needs PyTorch; torch-cpu runs its code without a GPU."),
]
Cluster = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on the workers of this Dask scheduler, or scheduler file."),
]
Layout = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A table of the plots and their entries: CSV, TSV or Excel."),
]
PlotColumn = Annotated[
    str | None, typer.Option(metavar="COL", help="The column of plot ids, if it is not found.")
]
EntryColumn = Annotated[
    str | None, typer.Option(metavar="COL", help="The layout's column of entries, if it is not found.")
]
SheetName = Annotated[
    str | None, typer.Option(metavar="NAME", help="The sheet to read, where a workbook has several.")
]
Prune = Annotated[
    bool, typer.Option("--prune", help="Drop the results, layout and boundaries that are not given now.")
]
Match = Annotated[MatchBy, typer.Option(help="Find each photo's plot from this source alone.")]
Variables = Annotated[
    list[str] | None,
    typer.Option("--variable", metavar="TRAIT=NAME|ID", help="What the exports call a trait, or TRAIT=none."),
]

Table = Annotated[Path, typer.Argument(help="A table with a row for each plot: CSV, TSV or Excel.")]
Join = Annotated[Path | None, typer.Option(metavar="TABLE", help="A second table, whose columns are added.")]
JoinOn = Annotated[
    list[str] | None,
    typer.Option(
        metavar="COL...", help="The columns that identify a plot; A=B where the second table says B."
    ),
]
JoinSheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet to read of the second table.")]
NotDetected = Annotated[
    str | None,
    typer.Option(
        "--nd", metavar="LIMIT", help="For toxin results that say ND: the limit of detection, or `missing`."
    ),
]
PointInoculated = Annotated[
    bool,
    typer.Option(
        "--point-inoculated", help="Leave out spikes with no symptom at their last rating, as escapes."
    ),
]

AnyModel = Annotated[str, typer.Argument(help="A trained model's folder, or a shipped one such as `heads`.")]
Data = Annotated[
    Path, typer.Argument(help="A folder of labelled photos, or a COCO or CVAT file beside them.")
]
Classes = Annotated[
    list[str] | None,
    typer.Option(
        "--class",
        metavar="NAME=MEANING",
        help="What a class is: spike, healthy, lesion, background, ignore or skip.",
    ),
]
Steps = Annotated[int | None, typer.Option(help="Replaces the recipe's steps, for each network.")]
Device = Annotated[Literal["auto", "cpu", "cuda"], typer.Option(help="auto takes a GPU if there is one.")]


def pairs(items: list[str] | None) -> dict[str, str]:
    """The values of an option that is repeated as NAME=VALUE."""
    for item in items or ():
        if "=" not in item.strip("="):
            raise typer.BadParameter(f"{item!r} must have the form NAME=VALUE.")
    return {name: value for name, _, value in (item.rpartition("=") for item in items or ())}


class ManyValued(TyperCommand):
    """Lets an option shown as `COL...` take several values at once, as well as be repeated."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        many = {name for option in self.params if str(option.metavar).endswith("...") for name in option.opts}
        words = list[str]()
        option = None
        for word in args:
            if word.startswith("--"):
                option = word if word in many else None
            elif option and words[-1] != option and not ("." in word and Path(word).is_file()):
                words.append(option)
            words.append(word)
        return super().parse_args(ctx, words)
