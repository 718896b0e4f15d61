"""Train a head detector."""

import copy
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from scabscope.core.batch import run_batch
from scabscope.core.boxes import median_size_px
from scabscope.core.errors import InputError
from scabscope.evaluation.papers import box_scores
from scabscope.heads.metrics import HeadScores, compare_all, summarise
from scabscope.heads.scale import is_familiar
from scabscope.imaging.tiling import Tiling
from scabscope.io.annotations.dataset import Classes
from scabscope.io.annotations.files import LabelledFile
from scabscope.models.bundle import INT8_GRAPH, LESION_GRAPH, Bundle, HeadSettings, SpikeSettings
from scabscope.models.loaded import HeadModel, Network
from scabscope.models.openvino_backend import OpenVinoNetwork
from scabscope.models.torch_backend import weights_of
from scabscope.nets.light_unet import LesionNet
from scabscope.nets.lwsdnet.detector import Detector
from scabscope.spikes.segmentation import WORKING_PX
from scabscope.training.cutouts import spikes_in
from scabscope.training.export import quantise
from scabscope.training.extras import ExtraPhotos, read_pixels
from scabscope.training.heads.assets import AssetPool, read_tile
from scabscope.training.heads.lesion_loss import LesionLoss
from scabscope.training.heads.losses import DetectionLoss, fit_anchors
from scabscope.training.heads.originals import read_originals
from scabscope.training.heads.recipe import DetectorStage, HeadRecipe
from scabscope.training.heads.samples import Samples, transposed
from scabscope.training.heads.thresholds import sparing_healthy, with_second_look_threshold, with_thresholds
from scabscope.training.heads.views import Views, transposed_views
from scabscope.training.loop import MAX_JUDGED, Trainer, as_network
from scabscope.training.recipe import no_imagenet_weights

_CALIBRATION_SAMPLES = 200


