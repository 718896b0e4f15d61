"""The peers of `scan`: YOLO26n in OpenVINO, as the network alone and through SAHI.

Usage: python benchmarks/peer_yolo.py (build FOLDER | network FOLDER FRAMES PRECISION | sahi FOLDER FRAME...)

Ultralytics is AGPL and no dependency of scabscope: run this in an environment of its own, with
ultralytics, sahi, openvino and nncf. The weights are untrained. That does not change the network's
speed, and it spares SAHI the merging of thousands of boxes.
"""

import os
import sys
from pathlib import Path

os.environ |= {"YOLO_OFFLINE": "1", "YOLO_AUTOINSTALL": "false"}
sys.modules["openvino_telemetry"] = None

WINDOW_PX = 1024
WINDOWS_A_FRAME = 54  # 8000 x 6000, overlapping by the least that 9 x 6 windows allow


def build(folder: str) -> None:
    import nncf
    import numpy as np
    import openvino as ov
    from ultralytics import YOLO, settings
    from ultralytics.nn.tasks import DetectionModel

    settings.update(sync=False)
    os.chdir(folder)
    model = YOLO("yolo26n.yaml")
    model.model = DetectionModel("yolo26n.yaml", nc=1, verbose=False)
    model.model.args, model.model.task = {"imgsz": WINDOW_PX, "data": ""}, "detect"
    graph = next(Path(model.export(format="openvino", imgsz=WINDOW_PX)).glob("*.xml"))
    windows = np.random.default_rng(0).random((4, 1, 3, WINDOW_PX, WINDOW_PX), np.float32)
    quantised = nncf.quantize(ov.Core().read_model(graph), nncf.Dataset(windows), subset_size=4)
    ov.save_model(quantised, graph.with_name("int8.xml"))
    for suffix in (".xml", ".bin"):
        graph.with_name("int8").with_suffix(suffix).replace(graph.with_suffix(suffix))


def network(folder: str, frames: str, precision: str) -> None:
    """No decoding, cutting, merging or writing. `precision` is that of the layers that are not int8."""
    import openvino as ov

    settings = {
        "PERFORMANCE_HINT": "THROUGHPUT",
        "INFERENCE_PRECISION_HINT": precision,
        "NUM_STREAMS": os.cpu_count(),
    }
    queue = ov.AsyncInferQueue(ov.Core().compile_model(next(Path(folder).glob("*/*.xml")), "CPU", settings))
    for request in queue:
        request.get_input_tensor().data[:] = 0.5
    for _ in range(int(frames) * WINDOWS_A_FRAME):
        queue.start_async()
    queue.wait_all()


def sahi(folder: str, *frames: str) -> None:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    path = next(Path(folder).glob("*_openvino_model"))
    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(path), device="cpu", image_size=WINDOW_PX
    )
    slices = {
        "slice_height": WINDOW_PX,
        "slice_width": WINDOW_PX,
        "overlap_height_ratio": 0.06,
        "overlap_width_ratio": 0.06,
    }
    for frame in frames:
        get_sliced_prediction(frame, model, perform_standard_pred=False, verbose=0, **slices)


if __name__ == "__main__":
    {"build": build, "network": network, "sahi": sahi}[sys.argv[1]](*sys.argv[2:])
