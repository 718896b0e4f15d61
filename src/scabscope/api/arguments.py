"""Types and defaults that the public calls share."""

import os
from typing import Literal, TypeAlias

PathLike: TypeAlias = str | os.PathLike[str]
Precision: TypeAlias = Literal["auto", "float32"]
RunOn: TypeAlias = Literal["cpu", "cuda", "torch-cpu"]
Device: TypeAlias = Literal["auto", "cpu", "cuda"]
