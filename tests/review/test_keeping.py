"""A correction is never lost, and never passes to another photo."""

import io
import shutil
import zipfile
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import scabscope
from scabscope.io.images import upright
from scabscope.pipeline.corrections import Edit
from scabscope.review.editor import Editor
from scabscope.review.workspace import Workspace

# Written by the first release. Never regenerate it.
FORMAT_1 = Path(__file__).parents[1] / "run/format-1.zip"


def edit(out, name, action, **details):
    workspace = Workspace(out, {})
    editor = Editor(workspace)
    listed = next(item for item in workspace.items.values() if item.entry.name == name)
    return editor.apply(listed, Edit(revision=editor.view(listed)["revision"], action=action, **details))


def score(out, name, value):
    edit(out, name, "score", spike=1, value=value)


def scores(grading):
    typed = {result.photo: result.spikes[0].visual_pct for result in grading.photos if result.spikes}
    return {name: value for name, value in typed.items() if value is not None}


@pytest.fixture
def folders(shoot, tmp_path):
    """The same picture in two plots, of which the second is corrected."""
    for plot in ("P1", "P2"):
        shoot(tmp_path / f"in/{plot}/a.jpg", 0)
    scabscope.grade(tmp_path / "in", tmp_path / "out")
    score(tmp_path / "out", "P2/a.jpg", 12)
    return tmp_path / "in", tmp_path / "out"


def test_copies_do_not_share_a_correction_and_are_called_copies(folders):
    photos, out = folders
    grading = scabscope.grade(photos, out)
    assert scores(grading) == {"P2/a.jpg": 12}
    assert grading.to_dataframe("photos").copy_of.dropna().tolist() == ["P1/a.jpg"]
    assert "P2/a.jpg of P1/a.jpg" in (out / "report.html").read_text(encoding="utf-8")
    score(out, "P1/a.jpg", 70)
    assert scores(scabscope.grade(photos.rename(photos.with_name("moved")), out)) == {
        "P1/a.jpg": 70,
        "P2/a.jpg": 12,
    }


def test_a_copy_does_not_inherit_the_correction_of_a_deleted_photo(folders):
    photos, out = folders
    away = (photos / "P2").rename(photos.parent / "P2")
    (photos / "P1/a.jpg").rename(photos / "P1/b.jpg")
    assert scores(scabscope.grade(photos, out)) == {}
    (out / "journal.sqlite").unlink()
    assert scores(scabscope.grade(photos, out)) == {}
    away.rename(photos / "P2")
    assert scores(scabscope.grade(photos, out)) == {"P2/a.jpg": 12}


def test_a_correction_survives_a_star_rating_with_a_new_name(folders, shoot):
    photos, out = folders
    (photos / "P2/a.jpg").unlink()
    shoot(photos / "P2/best.jpg", 0, Rating=5)
    assert scores(scabscope.grade(photos, out)) == {"P2/best.jpg": 12}


def test_a_correction_of_a_png_survives_new_tags_with_a_new_name(shoot, tmp_path):
    photos = tmp_path / "in"
    photos.mkdir()
    with Image.open(shoot(tmp_path / "a.jpg", 0)) as image:
        image.save(photos / "a.png")
        scabscope.grade(photos, tmp_path / "out")
        score(tmp_path / "out", "a.png", 12)
        (photos / "a.png").unlink()
        image.save(photos / "best.png", dpi=(300, 300))
    assert scores(scabscope.grade(photos, tmp_path / "out")) == {"best.png": 12}


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
def test_a_correction_survives_a_program_that_saves_the_photo_anew(folders, form):
    photos, out = folders
    with Image.open(photos / "P1/a.jpg") as image:
        image.save(photos / "P2/a.jpg", form, quality=85)
    assert scores(scabscope.grade(photos, out)) == {"P2/a.jpg": 12}


@pytest.mark.parametrize("orientation", [2, 3, 6, 7, 8])
def test_a_correction_turns_with_its_photo(folders, shoot, orientation):
    photos, out = folders

    def mask():
        scabscope.grade(photos, out, masks=True)
        return np.asarray(Image.open(out / "masks/P2/a.jpg.png"))

    before = mask()
    shoot(photos / "P2/a.jpg", 0, Orientation=orientation)
    assert np.array_equal(mask(), upright(before, orientation))
    score(out, "P2/a.jpg", 30)
    assert np.array_equal(mask(), upright(before, orientation))


def test_another_picture_under_the_same_name_does_not_get_the_correction(folders, shoot):
    photos, out = folders
    shoot(photos / "P2/a.jpg", 1)
    grading = scabscope.grade(photos, out)
    assert scores(grading) == {}
    assert "P2/a.jpg is no longer the picture that was reviewed" in grading.summary.warnings[0]


