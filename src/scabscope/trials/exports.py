"""Plot values in the forms that Breedbase, Field Book and BrAPI servers load."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scabscope.core.errors import InputError
from scabscope.io.sheets import Sheet
from scabscope.io.tables import Cell, write_workbook
from scabscope.trials.nursery import Nursery
from scabscope.trials.plots import awaiting_review

_VARIABLES = {
    "incidence_pct": "FHB incidence - %|CO_321:0001149",
    "diseased_severity_pct": "FHB severity - %|CO_321:0001440",
    "fhb_index": "FHB disease index - %|CO_321:0501030",
}


def variables_with(changes: Mapping[str, str]) -> dict[str, str]:
    """Each trait's `name|ontology id`, and optionally `|id on the BrAPI server`. `none` leaves it out."""
    for trait, variable in changes.items():
        if trait not in _VARIABLES or not re.fullmatch(r"none|[^|]+(\|[^|]+){1,2}", variable):
            raise InputError(
                f"--variable {trait}={variable}: give one of {', '.join(_VARIABLES)}, "
                f"and a name and id such as '{_VARIABLES['incidence_pct']}', or none."
            )
    return {trait: variable for trait, variable in {**_VARIABLES, **changes}.items() if variable != "none"}


class _Observation(NamedTuple):
    row: int  # in the layout
    trait: str
    date: str | None
    value: float


@dataclass(frozen=True, slots=True)
class Exports:
    nursery: Nursery
    variables: Mapping[str, str]

    def writers(self) -> dict[str, Callable[[Path], None]]:
        """Workbooks, since there an id such as 007 or =1 stays as it is."""
        return {
            "exports/breedbase.xlsx": partial(write_workbook, rows=self._breedbase()),
            "exports/fieldbook.xlsx": partial(write_workbook, rows=self._field_book()),
            "exports/brapi.json": self._write_brapi,
        }

    def _observations(self) -> Iterator[_Observation]:
        row_of = {plot: row for row, plot in enumerate(self.nursery.layout.plots)}
        held = awaiting_review(Sheet.of("plots.csv", self.nursery.plots))
        for cells, is_held in zip(self.nursery.plots.rows, held, strict=True):
            for trait in self.nursery.traits:
                if cells.get(trait) is not None and trait in self.variables and not is_held:
                    yield _Observation(row_of[cells["plot"]], trait, cells["date"], round(cells[trait], 2))

    def _column(self, *names: str) -> Sequence[str] | None:
        sheet = self.nursery.layout.sheet
        return sheet.columns[header] if (header := sheet.find(*names)) else None

    def _plot_names(self) -> Sequence[str]:
        return self._column("observationUnitName", "plot_name") or self.nursery.layout.plots

    def _breedbase(self) -> Iterator[list[Cell]]:
        """Every column but the first is read as a trait. Repeated ratings share a cell, with their times."""
        found = defaultdict[int, defaultdict[str, list[_Observation]]](lambda: defaultdict(list))
        for seen in self._observations():
            found[seen.row][seen.trait].append(seen)
        repeated = any(len(ratings) > 1 for traits in found.values() for ratings in traits.values())

        def cell(ratings: list[_Observation]) -> Cell:
            if not repeated:
                return ratings[0].value if ratings else None
            return "|".join(
                f"{one.value:g}" + (f",{one.date} 12:00:00+0000" if one.date else "") for one in ratings
            )

        traits = [trait for trait in self.nursery.traits if trait in self.variables]
        yield ["observationunit_name", *("|".join(self.variables[trait].split("|")[:2]) for trait in traits)]
        names = self._plot_names()
        for row, ratings in found.items():
            yield [names[row], *(cell(ratings[trait]) for trait in traits)]

    def _field_book(self) -> Iterator[list[Cell]]:
        """The layout, one row a plot, with a column for each trait and date."""
        layout = self.nursery.layout
        values = defaultdict[str, list[Cell]](lambda: [None] * len(layout.plots))
        for seen in self._observations():
            values[f"{seen.trait}_{seen.date or 'undated'}"][seen.row] = seen.value
        table: dict[str, Sequence[Cell]] = {}
        named: list[tuple[str, Sequence[Cell]]] = [*layout.sheet.columns.items(), *sorted(values.items())]
        if len(set(layout.sheet.columns[layout.id_column])) < len(layout.plots):
            # Field Book needs a column that tells all plots apart.
            named.insert(0, ("site_plot", layout.plots))
        for name, cells in named:
            allowed = re.sub(r"""[/?<>*|"\\\[\]']""", "_", name)
            while allowed.casefold() in map(str.casefold, table):
                allowed += "_"
            table[allowed] = cells
        yield list(table)
        yield from map(list, zip(*table.values(), strict=True))

    def _write_brapi(self, path: Path) -> None:
        """Ids that belong to the server are written only where the layout or the user gives them."""
        described = {
            "observationUnitName": self._plot_names(),
            "germplasmName": self._column(self.nursery.layout.entry_column or ""),
            **{key: self._column(key) for key in ("observationUnitDbId", "germplasmDbId", "studyDbId")},
        }
        observations = []
        for seen in self._observations():
            name, ontology_id, *on_server = self.variables[seen.trait].split("|")
            observation = {key: texts[seen.row] for key, texts in described.items() if texts} | {
                "observationVariableName": f"{name}|{ontology_id}",
                "observationVariableDbId": "".join(on_server),
                "value": f"{seen.value:g}",
                "observationTimeStamp": seen.date and f"{seen.date}T12:00:00Z",
                "collector": "scabscope",
                "additionalInfo": {"ontologyId": ontology_id, "method": "image analysis"},
            }
            observations.append({key: value for key, value in observation.items() if value})
        path.write_text(json.dumps(observations), encoding="utf-8")
