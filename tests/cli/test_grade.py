import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image


def test_a_folder_gives_tables_pictures_and_a_report(command, photos, drawn, tmp_path):
    original, out = (photos / "a.jpg").read_bytes(), tmp_path / "out"
    result = command("grade", photos, "--out", out, "--masks")
    assert (result.returncode, result.stdout) == (0, "")
    assert (photos / "a.jpg").read_bytes() == original

    spikes, mask = pd.read_csv(out / "spikes.csv"), Image.open(out / "masks/a.jpg.png")
    assert (
        " ".join(spikes.columns[:11])
        == "photo spike xmin ymin xmax ymax spike_px lesion_px lesion_pct grade flags"
    )
    assert spikes.grade.tolist() == [0, 2, 3]
    assert (mask.mode, mask.size) == ("P", drawn.rgb.shape[1::-1])
    assert np.bincount(np.ravel(mask))[1:].tolist() == [
        (spikes.spike_px - spikes.lesion_px).sum(),
        spikes.lesion_px.sum(),
    ]
    assert Image.open(out / "overlays/a.jpg.jpg").size == mask.size
    assert (out / "report.html").read_text(encoding="utf-8").count("data:image/jpeg") == 3
    run = json.loads((out / "run.json").read_text())
    assert (run["format_version"], run["finished"], len(run["model"]["sha256"])) == (1, True, 64)


def test_each_bad_file_gets_its_own_row_and_the_rest_are_graded(command, photos, tmp_path):
    (photos / "empty.jpg").touch()
    (photos / "text.jpg").write_text("not a photo")
    (photos / "truncated.jpg").write_bytes((photos / "a.jpg").read_bytes()[:20_000])
    Image.new("L", (640, 480)).save(photos / "black.png")
    assert command("grade", photos, "--out", tmp_path / "out").returncode == 1

    rows = pd.read_csv(tmp_path / "out/photos.csv", index_col="photo")
    assert rows.status.tolist() == ["ok", "no_spike", "error", "error", "error"]
    assert rows.spikes.fillna(-1).tolist() == [3, 0, -1, -1, -1]
    for name, cause in {"empty.jpg": "empty", "text.jpg": "Not a JPEG", "truncated.jpg": "truncated"}.items():
        assert cause in rows.reason[name]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["missing.jpg"], "does not exist"), (["--model", "missing"], "not a model")]
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(command, photos, tmp_path, arguments, cause):
    result = command("grade", photos, *arguments, "--out", tmp_path / "out")
    assert result.returncode == 2
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()


def test_the_demo_says_that_it_is_synthetic_and_agrees_with_what_it_drew(command, tmp_path):
    result = command("demo", "--out", tmp_path)
    assert result.returncode == 0
    assert "synthetic" in result.stderr
    assert "These spikes are synthetic" in (tmp_path / "report.html").read_text(encoding="utf-8")
    truth, measured = (
        pd.read_csv(tmp_path / name, index_col=["photo", "spike"]) for name in ("truth.csv", "spikes.csv")
    )
    assert truth.index.equals(measured.index)
    assert (truth.lesion_pct - measured.lesion_pct).abs().mean() < 3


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


def test_grading_opens_no_socket_starts_no_process_and_needs_no_torch(photos, tmp_path):
    (home := tmp_path / "home").mkdir()
    modules = run_watched(home, "grade", photos, "--out", tmp_path / "out")
    assert "openvino" in modules
    assert not modules & {"openvino_telemetry", "torch", "pandas"}
    assert list(home.iterdir()) == []


def test_help_imports_nothing_heavy(tmp_path):
    assert not run_watched(tmp_path, "grade", "--help") & {"numpy", "cv2", "openvino", "PIL"}
