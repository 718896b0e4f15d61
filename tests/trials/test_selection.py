import numpy as np
import pandas as pd
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import scabscope


def table(text):
    header, *rows = (row.split(",") for row in text.split())
    return pd.DataFrame(rows, columns=header)


def by_entry(result, name="entries"):
    return result.to_dataframe(name).set_index("entry")


def test_rows_and_columns_give_the_values_of_lme4(data):
    roles = {"entry": "gen", "traits": "yield", "rep": "rep", "row": "row", "column": "col"}
    result = scabscope.trial(data / "trials/gilmour-rows.tsv", **roles)
    (analysis,) = result.analyses
    variances = {"entry": 2678.69, "row": 611.83, "column": 12007.00, "residual": 2652.44}
    assert analysis.variances == pytest.approx(variances, rel=1e-4)
    entries = by_entry(result)
    deviations = entries.blup[["CUNNINGHAM", "EXCALIBUR"]] - analysis.blup_mean
    assert deviations.tolist() == pytest.approx([-109.263, 109.992], abs=5e-3)
    assert entries.blue["AMERY"] - entries.blue["(WqKPWmH*3Ag"] == pytest.approx(-51.422, abs=3e-3)


def test_a_real_nursery_gives_the_blups_of_lme4_and_is_ranked_by_them(data):
    result = scabscope.trial(data / "trials/nursery-2025.csv", entry="ID", traits="SEV")
    (analysis,) = result.analyses
    assert analysis.variances == pytest.approx({"entry": 227.51, "residual": 285.58}, abs=0.01)
    entries = by_entry(result)
    assert analysis.blup_mean == pytest.approx(52.600, abs=1e-3)
    assert (entries.blup[["Avery", "Byrd"]] - 52.600).tolist() == pytest.approx([10.690, -4.670], abs=1e-3)
    assert (analysis.ranked_by, entries.blup.round(6).is_monotonic_increasing) == ("BLUP", True)


def nursery(rng, gradient):
    """Of 240 plots, 200 hold a line of their own. Four checks share the rest."""
    entries = rng.permutation([*range(4, 204), *[0, 1, 2, 3] * 10])
    truth = rng.normal(45, 10, 204)
    row, column = np.divmod(np.arange(240), 16)
    trend = gradient * (np.cos(row / 5) + column / 8 - 1)
    values = np.clip(truth[entries] + trend + rng.normal(0, 7, 240), 0, 100)
    return pd.DataFrame({"entry": entries, "row": row, "column": column, "sev": values}), truth


@pytest.mark.parametrize(("gradient", "least_gain"), [(12, 0.1), (0, -0.005)])
def test_the_ranking_gains_on_plain_means_with_a_gradient_and_keeps_up_without(gradient, least_gain):
    gains = []
    for rng in np.random.default_rng(0).spawn(8):
        plots, truth = nursery(rng, gradient)
        result = scabscope.trial(plots, entry="entry", traits="sev", row="row", column="column")
        ranks = result.analyses[0].table["rank"].rename(int)
        found = pd.DataFrame({"truth": truth, "model": ranks, "means": plots.groupby("entry").sev.mean()})
        gains.append(found.corr("spearman").truth.diff(-1).model)
    assert np.mean(gains) > least_gain


def test_a_field_without_any_replication_still_loses_its_trend(tmp_path):
    plots, truth = nursery(np.random.default_rng(0), 12)
    plots = plots.assign(entry=range(240), truth=truth[plots.entry])
    result = scabscope.trial(plots, tmp_path, entry="entry", traits="sev", row="row", column="column")
    adjusted = by_entry(result).blue.rename(int).astype(float)
    assert adjusted.corr(plots.truth) > plots.sev.corr(plots.truth) + 0.1
    assert "The fitted trend" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_rows_that_start_again_in_each_site_or_replicate_are_other_rows():
    plots, _ = nursery(np.random.default_rng(0), 12)
    plots["half"] = plots.row // 8
    again = plots.assign(row=plots.row % 8)
    apart = plots.assign(column=plots.column + 16 * plots.half)
    for role in ("env", "rep"):
        roles = {"entry": "entry", "traits": "sev", "row": "row", "column": "column", role: "half"}
        pd.testing.assert_frame_equal(*(by_entry(scabscope.trial(one, **roles)) for one in (again, apart)))


