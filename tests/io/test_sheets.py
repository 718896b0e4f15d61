from datetime import date, datetime

import numpy as np
import openpyxl
import pytest

from scabscope.core.errors import InputError
from scabscope.io.sheet_files import read_sheet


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


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Ökostar"), ("gbk", "苏麦3号"), ("utf-16", "Łódź")]
)
def test_a_table_is_read_in_the_encodings_of_windows(tmp_path, encoding, name):
    (tmp_path / "t.txt").write_bytes(f"entry\tsev\r\n{name}\t1".encode(encoding))
    sheet = read_sheet(tmp_path / "t.txt")
    assert sheet.texts("entry") == [name]
    assert any("If its names look wrong" in note for note in sheet.notes) == (encoding != "utf-16")


def test_a_cell_merged_down_names_each_row_but_is_one_rating(tmp_path):
    book = openpyxl.Workbook()
    for row in (["plot", "entry", "DON"], [1, "a", 5], [2], [3, "b", 7], [4]):
        book.active.append(row)
    for cells in ("B2:B3", "C2:C3", "B4:B9", "B20:B21"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "t.xlsx")
    sheet = read_sheet(tmp_path / "t.xlsx")
    assert (sheet.texts("entry"), sheet.texts("DON")) == (["a", "a", "b", "b"], ["5", "", "7", ""])


def test_a_damaged_workbook_is_named(tmp_path):
    (tmp_path / "t.xlsx").write_text("a,b")
    with pytest.raises(InputError, match="cannot be read as a spreadsheet"):
        read_sheet(tmp_path / "t.xlsx")


def test_a_percent_cell_is_read_as_it_is_shown(tmp_path):
    book = openpyxl.Workbook()
    book.active["B2"] = "sev"
    formats = [(0.115, "0%"), (1, "0.0%"), (12, '0"%"'), (0.5, "General")]
    for row, (value, number_format) in enumerate(formats, start=3):
        book.active.cell(row, 2, value).number_format = number_format
    book.save(tmp_path / "t.xlsx")
    assert read_sheet(tmp_path / "t.xlsx").numbers("sev").tolist() == [11.5, 100, 12, 0.5]


def test_ids_that_pandas_wrote_as_decimals_are_whole_again(tmp_path):
    sheet = read(tmp_path, "plot,code\n101.0,1.0\n102.0,1.1")
    assert (sheet.texts("plot"), sheet.texts("code")) == (["101", "102"], ["1.0", "1.1"])


def test_excels_count_of_days_is_a_date(tmp_path):
    sheet = read(tmp_path, "date,days\n46191,14\n46204.42,21")
    assert sheet.labels("date") == ["2026-06-18", "2026-07-01"]
    assert sheet.holds_numbers("days")


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("plot,entry,FHB,\n,,inc,sev", "inc", "FHB sev"),
        ("Nursery\nplot,entry,Severity,\n,,14,21", "Severity 14", "severity_21"),
        (",,June 14,June 21\nplot,entry,sev,sev", "June 14 sev", "June 21 sev"),
        (",,FHB,\nplot,entry,inc,sev", "inc", "sev"),
        ("plot,entry,inc,sev\n,,%,(0-100)", "inc", "sev"),
        ("plot,entry,inc,sev\n-,-,%,%", "inc", "sev"),
    ],
)
def test_a_header_may_take_two_rows(tmp_path, header, first, second):
    sheet = read(tmp_path, f"{header}\n1,a,10,20\n2,b,30,40", ["entry", first, second])
    assert [sheet.texts(name) for name in ("entry", first, second)] == [
        ["a", "b"],
        ["10", "30"],
        ["20", "40"],
    ]


@pytest.mark.parametrize(
    "foot",
    [
        *(",Min,1\n,Max,3\n,SD,1", "Std. Dev.,,1\nLSD (0.05),,2\nRated in the rain,,", ",Max,3"),
        *(",Check mean,2", ",Min,1\n,Mean of checks,2\n,GD 5%,1\n,No. of reps,2"),
    ],
)
def test_summary_rows_are_left_out_with_a_note(tmp_path, foot):
    sheet = read(tmp_path, f"plot,entry,sev\n1,a,1\n2,b,3\n{foot}")
    assert [text for text in sheet.texts("sev") if text] == ["1", "3"]
    assert "on line 4" in sheet.notes[0]


@pytest.mark.parametrize(
    "text", ["entry,sev\na,1\nMax,3", "site,entry,sev\nSD,1,1\nSD,2,3", "plot,entry\n1,a\n2,SD"]
)
def test_a_variety_or_state_at_the_foot_is_no_summary(tmp_path, text):
    assert len(read(tmp_path, text)) == 2


def test_a_long_workbook_is_read_and_a_cell_far_out_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["plot", *[None] * 25, "sev"])
    book.active["A45000"] = 1
    book.save(tmp_path / "t.xlsx")
    assert read_sheet(tmp_path / "t.xlsx").lines == [45000]
    book.active["XFD45000"] = 1
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(InputError, match="far out"):
        read_sheet(tmp_path / "t.xlsx")
