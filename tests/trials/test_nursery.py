import json
from dataclasses import replace
from datetime import date
from pathlib import Path

import openpyxl
import pytest

import scabscope
from scabscope.core.results import Flag, Placement
from scabscope.heads.maps.fields import Field
from scabscope.io.boundaries import Boundaries
from scabscope.io.layout import Layout
from scabscope.io.metadata import PhotoMetadata
from scabscope.spikes.plots import GRADED
from scabscope.spikes.result import PhotoResult, Spike
from scabscope.trials.exports import Exports, variables_with
from scabscope.trials.matching import Matcher
from scabscope.trials.nursery import Nursery


def photo(plot, lesion_px, review=None):
    flags = (Flag.NO_GREEN_TISSUE,) if lesion_px == 100 else ()
    spike = Spike(
        spike_px=100, lesion_px=lesion_px, number=1, box_xyxy=(0, 0, 9, 9), doubt_pct=0, flags=flags
    )
    return PhotoResult("a.jpg", (spike,), placement=Placement(plot, date(2026, 6, 21), ""), review=review)


def nursery_of(tmp_path, layout, photos, **options):
    (tmp_path / "layout.csv").write_text(layout)
    results = {f"{number}.jpg": result for number, result in enumerate(photos)}
    return Nursery.of(Layout.read(tmp_path / "layout.csv", **options), results, GRADED)


def exported(nursery, tmp_path):
    (tmp_path / "exports").mkdir()
    for name, write in Exports(nursery, variables_with({})).writers().items():
        write(tmp_path / name)
    return json.loads((tmp_path / "exports/brapi.json").read_bytes())


def test_a_possibly_ripe_plot_counts_only_once_all_its_photos_are_accepted(tmp_path):
    photos = [photo("1", 10), photo("2", 100), photo("2", 100, "accepted"), photo("3", 100, "accepted")]
    nursery = nursery_of(tmp_path, "plot,entry,don\n1,Byrd,1\n2,Early,2\n3,Wheaton,3", photos)
    plots = nursery.plots.to_dataframe()
    assert plots.fhb_index.tolist() == [10, 100, 100]
    assert plots["flags"].tolist() == ["", "possibly_ripe", "possibly_ripe"]
    assert nursery.trial.analyses[0].entries == ["Byrd", "Wheaton"]
    assert nursery.trial.notes[0].endswith("The entries concerned are Early.")
    assert {seen["observationUnitName"] for seen in exported(nursery, tmp_path)} == {"1", "3"}

    nursery.plots.write(tmp_path / "plots.csv")
    again = scabscope.trial(tmp_path / "plots.csv", entry="entry", traits=["fhb_index", "don"])
    assert [result.entries for result in again.analyses] == [
        ["Byrd", "Wheaton"],
        ["Byrd", "Early", "Wheaton"],
    ]


def test_an_unknown_entry_column_gets_a_message_and_an_option(tmp_path):
    layout = "plot,Line Name\n1,Byrd"
    nursery = nursery_of(tmp_path, layout, [photo("1", 10)])
    assert nursery.trial is None
    assert nursery.notes[0].endswith("Name it with --entry. The columns are: plot, Line Name.")
    nursery = nursery_of(tmp_path, layout, [photo("1", 10)], entry_column="line name")
    assert (nursery.trial.analyses[0].entries, nursery.notes) == (["Byrd"], ())
    assert exported(nursery, tmp_path)[0]["germplasmName"] == "Byrd"


def test_boundaries_find_their_plots_by_site_where_ids_repeat(tmp_path):
    def shapes(**properties):
        ring = [[-93, 45], [-93, 45.0001], [-93.0001, 45], [-93, 45]]
        geometry = {"type": "Polygon", "coordinates": [ring]}
        features = [{"type": "Feature", "properties": properties, "geometry": geometry}]
        (tmp_path / "plots.geojson").write_text(
            json.dumps({"type": "FeatureCollection", "features": features})
        )
        return Boundaries.read(tmp_path / "plots.geojson")

    layout = nursery_of(tmp_path, "plot,site,entry\n1,ND,a\n1,MN,a", []).layout
    assert list(Field.of(shapes(plot=1, site="mn"), layout, None).boundaries) == ["MN 1"]
    with pytest.raises(scabscope.InputError, match="a column called site"):
        Field.of(shapes(plot=1), layout, None)


def test_plots_of_two_sites_stay_apart_in_the_ranking_and_the_exports(tmp_path):
    photos = [photo("ND 1", 10), photo("MN 1", 30)]
    nursery = nursery_of(tmp_path, "plot,site,entry\n1,ND,a\n1,MN,a", photos)
    assert nursery.trial.design.env.tolist() == ["ND", "MN"]
    assert {seen["observationUnitName"] for seen in exported(nursery, tmp_path)} == {"ND 1", "MN 1"}
    plots = openpyxl.load_workbook(tmp_path / "exports/fieldbook.xlsx").active["B"]
    assert [cell.value for cell in plots] == ["site_plot", "ND 1", "MN 1"]


def test_the_layouts_rows_and_columns_are_fitted_and_its_unclear_toxin_is_explained(tmp_path):
    rows = [f"{plot},e{plot % 5},{plot // 4},{plot % 4},ND" for plot in range(12)]
    photos = [photo(str(plot), 10 + 7 * plot % 11 + 20 * (plot // 4)) for plot in range(12)]
    trial = nursery_of(tmp_path, "\n".join(["plot,entry,row,range,DON", *rows]), photos).trial
    assert trial.analyses[0].design == "rows and columns"
    assert trial.notes[0].startswith("DON is not in the selection")


def test_photos_that_disagree_widen_their_plots_interval(tmp_path):
    def plot_of(*lesions_by_photo):
        photos = [
            replace(photo("1", 0), spikes=tuple(photo("1", px).spikes[0] for px in lesions))
            for lesions in lesions_by_photo
        ]
        return nursery_of(tmp_path, "plot,entry\n1,a", photos).plots.rows[0]

    even = plot_of(*[[0, 9] * 5] * 4)
    patchy = plot_of(*[[0] * 10, [9] * 10] * 2)
    assert even["incidence_pct"] == patchy["incidence_pct"] == 50
    assert patchy["incidence_low_pct"] < 20 < 35 < even["incidence_low_pct"]


@pytest.mark.parametrize(
    ("first", "second", "is_mixed"),
    [
        ("7 dpi/P1", "14 dpi/P1", True),
        ("6-7-26/P1/a", "6-9-26/P1/a", True),
        ("june-14/P1", "june-21/P1", True),
        ("P1_day7", "P1_day14", True),
        ("14dpi/P1", "more/14 DPI/P1", False),
        ("Anna/P1_10-15-22", "Ben/P1_10-16-03", False),
    ],
)
def test_undated_photos_of_different_days_are_not_pooled(tmp_path, first, second, is_mixed):
    layout = "plot,entry\nP1,a\nP2,b"
    matcher = Matcher(nursery_of(tmp_path, layout, []).layout)
    photos = [
        replace(photo("", 10), placement=matcher.place(name, Path("/in", name), PhotoMetadata()))
        for name in (f"{first}.jpg", f"{second}.jpg", "P2.jpg")
    ]
    nursery = nursery_of(tmp_path, layout, photos)
    row = nursery.plots.rows[0]
    assert (row["fhb_index"], row["flags"]) == ((None, "mixed_dates") if is_mixed else (10, ""))
    assert any("different days" in note for note in nursery.notes) == is_mixed
