from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

import scabscope
from scabscope.io.layout import Layout
from scabscope.io.metadata import PhotoMetadata
from scabscope.io.ratings import ratings
from scabscope.io.sheets import Sheet
from scabscope.trials.matching import Matcher


@pytest.fixture
def saved(tmp_path):
    """One text gives a CSV file, and texts by name a workbook. Spaces part the rows."""

    def save(text=None, **sheets):
        if text:
            (tmp_path / "t.csv").write_text(text.replace(" ", "\n"))
            return tmp_path / "t.csv"
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows.split():
                sheet.append(row.split(","))
        book.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    return save


def values(table, traits="sev", **options):
    result = scabscope.trial(table, entry="entry", traits=traits, **options)
    return [(one.trait, one.date, one.plots.value.tolist()) for one in result.analyses]


LONG = (
    "plot_name,entry,trait,value,timestamp,person,location "
    "P1,a,sev,10,2026-06-14T10:00,x,44.1;-93.1 P1,a,height,90,2026-06-02T10:00,x,44.2;-93.1 "
    "P2,b,sev,20,2026-06-14T10:01,x,44.3;-93.1 P2,b,height,80,2026-06-03T10:00,y,44.4;-93.1 "
    "P1,a,sev,30,2026-06-21T10:00,y,44.5;-93.1 P2,b,sev,40,2026-06-21T10:01,y,44.6;-93.1"
)


def test_field_books_long_export_gives_each_trait_and_date(saved):
    table = saved(LONG)
    assert values(table)[:3] == [
        ("sev", "2026-06-14", [10, 20]),
        ("sev", "2026-06-21", [30, 40]),
        ("sev_audpc", None, [140, 210]),
    ]
    assert values(table, "height") == [("height", None, [90, 80])]
    assert values(table, date="timestamp") == values(table)
    assert Layout.read(table).plots == ["P1", "P2"]
    with pytest.raises(scabscope.InputError, match=r"several traits.*sev, height"):
        values(table, "value")
    with pytest.raises(scabscope.InputError, match="line 6, column sev: '999'"):
        values(saved(LONG.replace(",30,", ",999,")))


@pytest.mark.parametrize(
    ("trait", "cell"),
    [
        *(("sev", -9), ("FHB_Incidence", 101), ("scab%", 150), ("score", 99), ("score(0-9)", 12)),
        *(("don", -9), ("DONPPM", -1), ("FHBSEV", 150), ("don", 999)),
    ],
)
def test_a_rating_outside_its_scale_is_refused_with_its_line(saved, trait, cell):
    table = saved(f"entry,{trait},other a,1,1 b,{cell},1 c,7,1")
    with pytest.raises(scabscope.InputError, match=f"line 3, column .*'{cell}'"):
        values(table, trait)
    with pytest.raises(scabscope.InputError, match="line 3"):
        scabscope.agree(table, a="other", b=trait)


@pytest.mark.parametrize(
    ("trait", "cells"),
    [("sev_audpc", [640, 999]), ("sev_blup", [-9, -2.5]), ("sev", [2, 99]), ("height", [99, 130])],
)
def test_a_value_within_its_own_scale_is_kept(saved, trait, cells):
    assert values(saved(f"entry,{trait} a,{cells[0]} b,{cells[1]}"), trait)[0][2] == cells


def test_99_among_many_scores_of_severity_is_a_code_unless_they_are_called_percent(saved):
    rows = " ".join(f"e{number},{number % 9 + 1}" for number in range(12))
    with pytest.raises(scabscope.InputError, match=r"line 14.*looks like a code"):
        values(saved(f"entry,sev {rows} x,99"))
    assert values(saved(f"entry,sev% {rows} x,99"), "sev%")[0][2][-1] == 99


def test_fractions_are_refused_where_the_workbook_may_hide_their_percent_sign():
    sheet = Sheet("t.xls", {"sev": ["0.12", "1"]}, [2, 3])
    assert ratings(sheet, "sev").tolist() == [0.12, 1]
    with pytest.raises(scabscope.InputError, match="may be a percent cell"):
        ratings(replace(sheet, hides_percent=True), "sev")


def test_nd_and_na_are_names_among_names_and_missing_among_numbers(saved):
    result = scabscope.trial(
        saved("site,entry,sev ND,a,1 NA,a,2 ND,NA,3 NA,NA,ND"), entry="entry", traits="sev", env="site"
    )
    assert (set(result.design.env), result.analyses[0].entries) == ({"ND", "NA"}, ["a", "NA"])
    with pytest.raises(scabscope.InputError, match="line 3 has a value, but nothing in the column rep"):
        values(saved("rep,entry,sev 1,a,1 NA,a,2"), rep="rep")


def test_an_unknown_summary_at_the_foot_is_no_entry(saved):
    with pytest.raises(scabscope.InputError, match="line 4 has a value, but no plot"):
        values(saved("plot,entry,sev 1,a,1 2,b,2 ,Spread,1"))


def test_sheets_of_ratings_are_chosen_by_name_or_read_as_environments(saved):
    table = saved(Notes="rain", North="plot,entry,sev 1,a,1", South="plot,entry,sev 1,a,3")
    with pytest.raises(scabscope.InputError, match=r"North, South\. Choose one with --sheet"):
        values(table)
    with pytest.raises(scabscope.InputError, match="Its sheets are: Notes, North, South"):
        values(table, sheet="East")
    assert values(table, sheet="south") == [("sev", None, [3])]
    assert values(table, env="sheet") == [("sev", None, [1, 3])]
    both = scabscope.trial(
        table, entry="entry", traits="joined_sev", sheet="North", join=table, join_sheet="South"
    )
    assert both.analyses[0].plots.value.tolist() == [3]


def test_sheets_of_a_layout_are_read_together_where_they_are_sites(saved):
    table = saved(North="plot,entry 101,a", South="Plot,Entry,note 101,b,wet")
    layout = Layout.read(table)
    assert (layout.plots, layout.sheet.texts("entry")) == (["North 101", "South 101"], ["a", "b"])
    north = Matcher(Layout.read(table, sheet_name="North"))
    found = [
        north.place("101.jpg", Path(f"/{site}/101.jpg"), PhotoMetadata()).plot for site in ("North", "South")
    ]
    assert found == ["101", None]
    north = Matcher(Layout.read(saved(North="plot,entry 101,a", South="plot,Linie 101,b")))
    assert north.place("101.jpg", Path("/South/101.jpg"), PhotoMetadata()).plot is None
    table = saved(Sheet1="plot,entry,location 1,a,X", Sheet2="plot,entry,location 1,b,Y")
    assert Layout.read(table).plots == ["X 1", "Y 1"]


@pytest.mark.parametrize(
    "names",
    [
        ("2025", "2026"),
        ("Sheet1", "Sheet2"),
        ("North", "North old"),
        ("Fargo 2025", "Fargo 2026"),
        ("Rep 1", "Rep 2"),
    ],
)
def test_sheets_of_a_layout_that_are_no_sites_must_be_chosen(saved, names):
    with pytest.raises(scabscope.InputError, match="--sheet"):
        Layout.read(saved(**dict.fromkeys(names, "plot,entry 101,a")))
