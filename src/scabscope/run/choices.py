"""What a person has said of single inputs on the review page: their plot, or that they do not count."""

import json
import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

from scabscope.core.errors import InputError
from scabscope.core.results import Placement
from scabscope.io.atomic import atomic_write
from scabscope.io.cells import folded
from scabscope.io.faults import explaining
from scabscope.io.flight import Tags
from scabscope.io.metadata import date_taken, nearby_path
from scabscope.run.corrections import FOLDER
from scabscope.run.journal import Entry
from scabscope.run.places import refound

if TYPE_CHECKING:
    from scabscope.io.layout import Layout
    from scabscope.trials.matching import Matcher

FORMAT_VERSION = 1
REMOVED = "removed on the review page"


class Choice(NamedTuple):
    """The first four say which input, and `copies` name those with its picture that it is not.

    `correction` is the one that was set aside when the input was removed.
    """

    name: str
    path: str
    relative: str | None
    fingerprint: str | None
    plot: str | None = None
    is_removed: bool = False
    correction: str | None = None
    copies: tuple[str, ...] = ()


_CHOICES = TypeAdapter(list[Choice], config={"defer_build": True})


class Choices:
    """The choices of one output folder, as they were when this was made."""

    def __init__(self, out: Path) -> None:
        self.path = out / FOLDER / ".choices.json"
        self._out = out
        self._at = {self.place_of(choice): choice for choice in self._read()}

    @property
    def removed(self) -> list[Choice]:
        return [choice for choice in self._at.values() if choice.is_removed]

    @property
    def plots(self) -> list[str]:
        return list(dict.fromkeys(choice.plot for choice in self._at.values() if choice.plot))

    def place_of(self, choice: Choice) -> Path:
        return refound(choice.path, choice.relative, self._out)

    def of(self, entry: Entry) -> Choice:
        """A choice follows a file that was moved, but passes neither to a copy nor to another picture."""
        own = Choice(entry.name, entry.path or "", entry.relative, entry.fingerprint)
        if not (self._at and (path := entry.place(self._out))):
            return own
        if (choice := self._at.get(path)) and choice.fingerprint in (None, entry.fingerprint):
            return choice
        moved = self._moved.get(entry.fingerprint)
        return moved if moved and entry.name not in moved.copies else own

    def put(self, choice: Choice) -> None:
        """Once this returns, neither a kill nor a power cut loses it."""
        self._at[self.place_of(choice)] = choice
        kept = [other._asdict() for other in self._at.values() if other.plot or other.is_removed]
        self.path.parent.mkdir(exist_ok=True)
        with atomic_write(self.path, durable=True) as draft:
            draft.write_text(json.dumps({"format_version": FORMAT_VERSION, "inputs": kept}), encoding="utf-8")

    def placement(self, entry: Entry, matcher: "Matcher | None") -> Placement | None:
        """A plot that was chosen goes before any clue. None where the folder knows of no plots."""
        if not (typed := self.of(entry).plot):
            if matcher:
                return matcher.place(entry.name, entry.place(self._out), entry.metadata)
            if not self._has_plots:
                return None
        day = entry.metadata.taken or date_taken(Tags(), nearby_path(entry.name, entry.place(self._out)))
        if not typed:
            return Placement(None, day, "No plot was chosen.")
        try:
            plot = plot_named(typed, matcher.layout) if matcher else typed
        except InputError as error:
            return Placement(None, day, str(error))
        return Placement(plot, day, "Chosen on the review page.")

    @cached_property
    def _has_plots(self) -> bool:
        return bool(self.plots)

    @cached_property
    def _moved(self) -> dict[str | None, Choice]:
        gone = (choice for path, choice in self._at.items() if not os.path.lexists(path))
        return {choice.fingerprint: choice for choice in gone if choice.fingerprint}

    def _read(self) -> list[Choice]:
        if not self.path.exists():
            return []
        with explaining(self.path, "as the list of chosen plots and removed files"):
            stored = json.loads(self.path.read_bytes())
            if stored["format_version"] != FORMAT_VERSION:
                raise InputError(f"{self.path} was written by a newer scabscope. Upgrade to use it.")
            return _CHOICES.validate_python(stored["inputs"])


def plot_named(typed: str, layout: "Layout") -> str:
    plots = sorted(layout.ids.get(folded(typed), ()))
    if not plots:
        raise InputError(f"The layout has no plot {typed}.")
    if len(plots) > 1:
        raise InputError(f"{typed} may be the plot {' or '.join(plots[:5])}. Choose one of those.")
    return plots[0]


def layout_of(plots: Iterable[str]) -> "Layout":
    """Plots that were typed without a layout get their rows in `plots.csv` all the same."""
    from scabscope.io.layout import Layout
    from scabscope.io.sheets import Sheet
    from scabscope.io.tables import Table

    return Layout.of(Sheet.of("the typed plots", Table({"plot": str}, [{"plot": plot} for plot in plots])))