class HeadTask:
    def __init__(
        self,
        recipe: HeadRecipe,
        files: Sequence[LabelledFile],
        start: Bundle | None = None,
        *,
        labelled: Classes,
        extras: ExtraPhotos,
    ) -> None:
        boxes = np.concatenate([file.boxes()[0] for file in files])
        if not len(boxes):
            raise InputError("None of the training photos has a box on it.")
        if not (start or any(file.boxes()[1].any() for file in files)):
            labelled = ("head",)  # a new model cannot learn scab from healthy heads alone
        head_px = median_size_px(boxes)
        known_px = recipe.settings.head_px
        # A trained detector knows heads of one size. A new one learns small heads as they are.
        as_they_are = is_familiar(head_px, known_px) or (head_px < known_px and not start)
        zoom = 1 if as_they_are else known_px / head_px
        frames = list(run_batch(partial(read_tile, zoom=zoom), files))
        closeups = list(run_batch(lambda file: file.read(WORKING_PX), extras.closeups()))
        self.other_paths: Sequence[Path] = extras.paths()

        paintable = bool(closeups) or any(frame.tissue is not None for frame in frames)
        simulate = recipe.variety.simulate_scab and labelled == ("head",) and paintable and not start
        # Heads of a scab nursery are not all healthy, so with plain head labels a model keeps its own view.
        self._keeps_scab = bool(start) and labelled == ("head",) and len(recipe.settings.classes) > 1
        for frame in frames if self._keeps_scab else ():
            frame.forget_health()
        classes = ("healthy", "scabbed") if simulate or self._keeps_scab else labelled
        # Boxes alone cannot teach how large a lesion is.
        looks_again = len(classes) > 1 and recipe.lesions and (start or closeups)
        chosen = {
            "classes": classes,
            "scab_simulated": simulate or (self._keeps_scab and recipe.settings.scab_simulated),
            "head_px": known_px if start else round(head_px * zoom, 1),
            "second_look": recipe.settings.second_look if looks_again else None,
        }
        self._settings = recipe.settings.model_copy(update=chosen)
        self.settings: SpikeSettings | HeadSettings = self._settings
        self._recipe = recipe
        self._labelled = labelled
        self._is_fine_tuning = start is not None
        self._files = files

        tiling = Tiling(recipe.variety.crop_px, round(0.15 * recipe.variety.crop_px))
        backgrounds = [read_pixels(path, WORKING_PX) for path in extras.other_paths("no_spike")]
        assets = AssetPool.of(frames, tiling, closeups, backgrounds, recipe.seed)
        self._samples = Samples(assets, recipe, simulate)
        sizes_wh = zoom * (boxes[:, 2:] - boxes[:, :2])
        self._teacher = self._untrained(recipe.teacher, sizes_wh) if recipe.teacher else None
        self._detector = self._untrained(recipe.detector, sizes_wh)
        self.networks = nn.ModuleDict({"detector": self._detector})
        self._views = None
        if recipe.lesions and (look := self._settings.second_look):
            originals = read_originals(extras.originals, files)
            if zoom < 1:
                finer = partial(read_tile, zoom=min(look.view_px / head_px, 1))
                originals += run_batch(finer, files)
            self._views = Views(
                assets, originals, spikes_in(closeups), recipe.lesions, look.view_px, recipe.seed
            )
            self.networks["lesions"] = _lesion_net(start)
        if start:
            with weights_of(start) as weights:
                self._detector.load_state_dict(_with_scores_of(self._detector, _part(weights, "detector")))

    def learn(self, trainer: Trainer, val: Sequence[LabelledFile]) -> None:
        judge = partial(self._judge, val[:: len(val) // MAX_JUDGED + 1]) if val else None
        fit = partial(trainer.fit, epoch_size=len(self._samples.assets.crops), judge=judge, echo=transposed)
        teacher = self._teacher
        if teacher:
            fit("teacher", teacher, self._samples, DetectionLoss())
        elif self._keeps_scab:
            teacher = copy.deepcopy(self._detector).to(trainer.context.device)
        fit("detector", self._detector, self._samples, DetectionLoss(teacher, self._recipe.distillation))
        if self._views and not self._keeps_scab:
            network = self.networks["lesions"]
            before = copy.deepcopy(network).to(trainer.context.device) if self._is_fine_tuning else None
            heads = sum(len(frame.states) for frame in self._views.assets.frames)
            loss = LesionLoss(before)
            trainer.fit("lesions", network, self._views, loss, epoch_size=heads, echo=transposed_views)

    def complete(self, out: Path, val: Sequence[LabelledFile]) -> HeadScores | None:
        pictures = [self._samples[index][0].numpy() for index in range(_CALIBRATION_SAMPLES)]
        quantise(out / "detector.onnx", out / INT8_GRAPH, pictures)
        # A fine-tuned model is compared with the old one on `val`, which must not set its thresholds.
        files = self._files[:: len(self._files) // MAX_JUDGED + 1] if self._is_fine_tuning else val
        if not files:
            return None
        model = HeadModel(self._settings, OpenVinoNetwork(out / INT8_GRAPH, "float32"))
        compared = compare_all(model, files)
        is_all_healthy = self._is_fine_tuning and not any(frame.is_scabbed.any() for frame in compared)
        settings = with_thresholds(
            self._settings, compared, for_scab=not (self._keeps_scab or is_all_healthy)
        )
        lesions = OpenVinoNetwork(out / LESION_GRAPH, "float32") if self._views else None
        if lesions:
            compared = compare_all(HeadModel(settings, model.detector, lesions), files)
            settings = with_second_look_threshold(settings, compared)
        if is_all_healthy and not self._keeps_scab:
            settings = sparing_healthy(settings, compared)
        self.settings = settings
        if self._is_fine_tuning:
            compared = compare_all(HeadModel(settings, model.detector, lesions), val)
        return summarise(compared, settings, self._labelled) if val else None

    def as_in_the_paper(self, files: Sequence[LabelledFile]) -> dict[str, float | None]:
        model = HeadModel(self._settings, as_network(self._detector))
        return box_scores(compare_all(model, files, at_labelled_scale=True))

    def _judge(self, val: Sequence[LabelledFile], network: Network) -> float | None:
        compared = compare_all(HeadModel(self._settings, network), val, at_labelled_scale=True)
        scores = summarise(compared, self._settings, self._labelled)
        known = [score for score in (scores.ap50, scores.scab_ap50) if score is not None]
        return float(np.mean(known)) if known else None

    def _untrained(self, stage: DetectorStage, sizes_wh: np.ndarray) -> Detector:
        torch.manual_seed(self._recipe.seed)
        try:
            pretrained = stage.pretrained and not self._is_fine_tuning
            detector = Detector(stage.design, scores=len(self._settings.classes), pretrained=pretrained)
        except OSError as error:
            raise no_imagenet_weights(error) from error
        detector.anchors_wh.copy_(fit_anchors(sizes_wh, *detector.anchors_wh.shape[:2]))
        return detector


def _lesion_net(start: Bundle | None) -> LesionNet:
    network = LesionNet()
    with weights_of(start or Bundle.open("spikes")) as weights:
        if start:
            network.load_state_dict(_part(weights, "lesions"))
        else:
            network.start_from_closeup(_part(weights, "closeup"))
    return network


def _part(weights: dict[str, Tensor], network: str) -> dict[str, Tensor]:
    prefix = f"{network}."
    return {name.removeprefix(prefix): value for name, value in weights.items() if name.startswith(prefix)}


def _with_scores_of(detector: Detector, weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """A model's weights, with the output for scab added or taken away where the new labels ask for it."""
    own = detector.state_dict()
    anchors = detector.anchors_wh.shape[1]
    for name in [name for name in own if name.startswith("heads.")]:
        new, old = (torch.unflatten(value.float(), 0, (anchors, -1)) for value in (own[name], weights[name]))
        shared = min(new.shape[1], old.shape[1])
        weights[name] = torch.cat([old[:, :shared], new[:, shared:]], dim=1).flatten(0, 1)
    return weights