@pytest.mark.parametrize(
    ("row", "note"), [("rep", ""), ("plot", "Most rows hold a single plot"), ("entry", "a row to itself")]
)
def test_rows_that_only_repeat_another_column_change_nothing(row, note):
    plots = table("plot,rep,entry,y 1,1,a,10 2,1,b,25 3,1,c,30 4,2,a,14 5,2,b,22 6,2,c,39")
    roles = {"entry": "entry", "traits": "y", "rep": "rep"}
    result = scabscope.trial(plots, row=row, **roles)
    pd.testing.assert_frame_equal(by_entry(result), by_entry(scabscope.trial(plots, **roles)))
    assert note in " ".join(result.analyses[0].notes)


def test_a_lucky_single_plot_does_not_top_the_list():
    rows = [
        (name, level + noise)
        for name, level in zip("abc", (20, 40, 60), strict=True)
        for noise in (-18, -6, 6, 18)
    ]
    result = scabscope.trial(
        pd.DataFrame([*rows, ("lucky", 18)], columns=["entry", "sev"]), entry="entry", traits="sev"
    )
    entries = by_entry(result)
    assert entries.index.tolist()[:2] == ["a", "lucky"]
    assert entries.blue["lucky"] < entries.blue["a"]
    assert entries.reliability["lucky"] < entries.reliability["a"] < 1


def test_no_percentage_leaves_its_scale():
    plots = table("entry,rep,sev a,1,0 a,2,35 b,1,30 b,2,70 c,2,1 d,1,99 e,1,60 e,2,100")
    entries = by_entry(scabscope.trial(plots, entry="entry", traits="sev", rep="rep"))
    estimates = entries[["blue", "low", "high", "blup"]]
    assert (estimates.min().min(), estimates.max().max()) == (0, 100)
    assert (entries.index[0], entries.index[-1]) == ("c", "d")


def flowering_trial(within_days, slope):
    rng = np.random.default_rng(3)
    entries = np.repeat(np.arange(40), 3)
    days = 150 + rng.integers(10, size=40)[entries] + within_days(rng)
    values = 50 + rng.normal(0, 8, 40)[entries] + slope * (days - 155) + rng.normal(0, 4, 120)
    plots = pd.DataFrame({"entry": entries, "day": days, "sev": values})
    return plots, scabscope.trial(plots, entry="entry", traits="sev", flowering="day")


def test_a_flowering_slope_has_its_error():
    _, result = flowering_trial(lambda rng: rng.integers(-2, 3, 120), -2)
    row = result.to_dataframe("traits").iloc[0]
    assert abs(row.flowering_slope + 2) < 2 * row.flowering_slope_se < 0.7


def test_a_flowering_slope_that_rests_on_one_plot_is_not_applied():
    plots, _ = flowering_trial(lambda rng: np.arange(120) == 0, 0)
    plots.loc[0, "sev"] += 20
    result = scabscope.trial(plots, entry="entry", traits="sev", flowering="day")
    assert by_entry(result).blue.rename(int).to_dict() == pytest.approx(
        plots.groupby("entry").sev.mean().to_dict()
    )
    assert (result.analyses[0].flowering_slope, "too uncertain" in result.analyses[0].notes[0]) == (
        None,
        True,
    )


def toxin(cells, **options):
    plots = pd.DataFrame({"entry": list("abcd")[: len(cells)], "DON": cells})
    result = scabscope.trial(plots, entry="entry", traits="don", **options)
    return by_entry(result).blue.to_dict(), result.notes


