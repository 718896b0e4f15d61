import json
import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.images import Photo
from scabscope.io.layout import Layout, days_after
from scabscope.io.metadata import PhotoMetadata
from scabscope.io.sheets import Sheet
from scabscope.trials.matching import Matcher

PLOTS = (
    "plot_id,plot,entry,photo\nP1,007,a,\nP1_2,7,b,\nP10,18,c,IMG_5.jpg\n"
    "13RPN00002,2026,d,\nT_20260501_4,5,e,"
)


@pytest.fixture
def place(tmp_path):
    (tmp_path / "layout.csv").write_text(PLOTS)

    def placed(name, comment=None, codes=(), only="auto", side_px=600):
        (path := tmp_path / "photos" / name).parent.mkdir(parents=True, exist_ok=True)
        image, exif = Image.new("RGB", (side_px, side_px), "green"), Image.Exif()
        for index, text in enumerate(codes):
            code = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode).to_image(scale=4)
            image.paste(Image.fromarray(np.asarray(code)), (20 + 250 * index, 30))
        if comment:
            exif.get_ifd(0x8769)[0x9286] = comment
        image.save(path, exif=exif)
        matcher, photo = Matcher(Layout.read(tmp_path / "layout.csv"), only), Photo(path)
        return matcher.place(name, path, matcher.clues(name, photo, photo.pixels(900)))

    return placed


@pytest.mark.parametrize(
    ("name", "plot"),
    [
        ("P1.jpg", "P1"),
        ("p1 (2).JPG", "P1"),
        ("P10_a.jpg", "P10"),
        ("P1_2_spike_1_2021-10-14-12-33-02.jpg", "P1_2"),
        ("P1_2026-06-18.jpg", "P1"),
        ("P1_P10 cross_1.jpg", "P1"),
        ("P100.jpg", None),
        ("007.jpg", "P1"),
        ("7_b.jpg", "P1_2"),
        ("07.jpg", None),
        ("Plot 18 left.jpg", "P10"),
        ("nursery-P10-a.jpg", "P10"),
        ("IMG_007.jpg", None),
        ("IMG_5.jpg", "P10"),
        ("P10/IMG_1.jpg", "P10"),
        ("2026/06/18/IMG_1.jpg", None),
        ("2026 nursery/IMG_1.jpg", None),
        ("2026/IMG_1.jpg", None),
        ("plot 2026/IMG_1.jpg", "13RPN00002"),
        ("2026-06-18 09.41.jpg", None),
        ("T_20260501_4_spike.jpg", "T_20260501_4"),
        ("13RPN00002_spike_2026-06-18 09_41_07.123-05_00.jpg", "13RPN00002"),
    ],
)
def test_a_name_gives_its_plot_or_none(place, name, plot):
    assert place(name).plot == plot


def test_clues_that_disagree_give_no_plot_until_one_is_chosen(place):
    assert place("P10/7.jpg").note == "Ambiguous: the file name says P1_2; the folder says P10."
    assert place("P10/7.jpg", only="folder").plot == "P10"
    assert place("P1.jpg", codes=["P10"]).plot is None


@pytest.mark.parametrize(
    "encode",
    [str, lambda text: b"ASCII\0\0\0" + text.encode(), lambda text: b"UNICODE\0" + text.encode("utf-16-be")],
)
def test_field_books_comment_gives_the_plot_and_date_of_a_random_name(place, encode):
    comment = {
        "observation_unit": {"observation_unit_db_id": "P10"},
        "timestamp": "2026-06-18 09:41:07.123-05:00",
    }
    found = place("a81f3c.jpg", encode(json.dumps(comment)))
    assert (found.plot, found.date) == ("P10", date(2026, 6, 18))
    assert place("a81f3c.jpg").plot is None


def test_a_qr_code_gives_the_plot_unless_the_neighbours_is_in_the_frame_too(place):
    assert place("a.jpg", codes=["P1_2"]).plot == "P1_2"
    assert place("small.jpg", codes=["https://example.org/plots/P10"], side_px=4000).plot == "P10"
    assert place("b.jpg", codes=["P1", "P10"]).plot is None
    assert place("P1.jpg", codes=["P1", "P10"]).plot == "P1"


