import json
from datetime import date

import numpy as np
import pytest
import zxingcpp
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.formats.images import Photo
from scabscope.formats.layout import Layout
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
        ("2026/IMG_1.jpg", "13RPN00002"),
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
    assert layout.days_after_flowering(0, date(2026, 6, 22)) == 21
    path.write_text("plot,entry\n1,a\n1,b")
    with pytest.raises(InputError, match="line 3: plot 1 is also on line 2"):
        Layout.read(path)
