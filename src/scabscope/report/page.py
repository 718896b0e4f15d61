"""`report.html`: one file that needs no network."""

import base64
import hashlib
import math
import os
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from scabscope.io.atomic import atomic_write

_MAX_NAME_BYTES = 255


def picture_name(folder: str, name: str, suffix: str) -> str:
    """The path of an input's picture. A name too long for the suffix ends in a hash of the whole."""
    parents, slash, last = name.rpartition("/")
    if len(os.fsencode(last + suffix)) > _MAX_NAME_BYTES:
        last = f"{last[:50]}~{hashlib.sha256(os.fsencode(last)).hexdigest()[:16]}"
    return f"{folder}/{parents}{slash}{last}{suffix}"


def _figure(value: float | None, largest: float, digits: int = 3) -> str:
    """With as many decimals as give the largest value of its kind this many digits."""
    decimals = digits - 1 - math.floor(math.log10(abs(largest) or 1))
    return "" if value is None else f"{value:z.{max(decimals, int(digits > 2 and abs(largest) <= 100))}f}"


def _shortened(name: str, length: int) -> str:
    """Pedigrees start alike and differ at the end, so the middle goes."""
    return name if len(name) <= length else f"{name[: length // 3]}…{name[length // 3 + 1 - length :]}"


@cache  # compiling the templates takes longer than a small run
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    environment.filters["url"] = lambda name: quote(name, errors="surrogateescape")
    environment.filters["overlay"] = lambda name: picture_name("overlays", name, ".jpg")
    environment.filters["number"] = lambda value: "" if value is None else f"{value:,}"
    environment.filters["percent"] = lambda value: "" if value is None else f"{value:.1f}%"
    environment.filters["figure"] = _figure
    environment.filters["shortened"] = _shortened
    return environment


def write_page(path: Path, template: str, **values: Any) -> None:
    page = _environment().get_template(template).render(values)
    with atomic_write(path) as draft:
        draft.write_text(page, encoding="utf-8", errors="backslashreplace")
