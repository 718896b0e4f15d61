import os
import subprocess
import sys

import pytest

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
