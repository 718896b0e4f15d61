"""What a run has to say about its inputs as a whole."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from scabscope.io.tables import Table

_EXAMPLES = 3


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
            rows = [(str(path), reason) for path, reason in self.passed_over.items()]
            tables["passed_over"] = Table({"file": str, "reason": str}, rows)
        return tables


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
