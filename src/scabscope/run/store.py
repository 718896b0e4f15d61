"""The results of an output folder: what it has, what must be measured, and the tables that follow."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any, Self

from scabscope.core.batch import OnProgress, silent
from scabscope.core.errors import InputError
from scabscope.core.results import Result
from scabscope.geo.camera import Flight
from scabscope.io.images import Source
from scabscope.io.inputs import Given, Inputs, listed, unique_name
from scabscope.pipeline.config import RunConfig
from scabscope.pipeline.corrections import Correction
from scabscope.pipeline.protocol import Item
from scabscope.pipeline.results import RunResults, RunSummary, copies_among
from scabscope.report.gallery import Galleries
from scabscope.report.placed import nursery_output
from scabscope.run.choices import REMOVED, Choices
from scabscope.run.corrections import Corrections, revision_of
from scabscope.run.folder import UPLOADS, OutputFolder, described
from scabscope.run.history import RunHistory, recover_record
from scabscope.run.intake import Intake, refuse_unplugged, take_in
from scabscope.run.journal import DamagedJournalError, Entry, Journal, entry_for, opened_journal, read_entries
from scabscope.run.ownership import Ownership
from scabscope.run.places import Places, absolute
from scabscope.run.runner import PIPELINES, Runner


class ResultStore:
    """The folder accumulates the results of all its runs. Each change holds its lock and reads it anew."""

    def __init__(self, config: RunConfig, folder: OutputFolder, cluster: str | None = None) -> None:
        self.path = absolute(folder.path)
        self.runner = Runner(config, self.path, cluster)
        self.runner.check()
        self.config = self.runner.config
        self.corrections = Corrections(self.path)
        self._folder = folder
        self._key = cache(lambda flight: config.model_copy(update={"flight": flight}).key(self.runner.bundle))
        self._load([], RunHistory())

    @classmethod
    def open(cls, config: RunConfig, out: Path, cluster: str | None = None, *, prune: bool = False) -> Self:
        """The folder's layout and boundaries stay in force, unless it is to be pruned."""
        recover_record(absolute(out), needs_no_tables=prune or bool(config.tables))
        folder = OutputFolder(out, PIPELINES[config.kind].command)
        return cls(config if prune else RunHistory.read(absolute(out)).with_tables(config), folder, cluster)

    def add(
        self, given: Given | Iterable[Given], on_progress: OnProgress, *, prune: bool = False
    ) -> RunResults[Any]:
        """Measure these inputs and the uploads, apply new corrections, and write the tables."""
        return self._run(listed(given), [], on_progress, prune)

    def again(self, on_progress: OnProgress) -> RunResults[Any]:
        """Search all that the folder has been given, each flight with its own options."""
        return self._run([], list(RunHistory.read(self.path).roots), on_progress, prune=False)

    def measure(self, name: str, path: Path) -> Entry:
        """Bring one input up to date in the journal, and leave the tables for later."""
        with self._folder.locked():
            history = self._history()
            name = self._own_name(name, path)
            self._load(read_entries(self.path, name), history)
            entry = entry_for(name, path, self.path, self._entries.get(name))
            wanted = self._wanted(entry, self.correction_of(entry))
            with self._writing(history) as journal:
                self._update(journal, [wanted], {name: path}, silent)
            return self._entries[name]

    def record(self) -> None:
        """Make these settings the folder's. With another model, its inputs are left to be measured again."""
        with self._folder.locked():
            history = self._history()
            self._load(read_entries(self.path), history)
            if self._outdated(self._entries):
                history = replace(history, unfinished=frozenset(history.roots))
            with self._writing(history):
                pass

    def result(self, name: str) -> Result:
        with opened_journal(self.path) as journal:
            return journal.read(name, self.runner.pipeline)[0]

    def correction_of(self, entry: Entry) -> str | None:
        """The name of an input's correction, if it has one."""
        return Ownership(self.path, [entry], is_whole=False).corrections.get(entry.name)

    def read_correction(self, name: str, photo: Path) -> Correction[Any]:
        return self.corrections.read(name, photo, self.runner.pipeline.correction_type)

    def lacks_corrections(self) -> bool:
        """Whether one was made, changed or taken back since its input was measured."""
        entries = read_entries(self.path)
        corrections = Ownership(self.path, entries).corrections
        return any(self._revision(corrections.get(entry.name)) != entry.revision for entry in entries)

    def _run(
        self, given: list[Given], repeated: list[Path], on_progress: OnProgress, prune: bool
    ) -> RunResults[Any]:
        # A new folder is not made until the inputs have been found.
        with self._folder.locked() if self.path.exists() else nullcontext():
            # Damage may show at any row. The journal is then set aside, and the second try rebuilds it.
            with suppress(DamagedJournalError):
                return self._try(given, repeated, on_progress, prune)
            return self._try(given, repeated, on_progress, prune)

    def _try(
        self, given: list[Given], repeated: list[Path], on_progress: OnProgress, prune: bool
    ) -> RunResults[Any]:
        known = read_entries(self.path)
        named = [absolute(item) for item in given if isinstance(item, str | os.PathLike)]
        history = RunHistory() if prune else self._history()
        is_rebuilt = bool(history.lost)
        history = history.with_roots(named, self.config.flight)
        earlier = repeated or [root for root in history.roots if root in history.lost]
        inputs = self._search(given, earlier, known)
        roots = [*named, *earlier, self.path / UPLOADS]
        intake = take_in(inputs.photos, roots, known, self.path, prune=prune)
        choices = Choices(self.path)
        intake = intake.without(lambda entry: choices.of(entry).is_removed)

        entries = intake.kept | intake.given
        ownership = Ownership(self.path, list(entries.values()), intake.moved_from)
        self._load(known, history)
        self.corrections.check(self.runner.pipeline.correction_type, (entry.revision for entry in known))
        wanted, sources = self._to_update(intake, ownership.corrections)

        passed_over = self._passed_over(history, roots, inputs)
        passed_over |= {choices.place_of(choice): REMOVED for choice in choices.removed}
        history = replace(
            history, passed_over=passed_over, unfinished=history.unfinished.union(named, earlier)
        )
        self._folder.require_closed()
        with self._writing(history, inputs.paths) as journal:
            ownership.save()
            journal.remove(self._entries.keys() - entries.keys())
            self._update(journal, wanted, sources, on_progress)

            order, used = _in_order(entries.values(), history, self.path)
            history = history.finished([*named, *earlier], used)
            self._folder.record(**history.recorded(self.config, self.path))
            measured = [self._entries[name] for name in (order if intake.kept else entries)]
            pictures = {
                entry.name: entries[entry.name].fingerprint for entry in measured if not entry.is_error
            }
            summary = RunSummary(
                passed_over=passed_over,
                copies=copies_among(pictures),
                kept=frozenset(intake.kept),
                outdated=self._outdated(intake.kept),
                dropped=tuple(intake.dropped),
                is_pruned=prune,
                is_rebuilt=is_rebuilt,
                unfinished=tuple(sorted(history.unfinished)),
                tables=tuple(self.config.tables),
                correction_notes=tuple(ownership.notes),
            )
            self._folder.keep_pictures(_pictures(measured), stale=_pictures(known))
            return self._write_tables(journal, measured, summary, choices)

    def _history(self) -> RunHistory:
        history = RunHistory.read(self.path)
        if history.roots and not read_entries(self.path, limit=1):
            return replace(history, lost=history.lost.union(history.roots.keys() - history.unfinished))
        return history

    def _load(self, entries: Iterable[Entry], history: RunHistory) -> None:
        self._entries = {entry.name: entry for entry in entries}
        self._places = Places()
        roots = history.roots if set(history.roots.values()) - {self.config.flight} else {}
        self._flights = {key: flight for root, flight in roots.items() for key in self._places.keys([root])}

    def _search(self, given: list[Given], earlier: list[Path], known: list[Entry]) -> Inputs:
        """`earlier` were given to other runs. Photos that were given singly may have been deleted since."""
        gone = [root for root in earlier if not _has_files(root)]
        files = {entry.place(self.path) for entry in known} if gone else set()
        if missing := [root for root in gone if not (root in files and root.parent.exists())]:
            raise InputError(
                f"{missing[0]} has results in {self.path}, but is now empty or missing. "
                "Nothing was changed. Plug its disk in, or run the command on all that should stay, "
                "with --prune."
            )
        searched = [*(root for root in earlier if _has_files(root)), *given]
        folders = [absolute(item) for item in searched if isinstance(item, str | os.PathLike)]
        uploads = self.path / UPLOADS
        try:
            inputs = self.runner.find([*searched, uploads] if _has_files(uploads) else searched)
        except InputError:
            if known and not searched:
                return Inputs()
            refuse_unplugged([path for path in folders if not _has_files(path)], [], known, self.path)
            raise
        refuse_unplugged(folders, inputs.paths, known, self.path)
        return inputs

    def _passed_over(self, history: RunHistory, roots: list[Path], inputs: Inputs) -> dict[Path, str]:
        """What was passed over in the folders that were not searched this time stays listed."""
        searched = self._places.keys([*roots, self.corrections.folder])
        earlier = {
            path: why
            for path, why in history.passed_over.items()
            if why != REMOVED and not self._places.within(path, searched)
        }
        found = {absolute(path): why for path, why in inputs.passed_over.items()}
        return earlier | found | dict.fromkeys(self.corrections.strays(), "stray file among the corrections")

    def _own_name(self, name: str, path: Path) -> str:
        """Another input may have that name by now, and must keep its result."""
        if all(entry.place(self.path) == path for entry in read_entries(self.path, name)):
            return name
        entries = read_entries(self.path)
        own = next((entry.name for entry in entries if entry.place(self.path) == path), None)
        return own or unique_name(PurePosixPath(name), Counter(entry.name.casefold() for entry in entries))

    def _to_update(
        self, intake: Intake, corrections: Mapping[str, str]
    ) -> tuple[list[Entry], dict[str, Source]]:
        """The given inputs, and those others whose correction has changed while their picture has not."""
        wanted = [self._wanted(entry, corrections.get(name)) for name, entry in intake.given.items()]
        sources = dict(intake.sources)
        for name, kept in intake.kept.items():
            if self._revision(corrections.get(name)) != kept.revision and (file := kept.file(self.path)):
                entry = self._wanted(entry_for(name, file, self.path, kept), corrections.get(name))
                if entry.fingerprint == kept.fingerprint:
                    wanted.append(entry)
                    sources[name] = file
        return wanted, sources

    def _wanted(self, entry: Entry, correction: str | None) -> Entry:
        """The entry that an input would get if it were measured now, as yet without its result."""
        key = self._key(self._flight(entry))
        if path := entry.place(self.path):
            key = f"{key} {self.runner.pipeline.path_key(entry.name, path)}"
        return entry._replace(key=key, correction=correction, revision=self._revision(correction))

    def _revision(self, correction: str | None) -> str | None:
        return revision_of(self.corrections.content(correction)) if correction else None

    def _flight(self, entry: Entry) -> Flight:
        """That of the nearest folder that was given, since each flight has its own heights."""
        path = entry.place(self.path) if self._flights else None
        flights = map(self._flights.get, self._places.lineage(path) if path else ())
        return next(filter(None, flights), self.config.flight)

    def _reused(self, wanted: Entry) -> Entry | None:
        """With what the journal has, if that still holds. An error does not, as its cause may have passed."""
        old = self._entries.get(wanted.name)
        if old is None or old.is_error or not wanted.stamp:
            return None
        if (old.stamp, old.key, old.revision) != (wanted.stamp, wanted.key, wanted.revision):
            return None
        entry = wanted._replace(pictures=old.pictures, summary=old.summary, metadata=old.metadata)
        has_pictures = all((self.path / name).exists() for name in old.pictures)
        return entry if has_pictures and not self._needs_qr_search(entry) else None

    def _outdated(self, names: Iterable[str]) -> frozenset[str]:
        """The inputs whose numbers or plot might change if they were measured with these settings."""

        def is_outdated(entry: Entry) -> bool:
            is_current = entry.key.split()[0] == self._key(self._flight(entry)).split()[0]
            return not entry.is_error and (not is_current or self._needs_qr_search(entry))

        return frozenset(name for name in names if is_outdated(self._entries[name]))

    def _needs_qr_search(self, entry: Entry) -> bool:
        """A photo that an edited layout no longer names is searched for a small QR code after all."""
        matcher = self.runner.matcher
        return bool(
            matcher and entry.path and matcher.wants_more(entry.name, Path(entry.path), entry.metadata)
        )

    @contextmanager
    def _writing(self, history: RunHistory, originals: Sequence[Path] = ()) -> Iterator[Journal]:
        runner = self.runner
        options = self.config.model_dump(include={"device", "overlays", "plot", "match"})
        options |= runner.pipeline.settings() | {"variables": runner.variables()}
        details = described(runner.bundle, runner.precision, **options) | history.recorded(
            self.config, self.path
        )
        with (
            self._folder.claimed([*originals, *self.config.tables], **details),
            opened_journal(self.path) as journal,
        ):
            yield journal

    def _update(
        self,
        journal: Journal,
        wanted: Sequence[Entry],
        sources: Mapping[str, Source],
        on_progress: OnProgress,
    ) -> None:
        """Measure the inputs that the journal lacks, or has from another file, model or correction."""
        pending = []
        for entry in wanted:
            if not (reused := self._reused(entry)):
                pending.append(entry)
            elif reused != self._entries[entry.name]:
                journal.put_entry(reused)
                self._entries[entry.name] = reused
        done = len(wanted) - len(pending)
        if done:
            on_progress(self.runner.pipeline.activity, done, len(wanted))
        galleries = Galleries()
        items = (self._item(entry, sources[entry.name]) for entry in pending)
        for entry, outcome in zip(pending, self.runner.measure(items, on_progress, galleries), strict=True):
            entry = entry._replace(
                pictures=list(outcome.pictures), summary=outcome.result.summary(), metadata=outcome.metadata
            )
            journal.put(entry, outcome.result, list(filter(galleries.add, outcome.cards)))
            self._entries[entry.name] = entry
            done += 1
            on_progress(self.runner.pipeline.activity, done, len(wanted))
        journal.commit()

    def _item(self, entry: Entry, source: Source) -> Item:
        item = Item(entry.name, source, self._flight(entry))
        if entry.correction and isinstance(source, Path):
            return item._replace(correction=self.read_correction(entry.correction, source))
        return item

    def _write_tables(
        self, journal: Journal, entries: list[Entry], summary: RunSummary, choices: Choices
    ) -> RunResults[Any]:
        """The tables and the report come from the journal alone, the same however the run went."""
        galleries = Galleries()
        placed = []
        for entry in entries:
            result, cards = journal.read(entry.name, self.runner.pipeline)
            placed.append(replace(result, placement=choices.placement(entry, self.runner.matcher)))
            for card in cards:
                galleries.add(card)
        results = self.runner.collect(placed, summary)
        tables = results.tables()
        report = results.report(tables, galleries)
        exports, ranking = nursery_output(results.nursery, self.runner.variables())
        values = {"results": results, "summary": summary} | ranking | report.values
        self._folder.finish(report.template, values, tables, exports | report.writers)
        return results


def _pictures(entries: Iterable[Entry]) -> list[str]:
    return [picture for entry in entries for picture in entry.pictures]


def _has_files(path: Path) -> bool:
    """Whether this is a file, or a folder with one that is not hidden."""
    return path.is_file() or any(inner.is_file() for inner in path.rglob("[!.]*"))


def _in_order(entries: Iterable[Entry], history: RunHistory, out: Path) -> tuple[list[str], set[Path]]:
    """The inputs by the order in which their folders were first given, and the folders that have any."""
    places = Places()
    roots = list(history.roots)
    numbers = {key: number for number, root in enumerate(roots) for key in places.keys([root])}
    ranks = {}
    used = set[int]()
    for entry in entries:
        path = entry.place(out)
        holders = [numbers[key] for key in (places.lineage(path) if path else ()) if key in numbers]
        used.update(holders)
        ranks[entry.name] = min(holders, default=len(roots)), path.parts if path else ()
    return sorted(ranks, key=ranks.__getitem__), {roots[number] for number in used}
