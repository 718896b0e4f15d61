"""What a run is asked to do, in plain values that can be stored or sent to another machine."""

import hashlib
import os
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from scabscope.core.results import MatchBy
from scabscope.geo.camera import Flight
from scabscope.io.settings import Settings
from scabscope.models.bundle import SHIPPED_NAMES, Bundle

if TYPE_CHECKING:
    from scabscope.io.layout import Layout

# Raised whenever the same model would measure some input differently, so that it is measured again.
_METHOD = 3


class RunConfig(Settings):
    kind: Literal["spikes", "heads"]
    model: str
    precision: Literal["auto", "float32"] = "auto"
    device: Literal["cpu", "cuda", "torch-cpu"] = "cpu"
    overlays: bool = True
    masks: bool = False
    one_spike: bool = False
    layout: Path | None = None
    plots: Path | None = None
    plot: str | None = None
    entry: str | None = None
    sheet: str | None = None
    match: MatchBy = "auto"
    point_inoculated: bool = False
    variables: tuple[tuple[str, str], ...] = ()
    flight: Flight = Flight()
    min_score: float | None = None

    @property
    def tables(self) -> list[Path]:
        return list(filter(None, (self.layout, self.plots)))

    @property
    def matches_photos(self) -> bool:
        """Boundaries, where there are some, decide the plots in place of names and codes."""
        return bool(self.layout and not self.plots)

    def read_layout(self) -> "Layout | None":
        if self.layout is None:
            return None
        from scabscope.io.layout import Layout

        layout = Layout.read(self.layout, self.plot, entry_column=self.entry, sheet_name=self.sheet)
        return replace(layout, point_inoculated=self.point_inoculated)

    def key(self, bundle: Bundle) -> str:
        """Covers all that decides one photo's result and pictures. An edited layout changes neither.

        Its first word covers what decides the numbers.
        """
        numbers = self.model_dump_json(include={"precision", "flight", "min_score", "one_spike"})
        others = self.model_dump_json(include={"device", "overlays", "masks"})
        reads_qr = self.matches_photos and self.match in ("auto", "qr")
        words = f"{version('scabscope')} {_METHOD} {bundle.sha256} {numbers}", f"{others} {reads_qr}"
        return " ".join(hashlib.sha256(word.encode()).hexdigest()[:16] for word in words)

    def anchored(self) -> Self:
        """With paths that hold in any working folder."""
        model = self.model if self.model in SHIPPED_NAMES else os.path.abspath(self.model)  # noqa: PTH100
        tables = {name: path.absolute() for name in ("layout", "plots") if (path := getattr(self, name))}
        return self.model_copy(update={"model": model, **tables})
