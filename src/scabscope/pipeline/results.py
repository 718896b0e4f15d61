"""The results of a run, and what it has to say about its inputs as a whole."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from scabscope.core.results import Result, Status
from scabscope.io.tables import Table
from scabscope.report.gallery import Galleries
from scabscope.report.placed import as_dataframe, with_plots

if TYPE_CHECKING:
    import pandas as pd

    from scabscope.trials.nursery import Nursery

_Result = TypeVar("_Result", bound=Result)
_EXAMPLES = 3
_MAX_ERRORS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class RunSummary:
    """`passed_over` says what each such file is, and `copies` which input each copy repeats.

    `kept` inputs were not given this time. Those that are `outdated` had another model or other options.
    `tables` are the layout and the boundaries in force.
    """

    passed_over: Mapping[Path, str] = field(default_factory=dict)
    copies: Mapping[str, str] = field(default_factory=dict)
    kept: frozenset[str] = frozenset()
    outdated: frozenset[str] = frozenset()
    dropped: tuple[str, ...] = ()
    is_pruned: bool = False
    is_rebuilt: bool = False
    unfinished: tuple[Path, ...] = ()
    tables: tuple[Path, ...] = ()
    correction_notes: tuple[str, ...] = ()

    @property
    def changes(self) -> list[str]:
        """What this run did to the results of earlier ones."""
        lines = []
        if self.is_rebuilt:
            lines.append("The journal was damaged or missing, so earlier inputs were measured again.")
        if self.dropped:
            why = "were not given" if self.is_pruned else "are no longer in the folders given"
            lines.append(f"Results dropped, as their inputs {why}: {_counted(self.dropped)}.")
        return lines

    @property
    def warnings(self) -> list[str]:
        """What a reader of the tables should know, whichever run wrote them."""
        lines = list(self.correction_notes)
        if self.copies:
            pairs = [f"{copy} of {first}" for copy, first in self.copies.items()]
            lines.append(
                f"Inputs that are copies of others: {_counted(pairs)}. Each is counted, and is "
                "corrected on its own. The column copy_of names them all."
            )
        if self.outdated:
            lines.append(
                "Results from another model, version or options than this run's: "
                f"{_counted(sorted(self.outdated))}. "
                "The column outdated marks them. Give their folders again to measure all alike."
            )
        lines += [
            f"The run of {path} was not finished. Give it again to measure the rest."
            for path in self.unfinished[:_EXAMPLES]
        ]
        return lines

    @property
    def passed_over_note(self) -> str | None:
        counts = Counter(self.passed_over.values()).most_common()
        kinds = "; ".join(f"{reason}: {count:,}" for reason, count in counts)
        return f"Files passed over: {len(self.passed_over):,} ({kinds})." if counts else None

    def added_to(self, tables: dict[str, Table]) -> dict[str, Table]:
        """The first table has a row for each input. Nothing is added that would be empty."""
        name, inputs = next(iter(tables.items()))
        key = next(iter(inputs.columns))
        if self.copies:
            inputs = inputs.with_columns(
                {"copy_of": str}, lambda row: {"copy_of": self.copies.get(str(row[key]))}
            )
        if self.outdated:
            inputs = inputs.with_columns(
                {"outdated": int}, lambda row: {"outdated": int(row[key] in self.outdated)}
            )
        tables = tables | {name: inputs}
        if self.passed_over:
            rows = [{"file": str(path), "reason": reason} for path, reason in self.passed_over.items()]
            tables["passed_over"] = Table({"file": str, "reason": str}, rows)
        return tables


class Report(NamedTuple):
    """The template of `report.html`, its values, and the writers of further files by their names."""

    template: str
    values: dict[str, Any]
    writers: dict[str, Callable[[Path], None]]


@dataclass(frozen=True)
class RunResults(ABC, Generic[_Result]):
    """One result an input, in order. With an output folder, those of its earlier runs are among them."""

    results: tuple[_Result, ...]
    summary: RunSummary = field(default_factory=RunSummary)
    nursery: "Nursery | None" = None
    main_table: ClassVar[str]

    @property
    def passed_over(self) -> tuple[Path, ...]:
        return tuple(self.summary.passed_over)

    @property
    def status_counts(self) -> Counter[Status]:
        return Counter(result.status for result in self.results)

    @property
    def reviewed(self) -> int:
        return sum(bool(result.review) for result in self.results)

    @property
    def has_new_errors(self) -> bool:
        return any(result.error and result.name not in self.summary.kept for result in self.results)

    def tables(self) -> dict[str, Table]:
        """Once any input is reviewed, the model's own values stand in further columns."""
        tables = self._tables()
        if not self.reviewed:
            tables = {
                name: table.without(list(filter(_is_review_column, table.columns)))
                for name, table in tables.items()
            }
        return self.summary.added_to(with_plots(tables, self.nursery))

    def to_dataframe(self, table: str | None = None) -> "pd.DataFrame":
        """The rows of `spikes.csv` or `heads.csv`, or of another table such as `plots`, unrounded."""
        return as_dataframe(self.tables(), table or self.main_table)

    def closing_lines(self) -> list[str]:
        """What the terminal says last: about earlier runs, and about the inputs without a result."""
        summary = self.summary
        lines = []
        if summary.kept:
            lines.append(f"Results kept from earlier runs: {len(summary.kept):,}. --prune drops them.")
        lines += [f"Plots are from {table}" for table in summary.tables]
        lines += summary.changes + summary.warnings
        if summary.passed_over:
            lines.append(f"{summary.passed_over_note} passed_over.csv lists them.")
        errors = [f"{result.name!r}: {result.error}" for result in self.results if result.error]
        lines += errors[:_MAX_ERRORS_SHOWN]
        if len(errors) > _MAX_ERRORS_SHOWN:
            lines.append(f"The tables list the other {len(errors) - _MAX_ERRORS_SHOWN} errors.")
        return lines

    @abstractmethod
    def opening_lines(self) -> Iterable[str]:
        """What the terminal says first: what was found."""

    @abstractmethod
    def report(self, tables: Mapping[str, Table], galleries: Galleries) -> Report: ...

    @abstractmethod
    def _tables(self) -> dict[str, Table]:
        """The first has a row for each input, and the input's name in its first column."""


def _is_review_column(name: str) -> bool:
    return name.startswith("model_") or name in ("visual_pct", "review")


def flag_lines(flags: Iterable[str]) -> list[str]:
    counts = [f"{count} {flag}" for flag, count in Counter(flags).most_common()]
    return [f"Flags:  {', '.join(counts)}"] if counts else []


def copies_among(fingerprints: Mapping[str, str | None]) -> dict[str, str]:
    """For each input that repeats an earlier one, the name of that one."""
    first = {picture: name for name, picture in reversed(list(fingerprints.items()))}
    return {
        name: first[picture] for name, picture in fingerprints.items() if picture and first[picture] != name
    }


def such_as(names: list[str]) -> str:
    return f" ({', '.join(names[:_EXAMPLES])}{', ...' * (len(names) > _EXAMPLES)})" if names else ""


def _counted(names: Collection[str]) -> str:
    return f"{len(names):,}{such_as(list(names))}"