def test_field_books_own_file_is_a_layout(data):
    layout = Layout.read(data / "trials/field-book-layout.csv")
    assert (len(layout.plots), layout.ids["0101"], "101" in layout.ids) == (50, {"23TRN010_0101"}, False)


def test_a_layout_may_repeat_a_plot_but_not_give_it_two_entries(tmp_path):
    (path := tmp_path / "layout.csv").write_text(
        "plot,entry,photo,flowering\n1,a,x.jpg,1-Jun\n1,a,y.jpg,1-Jun"
    )
    layout = Layout.read(path)
    assert (layout.plots, list(layout.sheet.columns)) == (["1"], ["plot", "entry", "flowering"])
    assert days_after(layout.flowering[0], date(2026, 6, 22)) == 21
    path.write_text("plot,entry\n1,a\n1,b")
    with pytest.raises(InputError, match="line 3: plot 1 is also on line 2"):
        Layout.read(path)


def matcher_of(only="auto", **columns):
    texts = {name: list(map(str, values)) for name, values in columns.items()}
    return Matcher(Layout.of(Sheet("layout", texts, range(len(next(iter(texts.values())))))), only)


def placed(matcher, name, **clues):
    return matcher.place(name, Path("/photos", name), PhotoMetadata(**clues))


NUMBERS = [*range(1, 301), *range(2001, 2031)]
NUMBERED = matcher_of(plot=NUMBERS)


@pytest.mark.parametrize(
    ("name", "plot"),
    [
        ("6-21-26/12.jpg", "12"),
        ("2026/06/12.jpg", "12"),
        ("2026/6/21/12/IMG_1.jpg", "12"),
        ("12_1.jpg", "12"),
        ("12_d.jpg", "12"),
        ("12_1782036900123.jpg", "12"),
        ("2030_spike_2026-06-21 10_15_00.jpg", "2030"),
        ("101-2.jpg", "101"),
        ("101 Byrd/a.jpg", "101"),
        ("plot 12-3.jpg", "12"),
        ("2005/a.jpg", "2005"),
        ("6-21-26/IMG_0007.jpg", None),
        ("14 dpi/IMG_0010.jpg", None),
        ("2 edited/a.jpg", None),
        ("1-30/a.jpg", None),
        ("101-120/a.jpg", None),
        ("7_101.jpg", None),
        ("101+102.jpg", None),
        ("150 DD/a.jpg", None),
        ("1/999/a.jpg", None),
        ("DCIM/101_ABCD/a.jpg", None),
        ("2025-26/a.jpg", None),
        ("IMG_20260621_101500_1.jpg", None),
        ("2026-06-21 (12).jpg", None),
    ],
)
def test_a_number_is_a_plot_only_where_it_is_nothing_else(name, plot):
    assert placed(NUMBERED, name).plot == plot


@pytest.mark.parametrize(("name", "clue"), [("12-3.jpg", "file"), ("12 Byrd/a.jpg", "folder")])
def test_a_doubtful_number_counts_once_the_user_vouches_for_it(name, clue):
    assert f"--match {clue}" in placed(NUMBERED, name).note
    trusting = matcher_of(clue, plot=NUMBERS)
    assert placed(trusting, name).plot == "12"
    assert placed(trusting, "14 dpi/6-21-26.jpg").plot is None


@pytest.mark.parametrize("name", ["6/21/a.jpg", "21/6/a.jpg"])
def test_folders_of_the_photos_own_month_and_day_are_no_plots(name):
    assert placed(NUMBERED, name, taken=date(2026, 6, 21)).plot is None


def test_ids_match_as_field_book_writes_them():
    matcher = matcher_of(plot_id=["1:1", "1:2", "2:1", "A/7"], plot=[1, 2, 3, 4])
    names = ("1_2", "2_1", "A_7", "3_1", "3")
    found = [placed(matcher, f"{name}_photo_1_2026-06-21 10_15_02.jpg").plot for name in names]
    assert found == ["1:2", "2:1", "A/7", None, "2:1"]
    assert placed(matcher, "a.jpg", field_book_ids=("3", "1:1")).plot == "1:1"


