"""What a photo says about its plot and date: in Field Book's comment, EXIF, its path or a QR code."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import lru_cache
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import Any, Self

import cv2
from PIL.ExifTags import Base

from scabscope.core.arrays import Rgb
from scabscope.io.flight import Tags

# 2026-06-18, 2026_06_18, 2026/06/18 or 20260618.
_DATE_IN_NAME = re.compile(r"(?<!\d)(20\d\d)([-_./:]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?!\d)")
RECENT_YEARS = range(2020, 2040)
_DAY_FIRST = ("%d %m %y", "%d %m %Y", "%Y %m %d", "%d %b %y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_OTHER_ORDERS = ("%m %d %y", "%m %d %Y", "%y %m %d")


@dataclass(frozen=True, slots=True)
class PhotoMetadata:
    """What had to be read from the file itself. `searched` says that no closer look could find more codes."""

    field_book_ids: tuple[str, ...] = ()
    taken: date | None = None
    codes: tuple[str, ...] = ()
    searched: bool = False

    @classmethod
    def of(cls, tags: Tags) -> Self:
        unit = _field_book(tags).get("observation_unit")
        ids = (
            map(unit.get, ("observation_unit_db_id", "observation_unit_name"))
            if isinstance(unit, dict)
            else ()
        )
        return cls(
            tuple(str(name) for name in ids if name not in (None, "")), date_taken(tags, PurePosixPath())
        )


def nearby_path(name: str, path: Path | None) -> PurePosixPath:
    """A photo's path from the folder that the user gave, which may itself name a plot or a day."""
    depth = name.strip("/").count("/") + 2
    return PurePosixPath("/".join(path.absolute().parts[1:][-depth:]) if path else "")


def date_taken(tags: Tags, path: PurePosixPath) -> date | None:
    """Never the file's own time, which copying changes."""
    texts = (_field_book(tags).get("timestamp"), tags.exif.get(Base.DateTimeOriginal), path)
    days = chain(map(date_in, map(str, texts)), map(_folder_date, reversed(path.parent.parts)))
    return next(filter(None, days), None)


def date_in(text: str) -> date | None:
    """The last that starts with its whole year."""
    for year, _, month, day in reversed(_DATE_IN_NAME.findall(text)):
        with suppress(ValueError):
            return date(int(year), int(month), int(day))
    return None


@lru_cache(maxsize=4096)
def _folder_date(name: str) -> date | None:
    """A name such as 6-21-26, if it can be read in one way only. With points, the day is first."""
    words = " ".join(re.findall(r"[^\W_]+", name))
    readings = set[date]()
    for form in _DAY_FIRST if "." in name else _DAY_FIRST + _OTHER_ORDERS:
        with suppress(ValueError):
            readings.add(datetime.strptime(words, form).date())
    recent = [day for day in readings if day.year in RECENT_YEARS]
    return recent[0] if len(recent) == 1 and words.count(" ") == 2 else None


def qr_texts(rgb: Rgb) -> tuple[str, ...]:
    import zxingcpp

    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    formats = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    return tuple(code.text for code in zxingcpp.read_barcodes(grey, formats, try_rotate=False))


def _field_book(tags: Tags) -> dict[str, Any]:
    comment = tags.exif.get(Base.UserComment, b"")
    if isinstance(comment, bytes):
        # The comment may start with eight bytes that name its character set.
        comment = re.sub(rb"^(ASCII\0\0\0|UNICODE\0|\0{8})", b"", comment)
        comment = comment if b"\0" in comment.rstrip(b"\0") else comment.rstrip(b"\0")
    try:
        content = json.loads(comment)
    except (ValueError, TypeError, RecursionError):
        return {}
    return content if isinstance(content, dict) else {}
