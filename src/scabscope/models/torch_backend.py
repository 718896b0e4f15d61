"""Rebuild a bundle's networks from its recipe and weights, on a device."""

from functools import lru_cache, partial

import torch
from torch import nn
from torch.nn import functional
from torchvision.io import ImageReadMode, decode_jpeg

from scabscope.core.arrays import Rgb
from scabscope.io.images import JpegDecoder
from scabscope.models.batching import BatchedNetwork
from scabscope.models.bundle import Bundle, SpikeSettings
from scabscope.models.loaded import HeadModel, SpikeModel
from scabscope.nets.lesion_net import LesionNet
from scabscope.nets.lwsdnet.detector import Detector
from scabscope.training.distributed import choose_device
from scabscope.training.heads.recipe import HeadRecipe
from scabscope.training.spikes.recipe import SpikeRecipe
from scabscope.training.spikes.task import untrained
from scabscope.training.task import weights_of


@lru_cache(maxsize=2)
def load_on_device(
    bundle: Bundle, device_name: str, precision: str
) -> tuple[SpikeModel | HeadModel, str, JpegDecoder]:
    """The model, the name of its precision, and a decoder for the same device."""
    device, settings, recipe = choose_device(device_name), bundle.manifest.settings, bundle.manifest.recipe
    half = None if precision == "float32" else torch.float16 if device.type == "cuda" else torch.bfloat16
    if isinstance(settings, SpikeSettings):
        networks = untrained(SpikeRecipe.checked(recipe, origin=bundle.folder), pretrained=False)
    else:
        design = HeadRecipe.checked(recipe, origin=bundle.folder).detector.design
        networks = nn.ModuleDict({"detector": Detector(design, scores=len(settings.classes))})
        if settings.second_look:
            networks["lesions"] = LesionNet()
    with weights_of(bundle) as weights:
        networks.load_state_dict(weights)
    networks.eval().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    fast, exact = ([BatchedNetwork(network, kind) for network in networks.values()] for kind in (half, None))
    model = (
        SpikeModel(settings, *fast, exact=SpikeModel(settings, *exact) if half else None)
        if isinstance(settings, SpikeSettings)
        else HeadModel(settings, *fast)
    )
    return model, str(half or torch.float32).removeprefix("torch."), partial(_decoded, device=device)


def _decoded(data: bytes, shrink: int, *, device: torch.device) -> Rgb | None:
    """Decode and shrink on the device. A file that it cannot vouch for is left to the usual decoder."""
    if data.rfind(b"\xff\xd9") < data.rfind(b"\xff\xda"):  # no end after the last scan: it was cut short
        return None
    try:
        planes = decode_jpeg(
            torch.frombuffer(bytearray(data), dtype=torch.uint8), ImageReadMode.RGB, device=device
        )
    except RuntimeError:
        return None
    if shrink > 1:
        planes = functional.avg_pool2d(planes.float(), shrink, ceil_mode=True).round().byte()
    rgb: Rgb = planes.permute(1, 2, 0).contiguous().cpu().numpy()
    return rgb
