import io
import json
import shutil
import time
from functools import partial

import numpy as np
import pandas as pd
import pytest
import without_export
from PIL import Image

import scabscope
from scabscope.io.annotations.dataset import open_dataset
from scabscope.models.bundle import SHIPPED
from scabscope.review import finetune
from scabscope.spikes.edits import brushed
from scabscope.synthetic import draw_photo


def table(page, name):
    return pd.read_csv(io.BytesIO(page.client.get(f"/files/{name}.csv").content))


def along(spike, start=0.0, end=1.0):
    left, top, right, bottom = spike["box"]
    return [[(left + right) / 2, top + share * (bottom - top)] for share in (start, end)]


def test_accepting_changes_no_number(opened, graded):
    before, page = pd.read_csv(graded / "spikes.csv"), opened(graded)
    assert page.edit("accept")["review"] == "accepted"
    after = table(page, "spikes")
    kept = before.columns.drop(["doubt_pct", "flags"])
    assert after[kept].equals(before[kept])
    assert after.model_lesion_pct.equals(before.lesion_pct)


def test_brushes_change_the_share_and_tables_masks_and_report_follow(opened, graded):
    page = opened(graded)
    healthy, _, sick = (original := page.view())["spikes"]
    page.edit("lesion", points=along(healthy, 0, 0.4), radius=90, snap=False)
    view = page.edit("healthy", points=along(sick), radius=150, snap=False)
    assert (view["spikes"][0]["grade"], view["spikes"][2]["lesion_pct"], view["spikes"][2]["model_pct"]) == (
        3,
        0,
        sick["lesion_pct"],
    )

    spikes, mask = table(page, "spikes"), np.asarray(Image.open(graded / "masks/a.jpg.png"))
    assert spikes.lesion_pct.tolist() == pytest.approx(
        [spike["lesion_pct"] for spike in view["spikes"]], abs=0.005
    )
    assert spikes.model_lesion_pct.tolist() == pytest.approx(
        [spike["lesion_pct"] for spike in original["spikes"]], abs=0.005
    )
    assert ((mask > 0).sum(), (mask == 2).sum()) == (spikes.spike_px.sum(), spikes.lesion_px.sum())
    assert "Reviewed photos: 1" in page.client.get("/files/report.html").text

    page.edit("undo")
    assert page.edit("undo") | {"id": original["id"]} == original
    assert "review" not in table(page, "spikes")
    assert not list((graded / "corrections").iterdir())


