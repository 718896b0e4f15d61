"""Plots that are chosen, and the ways back from what was done on the page."""

import io
import time

import pandas as pd
import pytest

import scabscope
from scabscope.core.errors import BusyError
from scabscope.review import jobs
from scabscope.review.finetune import Countdown
from scabscope.review.workspace import Workspace


def table(page, name):
    return pd.read_csv(io.BytesIO(page.client.get(f"/files/{name}.csv").content))


def upload(page, path, **query):
    return page.client.put(
        "/api/uploads", params={"name": path.name, **query}, content=path.read_bytes()
    ).json()


@pytest.fixture
def out(shoot, tmp_path):
    for number in (1, 2):
        shoot(tmp_path / f"in/P{number}.jpg", number)
    scabscope.grade(tmp_path / "in", tmp_path / "out")
    return tmp_path / "out"


def test_undo_has_no_limit_and_never_takes_back_another_tabs_work(opened, out):
    page = opened(out)
    view = page.view()
    for value in range(55):
        view |= page.send(view, "score", spike=1, value=value, tab="a").json()
    assert "no change here" in page.send(view, "undo", tab="b").text
    for _ in range(55):
        view |= page.send(view, "undo", tab="a").json()
    assert view["review"] is None
    page.edit("score", spike=1, value=10, tab="a")
    page.edit("score", spike=1, value=20, tab="b")
    assert page.send(page.view(), "undo", tab="a").status_code == 400


def test_a_thumbnail_gets_a_new_address_once_it_is_redrawn(opened, out):
    page = opened(out)
    page.edit("drop", spike=1)
    before = page.items()[-1]["drawn"]
    table(page, "photos")
    assert page.items()[-1]["drawn"] != before


def test_a_removed_photo_stays_out_of_runs_and_training_until_it_is_restored(opened, out, tmp_path):
    page = opened(out)
    page.edit("score", spike=1, value=12)
    page.client.delete(f"/api/items/{page.view()['id']}")
    assert table(page, "photos").photo.tolist() == ["P2.jpg"]
    assert page.client.get("/api/state").json()["tuning"]["photos"] == 0
    grading = scabscope.grade(tmp_path / "in", out)
    assert [result.photo for result in grading.photos] == ["P2.jpg"]
    assert grading.summary.passed_over == {tmp_path / "in/P1.jpg": "removed on the review page"}

    (removed,) = page.client.get("/api/settings").json()["removed"]
    page.client.post(f"/api/removed/{removed['id']}")
    assert table(page, "spikes").set_index("photo").visual_pct["P1.jpg"] == 12
    assert not scabscope.grade(tmp_path / "in", out).passed_over


def test_a_removal_follows_its_file_but_never_passes_to_a_copy(opened, out, shoot, tmp_path):
    copy = shoot(tmp_path / "in/P3.jpg", 2)
    scabscope.grade(tmp_path / "in", out)
    page = opened(out)
    for index in (2, 0):
        page.client.delete(f"/api/items/{page.view(index)['id']}")
    copy.unlink()
    (tmp_path / "in/P1.jpg").rename(tmp_path / "in/P4.jpg")
    assert [result.photo for result in scabscope.grade(tmp_path / "in", out).photos] == ["P2.jpg"]
    page.client.post(f"/api/removed/{page.client.get('/api/settings').json()['removed'][1]['id']}")
    assert table(page, "photos").photo.tolist() == ["P2.jpg", "P4.jpg"]


def test_the_last_upload_can_be_removed_and_added_again(opened, shoot, tmp_path):
    page = opened(tmp_path / "new")
    page.client.post("/api/kind/spikes")
    item = upload(page, shoot(tmp_path / "a.jpg", 0))
    page.client.delete(f"/api/items/{item['id']}")
    assert table(page, "photos").empty
    assert upload(page, tmp_path / "a.jpg")["isNew"]
    assert table(page, "photos").photo.tolist() == ["a.jpg"]


def test_a_photo_that_the_run_has_is_not_added_again(opened, out, shoot, tmp_path):
    page = opened(out)
    item = upload(page, shoot(tmp_path / "image.jpg", 2, Rating=5))
    assert (item["isNew"], item["name"], len(page.items())) == (False, "P2.jpg", 2)


def test_typed_plots_need_no_layout_and_follow_their_photos(opened, out, shoot, tmp_path):
    page = opened(out)
    assert upload(page, shoot(tmp_path / "image.jpg", 3), plot=" B7 ")["plot"] == "B7"
    page.client.post(f"/api/items/{page.view()['id']}/plot", json={"plot": "b7"})
    values = page.client.get("/api/plot?name=B7").json()["values"]
    plots = table(page, "plots")
    assert plots[["plot", "photos"]].to_numpy().tolist() == [["B7", 2]]
    assert plots.fhb_index[0] == pytest.approx(values["fhb_index"], abs=0.01)
    assert pd.read_excel(out / "exports/breedbase.xlsx", engine="calamine").observationunit_name.tolist() == [
        "B7"
    ]

    (tmp_path / "in/P1.jpg").rename(tmp_path / "in/P2 again.jpg")
    (tmp_path / "layout.csv").write_text("plot\nb7\nP2")
    (out / "journal.sqlite").unlink()
    photos = scabscope.grade(tmp_path / "in", out, layout=tmp_path / "layout.csv").to_dataframe("photos")
    assert photos.set_index("photo")["plot"].to_dict() == {
        "P2 again.jpg": "b7",
        "P2.jpg": "P2",
        "image.jpg": "b7",
    }


def test_a_second_table_replaces_the_layout_only_on_request_and_not_for_good(opened, out, tmp_path):
    (tmp_path / "field.csv").write_text("plot,entry\nP1,x\nP2,y")
    (ratings := tmp_path / "ratings.csv").write_text("plot,severity\nP1,10")
    scabscope.grade(tmp_path / "in", out, layout=tmp_path / "field.csv")
    page = opened(out)
    assert "no ranking" in upload(page, ratings)["question"]
    assert "entries.csv" in page.client.get("/api/files").json()
    upload(page, ratings, replacing=True)
    assert "entries.csv" not in page.client.get("/api/files").json()
    layouts = page.client.get("/api/settings").json()["layouts"]
    assert [(layout["title"], layout["inUse"]) for layout in layouts] == [
        ("No layout", False),
        ("field.csv", False),
        ("layout-1-ratings.csv", True),
    ]
    page.client.post(f"/api/settings/{layouts[1]['id']}")
    assert "entries.csv" in page.client.get("/api/files").json()
    page.client.post(f"/api/settings/{layouts[0]['id']}")
    assert "plots.csv" not in page.client.get("/api/files").json()


def test_tables_that_could_not_be_written_are_tried_again(opened, out, monkeypatch):
    def refuse_once(*_):
        monkeypatch.setattr(Workspace, "refresh", refresh)
        raise BusyError("Close spikes.csv.")

    refresh = Workspace.refresh
    monkeypatch.setattr(jobs, "_QUIET_S", 0.05)
    monkeypatch.setattr(Workspace, "refresh", refuse_once)
    opened(out).edit("accept")
    deadline = time.monotonic() + 20
    while "accepted" not in (out / "spikes.csv").read_text():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_the_time_left_covers_the_stages_to_come():
    countdown = Countdown(200)
    assert countdown.left_s("first", 10, now_s=5) is None
    assert countdown.left_s("first", 100, now_s=95) == 100
    assert countdown.left_s("second", 50, now_s=145) == 50
