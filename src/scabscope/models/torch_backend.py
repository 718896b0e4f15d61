"""Rebuild a bundle's networks from its recipe and weights, on a device."""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import lru_cache, partial
from threading import Lock

import numpy as np
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torchvision.io import ImageReadMode, decode_jpeg

from scabscope.core.arrays import Floats, Rgb
from scabscope.core.errors import InputError
from scabscope.io.images import JpegDecoder
from scabscope.models.bundle import WEIGHTS, Bundle, HeadSettings, SpikeSettings
from scabscope.models.loaded import HeadModel, SpikeModel
from scabscope.nets.build import ModelConfig, build

_MAX_BATCH_PX = 16 * 1280**2


class BatchedNetwork:
    """Batches the pictures that threads ask about. While one batch runs the next collects, so none waits."""

    def __init__(self, module: nn.Module, half: torch.dtype | None) -> None:
        self._module = module
        self._half = half
        self._device = next(module.parameters()).device
        self._waiting = defaultdict[tuple[int, ...], list[tuple[Rgb, Future[Floats]]]](list)
        self._listing = Lock()
        self._running = Lock()

    def __call__(self, rgb: Rgb) -> Floats:
        answer = Future[Floats]()
        with self._listing:
            self._waiting[rgb.shape].append((rgb, answer))
        while not answer.done():
            with self._running:
                if not answer.done():
                    self._run(self._take(rgb.shape))
        return answer.result()

    def _take(self, shape: tuple[int, ...]) -> list[tuple[Rgb, Future[Floats]]]:
        count = max(_MAX_BATCH_PX // (shape[0] * shape[1]), 1)
        with self._listing:
            waiting = self._waiting.pop(shape)
            if waiting[count:]:
                self._waiting[shape] = waiting[count:]
        return waiting[:count]

    def _run(self, batch: list[tuple[Rgb, Future[Floats]]]) -> None:
        try:
            with (
                torch.inference_mode(),
                torch.autocast(self._device.type, self._half, enabled=bool(self._half)),
            ):
                photos = torch.from_numpy(np.stack([rgb for rgb, _ in batch])).to(self._device)
                outputs = self._module(photos).float().contiguous().cpu().numpy()
        except Exception as error:  # every thread in the batch is waiting, and must hear of it
            for _, answer in batch:
                answer.set_exception(error)
        else:
            for (_, answer), output in zip(batch, outputs, strict=True):
                answer.set_result(output)


def choose_device(name: str) -> torch.device:
    if name not in ("auto", "cpu", "cuda"):
        raise InputError(f"The device must be auto, cpu or cuda, not {name}.")
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.backends.cuda.is_built():  # type: ignore[no-untyped-call]
        raise InputError(
            "PyTorch finds no CUDA device, since it was built without CUDA, as is usual on Windows. For an "
            "NVIDIA GPU, reinstall torch and torchvision as pytorch.org describes. Or use --device cpu."
        )
    if not torch.cuda.is_available():
        raise InputError("PyTorch finds no CUDA device here. Use --device cpu.")
    return torch.device("cuda")


@contextmanager
def weights_of(bundle: Bundle) -> Iterator[dict[str, Tensor]]:
    """A model's weights, to be loaded inside the block."""
    try:
        weights = load_file(bundle.folder / WEIGHTS)
    except (OSError, SafetensorError) as error:
        raise InputError(f"{bundle.folder / WEIGHTS} is missing or damaged.") from error
    try:
        yield weights
    except (RuntimeError, KeyError, ValueError) as error:
        raise InputError(f"The recipe describes another network than that of {bundle.folder}.") from error


def load_networks(bundle: Bundle) -> nn.ModuleDict:
    settings = bundle.manifest.settings
    described = bundle.manifest.recipe | {"scores": len(settings.classes)}
    if isinstance(settings, HeadSettings):
        described["second_look"] = settings.second_look is not None
    with weights_of(bundle) as weights:
        networks = build(ModelConfig.model_validate(described))
        networks.load_state_dict(weights)
    return networks.eval()


@lru_cache(maxsize=2)
def load_on_device(
    bundle: Bundle, device_name: str, precision: str
) -> tuple[SpikeModel | HeadModel, str, JpegDecoder]:
    """The model, the name of its precision, and a decoder for the same device."""
    device = choose_device(device_name)
    settings = bundle.manifest.settings
    half = None if precision == "float32" else torch.float16 if device.type == "cuda" else torch.bfloat16
    networks = load_networks(bundle).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    batched = [BatchedNetwork(network, half) for network in networks.values()]
    model = (
        SpikeModel(settings, *batched)
        if isinstance(settings, SpikeSettings)
        else HeadModel(settings, *batched)
    )
    return model, str(half or torch.float32).removeprefix("torch."), partial(_decoded, device=device)


def _decoded(data: bytes, shrink: int, *, device: torch.device) -> Rgb | None:
    """Decode and shrink on the device. A file that it cannot vouch for is left to the usual decoder."""
    if data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):  # no end after the last scan: it was cut short
        return None
    try:
        encoded = torch.frombuffer(bytearray(data), dtype=torch.uint8)
        planes = decode_jpeg(encoded, ImageReadMode.RGB, device=device)
    except RuntimeError:
        return None
    if shrink > 1:
        planes = functional.avg_pool2d(planes.float(), shrink, ceil_mode=True).round().byte()
    rgb: Rgb = planes.permute(1, 2, 0).contiguous().cpu().numpy()
    return rgb
