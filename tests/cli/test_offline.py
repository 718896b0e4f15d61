import os
import subprocess
import sys

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely

WATCHED = """
import atexit, os, sys

def watch(event, arguments):
    if event.startswith(("socket.", "urllib.")) or event in ("os.fork", "subprocess.Popen"):
        os.write(2, f"FORBIDDEN {event} {arguments}".encode())
        os._exit(9)

sys.addaudithook(watch)
atexit.register(lambda: print(*sys.modules))
from scabscope.cli import main
main()
"""


def run_watched(home, *arguments):
    """Telemetry keeps quiet under CI and pytest, and after an opt-out file, so hide all three from it."""
    environment = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    environment |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(home))
    words = [sys.executable, "-c", WATCHED, *map(str, arguments)]
    result = subprocess.run(words, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert "FORBIDDEN" not in result.stderr
    return set(result.stdout.split())


@pytest.mark.parametrize("verb", ["grade", "scan"])
def test_measuring_opens_no_socket_starts_no_process_and_needs_no_torch(photos, tmp_path, verb):
    (home := tmp_path / "home").mkdir()
    modules = run_watched(home, verb, photos, "--out", tmp_path / "out")
    assert "openvino" in modules
    assert not modules & {"openvino_telemetry", "torch", "pandas"}
    assert list(home.iterdir()) == []


def test_help_imports_nothing_heavy(tmp_path):
    assert not run_watched(tmp_path, "grade", "--help") & {"numpy", "cv2", "openvino", "PIL"}


def test_layouts_mosaics_and_boundaries_open_no_socket_either(canopy, photos, tmp_path):
    (home := tmp_path / "home").mkdir()
    (layout := tmp_path / "layout.csv").write_text("plot,entry\na,x")
    placed = rasterio.Affine(0.0008, 0, 5e5, 0, -0.0008, 5e6)
    with rasterio.open(
        tmp_path / "a.tif", "w", "GTiff", 1100, 800, 3, "EPSG:26915", placed, "uint8"
    ) as raster:
        raster.write(canopy.rgb.transpose(2, 0, 1))
    shape = shapely.to_wkb([shapely.box(5e5, 5e6 - 1, 5e5 + 1, 5e6)])
    pyogrio.raw.write(
        tmp_path / "plots.gpkg",
        shape,
        [np.array(["a"], object)],
        ["plot"],
        geometry_type="Polygon",
        crs="EPSG:26915",
    )
    run_watched(home, "grade", photos, "--out", tmp_path / "graded", "--layout", layout)
    run_watched(
        home, "scan", tmp_path / "a.tif", "--out", tmp_path / "out", "--plots", tmp_path / "plots.gpkg"
    )
    assert (tmp_path / "out/map/incidence.tif").is_file()
