"""A model on disk: a folder with a manifest, graphs, and safetensors for further training."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat

from scabscope.core.errors import InputError
from scabscope.io.atomic import atomic_write
from scabscope.io.settings import Settings, Share, SidePx

# Format 2 added the second look. A bundle of format 1 is one without it.
FORMAT_VERSION = 2
MANIFEST = "manifest.json"
WEIGHTS = "weights.safetensors"
INT8_GRAPH = "detector.int8.xml"
LESION_GRAPH = "lesions.onnx"
# A detector's scores stand for the expected overlap of a box, so from here on a head is all but certain.
SURE_SCORE = 0.6
SHIPPED = Path(__file__).parents[1] / "models"


class SpikeSettings(Settings):
    """How a spike model is run. Without `closeup_hw`, the scene network alone measures."""

    kind: Literal["spikes"] = "spikes"
    classes: tuple[Literal["background"], Literal["healthy"], Literal["lesion"]] = (
        "background",
        "healthy",
        "lesion",
    )
    scene_px: SidePx = 512
    closeup_hw: tuple[SidePx, SidePx] | None = None
    min_lesion_pct: float = Field(default=2.0, ge=0, le=100)

    @property
    def files(self) -> tuple[str, ...]:
        return ("scene.onnx", "closeup.onnx") if self.closeup_hw else ("scene.onnx",)


class SecondLook(Settings):
    """How the lesion network is run. Heads that the detector scores below `from_scab_score` are healthy."""

    view_px: SidePx = 96
    from_scab_score: Share = 0.03
    min_scab_score: Share = 0.5
    # Smaller heads are called scabbed or healthy, but get no severity.
    min_severity_px: PositiveFloat = 24


class HeadSettings(Settings):
    """How a head detector is run. Training sets the classes, the heads' size and both thresholds."""

    kind: Literal["heads"] = "heads"
    classes: tuple[Literal["head", "scab"]] | tuple[Literal["healthy"], Literal["scabbed"]] = ("head",)
    scab_simulated: bool = False
    window_px: SidePx = 416
    overlap_px: NonNegativeInt = 62
    contrast: Literal["none", "cubic"] = "none"
    head_px: PositiveFloat = 40
    min_score: Share = 0.35
    min_scab_score: Share = 0.5
    second_look: SecondLook | None = None

    @property
    def scab_threshold(self) -> float:
        """The scab score from which `scan` calls a head scabbed."""
        return (self.second_look or self).min_scab_score

    @property
    def files(self) -> tuple[str, ...]:
        detector = "detector.onnx", INT8_GRAPH, INT8_GRAPH.replace(".xml", ".bin")
        return (*detector, LESION_GRAPH) if self.second_look else detector


class Manifest(Settings):
    format_version: int = FORMAT_VERSION
    settings: SpikeSettings | HeadSettings = Field(discriminator="kind")
    recipe: dict[str, Any]
    data: dict[str, Any]
    scores: dict[str, Any]

    def write(self, folder: Path) -> None:
        with atomic_write(folder / MANIFEST) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")


@dataclass(frozen=True, slots=True)
class Bundle:
    """`sha256` covers the settings and graphs, which decide the results."""

    folder: Path
    manifest: Manifest = field(compare=False)
    sha256: str

    @classmethod
    def open(cls, model: str | os.PathLike[str]) -> Self:
        """Open the shipped model of this name, or else the bundle at this path."""
        folder = SHIPPED / model if model in ("spikes", "heads") else Path(model)
        try:
            values = json.loads((folder / MANIFEST).read_bytes())
        except (OSError, ValueError) as error:
            raise InputError(
                f"{model} is not a model: its {MANIFEST} is missing or damaged. "
                "Give a folder made by `scabscope train`, or `spikes` or `heads` for a shipped model."
            ) from error
        if isinstance(values, dict) and values.get("format_version", 1) not in (1, FORMAT_VERSION):
            raise InputError(f"{model} was made by a newer scabscope. Upgrade to use it.")
        manifest = Manifest.checked(values, origin=folder / MANIFEST)
        digest = hashlib.sha256(manifest.settings.model_dump_json().encode())
        for file in map(folder.joinpath, manifest.settings.files):
            if not file.is_file():
                raise InputError(f"The model is incomplete: {file} is missing.")
            digest.update(file.read_bytes())
        return cls(folder, manifest, digest.hexdigest())

    def expect(self, kind: str) -> None:
        if (own := self.manifest.settings.kind) != kind:
            command = "grade" if own == "spikes" else "scan"
            raise InputError(
                f"{self.folder} is a model for {own}, for `{command}`. This needs one for {kind}."
            )

    @property
    def files(self) -> tuple[Path, ...]:
        """What running the model needs."""
        return tuple(self.folder / name for name in self.manifest.settings.files)