def test_corrections_can_be_carried_to_another_folder(folders, tmp_path):
    photos, out = folders
    elsewhere = shutil.copytree(photos, tmp_path / "elsewhere")
    scabscope.grade(elsewhere, tmp_path / "new")
    shutil.copytree(out / "corrections", tmp_path / "new/corrections")
    assert scores(scabscope.grade(elsewhere, tmp_path / "new")) == {"P2/a.jpg": 12}


def test_a_correction_that_could_be_either_copys_goes_to_neither_and_says_so(folders):
    photos, out = folders
    next(out.glob("corrections/.*.owner")).write_text("damaged")
    grading = scabscope.grade(photos, out)
    assert scores(grading) == {}
    assert "nothing says which" in grading.summary.warnings[0]
    (photos / "P1/a.jpg").unlink()
    assert scores(scabscope.grade(photos, out)) == {"P2/a.jpg": 12}


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"{}", b"\0" * 99])
def test_a_correction_that_cannot_be_read_is_an_error(folders, content):
    photos, out = folders
    scabscope.grade(photos, out)
    before = (out / "spikes.csv").read_bytes()
    path = next(out.glob("corrections/*.json"))
    path.write_bytes(content)
    with pytest.raises(scabscope.InputError, match=path.name):
        scabscope.grade(photos / "P1", out)
    assert (out / "spikes.csv").read_bytes() == before
    assert path.read_bytes() == content


def test_stray_files_among_the_corrections_are_passed_over(folders):
    photos, out = folders
    path = next(out.glob("corrections/*.json"))
    for name in ("2026 notes-final.json", f"{path.stem} (conflicted copy).json", f"{path.name}.bak"):
        path.with_name(name).write_text("mine")
    grading = scabscope.grade(photos, out)
    assert scores(grading) == {"P2/a.jpg": 12}
    assert len(grading.passed_over) == 3


@pytest.mark.parametrize("name", ["journal.sqlite", "run.json"])
def test_the_page_rebuilds_damaged_records(folders, opened, name):
    (folders[1] / name).write_bytes(b"damaged" * 999)
    spikes = pd.read_csv(io.BytesIO(opened(folders[1]).client.get("/files/spikes.csv").content))
    assert spikes.visual_pct.fillna(0).tolist() == [0, 12]


def test_an_open_page_rebuilds_a_journal_that_is_lost(folders, opened):
    page = opened(folders[1])
    page.client.get("/api/files")
    (folders[1] / "journal.sqlite").write_bytes(b"damaged" * 999)
    page.client.get("/api/state")
    page.client.get("/api/files")
    assert [item["review"] for item in page.items()] == [None, "corrected"]


def test_uploads_may_be_all_sidecars_or_all_deleted(opened, shoot, tmp_path):
    page = opened(out := tmp_path / "out")
    page.client.post("/api/kind/spikes")
    page.client.put("/api/uploads?name=a.jpg", content=shoot(tmp_path / "a.jpg", 0).read_bytes())
    page.client.put("/api/uploads?name=a.AAE", content=b"<plist/>")
    assert "passed_over.csv" in page.client.get("/api/files").json()
    assert len(page.items()) == 1
    (out / "uploads/a.jpg").unlink()
    page.client.post("/api/run")
    assert "a.jpg" not in page.client.get("/files/photos.csv").text
    assert page.client.get("/api/state").json()["error"] is None


def test_run_again_refuses_an_emptied_folder_and_tells_of_deleted_photos(folders, opened, shoot, tmp_path):
    photos, out = folders
    scabscope.grade(shoot(tmp_path / "later/b.jpg", 1).parent, out)
    page = opened(out)

    def run_again():
        page.client.post("/api/run")
        page.client.get("/api/files")
        return page.client.get("/api/state").json()

    (photos / "P1/a.jpg").unlink()
    assert "no longer in the folders given: 1" in run_again()["notice"]
    (tmp_path / "later/b.jpg").unlink()
    assert "later has results" in run_again()["error"]
    assert len(page.items()) == 2


