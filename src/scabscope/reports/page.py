"""`report.html`: one file that needs no network."""

import base64
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from scabscope.formats.atomic import replacing


def write_page(path: Path, template: str, **values: Any) -> None:
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters["base64"] = lambda data: base64.b64encode(data).decode()
    environment.filters["url"] = lambda name: quote(name, errors="surrogateescape")
    environment.filters["number"] = lambda value: "" if value is None else f"{value:,}"
    environment.filters["percent"] = lambda value: "" if value is None else f"{value:.1f}%"
    with replacing(path) as draft:
        draft.write_text(
            environment.get_template(template).render(values), encoding="utf-8", errors="backslashreplace"
        )
