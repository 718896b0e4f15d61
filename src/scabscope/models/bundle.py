"""A model on disk: a folder with a manifest, graphs, and safetensors for further training."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat

from scabscope.core.errors import InputError
from scabscope.io.atomic import atomic_write
from scabscope.io.settings import Settings, Share, SidePx

# Format 2 added settings. Their defaults suit the bundles of format 1.
FORMAT_VERSION = 2
_FORMAT_1_SETTINGS = {"kind", "classes", "scene_px", "closeup_hw", "min_lesion_pct", "scab_simulated"}
_FORMAT_1_SETTINGS |= {"window_px", "overlap_px", "contrast", "head_px", "min_score", "min_scab_score"}
MANIFEST = "manifest.json"
WEIGHTS = "weights.safetensors"
INT8_GRAPH = "detector.int8.xml"
LESION_GRAPH = "lesions.onnx"
SHIPPED = Path(__file__).parent
SHIPPED_NAMES = tuple(sorted(manifest.parent.name for manifest in SHIPPED.glob(f"*/{MANIFEST}")))
_PixelClasses = tuple[Literal["background"], Literal["healthy"], Literal["lesion"]]


class SpikeSettings(Settings):
    """How a spike model is run. Without `closeup_hw`, the scene network alone measures."""

    kind: Literal["spikes"] = "spikes"
    classes: _PixelClasses = ("background", "healthy", "lesion")
    scene_px: SidePx = 512
    closeup_hw: tuple[SidePx, SidePx] | None = None
    min_lesion_pct: float = Field(default=2.0, ge=0, le=100)
    # The smallest core, and the shortest spike that is not looked for again, in the scene network's input.
    min_core_px: PositiveFloat = 24
    min_length_px: PositiveFloat = 80
    # On real spikes the network is all but sure. On grass or fur it hesitates.
    max_background: Share = 0.07
    # The scene network's vote on a spike at least `full_vote_cells` long. The close-up decides a tie.
    scene_weight: Share = 0.49
    full_vote_cells: PositiveFloat = 70
    # Odds of lesion further than this from one half count as certain.
    softness: PositiveFloat = 0.25
    # From the first doubt a spike's mirror images are measured too. Above the second it is flagged.
    settled_doubt_pct: NonNegativeFloat = 2.5
    max_doubt_pct: NonNegativeFloat = 8.0
    # A healthy spike is flagged where the odds of lesion reach this, on an area of a floret.
    suspect_odds: Share = 0.3
    # Only a model that has learned from counts on real spikes gives its own.
    counts_spikelets: bool = False

    @property
    def files(self) -> tuple[str, ...]:
        return ("scene.onnx", "closeup.onnx") if self.closeup_hw else ("scene.onnx",)


class SecondLook(Settings):
    """How the lesion network is run. Heads that the detector scores below `from_scab_score` are healthy."""

    view_px: SidePx = 96
    from_scab_score: Share = 0.03
    min_scab_score: Share = 0.5
    # Smaller heads are called scabbed or healthy, but get no severity.
    min_severity_px: PositiveFloat = 28
    # The detector keeps a say, since it saw the whole canopy and makes other mistakes.
    detector_say: Share = 0.25
    # Odds of lesion further than this from one half count as certain.
    softness: PositiveFloat = 0.25
    # A box is convincing from this many times the lowest score, since its pixels have been seen too.
    conviction: PositiveFloat = 1.5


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
    # Scores stand for the expected overlap of a box, so from here on a head is all but certain.
    sure_score: Share = 0.6
    # A frame of at most this many pixels is scanned at several zooms, which vote.
    small_frame_px: NonNegativeInt = 0
    second_look: SecondLook | None = None

    @property
    def scab_threshold(self) -> float:
        """The scab score from which `scan` calls a head scabbed."""
        return (self.second_look or self).min_scab_score

    @property
    def convincing_score(self) -> float:
        """Scraps of dry leaf have the colour of scab. So a box below this loses some of its scab score."""
        return self.second_look.conviction * self.min_score if self.second_look else self.sure_score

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
        folder = SHIPPED / model if model in SHIPPED_NAMES else Path(model)
        try:
            values = json.loads((folder / MANIFEST).read_bytes())
        except (OSError, ValueError) as error:
            raise InputError(
                f"{model} is not a model: its {MANIFEST} is missing or damaged. "
                f"Give a folder made by `scabscope train`, or a shipped model: {', '.join(SHIPPED_NAMES)}."
            ) from error
        if isinstance(values, dict) and values.get("format_version", 1) not in (1, FORMAT_VERSION):
            raise InputError(f"{model} was made by a newer scabscope. Upgrade to use it.")
        manifest = Manifest.checked(values, origin=folder / MANIFEST)
        settings = manifest.settings
        # A model keeps its digest when settings are added, or the results stored with it would be outdated.
        decisive = _FORMAT_1_SETTINGS.union(settings.model_dump(exclude_defaults=True))
        digest = hashlib.sha256(settings.model_dump_json(include=decisive).encode())
        for file in map(folder.joinpath, settings.files):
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
