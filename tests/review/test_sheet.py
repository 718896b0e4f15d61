"""The sheet of heads, on frames and mosaics."""

import base64
import io

import numpy as np
import pandas as pd
import pytest
import rasterio
from PIL import Image
from rasterio.transform import Affine

import scabscope
from scabscope.io.annotations.dataset import open_dataset
from scabscope.synthetic.canopy import DrawnField


def table(page, name):
    return pd.read_csv(io.BytesIO(page.client.get(f"/files/{name}.csv").content))


def sheet(page, **query):
    return page.client.get("/api/sheet", params=query).json()


def accept(page, heads, switched=()):
    calls = {head["number"]: head["is_scabbed"] != (head in switched) for head in heads}
    response = page.send(heads[0], "call", calls=calls)
    assert response.status_code == 200, response.text
    return response.json()


def test_heads_that_were_not_on_a_sheet_yet_count_but_teach_nothing(opened, canopy, tmp_path):
    Image.fromarray(canopy.rgb).save(tmp_path / "a.jpg", quality=95)
    scanning = scabscope.scan(tmp_path / "a.jpg", out := tmp_path / "out")
    page = opened(out)
    every = sheet(page, count=120)["heads"]
    doubts = [head["doubt"] for head in every]
    assert doubts == sorted(doubts, reverse=True)
    assert sum(head["is_scabbed"] for head in every) == scanning.scabbed

    false_alarm = next(head for head in every if head["is_scabbed"])
    assert accept(page, [false_alarm], [false_alarm])["review"] == "partial"
    assert table(page, "frames").scabbed[0] == scanning.scabbed - 1
    labels = open_dataset(out / "corrections", "heads").files[0]
    assert (labels.boxes()[1].sum(), len(labels.ignored_boxes())) == (0, len(every) - 1)

    rest = sheet(page, count=120)["heads"]
    assert [head["number"] for head in rest] == [head["number"] for head in every if head != false_alarm]
    assert accept(page, rest)["review"] == "corrected"
    assert (sheet(page)["left"], sheet(page, again=True)["left"]) == (0, len(every))
    assert open_dataset(out / "corrections", "heads").files[0].boxes()[1].sum() == scanning.scabbed - 1


@pytest.mark.parametrize("again", [False, True])
def test_a_sheet_tells_which_heads_follow_it(opened, canopy, tmp_path, again):
    Image.fromarray(canopy.rgb).save(tmp_path / "a.jpg", quality=95)
    scabscope.scan(tmp_path / "a.jpg", tmp_path / "out")
    page = opened(tmp_path / "out")
    first = sheet(page, count=4, again=again)
    accept(page, first["heads"], first["heads"][:1])
    second = sheet(page, count=4, again=again, skip=4 * again)
    assert len(second["heads"]) == 4
    assert [head["xyxy"] for head in second["heads"]] == [head["xyxy"] for head in first["following"]]


def test_a_mosaic_is_corrected_without_a_copy_of_it(opened, canopy, tmp_path):
    placed = Affine(0.00075, 0, 500_000, 0, -0.00075, 5_000_000)
    with rasterio.open(
        tmp_path / "a.tif", "w", "GTiff", 1100, 800, 3, "EPSG:32615", placed, "uint8"
    ) as raster:
        raster.write(canopy.rgb.transpose(2, 0, 1))
    scanning = scabscope.scan(tmp_path / "a.tif", out := tmp_path / "out")
    page = opened(out)
    head = next(head for head in sheet(page, count=120)["heads"] if head["is_scabbed"])
    (crop,) = page.client.post(f"/api/items/{head['id']}/crops", json=[head["xyxy"]]).json()
    assert np.asarray(Image.open(io.BytesIO(base64.b64decode(crop)))).std() > 10
    accept(page, [head], [head])
    assert table(page, "frames").scabbed[0] == scanning.scabbed - 1
    assert not list(out.glob("corrections/*.tif"))
    assert page.client.get("/api/state").json()["tuning"]["photos"] == 0
    with pytest.raises(scabscope.InputError, match="No photo"):
        open_dataset(out / "corrections", "heads")


def test_totals_follow_a_head_that_is_counted_from_the_neighbouring_frame(opened, canopy, tmp_path):
    (frames := tmp_path / "frames").mkdir()
    for x in (450, 650):
        DrawnField(canopy.rgb).write_frame(frames / f"{x}.jpg", (x, 400), 0, (880, 760), rtk=True)
    before = scabscope.scan(frames, tmp_path / "out")
    heads = before.to_dataframe().query("frame == '450.jpg'")
    number = heads.query("counted == 0 and scabbed == 0").xmax.idxmin()
    page = opened(tmp_path / "out")
    page.edit("call", calls={int(number): True})
    after = table(page, "frames")
    assert (after.counted_heads.sum(), after.counted_scabbed.sum()) == (before.heads, before.scabbed + 1)
