"""An output folder over several runs."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing

import numpy as np
import pandas as pd
import pytest

import scabscope
from scabscope.models.bundle import SHIPPED


@pytest.fixture
def out(tmp_path, shoot):
    """Two days of three plots, graded one after the other, with a layout on the first day only."""
    (tmp_path / "layout.csv").write_text("plot,line name\nP0,a\nP1,b\nP2,a\n")
    for day in (1, 2):
        for plot in range(3):
            shoot(tmp_path / f"day{day}/P{plot}.jpg", 3 * day + plot, day=7 + 7 * day)
    scabscope.grade(tmp_path / "day1", tmp_path / "out", layout=tmp_path / "layout.csv", entry="line name")
    scabscope.grade(tmp_path / "day2", tmp_path / "out")
    return tmp_path / "out"


def names(out):
    return pd.read_csv(out / "photos.csv").photo.tolist()


def test_results_and_layout_stay_when_they_are_not_named(out, tables, tmp_path):
    assert names(out) == ["P0.jpg", "P1.jpg", "P2.jpg", "P0~2.jpg", "P1~2.jpg", "P2~2.jpg"]
    assert pd.read_csv(out / "plots.csv").groupby("date").photos.sum().tolist() == [3, 3]
    assert set(pd.read_csv(out / "entries.csv").entry) == {"a", "b"}
    assert len(list(out.glob("overlays/*"))) == 6
    before = tables(out)
    for spelling in ("day1", "day1/../day2", "day2/P1.jpg"):
        scabscope.grade(tmp_path / spelling, out)
        assert tables(out) == before


def test_a_deleted_photo_is_dropped_only_when_its_folder_is_given(out, command, tmp_path):
    (tmp_path / "day1/P1.jpg").unlink()
    assert len(scabscope.grade(tmp_path / "day2", out).photos) == 6
    said = command("grade", tmp_path / "day1", "--out", out).stderr
    assert "no longer in the folders given: 1 (P1.jpg)" in said
    assert "kept from earlier runs: 3" in said
    assert names(out) == ["P0.jpg", "P2.jpg", "P0~2.jpg", "P1~2.jpg", "P2~2.jpg"]


def test_pruning_gives_the_tables_of_a_new_folder(out, tables, tmp_path):
    assert len(scabscope.grade(tmp_path / "day2", out, prune=True).summary.dropped) == 3
    scabscope.grade(tmp_path / "day2", tmp_path / "new")
    assert tables(out) == tables(tmp_path / "new")
    assert len(list(out.glob("overlays/*"))) == 3


@pytest.mark.parametrize("state", ["empty", "missing", "dead link"])
@pytest.mark.parametrize("others", [[], ["day2"]])
def test_an_unplugged_folder_is_refused_and_nothing_changes(out, tmp_path, state, others):
    before = {path: path.read_bytes() for path in out.rglob("*.*") if path.is_file()}
    shutil.rmtree(tmp_path / "day1")
    if state == "empty":
        (tmp_path / "day1").mkdir()
        (tmp_path / "day1/.DS_Store").touch()
    elif state == "dead link":
        (tmp_path / "day1").symlink_to("disk")
    with pytest.raises(scabscope.InputError, match=r"day1 has results in .* empty or missing"):
        scabscope.grade([tmp_path / name for name in ("day1", *others)], out)
    assert {path: path.read_bytes() for path in before} == before


def test_a_link_to_an_unplugged_disk_among_the_photos_is_refused(shoot, tmp_path):
    shoot(tmp_path / "season/a.jpg", 0)
    (tmp_path / "season/june").symlink_to(shoot(tmp_path / "disk/b.jpg", 1).parent)
    scabscope.grade(tmp_path / "season", tmp_path / "out")
    shutil.rmtree(tmp_path / "disk")
    with pytest.raises(scabscope.InputError, match="june has results"):
        scabscope.grade(tmp_path / "season", tmp_path / "out")


def test_an_emptied_folder_among_the_photos_is_refused_until_it_is_deleted(shoot, tmp_path):
    for number, name in enumerate(("a.jpg", "disk/june/b.jpg", "disk/july/c.jpg")):
        shoot(tmp_path / "season" / name, number)
    scabscope.grade(tmp_path / "season", tmp_path / "out")
    shutil.rmtree(tmp_path / "season/disk")
    (tmp_path / "season/disk").mkdir()
    with pytest.raises(scabscope.InputError, match="disk has 2 results"):
        scabscope.grade(tmp_path / "season", tmp_path / "out")
    (tmp_path / "season/disk").rmdir()
    assert len(scabscope.grade(tmp_path / "season", tmp_path / "out").summary.dropped) == 2


def test_a_moved_folder_is_counted_once_and_a_copy_replaces_nothing(out, shoot, tmp_path):
    before = names(out)
    grading = scabscope.grade((tmp_path / "day1").rename(tmp_path / "june 14"), out)
    assert sorted(names(out)) == sorted(before)
    assert not grading.summary.dropped
    assert len(json.loads((out / "run.json").read_bytes())["inputs"]) == 2

    shutil.rmtree(tmp_path / "day2")
    grading = scabscope.grade(shoot(tmp_path / "day3/P0.jpg", 6, day=28).parent, out)
    assert len(grading.photos) == 7
    assert grading.summary.copies == {"P0~3.jpg": "P0~2.jpg"}


def test_a_wider_folder_takes_over_the_photos_within_it(out, tmp_path):
    scabscope.grade(tmp_path, out)
    assert names(out) == [f"day{day}/P{plot}.jpg" for day in (1, 2) for plot in range(3)]
    (tmp_path / "day1/P0.jpg").unlink()
    scabscope.grade(tmp_path / "day1", out)
    assert names(out)[:2] == ["day1/P1.jpg", "day1/P2.jpg"]


def test_results_of_another_model_are_kept_and_marked(out, tmp_path):
    manifest = shutil.copytree(SHIPPED / "spikes", tmp_path / "model") / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"min_lesion_pct": 2.0', '"min_lesion_pct": 90.0'))
    grading = scabscope.grade(tmp_path / "day2", out, model=manifest.parent)
    assert [spike.lesion_pct > 0 for spike in grading.spikes] == [True] * 3 + [False] * 3
    assert pd.read_csv(out / "photos.csv").outdated.tolist() == [1] * 3 + [0] * 3
    assert "Results from another model" in (out / "report.html").read_text(encoding="utf-8")
    assert not scabscope.grade(tmp_path / "day1", out, model=manifest.parent).summary.warnings


def test_options_that_change_no_number_make_no_result_outdated(out, tmp_path):
    assert not scabscope.grade(tmp_path / "day2", out, masks=True, overlays=False).summary.warnings


def test_a_layout_in_force_that_is_gone_is_refused(out, tmp_path):
    (tmp_path / "layout.csv").unlink()
    with pytest.raises(scabscope.InputError, match="in force from an earlier run"):
        scabscope.grade(tmp_path / "day2", out)


def test_arrays_accumulate_and_are_counted_once(drawn, tmp_path):
    first = drawn.rgb[::3, ::3]
    for rgb in (first, first, np.flip(first, 1)):
        scabscope.grade(rgb, tmp_path / "out")
    assert names(tmp_path / "out") == ["image-1", "image-1~2"]


def test_a_run_that_was_cut_short_is_named_by_later_ones(out, shoot, tmp_path):
    def stop(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        scabscope.grade(shoot(tmp_path / "day3/P0.jpg", 20).parent, out, on_progress=stop)
    assert "day3 was not finished" in scabscope.grade(tmp_path / "day2", out).summary.warnings[0]
    assert not json.loads((out / "run.json").read_bytes())["finished"]
    assert not scabscope.grade(tmp_path / "day3", out).summary.warnings


def garble_a_row(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("update outcomes set result = '{' where rowid = 1")


DAMAGES = {
    "overwritten": lambda path: path.write_bytes(b"damaged" * 999),
    "cut": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        *(([name], damage) for name in ("journal.sqlite", "run.json") for damage in DAMAGES.values()),
        (["journal.sqlite", "run.json"], DAMAGES["overwritten"]),
        (["journal.sqlite"], garble_a_row),
    ],
)
def test_damaged_records_are_rebuilt(out, tables, tmp_path, files, damage):
    before = tables(out)
    for name in files:
        damage(out / name)
    assert scabscope.grade(tmp_path / "day2", out).summary.is_rebuilt == ("journal.sqlite" in files)
    assert tables(out) == before
    assert json.loads((out / "run.json").read_bytes())["finished"]


def test_a_rebuild_waits_for_an_unplugged_disk(out, tables, tmp_path):
    before = tables(out)
    (out / "journal.sqlite").write_bytes(b"damaged" * 999)
    away = (tmp_path / "day1").rename(tmp_path / "away")
    with pytest.raises(scabscope.InputError, match="day1 has results"):
        scabscope.grade(tmp_path / "day2", out)
    (tmp_path / "day1").mkdir()
    with pytest.raises(scabscope.InputError, match="day1 has results"):
        scabscope.grade(tmp_path / "day2", out)
    assert tables(out) == before
    (tmp_path / "day1").rmdir()
    away.rename(tmp_path / "day1")
    scabscope.grade(tmp_path / "day2", out)
    assert tables(out) == before


def test_files_passed_over_are_listed_and_only_this_runs_errors_fail_it(out, command, tmp_path):
    (tmp_path / "day1/notes.doc").write_text("no photo")
    (tmp_path / "day1/P0.xmp").write_text("<x/>")
    scabscope.grade(tmp_path / "day1", out)
    done = command("grade", tmp_path / "day2", "--out", out)
    assert done.returncode == 0
    assert "Files passed over: 1" in done.stderr
    assert "Files passed over: 1" in (out / "report.html").read_text(encoding="utf-8")
    assert pd.read_csv(out / "passed_over.csv").file.tolist() == [str(tmp_path / "day1/P0.xmp")]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows limits the whole path")
def test_the_longest_names_get_their_pictures(shoot, tmp_path):
    for number, name in enumerate(("a" * 251, "a" * 250 + "b", "穗" * 83)):
        shoot(tmp_path / f"in/{name}.jpg", number)
    (tmp_path / "in/self.csv").symlink_to("self.csv")
    grading = scabscope.grade(tmp_path / "in", tmp_path / "out", masks=True)
    assert grading.status_counts == {"ok": 3, "error": 1}
    assert len(list(tmp_path.glob("out/masks/*"))) == 3
    assert (tmp_path / "out/report.html").read_text(encoding="utf-8").count('href="overlays/') == 3