@pytest.mark.parametrize(("out", "table"), [("graded", "spikes.csv"), ("scanned", "heads.csv")])
@pytest.mark.parametrize("damaged", [None, "run.json", "journal.sqlite"])
def test_a_folder_of_the_first_release_opens_whole(tmp_path, shoot, out, table, damaged):
    zipfile.ZipFile(FORMAT_1).extractall(tmp_path)
    out = tmp_path / out
    before = pd.read_csv(out / table)
    corrections = {path: path.read_bytes() for path in out.glob("corrections/*-*")}
    measure = scabscope.grade if table == "spikes.csv" else scabscope.scan
    layout = {}
    if damaged:
        (out / damaged).write_bytes(b"damaged" * 999)
    if damaged == "run.json":
        with pytest.raises(scabscope.InputError, match="Give them again"):
            measure(shoot(tmp_path / "later/P3.jpg", 5), out)
        layout = {"layout": tmp_path / "layout.csv"}
    measure(shoot(tmp_path / "later/P3.jpg", 5), out, **layout)

    after = pd.read_csv(out / table)[: len(before)]
    # The model's own values are measured anew after a rebuild, and may then differ.
    columns = ["xmin", "ymax", "lesion_px" if table == "spikes.csv" else "scabbed"]
    rows = before.iloc[:, 0] == "P1.jpg"
    assert after[columns][rows].to_numpy().tolist() == before[columns][rows].to_numpy().tolist()
    if damaged != "journal.sqlite":
        pd.testing.assert_frame_equal(after[before.columns], before, check_dtype=False)
    assert "P1" in pd.read_csv(out / "plots.csv")["plot"].tolist()
    assert {path: path.read_bytes() for path in corrections} == corrections
    assert edit(out, "P1.jpg", "accept")["review"] == "corrected"


def test_a_correction_of_the_first_release_survives_a_star_rating_and_a_move(tmp_path):
    zipfile.ZipFile(FORMAT_1).extractall(tmp_path)
    photo = tmp_path / "photos/P1.jpg"
    content = photo.read_bytes()
    photo.write_bytes(content[:2] + b"\xff\xfe\x00\x09Rating5" + content[2:])
    grading = scabscope.grade(tmp_path / "photos", tmp_path / "graded")
    assert scores(grading) == {"P1.jpg": 12}
    assert len(grading.photos) == 2


def test_the_masks_of_the_first_release_open_without_measuring_again(tmp_path, shoot):
    zipfile.ZipFile(FORMAT_1).extractall(tmp_path)
    reviewed, plain, _ = scabscope.grade(shoot(tmp_path / "later/P3.jpg", 5), tmp_path / "graded").photos
    for (spike,) in (reviewed.model.spikes, plain.spikes):
        assert ((spike.mask > 0).sum(), (spike.mask == 2).sum()) == (spike.spike_px, spike.lesion_px)
    # Unpacking has changed the file's dates, so the page measures it afresh before it is corrected.
    (afresh,) = scabscope.grade(tmp_path / "photos/P2.jpg").spikes
    assert edit(tmp_path / "graded", "P2.jpg", "accept")["value"] == afresh.lesion_pct


def test_a_painted_lesion_counts_only_from_the_smallest_size(opened, graded):
    page = opened(graded)
    left, top, right, bottom = page.view()["spikes"][0]["box"]
    x = (left + right) / 2
    shares = []
    for step in range(12):
        y = (top + bottom) / 2 + 9 * step
        shares.append(page.edit("lesion", points=[[x, y]], radius=5, snap=False)["spikes"][0]["lesion_pct"])
        if step == 0:
            spikes = pd.read_csv(io.BytesIO(page.client.get("/files/spikes.csv").content))
            assert spikes.grade[0] == 0
            assert (np.asarray(Image.open(graded / "masks/a.jpg.png")) == 2).sum() == spikes.lesion_px.sum()
    assert shares[0] == 0
    assert min(filter(None, shares)) >= 2
    assert page.edit("score", spike=1, value=1)["spikes"][0]["grade"] == 1


def test_one_box_gives_a_coarse_frame_no_count(canopy, tmp_path):
    Image.fromarray(canopy.rgb[:300, :300]).save(tmp_path / "a.jpg")
    out = tmp_path / "out"
    scabscope.scan(tmp_path / "a.jpg", out, gsd_mm=20)
    for action in ("box", "switch", "switch"):
        view = edit(out, "a.jpg", action, points=[(10, 10), (30, 30)])
        assert (view["value"], view["count"], view["flags"]) == (None, None, ["too_coarse"])


def test_a_ripe_frame_has_an_incidence_only_once_every_head_is_called(canopy, tmp_path):
    grey = cv2.cvtColor(canopy.rgb[:300, :400], cv2.COLOR_RGB2GRAY)
    Image.fromarray((grey[..., None] * (1, 0.8, 0.5)).astype(np.uint8)).save(tmp_path / "a.jpg")
    out = tmp_path / "out"
    scabscope.scan(tmp_path / "a.jpg", out)
    view = edit(out, "a.jpg", "box", points=[(1, 1), (6, 6)])
    assert view["count"] > 2
    for action in ("switch", "switch", "delete"):
        view = edit(out, "a.jpg", action, points=[(3, 3)])
        assert (view["value"], view["scabbed"], view["flags"]) == (None, None, ["too_ripe"])
    path = next(out.glob("corrections/*.json"))
    path.write_text(path.read_text().replace('"head"', '"scabbed"', 1).replace('"head"', '"healthy"'))
    assert scabscope.scan(tmp_path / "a.jpg", out).incidence_pct == pytest.approx(100 / view["count"])
