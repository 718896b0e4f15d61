"""Each export against the rules by which its receiver reads it."""

import json
import re
from datetime import date

import openpyxl
import pytest

import scabscope
from scabscope.core.results import Placement
from scabscope.io.layout import Layout
from scabscope.spikes.plots import GRADED
from scabscope.spikes.result import PhotoResult, Spike
from scabscope.trials.exports import Exports, variables_with
from scabscope.trials.nursery import Nursery

# The columns of solgenomics/sgn, lib/CXGN/Trial/TrialLayoutDownload/PlotLayout.pm.
DOWNLOAD = "plot_name,plot_id,accession_name,accession_id,plot_number\nT_1,5001,Byrd,81,1\nT_2,5002,Ada,82,2"
INDEX = "FHB disease index - %|CO_321:0501030"
ONLY_INDEX = {"incidence_pct": "none", "diseased_severity_pct": "none"}
ONE_DATE = [(0, 15, 10), (1, 15, 0)]
TWO_DATES = [(0, 22, 40), *ONE_DATE]


@pytest.fixture
def export(tmp_path_factory):
    """`ratings` are a plot's row in the layout, a day of June, and a lesion share."""

    def write(ratings, layout_text=DOWNLOAD, variables=ONLY_INDEX, spikelet_pct=None):
        folder = tmp_path_factory.mktemp("run")
        (folder / "exports").mkdir()
        (folder / "layout.csv").write_text(layout_text)
        layout = Layout.read(folder / "layout.csv")
        photos = {}
        for row, day, lesion_px in ratings:
            spike = Spike(
                spike_px=100,
                lesion_px=lesion_px,
                number=1,
                box_xyxy=(0, 0, 9, 9),
                doubt_pct=0,
                flags=(),
                spikelet_pct=spikelet_pct,
            )
            placement = Placement(layout.plots[row], day and date(2026, 6, day), "")
            photos[f"{row}-{day}.jpg"] = PhotoResult("a.jpg", (spike,), placement=placement)
        exports = Exports(Nursery.of(layout, photos, GRADED), variables_with(variables))
        for name, writer in exports.writers().items():
            writer(folder / name)
        return folder / "exports", " ".join(exports.notes())

    return write


def rows_of(path):
    return [
        ["" if cell is None else str(cell) for cell in row]
        for row in openpyxl.load_workbook(path).active.values
    ]


def stored_by_breedbase(path, *, is_series):
    """The values of each plot and trait, after an upload with timestamps.

    From solgenomics/sgn, lib/CXGN/Phenotypes: ParseUpload/Plugin/PhenotypeSpreadsheetSimpleGeneric.pm, which
    at 6048157 takes one value from a cell, and the checks of StorePhenotypes.pm at 0079e68.
    """
    header, *rows = rows_of(path)
    assert header[0] == "observationunit_name"
    assert header[1:]
    stored = {}
    for plot, *cells in rows:
        for trait, cell in zip(header[1:], cells, strict=True):
            value, _, stamp = cell.partition(",")
            if value:
                assert re.fullmatch(r"(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d[+-]\d{4})?", stamp)
                assert stamp or not is_series, "a time series needs a timestamp"
                assert is_series or (plot, trait) not in stored, "an ordinary trait holds one value"
                stored.setdefault((plot, trait), []).append(float(value))
    return stored


def stored_by_brapi(path):
    """From solgenomics/sgn, lib/CXGN/Phenotypes/ParseUpload/Plugin/Observations.pm at ddd0193."""
    body = json.loads(path.read_bytes())
    assert isinstance(body, list)
    assert body
    stored = {}
    for seen in body:
        key = seen["observationUnitDbId"], seen["observationVariableDbId"], seen.get("observationTimeStamp")
        assert all(key[:2])
        assert key not in stored
        assert re.fullmatch(r"[a-zA-Z0-9,./_:;\s-]+", seen["value"])
        stored[key] = float(seen["value"])
    return stored


def import_into_field_book(path, device):
    """`device` holds the unique ids of each of its fields.

    From PhenoApps/Field-Book, app/src/main/java/com/fieldbook/tracker: activities/FieldEditorActivity.java,
    objects/FieldImportValidator.kt at 9ec9208 and async/ImportRunnableTask.java at 0538be9.
    """
    header, *rows = rows_of(path)
    assert path.stem not in device, "a field is named after its file"
    assert "id" not in map(str.lower, header)
    assert not re.search(r"""[\[\]`"']""", "".join(header))
    assert len(set(header)) == len(header)
    ids = [row[header.index("scabscope_id")] for row in rows]
    assert all(re.fullmatch(r"[^/\\]+", plot) for plot in ids)
    assert len(set(ids)) == len(ids)
    assert set(ids).isdisjoint(set().union(*device.values())), "ids are unique over all fields"
    device[path.stem] = ids
    return [dict(zip(header, row, strict=True)) for row in rows]


