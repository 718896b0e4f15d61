"""The peer: a ResNet-50 U-Net from segmentation_models.pytorch, in OpenVINO int8.

Usage: python benchmarks/peer_unet.py GRAPH PHOTOS OUT.csv MULTIPLE_PX

It is given scabscope's decoder and batch runner, and the least work that yields a lesion share:
one pass and a pixel count, with no separate spikes, flags or report.
"""

import sys
from pathlib import Path

import numpy as np

from scabscope.core.batch import run_batch
from scabscope.imaging.warp import letterbox
from scabscope.io.images import Photo
from scabscope.io.tables import Table
from scabscope.models.openvino_backend import OpenVinoNetwork

SIDE_PX = 512


def build(graph: Path, photos: list[Path], multiple_px: int) -> None:
    """Quantise for one input shape. The weights are untrained, which does not affect the speed."""
    sys.modules["openvino_telemetry"] = None
    import nncf
    import openvino as ov
    import segmentation_models_pytorch as smp
    import torch

    class Peer(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.net = smp.Unet("resnet50", encoder_weights=None, classes=3)

        def forward(self, photo: torch.Tensor) -> torch.Tensor:
            return self.net(photo.permute(0, 3, 1, 2).float() / 255)

    pictures = [
        letterbox(Photo(path).pixels(SIDE_PX), long_side_px=SIDE_PX, multiple_px=multiple_px)[0][None]
        for path in photos
    ]
    model = ov.convert_model(
        Peer().eval(), example_input=torch.from_numpy(pictures[0]), input=pictures[0].shape
    )
    ov.save_model(nncf.quantize(model, nncf.Dataset(pictures), subset_size=len(pictures)), graph)


def main(graph: str, photos: str, out: str, multiple_px: str) -> None:
    network = OpenVinoNetwork(Path(graph), "int8")

    def share(path: Path) -> dict[str, str | float]:
        picture, _ = letterbox(
            Photo(path).pixels(SIDE_PX), long_side_px=SIDE_PX, multiple_px=int(multiple_px)
        )
        background, healthy, lesion = network(picture)
        spike = np.maximum(healthy, lesion) > background
        lesion_px = np.count_nonzero(spike & (lesion > healthy))
        return {"photo": path.name, "lesion_pct": 100 * lesion_px / max(np.count_nonzero(spike), 1)}

    Table({"photo": str, "lesion_pct": float}, run_batch(share, sorted(Path(photos).iterdir()))).write(
        Path(out)
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
