import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image

import scabscope
from scabscope.core.batch import usable_cores
from scabscope.core.errors import BusyError
from scabscope.models.bundle import SHIPPED
from scabscope.run import folder
from scabscope.spikes import pipeline


@pytest.fixture
def measured(monkeypatch):
    """The names of the photos that reach the model."""
    names = []
    measure = pipeline.measure
    monkeypatch.setattr(pipeline, "measure", lambda name, *rest: names.append(name) or measure(name, *rest))
    return names


def test_a_run_that_is_killed_and_interrupted_ends_with_the_same_tables(season, tables, measured, tmp_path):
    # More cores need more photos, or the run would end before the signal comes.
    step = 5 * min(max(usable_cores(), 2), 6)
    photos = season(6 * step)
    out = tmp_path / "out"
    for count, stop in ((2 * step, signal.SIGKILL), (4 * step, signal.SIGINT)):
        process = subprocess.Popen(
            [sys.executable, "-m", "scabscope", "grade", photos, "--out", out],
            stderr=subprocess.PIPE,
            text=True,
            # Tests run in the background inherit a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        while len(list(out.glob("overlays/*"))) < count and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
        assert not (out / "spikes.csv").exists()
    scabscope.grade(photos, out)
    assert 0 < len(measured) < 3 * step
    scabscope.grade(photos, tmp_path / "unbroken")
    assert tables(out) == tables(tmp_path / "unbroken")
    assert (out / "report.html").read_bytes() == (tmp_path / "unbroken/report.html").read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_full_disk_gives_a_clear_error_and_the_same_command_finishes(season, tables, tmp_path):
    import resource

    photos, out = season(20), tmp_path / "out"
    words = [sys.executable, "-m", "scabscope", "grade", photos, "--out", out]
    full = subprocess.run(
        words,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150_000,) * 2),
    )
    assert (full.returncode, "same command resumes" in full.stderr, "Traceback" in full.stderr) == (
        2,
        True,
        False,
    )
    scabscope.grade(photos, out)
    scabscope.grade(photos, tmp_path / "unbroken")
    assert tables(out) == tables(tmp_path / "unbroken")


def test_only_what_is_new_or_changed_is_measured(season, measured, tmp_path):
    photos, out = season(3), tmp_path / "out"

    def rerun(**options):
        measured.clear()
        grading = scabscope.grade(photos, out, **options)
        return sorted(set(measured) - {"notes.txt"}), len(grading.photos) - 1

    everything = ["000.jpg", "001.jpg", "002.jpg"], 3
    assert (rerun(), rerun()) == (everything, ([], 3))
    shutil.copy(photos / "000.jpg", photos / "new.jpg")
    assert rerun() == (["new.jpg"], 4)
    (photos / "new.jpg").unlink()
    status, content = (photos / "001.jpg").stat(), (photos / "001.jpg").read_bytes()
    (photos / "001.jpg").write_bytes(content.replace(b"JFIF\0\1\1", b"JFIF\0\1\2"))
    os.utime(photos / "001.jpg", ns=(status.st_atime_ns, status.st_mtime_ns))
    (out / "overlays/002.jpg.jpg").unlink()
    assert rerun() == (["001.jpg", "002.jpg"], 3)
    assert rerun(masks=True) == everything

    manifest = shutil.copytree(SHIPPED / "spikes", tmp_path / "model") / "manifest.json"
    assert rerun(masks=True, model=manifest.parent) == ([], 3)
    manifest.write_text(manifest.read_text().replace('"min_lesion_pct": 2.0', '"min_lesion_pct": 3.0'))
    assert rerun(masks=True, model=manifest.parent) == everything


def test_an_edited_layout_changes_the_plots_without_measuring_again(season, measured, tmp_path):
    photos, layout = season(2), tmp_path / "layout.csv"
    for plots in (["000"], ["001", "000"]):
        layout.write_text("\n".join(["plot,entry", *(f"{plot},x" for plot in plots)]))
        assert scabscope.grade(photos, tmp_path / "out", layout=layout).to_dataframe(
            "plots"
        ).photos.tolist() == [1] * len(plots)
    assert measured.count("000.jpg") == 1


def test_a_scan_is_the_same_from_the_journal(canopy, tables, tmp_path):
    Image.fromarray(canopy.rgb).save(frame := tmp_path / "frame.jpg")
    expected = scabscope.scan(frame).to_dataframe()
    for _ in range(2):
        assert scabscope.scan(frame, tmp_path / "out").to_dataframe().equals(expected)


def test_two_runs_cannot_write_one_folder(season, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "_LOCK_TIMEOUT_S", 0.05)
    photos, refused = season(1), []

    def start_another(*_):
        with pytest.raises(BusyError, match="Another run") as error:
            scabscope.grade(photos, tmp_path / "out")
        refused.append(error)

    assert (
        len(scabscope.grade(photos, tmp_path / "out", on_progress=start_another).photos) == len(refused) == 2
    )
