"""The int8 copy of a detector's graph."""

import contextlib
import io
from collections.abc import Sequence
from pathlib import Path

from scabscope.core.arrays import Rgb
from scabscope.models.openvino_backend import import_quietly

# Decoding works in pixels of the window, far more levels than 8 bits have.
_KEPT_AS_FLOAT = ["Add", "Subtract", "Multiply", "Divide", "Exp", "Power", "Minimum", "Clamp"]


def quantise(graph: Path, out: Path, pictures: Sequence[Rgb]) -> None:
    """`pictures` set the ranges of the activations."""
    openvino, nncf = import_quietly("openvino"), import_quietly("nncf")
    nncf.disable_logging()
    with contextlib.redirect_stdout(io.StringIO()):
        model = nncf.quantize(
            openvino.Core().read_model(graph),
            nncf.Dataset([picture[None] for picture in pictures]),
            subset_size=len(pictures),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.IgnoredScope(types=_KEPT_AS_FLOAT, validate=False),
        )
    openvino.save_model(model, out, compress_to_fp16=False)
