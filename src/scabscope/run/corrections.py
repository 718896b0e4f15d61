"""Corrections on disk: LabelMe files beside copies of their photos, named after the photos' content.

A correction is stored in the pixels of its copy. A hidden file beside it says which input it belongs to.
"""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from scabscope.core.errors import InputError
from scabscope.io.atomic import atomic_write
from scabscope.io.faults import explaining
from scabscope.io.fingerprints import likeness
from scabscope.io.inputs import is_housekeeping
from scabscope.pipeline.corrections import Correction

FOLDER = "corrections"
INDEX = "index.csv"
_NAME = re.compile(r"[0-9]+-[0-9a-f]{32}(-[0-9]+)?")
_COPY_SUFFIXES = (".jpg", ".png", ".tif", ".tiff", ".webp", ".heic", ".heif", ".bmp")
# Every other EXIF orientation undoes itself.
_INVERSES = {6: 8, 8: 6}


def content_name(photo: Path) -> str:
    """It starts with the size, so that a photo need be hashed only if a correction has its size."""
    with photo.open("rb") as file:
        return f"{photo.stat().st_size}-{hashlib.file_digest(file, 'sha256').hexdigest()[:32]}"


def revision_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Owner(NamedTuple):
    """The input that a correction belongs to, and the `copies` of it that it does not.

    The paths are as they were when the output folder lay at `folder`.
    """

    folder: str
    photo: str
    fingerprint: str | None
    copies: list[str]


_OWNER = TypeAdapter(Owner, config={"defer_build": True})


class Corrections:
    """The corrections of one output folder."""

    def __init__(self, out: Path) -> None:
        self.folder = out / FOLDER
        self._aside = out / ".removed"

    def names(self) -> set[str]:
        return {path.stem for path in self.folder.glob("*.json") if _NAME.fullmatch(path.stem)}

    def count_photos(self) -> int:
        """How many corrections training can learn from."""
        paths = self.folder.glob("*")
        return sum(bool(_NAME.fullmatch(path.stem)) and path.suffix in _COPY_SUFFIXES for path in paths)

    def strays(self) -> list[Path]:
        """Files that no review wrote, such as a user's notes or the conflicted copies of a cloud drive."""
        return [
            path
            for path in sorted(self.folder.glob("*"))
            if not (_NAME.fullmatch(path.stem) or path.name == INDEX or is_housekeeping(path.name))
        ]

    def new_name(self, photo: Path) -> str:
        """Copies of one photo are numbered."""
        return self._free_name(content_name(photo))

    def _free_name(self, first: str) -> str:
        names = (first if number == 1 else f"{first}-{number}" for number in count(1))
        return next(name for name in names if not self.path(name).exists())

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def content(self, name: str) -> bytes:
        with explaining(self.path(name), "as a correction"):
            return self.path(name).read_bytes()

    def photo(self, name: str) -> Path | None:
        return next(
            filter(Path.is_file, (self.folder / f"{name}{suffix}" for suffix in _COPY_SUFFIXES)), None
        )

    def check(self, kind: type[Correction[Any]], applied: Iterable[str | None]) -> None:
        """Refuse a correction that cannot be read. The revisions in `applied` have been read before."""
        sound = set(applied)
        for name in sorted(self.names()):
            try:
                if revision_of(content := self.content(name)) not in sound:
                    kind.decoded(content, self.path(name))
            except InputError as error:
                raise InputError(
                    f"{error} Restore that file, or delete it to give up the correction."
                ) from error

    def read(self, name: str, photo: Path, kind: type[Correction[Any]]) -> Correction[Any]:
        """In the pixels of `photo`, which may have been turned since."""
        correction = kind.decoded(self.content(name), self.path(name))
        orientation = self._orientation(name, photo)
        return correction if orientation == 1 else correction.turned(orientation)

    def put(self, name: str, owner: Owner, correction: Correction[Any]) -> None:
        """Once this returns, neither a kill nor a power cut loses it."""
        photo = Path(owner.photo)
        self.folder.mkdir(exist_ok=True)
        if not (copy := self.photo(name)) and correction.has_copy:
            suffix = photo.suffix.lower()
            copy = self.folder / f"{name}{suffix if suffix in _COPY_SUFFIXES else '.jpg'}"
            with atomic_write(copy, durable=True) as draft:
                shutil.copyfile(photo, draft)
        self.put_owner(name, owner)
        if (orientation := self._orientation(name, photo)) != 1:
            correction = correction.turned(_INVERSES.get(orientation, orientation))
        with atomic_write(self.path(name), durable=True) as draft:
            draft.write_bytes(correction.encoded((copy or photo).name))

    def remove(self, name: str) -> None:
        for path in self._files(name):
            path.unlink(missing_ok=True)

    def set_aside(self, name: str) -> str:
        """Take a correction out of the runs and of training. Returns what `bring_back` needs."""
        self._aside.mkdir(exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{name}.", dir=self._aside))
        for path in filter(Path.exists, self._files(name)):
            path.replace(folder / path.name)
        return folder.name

    def bring_back(self, aside: str) -> None:
        """Under a free name, since a copy of the photo may have been given the old one."""
        name = self._free_name("-".join(aside.partition(".")[0].split("-")[:2]))
        folder = self._aside / Path(aside).name
        # The correction itself comes last, as it must never be without its photo.
        for path in sorted(folder.glob("*"), key=lambda path: path.suffix == ".json"):
            path.replace(
                self._owner_path(name) if path.suffix == ".owner" else self.folder / f"{name}{path.suffix}"
            )
        with suppress(OSError):
            folder.rmdir()

    def owner(self, name: str) -> Owner | None:
        """None where the record is missing or damaged, as it can be found again."""
        with suppress(OSError, ValueError):
            return _OWNER.validate_python(json.loads(self._owner_path(name).read_bytes()))
        return None

    def put_owner(self, name: str, owner: Owner) -> None:
        with atomic_write(self._owner_path(name), durable=True) as draft:
            draft.write_text(json.dumps(owner._asdict()), encoding="utf-8")

    def _files(self, name: str) -> list[Path]:
        return list(filter(None, (self.path(name), self.photo(name), self._owner_path(name))))

    def _owner_path(self, name: str) -> Path:
        return self.folder / f".{name}.owner"

    def _orientation(self, name: str, photo: Path) -> int:
        return likeness(copy, photo).orientation if (copy := self.photo(name)) else 1
