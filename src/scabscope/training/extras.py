"""What a model can learn from beyond its labelled data set."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scabscope.core.arrays import Rgb
from scabscope.core.errors import InputError, naming
from scabscope.io.annotations.dataset import open_dataset
from scabscope.io.annotations.files import LabelledFile
from scabscope.io.images import Photo

OTHER_KINDS = ("no_spike", "healthy", "ripe", "smut")
_MAX_CANOPIES = 200


@dataclass(frozen=True, slots=True)
class ExtraPhotos:
    """Each of these may be left out.

    `others` has photos without outlines, in a folder for each of `OTHER_KINDS`. `spikes` is a data set of
    outlined close-ups. `originals` holds larger copies of training frames, under the same names.
    `canopies` holds crops seen from above, and `spikelets` is a table of counts on the outlined spikes.
    """

    others: Path | None = None
    spikes: Path | None = None
    originals: Path | None = None
    canopies: Path | None = None
    spikelets: Path | None = None

    def closeups(self) -> Sequence[LabelledFile]:
        if self.spikes is None:
            return []
        dataset = open_dataset(self.spikes, "spikes")
        return dataset.part("train") or dataset.to_score(None)

    def other_paths(self, kind: str) -> list[Path]:
        folders = {folder.name.casefold(): folder for folder in self._other_folders()}
        return photos_in(folders.get(kind))

    def canopy_paths(self) -> list[Path]:
        paths = photos_in(self.canopies)
        return paths[:: len(paths) // _MAX_CANOPIES + 1]

    def paths(self) -> list[Path]:
        paths = [path for file in self.closeups() for path in file.paths]
        paths += [path for kind in OTHER_KINDS for path in self.other_paths(kind)]
        paths += photos_in(self.originals) + self.canopy_paths()
        return [*paths, self.spikelets] if self.spikelets else paths

    def _other_folders(self) -> list[Path]:
        if self.others is None:
            return []
        folders = sorted(path for path in self.others.glob("[!.]*") if path.is_dir())
        if not folders or any(folder.name.casefold() not in OTHER_KINDS for folder in folders):
            raise InputError(
                f"{self.others} must hold folders with these names only: {', '.join(OTHER_KINDS)}."
            )
        return folders


def photos_in(folder: Path | None) -> list[Path]:
    if folder is None:
        return []
    paths = sorted(path for path in folder.rglob("*") if path.suffix.casefold() in (".jpg", ".jpeg", ".png"))
    if not paths:
        raise InputError(f"{folder} holds no JPEG or PNG photo.")
    return paths


def read_pixels(path: Path, long_side_px: int | None = None) -> Rgb:
    with naming(path):
        return Photo(path).pixels(long_side_px)