@pytest.mark.parametrize("cell", ["<0.5", "< 0,5", "<=0.50", "≤.5", "<0.5 ppm", "ND (<0.5)", "<LOQ (0.5)"])
def test_a_result_below_the_limit_counts_as_half_of_it(cell):
    values, notes = toxin([cell, "3", ">50"])
    assert values == {"a": 0.25, "b": 3, "c": 50}
    assert "Results of DON below the limit of detection, which count as half of it: 1." in notes


def test_nd_among_toxin_results_must_be_explained():
    with pytest.raises(
        scabscope.InputError, match=r"line 2, column DON: 'ND' may mean not detected or no data"
    ):
        toxin(["ND", "3"])
    assert toxin(["ND", "3", "<LOD"], nd="0.2")[0] == {"a": 0.1, "b": 3, "c": 0.1}
    assert toxin(["n.d.", "3"], nd="missing") == ({"b": 3}, ["No value of DON for a."])
    with pytest.raises(scabscope.InputError, match="names no limit"):
        toxin(["<LOD", "3"], nd="missing")
    with pytest.raises(scabscope.InputError, match="'1 ppm' is not a number"):
        toxin(["1 ppm", "300 ppb"])


def test_the_limit_that_is_given_holds_for_a_column_of_any_name_but_not_for_a_rating():
    plots = table("entry,Result,sev a,ND,ND b,2,30")
    result = scabscope.trial(plots, entry="entry", traits=["Result", "sev"], nd=0.5)
    assert [one.table.blue.to_dict() for one in result.analyses] == [{"a": 0.25, "b": 2}, {"b": 30}]


@pytest.mark.parametrize("trait", ["DON", "protein"])
def test_one_result_for_an_entrys_pooled_grain_is_no_replication(trait):
    plots = table("plot,rep,entry 1,1,a 2,1,b 3,2,a 4,2,b")
    options = {"entry": "entry", "traits": trait, "rep": "rep", "plot": "entry"}
    (result,) = scabscope.trial(plots, join=table(f"entry,{trait} a,1 b,7"), **options).analyses
    assert (result.table.blue.tolist(), result.table.plots.tolist(), result.h2_cullis) == (
        [1, 7],
        [1, 1],
        None,
    )


@pytest.mark.parametrize(("own", "other"), [("site", "Location"), ("year", "YR")])
def test_a_result_is_joined_to_its_own_site_and_year_or_refused(own, other):
    plots = table(f"{own},plot,entry N,1,a N,2,b S,1,b S,2,a")
    options = {"entry": "entry", "traits": "DON", "plot": "plot"}
    result = scabscope.trial(plots, join=table(f"{other},plot,DON S,1,3 S,2,9"), **options)
    assert by_entry(result).blue.to_dict() == {"b": 3, "a": 9}
    with pytest.raises(scabscope.InputError, match="does not say which it means"):
        scabscope.trial(plots, join=table("plot,DON 1,3 2,9"), **options)


def test_a_join_goes_by_the_ids_that_both_tables_have_and_never_across_entries():
    plots = table("plot_id,plot,entry 1,2,a 2,1,b")
    options = {"entry": "entry", "traits": "DON"}
    result = scabscope.trial(plots, join=table("plot,DON 1,3 2,9"), **options)
    assert by_entry(result).blue.to_dict() == {"b": 3, "a": 9}
    with pytest.raises(scabscope.InputError, match="line 3, column entry: 'b' is joined to 'a'"):
        scabscope.trial(plots, join=table("plot,entry,DON 1,a,3 2,b,9"), **options)


def test_a_stray_full_stop_makes_no_new_entry_and_other_near_names_are_told():
    plots = table("entry,sev Byrd.,1 Byrd,3 Sumai-3,5 Sumai3,7 X1-12,8 X11-2,9")
    result = scabscope.trial(plots, entry="entry", traits="sev", checks="byrd")
    assert by_entry(result).blue.round(6).to_dict()["Byrd"] == 2
    assert "different entries: 1 (Sumai-3 and Sumai3)" in result.notes[0]


