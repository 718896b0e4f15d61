"""A run into an output folder: from the inputs, by way of the journal, to the tables and the report."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict, replace
from pathlib import Path, PurePosixPath

from scabscope.core.errors import InputError
from scabscope.heads.tables import Scanning
from scabscope.io.corrections import Corrections
from scabscope.io.images import Source
from scabscope.io.inputs import Given, Inputs, listed, unique_name
from scabscope.io.metadata import PhotoMetadata
from scabscope.report.gallery import Galleries
from scabscope.report.grade_output import write_grading
from scabscope.report.scan_output import write_scanning
from scabscope.report.summary import RunSummary, copies_among
from scabscope.run.config import RunConfig
from scabscope.run.folder import UPLOADS, OutputFolder
from scabscope.run.intake import Intake, refuse_unplugged, take_in
from scabscope.run.jobs import OnProgress
from scabscope.run.journal import (
    DamagedJournalError,
    Entry,
    Journal,
    entry_for,
    opened_journal,
    read_entries,
    summary_of,
)
from scabscope.run.ownership import Ownership
from scabscope.run.places import Places, absolute
from scabscope.run.run import Run, described
from scabscope.run.scope import Scope
from scabscope.run.store import ResultStore
from scabscope.spikes.tables import Grading


class FolderRun(Run):
    """The folder accumulates the results of all its runs."""

    def __init__(self, task: RunConfig, folder: OutputFolder, cluster: str | None = None) -> None:
        self._folder = folder
        self._out = absolute(folder.path)
        super().__init__(task, self._out, cluster)

    def add(
        self, given: Given | Iterable[Given], on_progress: OnProgress, *, prune: bool = False
    ) -> Grading | Scanning:
        """Measure these inputs, and the photos that were added on the review page."""
        return self._run(listed(given), [], on_progress, prune=prune)

    def again(self, on_progress: OnProgress) -> Grading | Scanning:
        """Search all that the folder has been given, each flight with its own options."""
        return self._run([], list(Scope.read(self._out).roots), on_progress)

    def refresh(self, on_progress: OnProgress) -> Grading | Scanning:
        """Bring the tables up to date with the corrections and the uploads."""
        return self._run([], [], on_progress)

    def measure(self, name: str, path: Path) -> tuple[Entry, PhotoMetadata]:
        """Bring one input up to date in the journal, and leave the tables for later."""
        with self._folder.locked():
            scope = self._scope()
            name = self._own_name(name, path)
            ledger = self._ledger(read_entries(self._out, name), scope)
            entry = entry_for(name, path, self._out, ledger.entry(name))
            wanted = ledger.wanted(entry, Ownership(self._out, [entry], is_whole=False).corrections.get(name))
            with self._writing(scope) as journal:
                self._update(journal, ledger, [wanted], {name: path}, lambda *_: None)
        return ledger.known[name]

    def record(self) -> None:
        """Make this the folder's task. With another model, its inputs are left to be measured again."""
        with self._folder.locked():
            scope = self._scope()
            ledger = self._ledger(read_entries(self._out), scope)
            if self._outdated(ledger, ledger.known):
                scope = replace(scope, unfinished=frozenset(scope.roots))
            with self._writing(scope):
                pass

    def lacks_corrections(self) -> bool:
        """Whether one was made, changed or taken back since its input was measured."""
        entries = self._entries()
        ledger = self._ledger([], Scope())
        corrections = Ownership(self._out, entries).corrections
        return any(
            ledger.wanted(entry, corrections.get(entry.name)).revision != entry.revision
            for entry in entries
            if entry.revision or entry.name in corrections
        )

    def _run(
        self, given: list[Given], repeated: list[Path], on_progress: OnProgress, *, prune: bool = False
    ) -> Grading | Scanning:
        # A new folder is not made until the inputs have been found.
        with self._folder.locked() if self._out.exists() else nullcontext():
            # Damage may show at any row. The journal is then set aside, and the second try rebuilds it.
            with suppress(DamagedJournalError):
                return self._try(given, repeated, on_progress, prune)
            return self._try(given, repeated, on_progress, prune)

    def _try(
        self, given: list[Given], repeated: list[Path], on_progress: OnProgress, prune: bool
    ) -> Grading | Scanning:
        known = read_entries(self._out)
        named = [absolute(item) for item in given if isinstance(item, str | os.PathLike)]
        scope = Scope() if prune else self._scope()
        is_rebuilt = bool(scope.lost)
        scope = scope.with_roots(named, self.task.flight)
        earlier = [root for root in repeated or scope.roots if repeated or root in scope.lost]
        inputs = self._search(given, earlier, [entry for entry, _ in known])
        roots = [*named, *earlier, self._out / UPLOADS]
        intake = take_in(inputs.photos, roots, (entry for entry, _ in known), self._out, prune=prune)

        entries = intake.kept | intake.given
        ownership = Ownership(self._out, list(entries.values()), intake.moved_from)
        ledger = self._ledger(known, scope)
        Corrections(self._out).check(self.task.kind, (entry.revision for entry, _ in known))
        wanted, sources = self._wanted(intake, ledger, ownership.corrections)

        passed_over = self._passed_over(scope, roots, inputs)
        scope = replace(scope, passed_over=passed_over, unfinished=scope.unfinished.union(named, earlier))
        with self._writing(scope, inputs.paths) as journal:
            ownership.save()
            stale = [picture for entry, _ in known for picture in entry.pictures]
            journal.remove(ledger.known.keys() - entries.keys())
            self._update(journal, ledger, wanted, sources, on_progress)

            order, used = _in_order(entries.values(), scope, self._out)
            unfinished = scope.unfinished.difference(named, earlier)
            scope = replace(scope, unfinished=unfinished, lost=frozenset())
            scope = scope.only(root for root in scope.roots if root in used or root in unfinished)
            self._folder.record(**scope.recorded(self.task))
            measured = [ledger.known[name][0] for name in (order if intake.kept else entries)]
            summary = RunSummary(
                passed_over,
                copies_among(
                    {entry.name: entries[entry.name].fingerprint for entry in measured if not entry.is_error}
                ),
                kept=frozenset(intake.kept),
                outdated=self._outdated(ledger, intake.kept),
                dropped=tuple(intake.dropped),
                is_pruned=prune,
                is_rebuilt=is_rebuilt,
                unfinished=tuple(sorted(scope.unfinished)),
                tables=tuple(self.task.tables),
                correction_notes=tuple(ownership.notes),
            )
            self._folder.keep_pictures((picture for entry in measured for picture in entry.pictures), stale)
            return self._finish(journal, [ledger.known[entry.name] for entry in measured], summary)

    def _search(self, given: list[Given], earlier: list[Path], known: list[Entry]) -> Inputs:
        """`earlier` were given to other runs. Photos that were given singly may have been deleted since."""
        gone = [root for root in earlier if not _has_files(root)]
        files = {entry.place(self._out) for entry in known} if gone else set()
        if missing := [root for root in gone if not (root in files and root.parent.exists())]:
            raise InputError(
                f"{missing[0]} has results in {self._out}, but is now empty or missing. "
                "Nothing was changed. Plug its disk in, or run the command on all that should stay, "
                "with --prune."
            )
        searched = [*(root for root in earlier if _has_files(root)), *given]
        folders = [absolute(item) for item in searched if isinstance(item, str | os.PathLike)]
        uploads = self._out / UPLOADS
        try:
            inputs = self._find([*searched, uploads] if _has_files(uploads) else searched)
        except InputError:
            if known and not searched:
                return Inputs()
            refuse_unplugged([path for path in folders if not _has_files(path)], [], known, self._out)
            raise
        refuse_unplugged(folders, inputs.paths, known, self._out)
        return inputs

    def _passed_over(self, scope: Scope, roots: list[Path], inputs: Inputs) -> dict[Path, str]:
        """What was passed over in the folders that were not searched this time stays listed."""
        corrections = Corrections(self._out)
        places = Places()
        searched = places.keys([*roots, corrections.folder])
        earlier = {path: why for path, why in scope.passed_over.items() if not places.within(path, searched)}
        found = {absolute(path): why for path, why in inputs.passed_over.items()}
        return earlier | found | dict.fromkeys(corrections.strays(), "stray file among the corrections")

    def _wanted(
        self, intake: Intake, ledger: ResultStore, corrections: Mapping[str, str]
    ) -> tuple[list[Entry], dict[str, Source]]:
        """The given inputs, and those others whose correction has changed while their picture has not."""
        wanted = [ledger.wanted(entry, corrections.get(name)) for name, entry in intake.given.items()]
        sources = dict(intake.sources)
        for name, kept in intake.kept.items():
            if (kept.revision or name in corrections) and (file := kept.file(self._out)):
                entry = ledger.wanted(entry_for(name, file, self._out, kept), corrections.get(name))
                if entry.revision != kept.revision and entry.fingerprint == kept.fingerprint:
                    wanted.append(entry)
                    sources[name] = file
        return wanted, sources

    def _own_name(self, name: str, path: Path) -> str:
        """Another input may have that name by now, and must keep its result."""
        if all(entry.place(self._out) == path for entry, _ in read_entries(self._out, name)):
            return name
        entries = self._entries()
        own = next((entry.name for entry in entries if entry.place(self._out) == path), None)
        return own or unique_name(PurePosixPath(name), Counter(entry.name.casefold() for entry in entries))

    def _scope(self) -> Scope:
        scope = Scope.read(self._out)
        if scope.roots and not read_entries(self._out, limit=1):
            return replace(scope, lost=scope.lost.union(scope.roots.keys() - scope.unfinished))
        return scope

    def _entries(self) -> list[Entry]:
        return [entry for entry, _ in read_entries(self._out)]

    def _ledger(self, known: Iterable[tuple[Entry, PhotoMetadata]], scope: Scope) -> ResultStore:
        return ResultStore(self._out, known, self.task, self.bundle, scope.roots)

    @contextmanager
    def _writing(self, scope: Scope, originals: Sequence[Path] = ()) -> Iterator[Journal]:
        task = self.task
        chosen = task.model_dump(
            include={"device", "overlays", "plot", "match"} | ({"masks"} if task.kind == "spikes" else set())
        )
        chosen |= asdict(task.flight) if task.kind == "heads" else {}
        chosen |= {"min_score": task.min_score} if task.min_score else {}
        details = described(self.bundle, self._jobs.precision, **chosen, variables=self.answers.variables)
        details |= {"task": task.model_dump(mode="json"), "folder": str(self._out), **scope.recorded(task)}
        with (
            self._folder.claimed([*originals, *task.tables], **details),
            opened_journal(self._out) as journal,
        ):
            yield journal

    def _update(
        self,
        journal: Journal,
        ledger: ResultStore,
        wanted: Sequence[Entry],
        sources: Mapping[str, Source],
        on_progress: OnProgress,
    ) -> None:
        """Measure the inputs that the journal lacks, or has from another file, model or correction."""
        pending = []
        for entry in wanted:
            if not (ledger.has(entry) and self._is_placed(entry, ledger.known[entry.name][1])):
                pending.append(entry)
                continue
            old, clues = ledger.known[entry.name]
            if (current := entry._replace(pictures=old.pictures, summary=old.summary)) != old:
                journal.update(current)
                ledger.known[entry.name] = current, clues
        items = (ledger.item(entry, sources[entry.name]) for entry in pending)
        galleries = Galleries()
        done = len(wanted) - len(pending)
        outcomes = self._jobs.outcomes(items, galleries, on_progress, done=done, total=len(wanted))
        for entry, outcome in zip(pending, outcomes, strict=True):
            entry = entry._replace(pictures=list(outcome.pictures), summary=summary_of(outcome.result))
            journal.put(entry, replace(outcome, cards=tuple(filter(galleries.add, outcome.cards))))
            ledger.known[entry.name] = entry, outcome.clues or PhotoMetadata()
        journal.commit()

    def _finish(
        self, journal: Journal, known: Iterable[tuple[Entry, PhotoMetadata]], summary: RunSummary
    ) -> Grading | Scanning:
        """Write the tables and the report from the journal, the same however the run went."""
        galleries = Galleries()
        results = []
        for entry, clues in known:
            results.append(self._placed(journal.part(entry.name, "result"), entry.place(self._out), clues))
            for card in journal.part(entry.name, "cards"):
                galleries.add(card)
        answer = self.answers.of(results, summary)
        if isinstance(answer, Grading):
            write_grading(self._folder, answer, galleries)
        else:
            write_scanning(self._folder, answer, galleries)
        return answer

    def _outdated(self, ledger: ResultStore, names: Iterable[str]) -> frozenset[str]:
        """The inputs whose numbers or plot might change if this task measured them."""
        return frozenset(
            entry.name
            for entry, clues in (ledger.known[name] for name in names)
            if not (entry.is_error or (ledger.is_current(entry) and self._is_placed(entry, clues)))
        )

    def _is_placed(self, entry: Entry, clues: PhotoMetadata) -> bool:
        """A photo that an edited layout no longer names is searched for a small QR code after all."""
        matcher = self.answers.matcher
        return not (matcher and entry.path and matcher.wants_more(entry.name, Path(entry.path), clues))


def _has_files(path: Path) -> bool:
    """Whether this is a file, or a folder with one that is not hidden."""
    return path.is_file() or any(inner.is_file() for inner in path.rglob("[!.]*"))


def _in_order(entries: Iterable[Entry], scope: Scope, out: Path) -> tuple[list[str], set[Path]]:
    """The inputs by the order in which their folders were first given, and the folders that have any."""
    places = Places()
    roots = list(scope.roots)
    numbers = {key: number for number, root in enumerate(roots) for key in places.keys([root])}
    ranks = {}
    used = set[int]()
    for entry in entries:
        path = entry.place(out)
        holders = [numbers[key] for key in (places.lineage(path) if path else ()) if key in numbers]
        used.update(holders)
        ranks[entry.name] = min(holders, default=len(roots)), path.parts if path else ()
    return sorted(ranks, key=ranks.__getitem__), {roots[number] for number in used}
