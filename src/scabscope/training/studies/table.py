"""A study's results beside the paper's."""

from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any

from scabscope.io.tables import Cell, Table

_TITLES = {
    "miou": "mIoU",
    "mpa": "MPA",
    "accuracy": "Accuracy",
    "ap": "AP",
    "precision": "Precision",
    "recall": "Recall",
    "millions": "Parameters, M",
    "gmacs": "GMac",
}


@dataclass(frozen=True, slots=True)
class Row:
    """`runs` has the scores of each seed, and `size` the network's parameters and operations."""

    name: str
    recipe: str | None
    paper: dict[str, Any]
    size: dict[str, float]
    runs: list[dict[str, float | None]]

    def measured(self, key: str) -> tuple[float | None, float | None]:
        """The mean over the seeds, and the standard deviation."""
        if key in self.size:
            return self.size[key], None
        values = [value for run in self.runs if (value := run.get(key)) is not None]
        return fmean(values) if values else None, stdev(values) if len(values) > 1 else None


@dataclass(frozen=True, slots=True)
class Study:
    title: str
    budget: str
    rows: list[Row]

    def table(self) -> Table:
        columns: dict[str, type] = {"row": str, "recipe": str, "seeds": int}
        columns |= {f"{key}{end}": float for key in self._keys() for end in ("", "_sd", "_paper")}
        rows: list[list[Cell]] = [[row.name, row.recipe, len(row.runs)] for row in self.rows]
        for cells, row in zip(rows, self.rows, strict=True):
            cells += [cell for key in self._keys() for cell in (*row.measured(key), row.paper.get(key))]
        return Table(columns, rows)

    def markdown(self) -> str:
        titles = (title for key in self._keys() for title in (_TITLES[key], "paper"))
        lines = [["Row", "Recipe", "Seeds", *titles]]
        for row in self.rows:
            pairs = ((_shown(row, key), str(row.paper.get(key, ""))) for key in self._keys())
            seeds = str(len(row.runs) or "not run")
            lines.append([row.name, row.recipe or "", seeds, *(text for pair in pairs for text in pair)])
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        lines.insert(1, ["-" * width for width in widths])
        table = (f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
        note = "Scores are percentages, ± the standard deviation over seeds. The paper's are on its own data."
        return "\n".join([self.title, self.budget, "", *table, "", note])

    def _keys(self) -> list[str]:
        return [key for key in _TITLES if any(key in row.paper for row in self.rows)]


def _shown(row: Row, key: str) -> str:
    mean, spread = row.measured(key)
    if mean is None:
        return ""
    return (
        f"{mean:.2f}" if key in row.size else f"{mean:.1f}" + ("" if spread is None else f" ± {spread:.1f}")
    )
