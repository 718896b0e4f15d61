"""Train a spike model on a mask folder, and write its bundle."""

import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save
from torch import nn

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.core.labels import CLASS_NAMES, LabelledPhoto
from scabscope.evaluation.spikes import SpikeScores, score
from scabscope.formats.inputs import is_free
from scabscope.formats.masks import MaskFolder
from scabscope.nets.light_unet import Encoder, LightUNet
from scabscope.nets.segmenter import Segmenter
from scabscope.pipelines.batch import run_batch
from scabscope.pipelines.spikes import WORKING_PX
from scabscope.runtime.bundle import WEIGHTS, Bundle, Manifest
from scabscope.runtime.model import SpikeModel
from scabscope.training.export import export_graph
from scabscope.training.loop import fit
from scabscope.training.losses import segmentation_loss
from scabscope.training.recipe import Recipe, SceneStage, Stage
from scabscope.training.samples import Samples
from scabscope.training.stock import Stock

# The task, its steps done, and its steps in all.
OnStep = Callable[[str, int, int], None]


def train(data: Path, out: Path, recipe: Recipe, *, device: str, on_step: OnStep) -> SpikeScores | None:
    """Learn from the `train` split (or all of a flat folder) and score on `val`, where there is one."""
    torch_device, folder = _device(device), MaskFolder(data)
    files = folder.files("train" if folder.splits else None)
    val_files = folder.files("val") if "val" in folder.splits else []
    photos = list(run_batch(lambda file: file.read(WORKING_PX), files))
    for file in val_files:
        file.read(WORKING_PX)
    origin = _describe(photos, data)
    networks = nn.ModuleDict({name: _start(stage, recipe.seed) for name, stage in recipe.stages.items()})
    checkpoints = _claim(out, {"recipe": recipe.model_dump(mode="json"), "data": origin})

    stock = Stock.of(photos, recipe.variety, recipe.seed)
    for name, stage in recipe.stages.items():
        samples = Samples(stock, recipe, recipe.settings.closeup_hw if name == "closeup" else None)
        checkpoint = checkpoints / f"{name}.safetensors"
        fit(
            networks[name],
            samples,
            segmentation_loss,
            stage,
            checkpoint=checkpoint,
            device=torch_device,
            on_step=partial(on_step, f"Training the {name} network"),
        )

    model = SpikeModel(
        recipe.settings, *(partial(_predict, network, torch_device) for network in networks.values())
    )
    val_scores = score(model, val_files) if val_files else None
    scores = {"val": asdict(val_scores)} if val_scores else {}
    manifest = Manifest(
        settings=recipe.settings, recipe=recipe.model_dump(mode="json"), data=origin, scores=scores
    )
    _write(Bundle(out, manifest), networks)
    shutil.rmtree(checkpoints)
    return val_scores


def build(stage: Stage) -> Segmenter:
    """The untrained network that a stage describes."""
    is_scene = isinstance(stage, SceneStage)
    encoder = Encoder(attention=stage.attention, gate=stage.gate, pretrained=stage.pretrained)
    outputs = len(CLASS_NAMES) + (isinstance(stage, SceneStage) and stage.cores)
    return Segmenter(LightUNet(encoder, outputs=outputs, stride=stage.stride), spot_meter=not is_scene)


def _start(stage: Stage, seed: int) -> Segmenter:
    torch.manual_seed(seed)
    try:
        return build(stage)
    except OSError as error:
        raise InputError(
            f"The ImageNet weights could not be fetched from huggingface.co ({error}). "
            "Connect once, or set pretrained = false in the recipe."
        ) from error


def _device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {name}.")
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device here. Use --device cpu.")
    return torch.device("cuda")


def _describe(photos: Sequence[LabelledPhoto], data: Path) -> dict[str, Any]:
    if not any(photo.instances.any() for photo in photos):
        raise InputError(f"No mask in {data} marks a spike.")
    digest = hashlib.sha256()
    for photo in photos:
        for layer in (photo.rgb, photo.classes, photo.instances):
            digest.update(layer.tobytes())
    return {"train_photos": len(photos), "sha256": digest.hexdigest()}


def _claim(out: Path, job: dict[str, Any]) -> Path:
    """Give the folder for checkpoints. `out` must be new, empty, or this same job left unfinished."""
    checkpoints = out / "unfinished"
    note = checkpoints / "job.json"
    if note.is_file():
        if json.loads(note.read_bytes()) != job:
            raise InputError(
                f"{out} holds an unfinished run with another recipe or other data. Choose another --out."
            )
    elif not is_free(out):
        raise InputError(f"{out} is not empty, and a model is never overwritten. Choose another --out.")
    else:
        checkpoints.mkdir(parents=True)
        note.write_text(json.dumps(job), encoding="utf-8")
    return checkpoints


@torch.inference_mode()
def _predict(network: nn.Module, device: torch.device, rgb: Rgb) -> Floats:
    probabilities: Floats = network(torch.from_numpy(rgb)[None].to(device))[0].contiguous().cpu().numpy()
    return probabilities


def _write(bundle: Bundle, networks: nn.ModuleDict) -> None:
    # Kernels lose nothing as float16, but the variances of batch norm can leave its range.
    weights = {
        name: (value.half() if value.ndim > 1 else value).contiguous().cpu()
        for name, value in networks.state_dict().items()
    }
    (bundle.folder / WEIGHTS).write_bytes(save(weights))
    for name, path in bundle.graphs.items():
        export_graph(networks[name], path)
    bundle.write_manifest()
