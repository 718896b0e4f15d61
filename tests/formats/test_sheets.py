from datetime import date, datetime

import numpy as np
import openpyxl
import pytest

from scabscope.core.errors import InputError
from scabscope.formats.sheet_files import read_sheet


def read(tmp_path, text, expected=()):
    (tmp_path / "t.csv").write_text(text, encoding="utf-8", newline="")
    return read_sheet(tmp_path / "t.csv", expected)


def assert_is_the_table(sheet):
    assert sheet.texts("plot id") == ["007", "8"]
    assert np.array_equal(sheet.numbers("INC"), [12.5, np.nan], equal_nan=True)
    assert sheet.dates("date") == [date(2026, 6, 18), date(2026, 7, 1)]


@pytest.mark.parametrize(
    "text",
    [
        "plot_id,inc,date\n007,12.5,2026-06-18\n8,,2026-07-01\n",
        "\ufeffPlot ID;Inc;Date\r\n007;12,5;18.06.2026\r\n8;NA;01.07.2026\r\n;;\r\n",
        "sep=;\nPlot_ID;INC;DATE\n007;12,5 %;18/06/2026\n8;-;1/7/2026",
        "FHB nursery, 2026\n\nPlotID\tinc\tdate\t\t\n\n007\t12.5\t6/18/26\n8\t.\t7/1/26",
        'plot_id, inc, date,,\n"007", "12,5", "June 18, 2026",,\nplot_id,inc,date,,\n8, n/a, 1-Jul-26,,',
        "plot_id|inc|date\n007|1.25E1|20260618\n8||2026/07/01 09:00",
    ],
)
def test_a_table_reads_the_same_however_it_was_typed(tmp_path, text):
    assert_is_the_table(read(tmp_path, text))


def test_a_workbook_is_searched_for_its_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    rows = [
        ["Trial:", "A", "2026"],
        ["plot_id", "inc", "date"],
        ["007", 12.5, date(2026, 6, 18)],
        [8, None, datetime(2026, 7, 1, 9)],
    ]
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert_is_the_table(read_sheet(tmp_path / "t.xlsx", ["inc"]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a,b\nx,"1,234"', "line 2, column b: '1,234' could have a decimal comma"),
        ("a;b\nx;1,5\ny;1.234", "line 3, column b: '1.234' has a point"),
        ("a,b\nx,<0.5", "not a number"),
        ("a,b\nx,1,5\ny,2", "line 2 has more cells"),
        ('a,b\n"x,1\ny,2', "quote"),
        ("a,b,b\nx,1,2", "two columns"),
        ("a,b\n", "no rows"),
    ],
)
def test_an_ambiguous_table_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text, ["b"]).numbers("b")


def test_other_encodings_and_damaged_workbooks_are_named(tmp_path):
    for name, cause in (("t.csv", "not UTF-8"), ("t.xlsx", "cannot be read as a spreadsheet")):
        (tmp_path / name).write_bytes("a,b\nÄ,1".encode("cp1252"))
        with pytest.raises(InputError, match=cause):
            read_sheet(tmp_path / name)