def test_a_mark_for_a_missing_name_is_no_entry():
    with pytest.raises(scabscope.InputError, match="line 3 has a value, but no entry"):
        scabscope.trial(table("entry,sev a,1 #N/A,3"), entry="entry", traits="sev")


def test_an_escape_is_left_out_on_every_date_and_counted():
    spikes = table(
        "plot,entry,dpi,sev 1,S,7,30 1,S,14,70 2,S,7,0 2,S,14,68 3,S,7,0 3,S,14,0 "
        "4,R,7,5 4,R,14,6 5,R,7,5 5,R,14,8 6,none,7,0 6,none,14,0"
    )
    assert by_entry(scabscope.trial(spikes, entry="entry", traits="sev")).query("date == '14'").blue[
        "S"
    ] == pytest.approx(46)
    result = scabscope.trial(spikes, entry="entry", traits="sev", point_inoculated=True)
    assert [one.table.blue["S"] for one in result.analyses[:2]] == pytest.approx([15, 69])
    assert by_entry(result, "selection").escapes.to_dict() == {"R": 0, "S": 1, "none": 1}
    assert "No spike of none had a symptom" in result.notes[1]


@pytest.mark.parametrize("traits", [["sev_7", "sev_14"], ["d7", "d14"]])
def test_a_spike_whose_symptoms_come_in_a_later_column_is_no_escape(traits):
    spikes = table(f"plot,entry,{','.join(traits)},height 1,S,30,70,80 2,S,0,68,81 3,S,0,0,82")
    result = scabscope.trial(spikes, entry="entry", traits=[*traits, "height"], point_inoculated=True)
    assert by_entry(result, "selection").loc["S", ["escapes", *traits]].tolist() == [1, 15, 69]


def test_an_escape_among_a_pots_spikes_is_taken_out_of_its_mean():
    pots = table("plot,entry,date,spikes,diseased,fhb_index 1,S,2026-02-07,3,1,10 1,S,2026-02-14,3,2,46")
    result = scabscope.trial(pots, entry="entry", traits="fhb_index", point_inoculated=True)
    assert [one.table.blue["S"] for one in result.analyses[:2]] == pytest.approx([15, 69])


def test_the_selection_has_a_row_an_entry_with_its_traits_and_differences(tmp_path):
    plots = table(
        "entry,DON,sev,inc,FDK,flowering_date new,<1,10,20,5,2026-06-03 old,9,50,80,40,2026-06-01 lost,,,,,"
    )
    scabscope.trial(plots, tmp_path, entry="entry", traits=["sev", "DON", "inc"], fdk="FDK", checks="old")
    rows = pd.read_csv(tmp_path / "selection.csv", index_col="entry")
    traits = ["inc", "sev", "FDK", "isk", "DON", "flowering_day"]
    assert list(rows) == [
        "rank",
        "check",
        "plots",
        "reliability",
        *traits,
        *(f"{name}_vs_old" for name in traits),
    ]
    assert rows.index.tolist() == ["new", "old", "lost"]
    assert rows.loc["new"].tolist()[4:] == [20, 10, 5, 11, 0.5, 154, -60, -40, -35, -44, -8.5, 2]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.index("<h2>Selection") == page.index("<h2>")


def test_isk_finds_columns_that_have_their_unit():
    plots = table("entry,Incidence(%),SEV%,FDK a,40,17.5,10")
    result = scabscope.trial(plots, entry="entry", traits="FDK", fdk="FDK")
    assert by_entry(result, "selection").isk["a"] == pytest.approx(21.25)


def test_the_callers_blas_threads_are_left_as_they_were():
    plots = table("entry,y a,1 a,2 b,5 b,7")
    scabscope.trial(plots, entry="entry", traits="y")
    with threadpool_limits(3, "blas"):
        before = threadpool_info()
        scabscope.trial(plots, entry="entry", traits="y")
        assert threadpool_info() == before