def test_the_same_number_at_two_sites_is_told_apart_by_the_path():
    sites = ["St. Paul", "St. Paul", "ND", "ND"]
    matcher = matcher_of(plot=[101, 102, 101, 103], trial_name=["FHB"] * 4, site=sites)
    expected = {
        "StPaul 2026/101.jpg": "St. Paul 101",
        "nd/6-21-26/101/a.jpg": "ND 101",
        "101_ND.jpg": "ND 101",
        "ND 101/a.jpg": "ND 101",
        "102.jpg": "St. Paul 102",
        "ND/102.jpg": None,
        "101.jpg": None,
    }
    assert {name: placed(matcher, name).plot for name in expected} == expected
    assert "a folder of its name" in placed(matcher, "101.jpg").note
    assert matcher.place("101.jpg", Path("/ND/day 1/101.jpg"), PhotoMetadata()).plot == "ND 101"


DATES = (
    *("%Y-%m-%d", "%Y_%m_%d", "%Y%m%d", "%Y.{m}.{d}", "{m}-{d}-%y", "%m_%d_%Y", "%d.%m.%Y", "{d}.{m}.%y"),
    *("{d} %B %Y", "%b {d}, %Y", "%d-%b-%Y", "%Y-%m-%d %H_%M_%S", "%Y%m%d_%H%M%S", "%Y-%m-%dT%H%M%S"),
)
SHORT = (
    "{m}-{d}",
    "%m_%d",
    "{d}.{m}.",
    "{d} %b",
    "%d-%b-%y",
    "%B {d}",
    "%Y-%m",
    "{H}.%M",
    "{H}:%M",
    "{m} am",
)
TIMES = ("{H}.%M.%S", "%H-%M-%S", "{d} dpi", "{d}_DAI", "{d} days", "{d}dpi", "day {d}")
CAMERA_FILES = ("IMG_{n:04}", "DSC{n:05}", "DJI_{n:04}", "PXL_%Y%m%d_%H%M%S{n:03}", "IMG_{n:04} ({m})")
FOLDERS = (
    *("%Y", "%Y/%m/%d", "%Y/{m}/{d}", "%Y/%B/{d}", "%Y nursery"),
    *("DCIM/1{d:02}CANON", "1{d:02}_FUJI", "1{d:02}___%m", "1{d:02}_%m%d", "Camera {m}"),
)


@pytest.mark.parametrize(
    "ids", [NUMBERS, [f"P{n}" for n in range(300)], [f"{a}:{b}" for a in range(1, 9) for b in range(1, 9)]]
)
def test_dates_times_and_camera_names_never_change_a_plot_or_give_one(ids):
    rng = random.Random(7)
    matcher = matcher_of(plot=ids)

    def any_of(forms):
        when = datetime(2026, 1, 1) + timedelta(seconds=rng.randrange(365 * 86400))
        return when.strftime(
            rng.choice(forms).format(m=when.month, d=when.day, H=when.hour, n=rng.randrange(300))
        )

    for _ in range(1500):
        plot = rng.choice([None, str(rng.choice(ids[:300]))])
        bearer = (plot or "spike").replace(":", "_")
        if rng.random() < 0.5:
            bearer += rng.choice("_ ") + any_of(DATES + CAMERA_FILES)
        parts = [any_of(DATES + SHORT + TIMES + FOLDERS) for _ in range(rng.randrange(3))]
        if rng.random() < 0.5:
            parts.append(bearer)
        else:
            parts.insert(rng.randint(0, len(parts)), bearer)
            parts.append(any_of(DATES + SHORT + TIMES + CAMERA_FILES))
        name = "/".join(parts) + ".jpg"
        # The folders 2026/12 and 2026-06/12 are dates as well as plots, and so give none.
        is_also_date = plot and re.search(rf"2026(-\d\d)?/{plot}/", name)
        assert placed(matcher, name).plot in ((plot, None) if is_also_date else (plot,)), name


@pytest.mark.parametrize("folder", ["6-21-26", "06_21_2026", "21.6.26", "21 June 2026", "Jun 21, 2026"])
def test_a_folder_that_can_be_only_one_date_dates_its_photos(folder):
    assert placed(NUMBERED, f"{folder}/12/a.jpg").date == date(2026, 6, 21)


@pytest.mark.parametrize("name", ["6-7-26/12.jpg", "21-06-26/12.jpg", "10.15.00/12.jpg", "12_6-21-26.jpg"])
def test_what_may_be_another_date_or_a_time_dates_nothing(name):
    assert placed(NUMBERED, name).date is None
