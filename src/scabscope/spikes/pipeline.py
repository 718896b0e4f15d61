"""`grade`, as the runner and the review page see it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any, ClassVar

from scabscope.core.arrays import Mask
from scabscope.core.batch import Mapper, OnProgress
from scabscope.heads.row_guard import refuse_row
from scabscope.imaging.axis import Axis
from scabscope.io.codec import from_json
from scabscope.io.images import Photo
from scabscope.io.tables import Row
from scabscope.models.bundle import Bundle, HeadSettings, SpikeSettings
from scabscope.models.loaded import HeadModel
from scabscope.models.openvino_backend import detector_of, load_spike_model, resolve_precision
from scabscope.pipeline.backend import Backend, load_backend
from scabscope.pipeline.protocol import Item, Measured, Pipeline, Words
from scabscope.pipeline.results import RunSummary
from scabscope.spikes.corrections import SpikeCorrection
from scabscope.spikes.draw import offers, overlay
from scabscope.spikes.edits import PaintedSpike
from scabscope.spikes.result import PhotoResult, SmuttedSpike, Spike, packed
from scabscope.spikes.segmentation import measure
from scabscope.spikes.spikelets import with_spikelets
from scabscope.spikes.subject import only_subject
from scabscope.spikes.tables import Grading

if TYPE_CHECKING:
    from scabscope.io.layout import Layout


class SpikePipeline(Pipeline[PhotoResult]):
    command = "grade"
    activity = "Grading"
    words = Words("photo", "spike", "mean lesion area")
    ways_to_count: ClassVar = {
        "Every spike in focus": {"one_spike": False},
        "Only each photo's subject": {"one_spike": True},
    }
    result_type = PhotoResult
    correction_type = SpikeCorrection

    def load(self) -> Backend:
        return load_backend(self._config, self._bundle, load_spike_model)

    @contextmanager
    def measure(
        self, item: Item, photo: Photo, backend: Backend, mapper: Mapper, on_progress: OnProgress
    ) -> Iterator[Measured]:
        result, rgb = measure(item.name, photo, backend.model)
        result = _with_spikelets(result)
        if self._config.one_spike:
            result = only_subject(result, rgb)
        if item.correction:
            result = item.correction.applied_to(result)
        else:
            refuse_row(rgb, [Axis.of(spike.cells).length_px for spike in result.found], _shipped_head_model)
        mask = result.classes if self._config.masks else None
        pictures = offers(rgb, result, for_plots=bool(self._config.layout))
        yield Measured(result, rgb, partial(overlay, rgb, result), pictures, mask)

    def collect(
        self, results: Sequence[PhotoResult], summary: RunSummary, layout: "Layout | None"
    ) -> Grading:
        if layout is None:
            return Grading(tuple(results), summary)
        # These bring pandas and SciPy, which a run without a layout need not wait for.
        from scabscope.spikes.plots import GRADED
        from scabscope.trials.nursery import Nursery

        nursery = Nursery.of(layout, {result.name: result for result in results}, GRADED)
        return Grading(tuple(results), summary, nursery)

    def draft(self, result: PhotoResult) -> SpikeCorrection:
        settings = self._bundle.manifest.settings
        assert isinstance(settings, SpikeSettings)
        spikes = tuple(
            PaintedSpike(
                *spike.box_xyxy[:2],
                spike.mask,
                is_smutted=isinstance(spike, SmuttedSpike),
                is_subject=result.one_spike and spike.number == 1,
            )
            for spike in result.found
        )
        # No lesion that was counted stops counting, though another model may have measured the photo.
        counted_pct = [
            spike.lesion_pct for spike in result.found if isinstance(spike, Spike) and spike.lesion_px
        ]
        return SpikeCorrection(result.size_wh, True, spikes, min([settings.min_lesion_pct, *counted_pct]))

    def plot_values(self, results: Sequence[PhotoResult]) -> Row:
        from scabscope.spikes.plots import GRADED

        return GRADED.cells(results)

    def restore(self, stored: str, sketch: str) -> PhotoResult:
        result: PhotoResult = from_json(stored, PhotoResult)
        masks: _SeparateMasks | None = from_json(sketch, _SeparateMasks)
        return _with_spikelets(masks.added_to(result)) if masks else result

    def settings(self) -> dict[str, Any]:
        return {"masks": self._config.masks, "one_spike": self._config.one_spike}


def _with_spikelets(result: PhotoResult) -> PhotoResult:
    model = result.model and _with_spikelets(result.model)
    return replace(result, spikes=tuple(map(with_spikelets, result.spikes)), model=model)


@dataclass(frozen=True, slots=True)
class _SeparateMasks:
    """Release 0.1.0 stored the model's masks beside the result: each one's first row, column and cells."""

    working_hw: tuple[int, int]
    original_wh: tuple[int, int]
    patches: tuple[tuple[int, int, Mask], ...]

    def added_to(self, result: PhotoResult) -> PhotoResult:
        if result.model:
            return replace(result, model=self.added_to(result.model), size_wh=self.original_wh)
        cell_wh = (self.original_wh[0] / self.working_hw[1], self.original_wh[1] / self.working_hw[0])
        spikes = tuple(
            replace(spike, packed_cells=packed(cells), cell_wh=cell_wh)
            for spike, (_, _, cells) in zip(result.spikes, self.patches, strict=True)
        )
        return replace(result, spikes=spikes, size_wh=self.original_wh)


@cache
def _shipped_head_model() -> HeadModel:
    bundle = Bundle.open("heads")
    settings = bundle.manifest.settings
    assert isinstance(settings, HeadSettings)
    return HeadModel(settings, detector_of(bundle, resolve_precision("auto", bundle)))
