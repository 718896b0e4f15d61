"""One copy of the training pictures, however the loader's workers are started."""

import io
import pickle
import shutil
import tempfile
import weakref
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor
from torch.utils.data import Dataset

_MIN_SHARED_BYTES = 4096
_ALIGNMENT_BYTES = 64


class SharedSamples(Dataset[tuple[Tensor, ...]]):
    """Samples whose arrays go into one file when they are pickled, which every worker then maps.

    Only a forked worker shares its parent's memory. Windows, macOS and Python 3.14 do not fork.
    """

    def __init__(self, samples: Dataset[tuple[Tensor, ...]]) -> None:
        self._samples = samples

    def __getitem__(self, index: int) -> tuple[Tensor, ...]:
        return self._samples[index]

    def __reduce__(self) -> tuple[Any, ...]:
        return _mapped, self._stored

    @cached_property
    def _stored(self) -> tuple[bytes, Path]:
        path = Path(tempfile.mkdtemp(prefix="scabscope-"), "arrays")
        weakref.finalize(self, shutil.rmtree, path.parent, ignore_errors=True)
        pickled = io.BytesIO()
        with path.open("wb") as file:
            _ArrayWriter(pickled, file).dump(self._samples)
        return pickled.getvalue(), path


class _ArrayWriter(pickle.Pickler):
    def __init__(self, pickled: io.BytesIO, arrays: io.BufferedWriter) -> None:
        super().__init__(pickled)
        self._file = arrays
        # Each array is held, so that no other takes its id.
        self._written = dict[int, tuple[int, object]]()

    def persistent_id(self, obj: object) -> tuple[Any, ...] | None:
        if not isinstance(obj, np.ndarray) or obj.nbytes < _MIN_SHARED_BYTES or obj.dtype.hasobject:
            return None
        if id(obj) not in self._written:
            self._file.write(bytes(-self._file.tell() % _ALIGNMENT_BYTES))
            self._written[id(obj)] = self._file.tell(), obj
            self._file.write(np.ascontiguousarray(obj).data)
        return obj.shape, obj.dtype, self._written[id(obj)][0]


class _ArrayReader(pickle.Unpickler):
    def __init__(self, pickled: bytes, path: Path) -> None:
        super().__init__(io.BytesIO(pickled))
        self._mapped = np.memmap(path, mode="r") if path.stat().st_size else None

    def persistent_load(self, pid: tuple[Any, ...]) -> object:
        shape, dtype, offset = pid
        return np.ndarray(shape, dtype, self._mapped, offset)


def _mapped(pickled: bytes, path: Path) -> object:
    return _ArrayReader(pickled, path).load()
