import compileall
import gc
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from PIL import ExifTags, Image

import scabscope
from scabscope.cli import main
from scabscope.io.masks import write_mask
from scabscope.synthetic import draw_photo
from scabscope.synthetic.canopy import draw_canopy

# Tests run side by side, a process on each core.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
# Left to itself, glibc hands each picture's memory back to the system, and has it cleared again for the next.
os.environ.setdefault(
    "GLIBC_TUNABLES",
    "glibc.malloc.mmap_threshold=33554432:glibc.malloc.trim_threshold=500000000:glibc.malloc.hugetlb=1",
)
# PyTorch and its exporter make millions of objects, which the collector would search again and again.
gc.set_threshold(100_000)
settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """As pip does for a plain install. Where Python stores no bytecode, each command would compile anew."""
    compileall.compile_dir(Path(scabscope.__file__).parent, quiet=2)


@pytest.fixture
def usual_allocator(monkeypatch):
    """For tests of the memory that a process takes."""
    monkeypatch.delenv("GLIBC_TUNABLES")


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("SCABSCOPE_DATA"):
        pytest.skip("needs real photos: set SCABSCOPE_DATA")
    return Path(os.environ["SCABSCOPE_DATA"])


@pytest.fixture(scope="session")
def drawn():
    """Three spikes: healthy, about 40 % and about 65 % lesion."""
    return draw_photo(np.random.default_rng(1), [0, 0.4, 0.65], height_px=900, width_px=1000)


@pytest.fixture(scope="session")
def canopy():
    return draw_canopy(np.random.default_rng(2), height_px=800, width_px=1100, incidence=0.2)


@pytest.fixture
def yolo_folder(tmp_path, canopy):
    """One frame for training and the same for validation, with healthy and scabbed heads."""
    root, size = tmp_path / "boxed", canopy.rgb.shape[1::-1] * 2
    low, high = np.split(canopy.boxes_xyxy / size, 2, axis=1)
    for split in ("train", "val"):
        for kind in ("images", "labels"):
            (root / kind / split).mkdir(parents=True)
        Image.fromarray(canopy.rgb).save(root / "images" / split / "a.jpg", quality=95)
        rows = np.column_stack([canopy.is_scabbed, (low + high) / 2, high - low])
        np.savetxt(root / "labels" / split / "a.txt", rows, "%g")
    (root / "data.yaml").write_text("names: [healthy, scabbed]")
    return root


@pytest.fixture
def photos(tmp_path, drawn):
    """A folder with one photo."""
    (tmp_path / "photos").mkdir()
    Image.fromarray(drawn.rgb).save(tmp_path / "photos" / "a.jpg", quality=95)
    return tmp_path / "photos"


@pytest.fixture(scope="session")
def shoot():
    """Write a small photo of one spike. Those with the same number are copies, whatever their tags."""
    rgb = draw_photo(np.random.default_rng(1), [0.4], height_px=400, width_px=300).rgb

    def write(path, number, day=None, **tags):
        exif = Image.Exif()
        exif.update({ExifTags.Base[name]: value for name, value in tags.items()})
        if day:
            exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = f"2026:06:{day} 10:00:00"
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(np.roll(rgb, (number // 10 * 9, number % 10 * 9), (0, 1))).save(path, exif=exif)
        return path

    return write


@pytest.fixture
def mask_folder(tmp_path):
    """Two labelled photos for training and one for validation."""
    root = tmp_path / "labelled"
    for seed, split in enumerate(["train", "train", "val"]):
        photo = draw_photo(np.random.default_rng(seed), [0, 0.5], height_px=640, width_px=480)
        for kind in ("images", "masks"):
            (root / kind / split).mkdir(parents=True, exist_ok=True)
        Image.fromarray(photo.rgb).save(root / "images" / split / f"p{seed}.jpg", quality=95)
        write_mask(root / "masks" / split / f"p{seed}.png", photo.classes)
    return root


@pytest.fixture(scope="session")
def command():
    """Run the command line in a process of its own."""

    def run(*arguments):
        words = [sys.executable, "-m", "scabscope", *map(str, arguments)]
        result = subprocess.run(words, capture_output=True, text=True, check=False)
        assert "Traceback" not in result.stderr
        return result

    return run


@pytest.fixture
def command_in_process(monkeypatch, capsys):
    """For the commands that load PyTorch, which takes a new process several seconds."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["scabscope", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return subprocess.CompletedProcess(sys.argv, stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def run_onnx():
    """Run a graph in ONNX Runtime, which the product does not use, and return its outputs by name."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    def run(model, **inputs):
        session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
        return dict(
            zip((output.name for output in session.get_outputs()), session.run(None, inputs), strict=True)
        )

    return run
