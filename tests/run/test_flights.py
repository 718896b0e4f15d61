"""Mapped frames in an output folder."""

import gc
import sys

import pandas as pd
import pyogrio
import pytest

import scabscope
from scabscope.heads.maps import gis
from scabscope.review.workspace import Workspace
from scabscope.synthetic.canopy import DrawnField


@pytest.fixture
def fly(canopy):
    def write(path, east_px=550, yaw_deg=0):
        path.parent.mkdir(exist_ok=True)
        DrawnField(canopy.rgb).write_frame(path, (east_px, 400), yaw_deg, (640, 480))
        return path

    return write


def test_a_plot_counts_the_ground_that_its_frames_share_once(fly, tmp_path):
    (tmp_path / "layout.csv").write_text("plot,entry\nP1,a\nP2,b\n")
    for name, east_px, yaw_deg in (("a", 450, 0), ("b", 650, 0), ("c", 650, 180)):
        fly(tmp_path / f"P1/{name}.jpg", east_px, yaw_deg)
    alone = scabscope.scan(tmp_path / "P1")
    assert sum(frame.heads for frame in alone.frames) > 2 * alone.heads

    fly(tmp_path / "P2/a.jpg")
    both = scabscope.scan([tmp_path / "P1", tmp_path / "P2"], layout=tmp_path / "layout.csv")
    plots = both.to_dataframe("plots")
    assert plots.heads.tolist() == [alone.heads, both.frames[-1].heads]
    assert plots.frames.tolist() == [3, 1]
    assert plots.incidence_pct[0] == pytest.approx(alone.incidence_pct)


def test_each_flight_keeps_its_own_height_when_the_page_runs_again(fly, tmp_path):
    out = tmp_path / "out"
    scabscope.scan(fly(tmp_path / "low/a.jpg").parent, out, height_m=3.8)
    assert not scabscope.scan(fly(tmp_path / "high/b.jpg", 600).parent, out, height_m=4.8).summary.outdated
    fly(tmp_path / "low/c.jpg", 500)
    Workspace(out, {}).run_again(lambda *_: None)
    assert pd.read_csv(out / "frames.csv").gsd_mm.tolist() == [0.75, 0.75, 1]


def test_the_map_is_written_to_a_path_with_an_exclamation_mark(fly, tmp_path):
    scanning = scabscope.scan(fly(tmp_path / "a.jpg"), tmp_path / "scab!")
    content = (tmp_path / "scab!/map/scabscope.gpkg").read_bytes()
    (tmp_path / "map.gpkg").write_bytes(content)
    assert pyogrio.read_info(tmp_path / "map.gpkg", "heads")["features"] == scanning.heads


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
@pytest.mark.parametrize("limit", [100, 30_000])
def test_a_full_disk_during_the_map_is_an_error_that_the_same_call_mends(fly, tmp_path, monkeypatch, limit):
    import resource

    write = gis._write_layers

    def write_on_a_full_disk(*arguments):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, before[1]))
        try:
            write(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    frame = fly(tmp_path / "a.jpg")
    with monkeypatch.context() as patch:
        patch.setattr(gis, "_write_layers", write_on_a_full_disk)
        with pytest.raises(scabscope.ScabscopeError, match="same command resumes"):
            scabscope.scan(frame, tmp_path / "out")
    heads = scabscope.scan(frame, tmp_path / "out").heads
    assert pyogrio.read_info(tmp_path / "out/map/scabscope.gpkg", "heads")["features"] == heads


def test_the_garbage_collector_stays_on_while_the_tables_are_written(fly, tmp_path, monkeypatch):
    states = []
    write = gis._write_layers
    monkeypatch.setattr(gis, "_write_layers", lambda *given: states.append(gc.isenabled()) or write(*given))
    scabscope.scan(fly(tmp_path / "a.jpg"), tmp_path / "out")
    assert states == [True]
