import shutil
import sys

import pytest

import scabscope
from scabscope.report import gallery


def test_a_folder_with_other_files_is_left_alone(photos):
    with pytest.raises(scabscope.InputError, match="holds other files"):
        scabscope.grade(photos, out=photos)
    assert [path.name for path in photos.iterdir()] == ["a.jpg"]


def test_earlier_results_among_the_photos_are_not_graded(photos):
    for out in ("first", "first", "second"):
        assert [result.photo for result in scabscope.grade(photos, photos / out, masks=True).photos] == [
            "a.jpg"
        ]


def test_a_rerun_removes_its_own_stale_pictures_and_nothing_else(photos, tmp_path):
    out = tmp_path / "out"
    scabscope.grade(photos, out)
    (out / "overlays/mine.jpg").touch()
    (photos / "a.jpg").rename(photos / "b.jpg")
    scabscope.grade(photos, out)
    assert {path.name for path in (out / "overlays").iterdir()} == {"b.jpg.jpg", "mine.jpg"}


def test_a_run_never_replaces_its_own_input(photos, tmp_path):
    scabscope.grade(photos, tmp_path / "out")
    with pytest.raises(scabscope.InputError, match="replaces"):
        scabscope.grade(tmp_path / "out/overlays", tmp_path / "out")


def test_the_demo_does_not_replace_real_results(photos, tmp_path):
    scabscope.grade(photos, tmp_path / "out")
    with pytest.raises(scabscope.InputError, match="holds other files"):
        scabscope.demo(tmp_path / "out")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such names")
def test_file_names_stay_text(photos, tmp_path):
    (photos / "a.jpg").rename(photos / '=<b x="1">#穗.jpg')
    scabscope.grade(photos, tmp_path / "out")
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "<b x" not in page
    assert 'href="overlays/%3D%3Cb%20x%3D%221%22%3E%23%E7%A9%97.jpg.jpg"' in page
    assert "\n\"'=<b" in (tmp_path / "out/spikes.csv").read_text(encoding="utf-8")


def test_a_full_gallery_keeps_the_flagged_spikes(photos, drawn, tmp_path, monkeypatch):
    monkeypatch.setitem(gallery.SIZES, "spikes", 2)
    shutil.copy(photos / "a.jpg", photos / "b.jpg")
    scabscope.grade([drawn.rgb[:560], photos], tmp_path / "out", overlays=False)
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    cards = page.split("<figure")[1:]
    assert len(cards) == 2
    assert all("cut_off" in card for card in cards)
    assert "overlays/" not in page
