"""Read how many spikelets were counted on outlined spikes."""

import math
from collections.abc import Sequence
from pathlib import Path, PurePath

from scabscope.core.errors import InputError
from scabscope.core.labels import LabelledPhoto
from scabscope.io.sheet_files import read_sheet

_MOST_SPIKELETS = 60


def read_spikelets(table: Path, photos: Sequence[LabelledPhoto]) -> dict[tuple[str, int], int]:
    """The counts, by the name of one of these photos and the number of a spike in it.

    Rows without a count are passed over. So are those of other photos, so that one table serves every split.
    """
    sheet = read_sheet(table, ["photo", "spike", "spikelets"])
    by_stem = {PurePath(photo.name).stem.casefold(): photo for photo in photos}
    counts = {}
    rows = zip(sheet.texts("photo"), sheet.numbers("spike"), sheet.numbers("spikelets"), strict=True)
    for row, (name, number, count) in enumerate(rows):
        photo = by_stem.get(name.casefold()) or by_stem.get(PurePath(name).stem.casefold())
        if photo is None or math.isnan(count):
            continue
        if not (number > 0 and number in photo.instances):
            raise sheet.refusal("spike", row, f"is not the number of a spike in {photo.name}")
        if count not in range(1, _MOST_SPIKELETS + 1):
            raise sheet.refusal("spikelets", row, f"is not a count from 1 to {_MOST_SPIKELETS}")
        counts[photo.name, int(number)] = int(count)
    if not counts:
        raise InputError(f"{table} names none of the training photos.")
    return counts
