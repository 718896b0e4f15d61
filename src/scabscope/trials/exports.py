"""Plot values in the forms that Breedbase, Field Book and BrAPI servers load."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import quote

from scabscope.core.errors import InputError
from scabscope.io.sheets import Sheet
from scabscope.io.tables import Cell, write_workbook
from scabscope.trials.nursery import Nursery
from scabscope.trials.plots import SPIKELET_TRAIT, TRAITS, awaiting_review

_VARIABLES = {
    "incidence_pct": "FHB incidence - %|CO_321:0001149",
    "diseased_severity_pct": "FHB severity - %|CO_321:0001440",
    "fhb_index": "FHB disease index - %|CO_321:0501030",
}
_GREENHOUSE_VARIABLE = "FHB greenhouse severity - %|CO_321:0501029"
_TRAITS = (*TRAITS, SPIKELET_TRAIT)
_FIELD_BOOK_ID = "scabscope_id"


def variables_with(changes: Mapping[str, str], *, is_greenhouse: bool = False) -> dict[str, str]:
    """Each trait's `name|ontology id`, and optionally `|id on the BrAPI server`. `none` leaves it out.

    A key such as `fhb_index@2026-06-21` holds for the ratings of that date. The share of spikelets has a
    variable only in a greenhouse test, since a field rating must not be stored as one of those.
    """
    for key, variable in changes.items():
        trait = re.sub(r"@\d{4}-\d\d-\d\d$", "", key)
        if trait not in _TRAITS or not re.fullmatch(r"none|[^|]+(\|[^|]+)+", variable):
            raise InputError(
                f"--variable {key}={variable}: give one of {', '.join(_TRAITS)}, alone or with a date "
                f"as in @2026-06-21, and a name and id such as '{_VARIABLES['incidence_pct']}', or none."
            )
    greenhouse = {SPIKELET_TRAIT: _GREENHOUSE_VARIABLE} if is_greenhouse else {}
    variables = {**_VARIABLES, **greenhouse, **changes}
    trait_of = dict[str, str]()
    for key, variable in variables.items():
        trait = key.partition("@")[0]
        if variable != "none" and trait_of.setdefault(_Variable.of(variable).name, trait) != trait:
            raise InputError(
                f"--variable gives two traits the variable {variable}. Give each its own, or none."
            )
    return variables


class _Variable(NamedTuple):
    """`name` ends in the ontology id."""

    name: str
    server_id: str

    @classmethod
    def of(cls, text: str) -> Self:
        """The name of a composed trait has bars of its own, as in `FHB index|day 21|COMP:0000123`."""
        parts = text.split("|")
        if len(parts) > 2 and (":" in parts[-2] or ":" not in parts[-1]):
            return cls("|".join(parts[:-1]), parts[-1])
        return cls(text, "")


class _Observation(NamedTuple):
    row: int  # in the layout
    trait: str
    variable: _Variable
    date: str | None
    value: float


class Exports:
    """Workbooks, since there an id such as 007 or =1 stays as it is."""

    def __init__(self, nursery: Nursery, variables: Mapping[str, str]) -> None:
        self._layout = nursery.layout
        # Plots that were typed on the review page have no layout, and so no variables of their own.
        observations = _observations(nursery, variables or _VARIABLES)
        self._rated = sorted(observations, key=lambda seen: (seen.row, seen.date or ""))
        # Only Field Book takes a trait that has no variable.
        self._all = [seen for seen in self._rated if seen.variable.name]
        # An ordinary trait in Breedbase holds one value a plot.
        self._last = list({(seen.row, seen.variable): seen for seen in self._all}.values())
        self._field_book = self._field_book_columns()
        # A device refuses a field whose name, or any of whose ids, it already has.
        self._digest = hashlib.sha256(json.dumps(self._field_book).encode()).hexdigest()[:6]

    def writers(self) -> dict[str, Callable[[Path], None]]:
        writers: dict[str, Callable[[Path], None]] = {
            "exports/fieldbook.xlsx": self._write_field_book,
            f"exports/fieldbook-{self._digest}.xlsx": self._write_field_book,
        }
        for ending, observations in {"": self._all, "-last": self._last}.items():
            if not ending or self._is_repeated:
                writers[f"exports/breedbase{ending}.xlsx"] = partial(self._write_breedbase, observations)
                writers[f"exports/brapi{ending}.json"] = partial(self._write_brapi, observations)
        return writers

    def notes(self) -> list[str]:
        """How to load the files, and what they lack."""
        notes = [
            f"Field Book: import fieldbook-{self._digest}.xlsx, with {_FIELD_BOOK_ID} as the unique id.",
            "Breedbase: upload breedbase.xlsx as a simple spreadsheet, with timestamps.",
        ]
        if self._is_repeated:
            notes.append(
                "Plots were rated several times, which only a time-series trait holds. For an ordinary "
                "trait, load breedbase-last.xlsx or brapi-last.json, or give each date its own --variable."
            )
        if len(self._all) < len(self._rated):
            notes.append(
                f"{SPIKELET_TRAIT} is only in the Field Book file. For the others, give its variable on your "
                f'server, as in --variable "{SPIKELET_TRAIT}=NAME|CO_321:0001161".'
            )
        if undated := sum(not seen.date for seen in self._all):
            notes.append(
                f"{undated:,} values have no date, which a time-series trait refuses. "
                "Put the date in the name of the photos' folder, as 2026-06-21."
            )
        unit_ids = self._server_ids()["observationUnitDbId"]
        if lacking := {seen.row for seen in self._all if not (unit_ids and unit_ids[seen.row])}:
            notes.append(
                f"BrAPI: a server refuses brapi.json without its own ids of {len(lacking):,} plots. Use "
                "Breedbase's layout download, with plot_id, or add a column observationUnitDbId."
            )
        if unknown := [seen for seen in self._all if not seen.variable.server_id]:
            traits = ", ".join(dict.fromkeys(seen.trait for seen in unknown))
            notes.append(
                f"BrAPI: a server refuses brapi.json without its own ids of {traits}. "
                f'Add each as the ID in --variable "{unknown[0].trait}={unknown[0].variable.name}|ID".'
            )
        return notes

    @property
    def _is_repeated(self) -> bool:
        return len(self._last) < len(self._all)

    def _column(self, *names: str) -> Sequence[str] | None:
        sheet = self._layout.sheet
        return sheet.columns[header] if (header := sheet.find(*names)) else None

    def _plot_names(self) -> Sequence[str]:
        return self._column("observationUnitName", "plot_name") or self._layout.plots

    def _server_ids(self) -> dict[str, Sequence[str] | None]:
        """Only in Breedbase's own layout is plot_id the database's. Any other would name strangers' plots."""
        ids = {key: self._column(key) for key in ("observationUnitDbId", "germplasmDbId", "studyDbId")}
        plot_ids = self._column("plot_id") or [""]
        if self._column("plot_name") and self._column("accession_name") and all(map(str.isdigit, plot_ids)):
            ids["observationUnitDbId"] = ids["observationUnitDbId"] or plot_ids
            ids["germplasmDbId"] = ids["germplasmDbId"] or self._column("accession_id")
        return ids

    def _write_breedbase(self, observations: Sequence[_Observation], path: Path) -> None:
        """Every column but the first is read as a trait. Each rating of a plot has a row."""
        ratings = defaultdict[tuple[int, str | None], dict[str, Cell]](dict)
        for seen in observations:
            cell = f"{seen.value:g},{seen.date} 12:00:00+0000" if seen.date else seen.value
            ratings[seen.row, seen.date][seen.variable.name] = cell
        in_order = sorted(observations, key=lambda seen: _TRAITS.index(seen.trait))
        headers = list(dict.fromkeys(seen.variable.name for seen in in_order))
        names = self._plot_names()
        rows = [[names[row], *map(cells.get, headers)] for (row, _), cells in ratings.items()]
        write_workbook(path, [["observationunit_name", *headers], *rows])

    def _field_book_columns(self) -> dict[str, Sequence[Cell]]:
        """The layout, one row a plot, with a column for each trait and date."""
        layout = self._layout
        values = defaultdict[str, list[Cell]](lambda: [None] * len(layout.plots))
        for seen in self._rated:
            values[f"{seen.trait}_{seen.date or 'undated'}"][seen.row] = seen.value
        named: list[tuple[str, Sequence[Cell]]] = [*layout.sheet.columns.items(), *sorted(values.items())]
        if len(set(layout.sheet.columns[layout.id_column])) < len(layout.plots):
            named.insert(0, ("site_plot", layout.plots))
        table: dict[str, Sequence[Cell]] = {}
        for name, cells in named:
            allowed = re.sub(r"""[/?<>*|"\\\[\]'`]""", "_", name)
            # Field Book keeps `id` for itself.
            while allowed.casefold() in ("id", _FIELD_BOOK_ID, *map(str.casefold, table)):
                allowed += "_"
            table[allowed] = cells
        return table

    def _write_field_book(self, path: Path) -> None:
        # Ids go into file names, and may hold no slash.
        plots = (
            re.sub(r"[%/\\]", lambda found: quote(found[0], safe=""), plot) for plot in self._layout.plots
        )
        table = {_FIELD_BOOK_ID: [f"{plot}-{self._digest}" for plot in plots], **self._field_book}
        write_workbook(path, [list(table), *zip(*table.values(), strict=True)])

    def _write_brapi(self, observations: Sequence[_Observation], path: Path) -> None:
        """Ids that belong to the server are written only where the layout or the user gives them."""
        described = {
            "observationUnitName": self._plot_names(),
            "germplasmName": self._column(self._layout.entry_column or ""),
            **self._server_ids(),
        }
        body = []
        for seen in observations:
            ontology_id = seen.variable.name.rpartition("|")[2]
            observation = {key: texts[seen.row] for key, texts in described.items() if texts} | {
                "observationVariableName": seen.variable.name,
                "observationVariableDbId": seen.variable.server_id,
                "value": f"{seen.value:g}",
                "observationTimeStamp": seen.date and f"{seen.date}T12:00:00Z",
                "collector": "scabscope",
                "additionalInfo": {"ontologyId": ontology_id, "method": "image analysis"},
            }
            body.append({key: value for key, value in observation.items() if value})
        path.write_text(json.dumps(body), encoding="utf-8")


def _observations(nursery: Nursery, variables: Mapping[str, str]) -> Iterator[_Observation]:
    row_of = {plot: row for row, plot in enumerate(nursery.layout.plots)}
    held = awaiting_review(Sheet.of("plots.csv", nursery.plots))
    for cells, is_held in zip(nursery.plots.rows, held, strict=True):
        for trait in nursery.traits:
            variable = variables.get(f"{trait}@{cells['date']}", variables.get(trait, ""))
            if cells.get(trait) is not None and variable != "none" and not is_held:
                value = round(cells[trait], 2)
                yield _Observation(row_of[cells["plot"]], trait, _Variable.of(variable), cells["date"], value)