@pytest.mark.parametrize("is_series", [False, True])
def test_one_date_loads_into_either_kind_of_trait(export, is_series):
    folder, notes = export(ONE_DATE)
    stored = stored_by_breedbase(folder / "breedbase.xlsx", is_series=is_series)
    assert stored == {("T_1", INDEX): [10], ("T_2", INDEX): [0]}
    assert "-last" not in notes + str(list(folder.glob("*")))


def test_two_dates_load_as_a_series_and_the_last_as_an_ordinary_trait(export):
    folder, notes = export(TWO_DATES)
    series = stored_by_breedbase(folder / "breedbase.xlsx", is_series=True)
    assert series == {("T_1", INDEX): [10, 40], ("T_2", INDEX): [0]}
    last = stored_by_breedbase(folder / "breedbase-last.xlsx", is_series=False)
    assert last == {("T_1", INDEX): [40], ("T_2", INDEX): [0]}
    assert "breedbase-last.xlsx" in notes


def test_with_a_variable_for_each_date_every_rating_loads_as_an_ordinary_trait(export):
    later = "FHB index|day 21|COMP:0000123"
    folder, _ = export(TWO_DATES, variables=ONLY_INDEX | {"fhb_index@2026-06-22": later})
    stored = stored_by_breedbase(folder / "breedbase.xlsx", is_series=False)
    assert stored == {("T_1", INDEX): [10], ("T_1", later): [40], ("T_2", INDEX): [0]}


def test_no_date_is_invented(export):
    folder, notes = export([(0, None, 10)])
    assert stored_by_breedbase(folder / "breedbase.xlsx", is_series=False) == {("T_1", INDEX): [10]}
    assert "1 values have no date" in notes


def test_two_traits_cannot_share_a_variable():
    with pytest.raises(scabscope.InputError, match="two traits"):
        variables_with({"incidence_pct": INDEX})


def test_brapi_takes_the_plots_ids_from_breedbases_layout(export):
    folder, notes = export(TWO_DATES, variables=ONLY_INDEX | {"fhb_index": f"{INDEX}|77"})
    last = {("5001", "77", "2026-06-22T12:00:00Z"): 40, ("5002", "77", "2026-06-15T12:00:00Z"): 0}
    assert stored_by_brapi(folder / "brapi-last.json") == last
    assert stored_by_brapi(folder / "brapi.json") == last | {("5001", "77", "2026-06-15T12:00:00Z"): 10}
    assert "BrAPI" not in notes


def test_a_users_own_plot_id_is_not_passed_off_as_the_servers(export):
    folder, notes = export(ONE_DATE, "plot_id,entry\n1,Byrd\n2,Ada")
    assert "DbId" not in (folder / "brapi.json").read_text()
    assert "its own ids of 2 plots" in notes
    assert "its own ids of fhb_index" in notes


def test_field_book_takes_every_new_export_on_the_device_that_has_the_field(export):
    layout = "plot_id,ID,Ada's `note` [1],entry\n1/2,a,,Byrd\n1_2,b,,Ada"
    device = {"layout": ["1/2", "1_2"]}
    for ratings in (ONE_DATE, TWO_DATES):
        folder, notes = export(ratings, layout)
        (path,) = folder.glob("fieldbook-*.xlsx")
        first, _ = import_into_field_book(path, device)
        assert path.name in notes
        assert rows_of(path) == rows_of(folder / "fieldbook.xlsx")
    assert (first["plot_id"], first["ID_"], first["fhb_index_2026-06-22"]) == ("1/2", "a", "40")


def test_the_share_of_spikelets_is_stored_as_a_greenhouse_rating_only_in_a_greenhouse_test(export):
    greenhouse = "FHB greenhouse severity - %|CO_321:0501029"
    assert variables_with({}, is_greenhouse=True)["spikelet_pct"] == greenhouse
    folder, notes = export(ONE_DATE, spikelet_pct=25)
    assert "spikelet_pct_2026-06-15" in rows_of(folder / "fieldbook.xlsx")[0]
    assert rows_of(folder / "breedbase.xlsx")[0][1:] == [INDEX]
    assert "spikelet_pct is only in the Field Book file" in notes
    folder, _ = export(ONE_DATE, variables=ONLY_INDEX | {"spikelet_pct": greenhouse}, spikelet_pct=25)
    assert stored_by_breedbase(folder / "breedbase.xlsx", is_series=False)["T_1", greenhouse] == [25]
