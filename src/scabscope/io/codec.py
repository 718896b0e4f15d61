"""Results as JSON and back. Unlike a pickle, reading one runs nothing."""

import base64
import json
import zlib
from functools import cache
from typing import Any

import numpy as np
from pydantic import ConfigDict, TypeAdapter
from pydantic_core import to_jsonable_python

_CONFIG = ConfigDict(arbitrary_types_allowed=True, val_json_bytes="base64")


def to_json(value: object) -> str:
    # The json module writes it, since pydantic refuses a file name that is not valid Unicode.
    plain = to_jsonable_python(value, bytes_mode="base64", inf_nan_mode="constants", fallback=_from_numpy)
    return json.dumps(plain, separators=(",", ":"))


def from_json(text: str, kind: Any) -> Any:
    """A value of the type `kind`, or None."""
    return _adapter(kind).validate_python(json.loads(text, object_hook=_untagged))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind | None, config=_CONFIG)


def _from_numpy(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    # Masks shrink a hundredfold. Coordinates hardly do, and are not worth the time.
    data = zlib.compress(value.tobytes(), 1 if value.itemsize == 1 else 0)
    return {
        "$": "array",
        "kind": value.dtype.str,
        "shape": value.shape,
        "data": base64.b64encode(data).decode(),
    }


def _untagged(values: dict[str, Any]) -> Any:
    """Only arrays are tagged with their type now. Release 0.1.0 tagged every value."""
    tag = values.pop("$", None)
    if tag == "array":
        data = zlib.decompress(base64.b64decode(values["data"]))
        return np.frombuffer(data, values["kind"]).reshape(values["shape"]).copy()
    return values.get("value", values) if tag else values
