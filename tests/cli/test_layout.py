import json
import shutil

import numpy as np
import openpyxl
import pandas as pd
import pytest
from PIL import Image

import scabscope
from scabscope.synthetic import draw_photo

LAYOUT = (
    "plot,entry,Severity,anthesis date\n007,=1+1,1,2026-06-01\n"
    "008,<b>x</b>,2,2026-06-02\n009,=1+1,3,\n010,z,4,"
)


def cells(path):
    return [
        [cell.value for cell in row if cell.data_type != "f"] for row in openpyxl.load_workbook(path).active
    ]


@pytest.fixture
def nursery(photos, tmp_path):
    for name in ("007_2026-06-15.jpg", "007_2026-06-22.jpg", "009_2026-06-22.jpg"):
        shutil.copy(photos / "a.jpg", photos / name)
    blighted = draw_photo(np.random.default_rng(3), [1, 1], height_px=700, width_px=600)
    Image.fromarray(blighted.rgb).save(photos / "008_2026-06-22.jpg")
    (tmp_path / "layout.csv").write_text(LAYOUT)
    return photos, tmp_path / "out", tmp_path / "layout.csv"


def test_photos_and_a_layout_give_plots_entries_and_exports(command, nursery, tmp_path):
    photos, out, layout = nursery
    result = command("grade", photos, "--out", out, "--layout", layout)
    assert result.returncode == 0
    assert "1 not (010)" in result.stderr
    assert "without a plot: 1 (a.jpg)" in result.stderr

    plots = pd.read_csv(out / "plots.csv", dtype={"plot": str})
    assert plots["plot"].tolist() == ["007", "007", "008", "009", "010"]
    assert plots.days_after_flowering.tolist()[:3] == [14, 21, 20]
    assert plots["flags"].fillna("").tolist() == ["", "", "possibly_ripe", "", "no_photo"]
    assert plots.fhb_index[0] == pytest.approx(
        plots.incidence_pct[0] * plots.diseased_severity_pct[0] / 100, abs=0.02
    )
    assert plots.fhb_index[2] > 90
    assert plots.iloc[4][["spikes", "incidence_pct", "fhb_index"]].isna().all()
    assert "severity" not in map(str.casefold, plots.columns)

    header, first, second, *_ = cells(out / "exports/breedbase.xlsx")
    assert (header[0], header[2]) == ("observationunit_name", "FHB incidence - %|CO_321:0001149")
    assert (first[0], first[2]) == ("007", "66.67,2026-06-15 12:00:00+0000")
    assert (second[0], second[2]) == ("007", "66.67,2026-06-22 12:00:00+0000")
    assert "a server refuses brapi.json without its own ids of 2 plots" in result.stderr
    assert [row[1:3] for row in cells(out / "exports/fieldbook.xlsx")][1:3] == [
        ["007", "=1+1"],
        ["008", "<b>x</b>"],
    ]
    observations = json.loads((out / "exports/brapi.json").read_bytes())
    assert len(observations) == 9
    assert "The entries concerned are <b>x</b>." in " ".join(result.stderr.split())
    assert {"observationUnitName": "007", "germplasmName": "=1+1", "value": "66.67"}.items() <= observations[
        1
    ].items()

    again = tmp_path / "again"
    options = [
        "--entry",
        "entry",
        "--trait",
        "fhb_index",
        "incidence_pct",
        "--date",
        "date",
        "--check",
        "=1+1",
    ]
    assert command("trial", out / "plots.csv", "--out", again, *options).returncode == 0
    assert set(
        scabscope.trial(out / "plots.csv", entry="entry", traits="fhb_index").to_dataframe().entry
    ) == {"=1+1"}
    for folder in (out, again):
        page = (folder / "report.html").read_text(encoding="utf-8")
        assert ("&lt;b&gt;x&lt;/b&gt;" in page, "<b>x</b>" in page) == (True, False)
        assert "\n'=1+1," in (folder / "entries.csv").read_text(encoding="utf-8")
    assert 'href="overlays/008_2026-06-22.jpg.jpg"' in (out / "report.html").read_text(encoding="utf-8")


def test_pruning_the_layout_leaves_no_stale_plots_and_spares_the_users_own(nursery):
    photos, out, layout = nursery
    scabscope.grade(
        photos, out, layout=layout, variables={"fhb_index": "none", "incidence_pct": "Inc|COMP:1|77"}
    )
    assert cells(out / "exports/breedbase.xlsx")[0][1] == "Inc|COMP:1"
    assert json.loads((out / "exports/brapi.json").read_bytes())[0]["observationVariableDbId"] == "77"
    scabscope.grade(photos, out, prune=True)
    assert not [*out.glob("plots.csv"), *out.glob("exports/*")]
    shutil.copy(layout, out / "plots.csv")
    with pytest.raises(scabscope.InputError, match="not written by scabscope"):
        scabscope.grade(photos, out, layout=layout)


def test_a_faulty_layout_stops_the_run_before_it_starts(nursery):
    photos, out, layout = nursery
    layout.write_text(LAYOUT.replace("2026-06-01", "soon"))
    with pytest.raises(scabscope.InputError, match="line 2, column anthesis date"):
        scabscope.grade(photos, out, layout=layout)
    assert not out.exists()


def test_frames_find_their_plots_too(canopy, tmp_path):
    (tmp_path / "007").mkdir()
    Image.fromarray(canopy.rgb).save(tmp_path / "007/frame.jpg", quality=95)
    (tmp_path / "layout.csv").write_text(LAYOUT)
    scanning = scabscope.scan(tmp_path / "007", tmp_path / "out", layout=tmp_path / "layout.csv")
    first = scanning.to_dataframe("plots").iloc[0]
    assert (first["plot"], first.heads, first.incidence_pct) == (
        "007",
        scanning.heads,
        scanning.incidence_pct,
    )
    assert first.incidence_low_pct < first.incidence_pct < first.incidence_high_pct


def test_a_greenhouse_test_flags_its_escapes_and_selects_on_the_layouts_results(command, photos, tmp_path):
    (photos / "a.jpg").rename(photos / "1_2026-02-21.jpg")
    layout = tmp_path / "layout.csv"
    layout.write_text("plot,entry,inoculation_date,FDK,DON\n1,S,2026-02-07,10,<0.5")
    out = tmp_path / "out"
    assert command("grade", photos, "--out", out, "--layout", layout, "--point-inoculated").returncode == 0
    scabscope.grade(photos, out)
    spikes = pd.read_csv(out / "spikes.csv")
    assert spikes["flags"].fillna("").str.endswith("likely_escape").tolist() == [True, False, False]
    assert set(zip(spikes["plot"], spikes.date, strict=True)) == {(1, "2026-02-21")}
    (entry,) = pd.read_csv(out / "selection.csv").itertuples()
    assert entry.fhb_index == pytest.approx(spikes.lesion_pct[1:].mean(), abs=0.01)
    assert (entry.escapes, entry.FDK, entry.DON) == (1, 10, 0.25)
    assert "14 days after inoculation" in (out / "report.html").read_text(encoding="utf-8")
