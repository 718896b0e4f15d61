"""The output folder of a run."""

import json
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from scabscope.core.arrays import Rgb
from scabscope.core.errors import InputError
from scabscope.formats.atomic import replacing
from scabscope.formats.images import jpeg
from scabscope.formats.inputs import is_free
from scabscope.formats.tables import Table
from scabscope.reports.page import write_page

FORMAT_VERSION = 1
_RUN = "run.json"
_PICTURE_FOLDERS = ("overlays", "masks")
_ALWAYS = ("report.html", "photos.csv", "spikes.csv", "frames.csv", "heads.csv", "truth.csv")
# Users may keep their own files under these names, so only those that run.json lists are replaced.
_AT_TIMES = ("plots.csv", "entries.csv", "traits.csv", "values.csv", "exports", "map")
_OWN_NAMES = {_RUN, *_ALWAYS, *_AT_TIMES, *_PICTURE_FOLDERS}


def _read_run(folder: Path) -> dict[str, Any]:
    """What scabscope recorded in this folder; empty if it is not one of its output folders."""
    try:
        run = json.loads((folder / _RUN).read_bytes())
    except (OSError, ValueError):
        return {}
    return run if isinstance(run, dict) and "scabscope" in run else {}


def is_output(path: Path) -> bool:
    """Whether a run wrote this file or folder. Its overlays must not be graded as photos."""
    return path.name in _OWN_NAMES and bool(_read_run(path.parent))


def _is_at_times(name: str) -> bool:
    return name.partition("/")[0] in _AT_TIMES and ".." not in name


class OutputFolder:
    """A new or empty folder, or one that the same command wrote before, whose results are replaced."""

    def __init__(self, path: Path, command: str) -> None:
        earlier = _read_run(path)
        if earlier.get("command") != command and not is_free(path):
            raise InputError(
                f"{path} holds other files, which could be overwritten. Choose a new or empty folder."
            )
        if earlier.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer scabscope. Upgrade, or choose a new folder.")
        self.path = path
        self._earlier_pictures = set[str](earlier.get("pictures", ()))
        self._pictures: list[str] = []
        self._earlier_files = [name for name in earlier.get("files", ()) if _is_at_times(name)]
        self._run: dict[str, Any] = {
            "scabscope": version("scabscope"),
            "format_version": FORMAT_VERSION,
            "command": command,
            "started": datetime.now().astimezone().isoformat(timespec="seconds"),
        }

    def claim(self, originals: Iterable[Path] = (), **details: Any) -> None:
        """Mark the folder as holding an unfinished run, unless that would put originals at risk."""
        own = [self.path.resolve() / name for name in _OWN_NAMES]
        for original in originals:
            if any(map(original.resolve().is_relative_to, own)):
                raise InputError(
                    f"{original} is among the results that this run replaces. Choose another folder."
                )
        listed = {name.partition("/")[0] for name in self._earlier_files}
        for name in _AT_TIMES:
            if name not in listed and (self.path / name).is_file():
                raise InputError(
                    f"{self.path / name} was not written by scabscope. Move it, or choose another folder."
                )
        self.path.mkdir(parents=True, exist_ok=True)
        self._run |= details
        self._record_unfinished(self._earlier_files)

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self._run["settings"])

    def add_overlay(self, name: str, draw: Callable[[], Rgb]) -> None:
        """Draw and write an input's overlay, if the run has overlays."""
        if self.settings["overlays"]:
            self.new_picture(f"overlays/{name}.jpg").write_bytes(jpeg(draw()))

    def finish(
        self,
        tables: dict[str, Table],
        passed_over: Iterable[Path],
        template: str,
        writers: Mapping[str, Callable[[Path], None]] | None = None,
        /,
        **values: Any,
    ) -> None:
        """Write the tables, other files and report, and remove what an earlier run wrote beyond them."""
        files = [*(f"{name}.csv" for name in tables), *(writers or ())]
        self._record_unfinished([*self._earlier_files, *files])
        for name in set(self._earlier_files).difference(files):
            (self.path / name).unlink(missing_ok=True)
        for name, write in (writers or {}).items():
            (self.path / name).parent.mkdir(exist_ok=True)
            with replacing(self.path / name) as draft:
                write(draft)
        for name, table in tables.items():
            table.write(self.path / f"{name}.csv")
        write_page(self.path / "report.html", template, run=self._run, **values)
        if stale := self._earlier_pictures.difference(self._pictures):
            for name in _PICTURE_FOLDERS:
                for picture in list((self.path / name).rglob("*")):
                    if picture.relative_to(self.path).as_posix() in stale:
                        picture.unlink()
        passed = list(map(str, passed_over))
        self._record(finished=True, passed_over=passed, files=files, pictures=sorted(self._pictures))

    def new_picture(self, name: str) -> Path:
        self._pictures.append(name)
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def _record_unfinished(self, files: list[str]) -> None:
        self._record(finished=False, files=files, pictures=sorted({*self._earlier_pictures, *self._pictures}))

    def _record(self, **state: Any) -> None:
        with replacing(self.path / _RUN) as draft:
            draft.write_text(json.dumps(self._run | state, indent=2) + "\n", encoding="utf-8")
