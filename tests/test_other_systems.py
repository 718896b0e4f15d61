"""Conditions of Windows and macOS, imitated on any system."""

import io
import os
import platform
import sys
from pathlib import Path

import pytest

import scabscope
from scabscope import cli
from scabscope.core.errors import BusyError
from scabscope.io import atomic
from scabscope.io.inputs import find_inputs
from scabscope.io.tables import Table
from scabscope.models.bundle import Bundle
from scabscope.models.openvino_backend import resolve_precision
from scabscope.run.folder import OutputFolder


@pytest.fixture
def open_in_excel(monkeypatch):
    """Names of files that can be neither moved, replaced nor deleted."""
    names = set()

    def guarded(call):
        def refuse(*paths, **options):
            if names.intersection(Path(path).name for path in paths):
                raise PermissionError(13, "Access is denied")
            return call(*paths, **options)

        return refuse

    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    monkeypatch.setattr(atomic, "_WAITS_S", (0, 0))
    return names


def contents(folder):
    """Of all but the record of the run."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.name: path.read_bytes() for path in files if path.suffix not in (".json", ".sqlite")}


@pytest.mark.parametrize("held", ["spikes.csv", "breedbase.xlsx", "report.html"])
def test_an_open_file_is_named_and_no_table_changes(open_in_excel, shoot, tmp_path, held):
    out = tmp_path / "out"
    (layout := tmp_path / "layout.csv").write_text("plot\nA1\nA2")
    scabscope.grade(shoot(tmp_path / "A1.jpg", 1), out, layout=layout, overlays=False)
    before = contents(out)
    open_in_excel.add(held)
    with pytest.raises(BusyError, match=f"Close .*{held} in Excel"):
        scabscope.grade(shoot(tmp_path / "A2.jpg", 2), out, overlays=False)
    assert contents(out) == before
    open_in_excel.clear()
    assert (
        scabscope.grade(tmp_path / "A2.jpg", out, overlays=False).to_dataframe("plots").spikes.notna().all()
    )


def test_a_writer_that_fails_leaves_every_table_as_it_was(tmp_path):
    def fail(path):
        raise OSError("The disk is full.")

    folder = OutputFolder(tmp_path, "trial")
    with folder.claimed(), pytest.raises(OSError, match="full"):
        folder.finish("trial.html", {}, {"entries": Table({"entry": str}, [])}, {"exports/a.xlsx": fail})
    assert not [*tmp_path.rglob("*.csv"), *tmp_path.rglob("*.part")]


def test_a_file_that_is_held_for_a_moment_is_waited_for(open_in_excel, tmp_path, monkeypatch):
    open_in_excel.add("a.txt")
    monkeypatch.setattr(atomic, "_WAITS_S", (0, 1))
    monkeypatch.setattr(atomic.time, "sleep", lambda wait_s: wait_s and open_in_excel.clear())
    with atomic.atomic_write(tmp_path / "a.txt") as draft:
        draft.write_text("new")
    assert (tmp_path / "a.txt").read_text() == "new"


def test_what_excel_and_windows_leave_on_a_card_is_no_photo(tmp_path):
    for name in ("a.jpg", "~$layout.xlsx", "$RECYCLE.BIN/deleted.jpg", "System Volume Information/x.dat"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list(find_inputs(tmp_path, is_output=lambda path: False).photos) == ["a.jpg"]


def test_names_survive_output_that_is_redirected_in_cp1252(tmp_path, monkeypatch):
    table = tmp_path / "ratings.csv"
    rows = [f"{site},{value},{value + value % 3}" for site in ("Łódź", "南京") for value in range(6)]
    table.write_text("\n".join(["site,model,rater", *rows]), encoding="utf-8")
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", redirected)
    monkeypatch.setattr(sys, "stderr", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(
        sys, "argv", ["scabscope", "agree", str(table), "--a", "model", "--b", "rater", "--by", "site"]
    )
    with pytest.raises(SystemExit) as ended:
        cli.main()
    assert ended.value.code == 0
    assert {"Łódź", "南京"} <= set(redirected.buffer.getvalue().decode().split())


@pytest.mark.parametrize("machine", ["arm64", "aarch64", "ARM64"])
def test_int8_is_not_used_on_arm(monkeypatch, machine):
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert resolve_precision("auto", Bundle.open("heads")) == "float32"
