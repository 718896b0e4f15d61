"""Which results of an output folder a run takes over, which it leaves alone, and which it drops."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Self

from scabscope.core.errors import InputError
from scabscope.io.fingerprints import fingerprint, pixel_fingerprint
from scabscope.io.images import Source
from scabscope.io.inputs import is_free, unique_name
from scabscope.run.corrections import Corrections
from scabscope.run.folder import UPLOADS
from scabscope.run.journal import Entry, entry_for
from scabscope.run.places import Places, absolute


@dataclass(frozen=True, slots=True)
class Intake:
    """`given` are this run's inputs as they are now, and `kept` the results of other inputs.

    `moved_from` has the former paths of given inputs. `dropped` names the results that go.
    """

    given: dict[str, Entry] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    kept: dict[str, Entry] = field(default_factory=dict)
    moved_from: dict[str, Path] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)

    def without(self, is_removed: Callable[[Entry], bool]) -> Self:
        given = {name: entry for name, entry in self.given.items() if not is_removed(entry)}
        kept = {name: entry for name, entry in self.kept.items() if not is_removed(entry)}
        return replace(self, given=given, kept=kept)


def take_in(
    found: Mapping[str, Source], roots: Sequence[Path], known: Iterable[Entry], out: Path, *, prune: bool
) -> Intake:
    """`found` are the inputs in `roots`. An input is known by its path, and keeps its name."""
    places = Places()
    others = {_key(entry, out, places): entry for entry in known}
    earlier = {
        name: others.pop(key)
        for name, source in found.items()
        if isinstance(source, Path) and (key := places.key(source)) in others
    }
    fresh = {name: entry_for(name, source, out, earlier.get(name)) for name, source in found.items()}
    arrivals = [
        entry
        for name, entry in fresh.items()
        if name not in earlier or earlier[name].fingerprint not in (None, entry.fingerprint)
    ]
    searched = places.keys(roots)

    def was_searched_for(entry: Entry) -> bool:
        return any(places.within(path, searched) for path in _possible_paths(entry, out))

    missing = [entry for entry in others.values() if not entry.file(out)]
    moves = _moves(missing, arrivals)
    gone = [entry for entry in missing if entry.name not in moves and was_searched_for(entry)]
    claimed = set(moves.values())
    moves |= _retagged(gone, [entry for entry in arrivals if entry.name not in claimed], out)
    if not prune:
        _refuse_emptied([entry for entry in gone if entry.name not in moves], out)

    intake = Intake()
    for entry in others.values():
        if entry.name in moves:
            continue
        if prune or was_searched_for(entry):
            if not entry.is_error:
                intake.dropped.append(entry.name)
        elif file := entry.file(out):
            intake.kept[entry.name] = entry._replace(fingerprint=entry.fingerprint or fingerprint(file))
        elif not entry.is_error:
            intake.kept[entry.name] = entry

    names = {name: name for name in found} if prune else _names(found, earlier, intake.kept)
    for name, source in found.items():
        intake.given[names[name]] = fresh[name]._replace(name=names[name])
        intake.sources[names[name]] = source
    for entry in others.values():
        if entry.path and entry.name in moves:
            intake.moved_from[names[moves[entry.name]]] = Path(entry.path)
    return intake


def refuse_unplugged(roots: Sequence[Path], found: Iterable[Path], known: Iterable[Entry], out: Path) -> None:
    """A folder that is now empty, or a link that now leads nowhere, does not say that photos were deleted."""
    places = Places()
    reached = set[str]()
    suspects = list(roots)
    for path in found:
        if os.path.isfile(path):  # noqa: PTH113
            reached.update(places.lineage(path))
        else:
            suspects.append(path)
    if not (empty := [path for path in suspects if reached.isdisjoint(places.keys([path]))]):
        return
    paths = (path for entry in known if not entry.is_error for path in _possible_paths(entry, out))
    with_results = {key for path in paths for key in places.lineage(path)}
    for path in empty:
        if not with_results.isdisjoint(places.keys([path])):
            raise InputError(
                f"{path} has results in {out}, but is now empty or missing. Is its disk plugged in? "
                "Nothing was changed. To drop those results, give what should stay, with --prune."
            )


def _refuse_emptied(gone: Iterable[Entry], out: Path) -> None:
    """An unplugged disk leaves an empty folder behind. So does deleting the only photo of a plot."""
    paths = (path for entry in gone if not entry.is_error and (path := entry.place(out)))
    folders = Counter(next(filter(os.path.isdir, path.parents), out) for path in paths)
    for folder, count in folders.items():
        if count > 1 and not folder.is_relative_to(out / UPLOADS) and is_free(folder):
            raise InputError(
                f"{folder} has {count:,} results in {out}, but is now empty. Is its disk plugged in? "
                "Nothing was changed. To drop those results, delete the empty folder."
            )


def _key(entry: Entry, out: Path, places: Places) -> str:
    return places.key(path) if (path := entry.place(out)) else entry.name


def _possible_paths(entry: Entry, out: Path) -> Iterator[Path]:
    """A deleted photo cannot show whether its folder has moved along with the output folder."""
    if path := entry.place(out):
        yield path
        if entry.relative and not os.path.lexists(path):
            yield absolute(out / entry.relative)


def _moves(missing: Sequence[Entry], arrivals: Sequence[Entry]) -> dict[str, str]:
    """The new name of each missing input that has turned up elsewhere.

    The same picture is not proof enough, as it may be a copy while the first is on an unplugged disk.
    """
    moves = dict[str, str]()
    claimed = set[str]()
    for depth, by_time in ((2, True), (1, True), (2, False), (0, True)):
        waiting = defaultdict[object, list[str]](list)
        for entry in reversed(missing):
            if entry.name not in moves:
                # The first release kept no fingerprints, so the file's size stands in.
                waiting[entry.fingerprint or str(entry.stamp[:1]), _marks(entry, depth, by_time)].append(
                    entry.name
                )
        for entry in arrivals:
            marks = _marks(entry, depth, by_time)
            names = waiting[entry.fingerprint, marks] or waiting[str(entry.stamp[:1]), marks]
            if names and entry.name not in claimed:
                moves[names.pop()] = entry.name
                claimed.add(entry.name)
    return moves


def _retagged(gone: Iterable[Entry], arrivals: Iterable[Entry], out: Path) -> dict[str, str]:
    """The new names of reviewed photos that have new tags too, which changes any fingerprint but a JPEG's."""
    corrections = Corrections(out)
    name_at = {entry.path: entry.name for entry in gone}
    waiting = dict[str, str]()
    suffixes = set[str]()
    for correction in corrections.names() if name_at else ():
        owner = corrections.owner(correction)
        copy = corrections.photo(correction)
        if not (owner and owner.photo in name_at and copy and copy.suffix != ".jpg"):
            continue
        if picture := pixel_fingerprint(copy):
            waiting[picture] = name_at[owner.photo]
            suffixes.add(copy.suffix)
    matches = defaultdict[str | None, list[str]](list)
    for entry in arrivals:
        if entry.path and Path(entry.path).suffix.lower() in suffixes:
            matches[pixel_fingerprint(Path(entry.path))].append(entry.name)
    return {name: matches[picture][0] for picture, name in waiting.items() if len(matches[picture]) == 1}


def _marks(entry: Entry, depth: int, by_time: bool) -> tuple[object, ...]:
    """The last names of the path, and the time at which the file was written."""
    names = Path(entry.path or "").parts[::-1][:depth]
    return (*names, *entry.stamp[1:2]) if by_time else names


def _names(found: Mapping[str, Source], earlier: Mapping[str, Entry], kept: Iterable[str]) -> dict[str, str]:
    """A known input is renamed only where a wider folder was given, since its folders may name its plot."""
    names = {name: entry.name for name, entry in earlier.items() if entry.name.count("/") >= name.count("/")}
    taken = Counter(name.casefold() for name in (*kept, *names.values()))
    for name, source in found.items():
        if name not in names:
            wanted = PurePosixPath(name)
            unnumbered = wanted.with_name(source.name or wanted.name) if isinstance(source, Path) else wanted
            names[name] = unique_name(unnumbered, taken)
    return names
