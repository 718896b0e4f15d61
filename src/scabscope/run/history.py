"""What an output folder has been given over all its runs, as `run.json` records it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any, Self

from scabscope.core.errors import InputError
from scabscope.geo.camera import Flight
from scabscope.io.faults import explaining
from scabscope.pipeline.config import RunConfig
from scabscope.run.folder import JOURNAL, RUN, UPLOADS, read_run, restore_run
from scabscope.run.journal import DamagedJournalError, read_entries
from scabscope.run.places import Places, refound, relative_to
from scabscope.run.runner import PIPELINES

# These say how a table is read, and so stay in force with it.
_TABLE_OPTIONS = ("plot", "entry", "sheet", "match", "variables", "point_inoculated")


@dataclass(frozen=True, slots=True)
class RunHistory:
    """`roots` are the files and folders that were given, each with the options of its own flight.

    The run of those in `unfinished` was cut short. Those in `lost` had their results in a damaged journal.
    `models` and `layouts` were in use before, and can be returned to.
    """

    config: RunConfig | None = None
    roots: Mapping[Path, Flight] = field(default_factory=dict)
    passed_over: Mapping[Path, str] = field(default_factory=dict)
    unfinished: frozenset[Path] = frozenset()
    lost: frozenset[Path] = frozenset()
    models: tuple[str, ...] = ()
    layouts: tuple[dict[str, Any], ...] = ()

    @classmethod
    def read(cls, out: Path) -> Self:
        if not (record := read_run(out)).get("task"):
            return cls()

        def found(path: str) -> Path:
            return refound(path, relative_to(path, record["folder"]), out)

        with explaining(out / RUN, "as the record of a run"):
            paths = {name: record["task"].get(name) or "" for name in ("model", "layout", "plots")}
            moved = {name: str(found(path)) for name, path in paths.items() if Path(path).is_absolute()}
            config = RunConfig.checked(record["task"] | moved, origin=out / RUN)
            flights = {root: Flight(**flight) for root, flight in record.get("flights", {}).items()}
            reasons = zip_longest(
                record["passed_over"], record.get("passed_over_as", ()), fillvalue="no photo"
            )
            unfinished = record.get("unfinished", () if record["all_measured"] else record["inputs"])
            return cls(
                config,
                {found(root): flights.get(root, config.flight) for root in record["inputs"]},
                {Path(path): reason for path, reason in reasons},
                frozenset(map(found, unfinished)),
                frozenset(map(found, record.get("lost", ()))),
                tuple(str(found(model)) for model in record.get("earlier_models", ())),
                tuple(
                    options | {"layout": str(found(options["layout"]))}
                    for options in record.get("earlier_layouts", ())
                ),
            )

    def recorded(self, config: RunConfig, out: Path) -> dict[str, Any]:
        flights = {root: flight for root, flight in self.roots.items() if flight != config.flight}
        last = self.config or config
        models = dict.fromkeys([*self.models, last.model])
        layouts = {
            (options["layout"], options["sheet"]): options
            for options in (*self.layouts, layout_options(last))
        }
        current = layout_options(config)
        return {
            "task": config.model_dump(mode="json"),
            "folder": str(out),
            "inputs": list(map(str, self.roots)),
            "flights": {str(root): asdict(flight) for root, flight in flights.items()},
            "passed_over": list(map(str, self.passed_over)),
            "passed_over_as": list(self.passed_over.values()),
            "unfinished": sorted(map(str, self.unfinished)),
            "lost": sorted(map(str, self.lost)),
            "earlier_models": [model for model in models if model not in (config.kind, config.model)],
            "earlier_layouts": [
                options for options in layouts.values() if options["layout"] and options != current
            ],
            "all_measured": not (self.unfinished or self.lost),
        }

    def with_tables(self, config: RunConfig) -> RunConfig:
        """With the layout and the boundaries in force, where it names none itself."""
        if self.config is None or self.config.kind != config.kind:
            return config
        tables = {
            name: getattr(self.config, name) for name in ("layout", "plots") if not getattr(config, name)
        }
        tables = {name: path for name, path in tables.items() if path}
        for name, path in tables.items():
            if not path.exists():
                raise InputError(
                    f"{path} is in force from an earlier run, but is gone. "
                    f"Give its new place with --{name}, or do without it with --prune."
                )
        options = {
            name: getattr(self.config, name)
            for name in _TABLE_OPTIONS
            if tables and not config.layout and getattr(config, name) == RunConfig.model_fields[name].default
        }
        return config.model_copy(update=tables | options)

    def with_roots(self, given: Iterable[Path], flight: Flight) -> Self:
        """A folder takes the place of what was given within it before."""
        named = dict.fromkeys(given, flight)
        places = Places()
        keys = places.keys(named)
        earlier = [root for root in self.roots if root in named or not places.within(root, keys)]
        history = self._only(earlier)
        return replace(history, roots={**history.roots, **named})

    def finished(self, searched: Iterable[Path], with_results: Collection[Path]) -> Self:
        """After a run of the `searched` roots. Those that are left without a result are forgotten."""
        history = replace(self, unfinished=self.unfinished.difference(searched), lost=frozenset())
        return history._only(
            root for root in self.roots if root in with_results or root in history.unfinished
        )

    def _only(self, roots: Iterable[Path]) -> Self:
        kept = {root: self.roots[root] for root in roots}
        return replace(
            self, roots=kept, unfinished=self.unfinished.intersection(kept), lost=self.lost.intersection(kept)
        )


def layout_options(config: RunConfig | None) -> dict[str, Any]:
    """The layout and how it is read, in plain values. Without a `config`, those of no layout."""
    config = config or RunConfig.model_construct()
    return config.model_dump(mode="json", include={"layout", *_TABLE_OPTIONS})


def recover_record(out: Path, *, needs_no_tables: bool) -> None:
    """Rebuild a `run.json` that has no spare. The journal knows the inputs, but not the layout."""
    kind = next((kind for kind in PIPELINES if (out / f"{kind}.csv").is_file()), None)
    if not (kind and (out / JOURNAL).is_file()) or read_run(out):
        return
    if (out / "plots.csv").exists() and not needs_no_tables:
        raise InputError(
            f"{out / RUN} is damaged, and only it named the layout or the boundaries. "
            "Give them again, and it is rebuilt."
        )
    config = RunConfig.checked({"kind": kind, "model": kind}, origin=out / RUN)
    try:
        places = [(entry.place(out), entry.name.count("/")) for entry in read_entries(out)]
    except DamagedJournalError:
        places = []
    # A name without folders may be that of a file that was given alone.
    roots = (path.parents[depth] if depth else path for path, depth in places if path)
    flights = {root: config.flight for root in roots if not root.is_relative_to(out / UPLOADS)}
    restore_run(out, PIPELINES[kind].command, **RunHistory(roots=flights).recorded(config, out))
