"""Results as JSON and back. Unlike a pickle, reading one runs nothing."""

import base64
import datetime
import json
import zlib
from dataclasses import fields
from enum import Enum
from typing import Any

import numpy as np

from scabscope.core.boxes import Heads
from scabscope.core.results import Flag
from scabscope.geo.ground import Ground
from scabscope.heads.result import FrameResult
from scabscope.io.metadata import PhotoMetadata
from scabscope.report.gallery import Card
from scabscope.spikes.measurement import Sketch
from scabscope.spikes.result import PhotoResult, Spike

_RECORDS = {
    kind.__name__: kind
    for kind in (Card, PhotoMetadata, FrameResult, Ground, Heads, PhotoResult, Sketch, Spike)
}
_RECORDS["Clues"] = PhotoMetadata
_ENUMS = {"Flag": Flag, "FrameFlag": Flag}


def dumped(value: object) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def loaded(text: str) -> Any:
    """Lists come back as tuples."""
    return _tuples(json.loads(text, object_hook=_revived))


def _plain(value: Any) -> Any:
    match value:
        case Enum():
            return {"$": type(value).__name__, "value": value.value}
        case str() | int() | float() | None:
            return value
        case tuple() | list():
            return list(map(_plain, value))
        case np.generic():
            return value.item()
        case np.ndarray():
            # Masks shrink a hundredfold. Coordinates hardly do, and are not worth the time.
            data = zlib.compress(value.tobytes(), 1 if value.itemsize == 1 else 0)
            return {"$": "array", "kind": value.dtype.str, "shape": value.shape, "data": _plain(data)}
        case bytes():
            return {"$": "bytes", "value": base64.b64encode(value).decode()}
        case datetime.date():
            return {"$": "date", "value": value.isoformat()}
        case dict():
            return {name: _plain(item) for name, item in value.items()}
    return {"$": type(value).__name__} | {
        item.name: _plain(getattr(value, item.name)) for item in fields(value)
    }


def _revived(values: dict[str, Any]) -> Any:
    match kind := values.pop("$", None):
        case None:
            return values
        case "array":
            return (
                np.frombuffer(zlib.decompress(values["data"]), values["kind"]).reshape(values["shape"]).copy()
            )
        case "bytes":
            return base64.b64decode(values["value"])
        case "date":
            return datetime.date.fromisoformat(values["value"])
    if kind in _ENUMS:
        return _ENUMS[kind](values["value"])
    return _RECORDS[kind](**{name: _tuples(value) for name, value in values.items()})


def _tuples(value: Any) -> Any:
    return tuple(map(_tuples, value)) if type(value) is list else value
