"""Which results of an output folder a run takes over, which it leaves alone, and which it drops."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from scabscope.core.errors import InputError
from scabscope.io.fingerprints import fingerprint
from scabscope.io.images import Source
from scabscope.io.inputs import unique_name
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
    moves = _moves([entry for entry in others.values() if not entry.file(out)], arrivals)

    intake = Intake()
    searched = places.keys(roots)
    for entry in others.values():
        if entry.name in moves:
            continue
        if prune or any(places.within(path, searched) for path in _possible_paths(entry, out)):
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