def test_a_brush_stops_at_the_edge_of_the_tissue():
    rgb = np.full((200, 200, 3), (70, 130, 50), np.uint8)
    rgb[:, 90:114] = 220, 200, 150
    areas = {}
    for snap in (True, False):
        stroke = brushed(rgb, (400, 400), np.array([[200.0, 100], [200, 300]]), 36, snap=snap)
        areas[snap] = stroke.left + np.flatnonzero(stroke.classes[len(stroke.classes) // 2])[[0, -1]]
    assert areas[True] == pytest.approx((180, 227), abs=3)
    assert areas[False] == pytest.approx((164, 236), abs=1)


def test_spikes_are_split_dropped_erased_added_and_scored(opened, graded, drawn):
    page = opened(graded)
    first, second, _ = page.view()["spikes"]
    area = table(page, "spikes").spike_px.sum()
    y = along(first, 0.5)[0][1]
    page.edit("score", spike=1, value=20)
    pieces = page.edit("split", points=[[first["box"][0] - 9, y], [first["box"][2] + 9, y]])["spikes"]
    assert [piece["visual_pct"] for piece in pieces] == [20, 20, None, None]
    assert table(page, "spikes").spike_px.sum() == area
    page.edit("undo")
    page.edit("undo")
    assert page.edit("drop", spike=2)["count"] == 2
    ys, xs = np.nonzero(drawn.instances == 2)
    middle = [[float(xs[ys == row].mean()), float(row)] for row in range(ys.min() + 25, ys.max() - 20, 20)]
    page.edit("add", points=middle, radius=0.55 * len(xs) / np.ptp(ys))
    added = table(page, "spikes").iloc[1]
    assert added.spike_px == pytest.approx(len(xs), rel=0.2)
    assert added.lesion_pct == pytest.approx(second["lesion_pct"], abs=10)
    assert page.edit("background", points=along(first), radius=120, snap=False)["count"] == 2

    scored = page.edit("score", spike=1, value=90)["spikes"][0]
    assert (scored["lesion_pct"], scored["grade"], scored["model_pct"]) == (
        pytest.approx(90, abs=0.01),
        4,
        second["lesion_pct"],
    )
    assert table(page, "photos")[["spikes", "model_spikes", "review"]].iloc[0].tolist() == [2, 3, "corrected"]
    # The painted lesions of a spike whose score overrules them are not learned from.
    labels = open_dataset(graded / "corrections", "spikes").files[0].read()
    assert (labels.classes[int(middle[5][1]), int(middle[5][0])], labels.instances.max()) == (255, 1)


def test_plots_show_the_models_value_beside_the_corrected_one(opened, photos, tmp_path):
    (tmp_path / "layout.csv").write_text("plot,entry\na,x")
    before = (
        scabscope.grade(photos, tmp_path / "out", layout=tmp_path / "layout.csv")
        .to_dataframe("plots")
        .iloc[0]
    )
    (page := opened(tmp_path / "out")).edit("score", spike=1, value=30)
    plot = table(page, "plots").iloc[0]
    assert (plot.fhb_index, plot.model_fhb_index) == pytest.approx(
        (before.fhb_index + 10, before.fhb_index), abs=0.02
    )
    assert table(page, "entries").blue[0] == pytest.approx(plot.fhb_index, abs=0.01)


def test_a_correction_survives_a_new_model_new_names_and_a_moved_folder(opened, photos, graded, tmp_path):
    page = opened(graded)
    page.edit("score", spike=1, value=12)
    page.client.__exit__(None, None, None)
    manifest = shutil.copytree(SHIPPED / "spikes", tmp_path / "model") / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"min_lesion_pct": 2.0', '"min_lesion_pct": 90.0'))
    (photos / "a.jpg").rename(photos / "b.jpg")
    (season := tmp_path / "season").mkdir()
    photos, out = photos.rename(season / "new"), graded.rename(season / "results")
    spikes = scabscope.grade(photos, out, model=tmp_path / "model").to_dataframe()
    assert (spikes.visual_pct[0], spikes.lesion_pct[2] > 50, spikes.model_lesion_pct.sum()) == (12, True, 0)
    assert opened(season.rename(tmp_path / "archive") / "results").edit("drop", spike=3)["count"] == 2


def test_results_whose_originals_are_gone_can_be_seen_and_are_kept(opened, photos, graded):
    shutil.rmtree(photos)
    page = opened(graded)
    assert "not where it was" in (view := page.view())["locked"]
    assert page.client.get(f"/api/items/{view['id']}/picture?overlay=true").status_code == 200
    page.client.put("/api/uploads?name=b.jpg", content=(graded / "overlays/a.jpg.jpg").read_bytes())
    assert table(page, "photos").photo.tolist() == ["a.jpg", "b.jpg"]


def test_two_tabs_or_servers_cannot_overwrite_each_other(opened, graded):
    first, second = opened(graded), opened(graded)
    seen = second.view()
    first.edit("drop", spike=1)
    refused = second.send(seen, "drop", spike=3)
    assert (refused.status_code, "changed elsewhere" in refused.text, second.view()["count"]) == (
        409,
        True,
        2,
    )


def test_heads_are_switched_added_and_deleted(opened, canopy, tmp_path):
    Image.fromarray(canopy.rgb).save(tmp_path / "frame.jpg", quality=95)
    scabscope.scan(tmp_path / "frame.jpg", tmp_path / "out")
    page = opened(tmp_path / "out")
    before = page.view()
    healthy, other, *_ = (
        [[(box[0] + box[2]) / 2, (box[1] + box[3]) / 2]] for box in before["boxes"] if box[4] == 0
    )
    page.edit("switch", points=healthy)
    page.edit("delete", points=other)
    for x in (1, 20):
        page.edit("box", points=[[x + 12, 14], [x, 2]])
    frame, heads = table(page, "frames").iloc[0], table(page, "heads")
    assert (frame.heads, frame.scabbed) == (before["count"] + 1, before["scabbed"] + 1)
    assert (frame.model_heads, frame.model_scabbed) == (before["count"], before["scabbed"])
    assert ((heads.scabbed > heads.model_scabbed).sum(), heads.model_scabbed.isna().sum()) == (1, 2)
    assert open_dataset(tmp_path / "out/corrections", "heads").files[0].boxes()[1].sum() == frame.scabbed
    assert Image.open(io.BytesIO(page.client.get(f"/api/items/{before['id']}/tiles/1/1/0").content)).size == (
        76,
        800,
    )


def test_uploads_give_the_tables_of_the_command_line(opened, photos, graded, tmp_path):
    page, photo = opened(tmp_path / "new"), (photos / "a.jpg").read_bytes()
    page.client.post("/api/kind/spikes")
    assert page.client.put("/api/uploads?name=a.jpg", content=photo).json()["count"] == 3
    assert page.client.get("/files/spikes.csv").content == (graded / "spikes.csv").read_bytes()
    names = [
        page.client.put("/api/uploads?name=a.jpg", content=body).json()["name"]
        for body in (photo, photo + b"\0")
    ]
    assert names == ["a.jpg", "a~2.jpg"]

    assert (
        "x.csv has no column of plot ids"
        in page.client.put("/api/uploads?name=x.csv", content=b"b,c\n1,2").text
    )
    page.client.put("/api/uploads?name=field.csv", content=b"plot,entry\na,x")
    assert table(page, "plots").spikes.tolist() == [6]
    assert [result.photo for result in scabscope.grade(photos, tmp_path / "new").photos] == [
        "a~3.jpg",
        "a.jpg",
        "a~2.jpg",
    ]


def test_the_model_learns_from_corrections_and_is_compared_before_it_is_used(opened, tmp_path, monkeypatch):
    monkeypatch.setitem(finetune.TRAINERS, "spikes", partial(without_export.train_spikes, steps=2))
    (tmp_path / "photos").mkdir()
    for seed in range(5):
        photo = draw_photo(np.random.default_rng(seed), [0.3], height_px=500, width_px=400)
        Image.fromarray(photo.rgb).save(tmp_path / f"photos/{seed}.jpg")
    scabscope.grade(tmp_path / "photos", out := tmp_path / "out")
    page = opened(out)
    assert "at least 5" in page.client.post("/api/tuning/start").text
    for index in range(5):
        page.edit("accept", index)
    page.client.post("/api/tuning/start")
    while (state := page.client.get("/api/state").json())["tuning"]["progress"]:
        time.sleep(0.5)
    assert (state["model"], state["tuning"]["error"], state["tuning"]["comparison"][0]) == (
        "spikes",
        None,
        ["Photos", "1", "1"],
    )
    assert "too few photos to tell" in state["tuning"]["verdict"]
    page.client.post("/api/tuning/adopt")
    assert table(page, "photos").review.tolist() == ["accepted"] * 5
    assert json.loads((out / "run.json").read_bytes())["model"]["name"] == "tuned-1"
    shipped, tuned = page.client.get("/api/settings").json()["models"]
    assert (shipped["inUse"], tuned["inUse"]) == (False, True)
    page.client.post(f"/api/settings/{shipped['id']}")
    assert table(page, "photos").review.tolist() == ["accepted"] * 5
    assert json.loads((out / "run.json").read_bytes())["model"]["name"] == "spikes"


def test_a_run_that_was_cut_short_is_finished_by_the_page(opened, photos, tmp_path):
    def stop(*_):
        raise KeyboardInterrupt

    shutil.copy(photos / "a.jpg", photos / "b.jpg")
    with pytest.raises(KeyboardInterrupt):
        scabscope.grade(photos, tmp_path / "out", on_progress=stop)
    assert table(opened(tmp_path / "out"), "photos").photo.tolist() == ["a.jpg", "b.jpg"]
    assert json.loads((tmp_path / "out/run.json").read_bytes())["finished"]


def test_a_spike_called_smut_leaves_every_value_and_can_be_counted_again(opened, photos, tmp_path):
    (tmp_path / "layout.csv").write_text("plot,entry\na,x")
    scabscope.grade(photos, tmp_path / "out", layout=tmp_path / "layout.csv")
    page = opened(tmp_path / "out")
    before = table(page, "plots").iloc[0]
    assert page.edit("smut", spike=2)["spikes"][2]["aside"] == "smut"
    smutted = table(page, "spikes").iloc[2]
    assert smutted["flags"] == "smut"
    assert smutted[["lesion_pct", "grade", "spikelet_pct"]].isna().all()
    assert table(page, "plots")[["spikes", "smutted_spikes", "incidence_pct"]].iloc[0].tolist() == [2, 1, 50]
    assert "taken for smut" in page.send(page.view(), "score", spike=3, value=10).text
    assert open_dataset(tmp_path / "out/corrections", "spikes").files[0].read().instances.max() == 2
    page.edit("count", spike=3)
    values = ["spikes", "fhb_index", "spikelet_pct"]
    assert table(page, "plots")[values].iloc[0].tolist() == pytest.approx(before[values].tolist(), abs=0.01)


def test_with_one_spike_another_can_be_made_the_subject_and_all_can_count_again(opened, photos, tmp_path):
    grading = scabscope.grade(photos, tmp_path / "out", one_spike=True)
    assert grading.to_dataframe("photos")[["spikes", "left_out_spikes"]].iloc[0].tolist() == [1, 2]
    assert grading.to_dataframe().grade.tolist() == [2]
    page = opened(tmp_path / "out")
    page.edit("count", spike=3)
    assert table(page, "spikes").grade.tolist() == [3]
    assert sorted(scabscope.grade(photos, tmp_path / "out").to_dataframe().grade) == [0, 2, 3]
