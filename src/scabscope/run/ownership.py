"""Which input each correction belongs to. It has one, and never passes to a copy of that one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from scabscope.io.fingerprints import fingerprint, likeness
from scabscope.run.corrections import Corrections, Owner, content_name
from scabscope.run.journal import Entry
from scabscope.run.places import Places, refound, relative_to, shared_tail


class Ownership:
    """`corrections` are by input. `notes` tell of those that could have an input here, but have none."""

    def __init__(
        self,
        out: Path,
        entries: Sequence[Entry],
        moved_from: Mapping[str, Path] | None = None,
        *,
        is_whole: bool = True,
    ) -> None:
        """Unless the entries are the whole folder's, no correction is given a new owner."""
        self.corrections = dict[str, str]()
        self.notes = list[str]()
        self._out = out
        self._store = Corrections(out)
        self._places = Places()
        self._moved_from = moved_from or {}
        self._owners = dict[str, Owner]()
        names = sorted(self._store.names())
        self._paths = {entry.name: path for entry in entries if names and (path := entry.place(out))}
        self._at = dict[str, Entry]()
        self._by_picture = defaultdict[str | None, list[Entry]](list)
        self._by_correction = defaultdict[str | None, list[Entry]](list)
        for entry in (entry for entry in entries if entry.name in self._paths):
            self._at |= dict.fromkeys(self._keys(entry), entry)
            self._by_picture[entry.fingerprint].append(entry)
            self._by_correction[entry.correction].append(entry)
        owners = {name: self._owner(name) for name in names if is_whole or self._may_be_here(name)}
        free = [name for name, owner in owners.items() if not self._stays(name, owner)]
        for name in free if is_whole else ():
            self._find_owner(name, owners[name])

    def save(self) -> None:
        for name, owner in self._owners.items():
            if (owner := owner._replace(folder=str(self._out))) != self._store.owner(name):
                self._store.put_owner(name, owner)

    def _may_be_here(self, name: str) -> bool:
        """A quick look, since the page asks about one photo at every stroke."""
        if owner := self._store.owner(name):
            return any(owner.photo.endswith(path.name) for path in self._paths.values())
        return bool(self._by_correction[name])

    def _owner(self, name: str) -> Owner:
        """Where that was not recorded, the journal and the correction's copy of the photo may tell."""
        if owner := self._store.owner(name):
            photo, *copies = (
                path and str(refound(path, relative_to(path, owner.folder), self._out))
                for path in (owner.photo, *owner.copies)
            )
            return owner._replace(photo=photo, copies=copies)
        users = self._by_correction[name]
        photo = str(self._paths[users[0].name]) if len(users) == 1 else ""
        if not (original := self._store.photo(name)):
            size = int(name.partition("-")[0])
            files = (entry.file(self._out) for entry in self._at.values() if entry.stamp[:1] == [size])
            original = next((file for file in files if file and name.startswith(content_name(file))), None)
        return Owner(str(self._out), photo, fingerprint(original) if original else None, [])

    def _stays(self, name: str, owner: Owner) -> bool:
        entry = self._entry_at(owner.photo)
        if entry is None or entry.name in self.corrections:
            return False
        if entry.fingerprint not in (None, owner.fingerprint):
            copy = self._store.photo(name)
            if not (copy and likeness(copy, self._paths[entry.name]).is_same):
                return False
        self._give(name, owner, entry)
        return True

    def _find_owner(self, name: str, owner: Owner) -> None:
        """Of the inputs with its picture, the one whose path ends most like that of its last owner."""
        former = Path(owner.photo)
        successor = self._entry_at(owner.photo)
        # An owner that was only pruned may be given again, and yields to nothing but its own folder, copied.
        is_pruned = successor is None and former.is_file() and owner.folder == str(self._out)
        copies = {self._places.key(Path(path)) for path in owner.copies}
        by_tail = defaultdict[int, list[Entry]](list)
        for entry in self._with_picture(owner.fingerprint):
            tail = shared_tail(former, self._paths[entry.name])
            if copies.isdisjoint(self._keys(entry)) and (tail > 1 or not is_pruned):
                by_tail[tail].append(entry)
        best = by_tail[max(by_tail, default=0)]
        if any(entry.name in self.corrections for entry in best):
            return
        file = self._store.path(name).relative_to(self._out)
        if len(best) == 1:
            self._give(name, owner, best[0])
        elif best:
            self.notes.append(
                f"{best[0].name} and {best[1].name} are the same picture, and nothing says which of them "
                f"{file} corrects, so neither has it. Delete the wrong copy, or review the right one again."
            )
        else:
            self._owners[name] = owner._replace(
                copies=sorted({*owner.copies, *self._copies(owner.fingerprint)})
            )
            if successor and successor.name not in self.corrections:
                self.notes.append(
                    f"{successor.name} is no longer the picture that was reviewed, so {file} is not applied."
                )

    def _give(self, name: str, owner: Owner, entry: Entry) -> None:
        self.corrections[entry.name] = name
        photo = str(self._paths[entry.name])
        picture = entry.fingerprint or owner.fingerprint
        copies = {*owner.copies, *self._copies(picture)} - {photo}
        self._owners[name] = Owner(str(self._out), photo, picture, sorted(copies))

    def _entry_at(self, path: str) -> Entry | None:
        return self._at.get(self._places.key(Path(path))) if path else None

    def _with_picture(self, picture: str | None) -> list[Entry]:
        return self._by_picture[picture] if picture else []

    def _copies(self, picture: str | None) -> list[str]:
        return [str(self._paths[entry.name]) for entry in self._with_picture(picture)]

    def _keys(self, entry: Entry) -> list[str]:
        paths = self._paths[entry.name], self._moved_from.get(entry.name)
        return [self._places.key(path) for path in paths if path]
