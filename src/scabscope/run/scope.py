"""What an output folder has been given over all its runs, as `run.json` records it."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from scabscope.core.errors import InputError
from scabscope.geo.camera import Flight
from scabscope.io.faults import explaining
from scabscope.run.config import RunConfig
from scabscope.run.folder import RUN, read_run
from scabscope.run.places import Places, refound, relative_to

# These say how a table is read, and so stay in force with it.
_TABLE_OPTIONS = ("plot", "entry", "sheet", "match", "variables")


@dataclass(frozen=True, slots=True)
class Scope:
    """`roots` are the files and folders that were given, each with the options of its own flight.

    The run of those in `unfinished` was cut short. Those in `lost` had their results in a damaged journal.
    """

    task: RunConfig | None = None
    roots: Mapping[Path, Flight] = field(default_factory=dict)
    passed_over: Mapping[Path, str] = field(default_factory=dict)
    unfinished: frozenset[Path] = frozenset()
    lost: frozenset[Path] = frozenset()

    @classmethod
    def read(cls, out: Path) -> Self:
        if not (record := read_run(out)).get("task"):
            return cls()

        def found(path: str) -> Path:
            return refound(path, relative_to(path, record["folder"]), out)

        with explaining(out / RUN, "as the record of a run"):
            paths = {name: record["task"].get(name) or "" for name in ("model", "layout", "plots")}
            moved = {name: str(found(path)) for name, path in paths.items() if Path(path).is_absolute()}
            task = RunConfig.checked(record["task"] | moved, origin=out / RUN)
            flights = {root: Flight(**flight) for root, flight in record.get("flights", {}).items()}
            reasons = zip_longest(
                record["passed_over"], record.get("passed_over_as", ()), fillvalue="no photo"
            )
            unfinished = record.get("unfinished", () if record["all_measured"] else record["inputs"])
            return cls(
                task,
                {found(root): flights.get(root, task.flight) for root in record["inputs"]},
                {Path(path): reason for path, reason in reasons},
                frozenset(map(found, unfinished)),
                frozenset(map(found, record.get("lost", ()))),
            )

    def recorded(self, task: RunConfig) -> dict[str, Any]:
        flights = {root: flight for root, flight in self.roots.items() if flight != task.flight}
        return {
            "inputs": list(map(str, self.roots)),
            "flights": {str(root): asdict(flight) for root, flight in flights.items()},
            "passed_over": list(map(str, self.passed_over)),
            "passed_over_as": list(self.passed_over.values()),
            "unfinished": sorted(map(str, self.unfinished)),
            "lost": sorted(map(str, self.lost)),
            "all_measured": not (self.unfinished or self.lost),
        }

    def with_tables(self, task: RunConfig) -> RunConfig:
        """The task with the layout and the boundaries that it does not name itself."""
        if self.task is None or self.task.kind != task.kind:
            return task
        tables = {name: getattr(self.task, name) for name in ("layout", "plots") if not getattr(task, name)}
        tables = {name: path for name, path in tables.items() if path}
        for name, path in tables.items():
            if not path.exists():
                raise InputError(
                    f"{path} is in force from an earlier run, but is gone. "
                    f"Give its new place with --{name}, or do without it with --prune."
                )
        options = {
            name: getattr(self.task, name)
            for name in _TABLE_OPTIONS
            if tables and not task.layout and getattr(task, name) == RunConfig.model_fields[name].default
        }
        return task.model_copy(update=tables | options)

    def with_roots(self, given: Iterable[Path], flight: Flight) -> Self:
        """A folder takes the place of what was given within it before."""
        named = dict.fromkeys(given, flight)
        places = Places()
        keys = places.keys(named)
        earlier = [root for root in self.roots if root in named or not places.within(root, keys)]
        scope = self.only(earlier)
        return replace(scope, roots={**scope.roots, **named})

    def only(self, roots: Iterable[Path]) -> Self:
        kept = {root: self.roots[root] for root in roots}
        return replace(
            self, roots=kept, unfinished=self.unfinished.intersection(kept), lost=self.lost.intersection(kept)
        )
