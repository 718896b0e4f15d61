"""A model on disk: a folder with a manifest, ONNX graphs, and safetensors for further training."""

import hashlib
import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field

from scabscope.core.errors import InputError
from scabscope.core.labels import CLASS_NAMES
from scabscope.formats.atomic import replacing
from scabscope.formats.settings import Settings, SidePx

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
WEIGHTS = "weights.safetensors"
SHIPPED = Path(__file__).parents[1] / "models"


class SpikeSettings(Settings):
    """How a spike model is run. Without `closeup_hw`, the scene network alone measures."""

    scene_px: SidePx = 512
    closeup_hw: tuple[SidePx, SidePx] | None = None
    min_lesion_pct: float = Field(default=2.0, ge=0, le=100)


class Manifest(Settings):
    format_version: int = FORMAT_VERSION
    kind: Literal["spikes"] = "spikes"
    classes: tuple[str, ...] = CLASS_NAMES
    settings: SpikeSettings
    recipe: dict[str, Any]
    data: dict[str, Any]
    scores: dict[str, Any]


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, model: str | os.PathLike[str]) -> Self:
        """Open the shipped model of this name, or else the bundle at this path."""
        folder = SHIPPED / model if model == "spikes" else Path(model)
        try:
            values = json.loads((folder / MANIFEST).read_bytes())
        except (OSError, ValueError) as error:
            raise InputError(
                f"{model} is not a model: its {MANIFEST} is missing or damaged. "
                "Give a folder made by `scabscope train`, or `spikes` for the shipped model."
            ) from error
        if isinstance(values, dict) and values.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise InputError(f"{model} was made by a newer scabscope. Upgrade to use it.")
        bundle = cls(folder, Manifest.checked(values, origin=folder / MANIFEST))
        for graph in bundle.graphs.values():
            if not graph.is_file():
                raise InputError(f"The model is incomplete: {graph} is missing.")
        return bundle

    @property
    def graphs(self) -> dict[str, Path]:
        names = ("scene", "closeup") if self.manifest.settings.closeup_hw else ("scene",)
        return {name: self.folder / f"{name}.onnx" for name in names}

    @cached_property
    def sha256(self) -> str:
        """A hash of all that decides the results: the settings and the graphs."""
        digest = hashlib.sha256(self.manifest.settings.model_dump_json().encode())
        for graph in self.graphs.values():
            digest.update(graph.read_bytes())
        return digest.hexdigest()

    def write_manifest(self) -> None:
        with replacing(self.folder / MANIFEST) as draft:
            draft.write_text(self.manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
