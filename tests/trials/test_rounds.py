"""Entry En reaches 10 n at its last rating, and 5 n a week before."""

from datetime import date, timedelta
from itertools import product

import pandas as pd
import pytest

import scabscope

JUNE = date(2026, 6, 1)
ENTRIES = [f"E{number}" for number in range(1, 7)]


def ratings(day_of, weeks=(1, 2), **constants):
    """`day_of` gives the day of June from the entry's number, the replicate and the week."""
    return pd.DataFrame(
        {
            "plot": 100 * rep + number,
            "rep": rep,
            "entry": f"E{number}",
            "date": str(JUNE + timedelta(day_of(number, rep, week) - 1)),
            "sev": 5 * number * week + (number + rep) % 2,
            **constants,
        }
        for rep, number, week in product((1, 2), range(1, 7), weeks)
    )


def weekly(first=0, **options):
    return ratings(lambda number, rep, week: first + 7 * week, **options)


def staggered(**constants):
    plots = ratings(lambda number, rep, week: 2 * number + 7 * week, **constants)
    return plots.assign(
        inoculation_date=[str(JUNE + timedelta(2 * int(name[1]) - 1)) for name in plots.entry]
    )


def trial(*tables, traits="sev", **options):
    table = pd.concat(tables, ignore_index=True)
    options |= {"env": "site"} if "site" in table else {}
    return scabscope.trial(table, entry="entry", traits=traits, rep="rep", **options)


def rounds(result, trait="sev"):
    return [(one.date, len(one.plots)) for one in result.analyses if one.trait == trait]


def selected(result, trait="sev"):
    return result.to_dataframe("selection").set_index("entry")[trait]


@pytest.mark.parametrize("date_column", [None, "date"])
def test_sites_are_matched_first_with_first_and_last_with_last(date_column):
    result = trial(weekly(site="South"), weekly(7, site="North"), date=date_column)
    assert rounds(result) == [("2026-06-14", 24), ("2026-06-21", 24)]
    assert selected(result)["E6"] == pytest.approx(60.5)
    assert result.leading[0].dates == "North: 2026-06-21; South: 2026-06-14"
    assert rounds(result, "sev_audpc") == [(None, 24)]


def test_a_column_of_sites_is_found_without_an_option():
    plots = pd.concat([weekly(Location="South"), weekly(7, Location="North")])
    result = scabscope.trial(plots, entry="entry", traits="sev")
    assert rounds(result) == [("2026-06-14", 24), ("2026-06-21", 24)]
    assert "The column Location is taken for the sites" in result.notes[0]
    in_field = weekly(weeks=(1,)).assign(location=range(12))
    assert scabscope.trial(in_field, entry="entry", traits="sev").roles.env is None


def test_each_year_of_a_site_is_an_environment_but_a_lines_year_of_release_is_none():
    result = trial(*(weekly(365 * step, year=2026 + step, site=site) for step in (0, 1) for site in "NS"))
    assert [count for _, count in rounds(result)] == [48, 48]
    assert result.leading[0].sites == "N 2026; S 2026; N 2027; S 2027"
    plots = weekly()
    assert not trial(plots.assign(year=2000 + (plots.entry > "E3"))).leading[0].sites


def test_ratings_years_apart_give_no_audpc():
    result = trial(weekly(weeks=(1,)), weekly(365, weeks=(2,)))
    assert (rounds(result, "sev_audpc"), "more than a season apart" in result.notes[0]) == ([], True)


def test_a_site_with_fewer_rounds_shares_the_first_and_the_last():
    result = trial(weekly(weeks=(1, 3), site="South"), weekly(7, weeks=(1, 2, 3), site="North"))
    assert [count for _, count in rounds(result)] == [24, 12, 24]
    assert selected(result)["E6"] == pytest.approx(90.5)


def test_a_site_that_was_rated_once_joins_the_last_round_and_has_no_audpc():
    result = trial(weekly(weeks=(2,), site="South"), weekly(7, site="North"))
    assert [count for _, count in rounds(result)] == [12, 24]
    assert "South has no second round of most plots, and so no AUDPC." in result.notes


def test_staggered_inoculations_go_by_the_days_after_them():
    result = trial(staggered())
    assert rounds(result) == [("7", 12), ("14", 12)]
    assert all(one.entries == ENTRIES for one in result.analyses)
    assert result.analyses[2].table.blue["E6"] == pytest.approx(7 * (30.5 + 60.5) / 2)
    assert result.leading[0].dates.startswith("14 days after inoculation")
    named = trial(staggered().rename(columns={"inoculation_date": "start"}), inoculation="start")
    assert rounds(named) == rounds(result)


def test_days_after_inoculation_beside_the_dates_decide_unless_they_are_the_layouts():
    plots = staggered()
    ages = pd.to_datetime(plots.date) - pd.to_datetime(plots.pop("inoculation_date"))
    assert rounds(trial(plots.assign(dpi=ages.dt.days))) == [("7", 12), ("14", 12)]
    assert rounds(trial(weekly(dpi=14))) == [("2026-06-07", 12), ("2026-06-14", 12)]


def test_days_after_inoculation_are_matched_across_sites_whatever_their_order():
    early = weekly(site="A", inoculation_date="May 31")
    late = weekly(1, weeks=(2, 3), site="B", inoculation_date="May 31")
    result = trial(early, late)
    assert rounds(result) == [("7", 12), ("14", 24), ("22", 12)]
    assert result.leading[0].date == "14"


def test_staggered_ratings_without_an_inoculation_date_go_in_each_plots_own_order():
    result = trial(staggered().drop(columns="inoculation_date"))
    assert [count for _, count in rounds(result)] == [12, 12]
    assert selected(result).tolist() == pytest.approx([10.5, 20.5, 30.5, 40.5, 50.5, 60.5])


def test_a_plot_without_a_usable_inoculation_date_is_left_out_or_refused():
    plots = staggered()
    plots.loc[plots["plot"] == 101, "inoculation_date"] = "2025-06-02"
    result = trial(plots)
    assert rounds(result) == [("7", 11), ("14", 11)]
    assert "1 plots have no usable inoculation date, and are left out." in result.notes
    with pytest.raises(scabscope.InputError, match=r"line 2, column inoculation_date.*on day 372 after"):
        trial(plots, inoculation="inoculation_date")


@pytest.mark.parametrize("day", [8, 10, 12, 13, 15, 17, 19, 30])
def test_one_retaken_photo_makes_no_round(day):
    plots = weekly()
    result = trial(plots, plots.tail(1).assign(date=f"2026-06-{day:02}"))
    assert rounds(result) == [("2026-06-07", 12), ("2026-06-14", 12)]
    assert (result.leading[0].date, rounds(result, "sev_audpc")) == ("2026-06-14", [(None, 12)])
    assert any("left out" in note for note in result.notes) == (day == 30)


def test_a_retake_does_not_split_a_round_that_takes_days():
    plots = ratings(lambda number, rep, week: 7 * week + 2 * rep)
    assert rounds(trial(plots, plots.head(1).assign(date="2026-06-10"))) == [
        ("2026-06-09", 12),
        ("2026-06-16", 12),
    ]


def test_a_late_photo_fills_its_plots_gap():
    plots = weekly()
    plots.loc[plots.index[-1], "date"] = "2026-06-22"
    assert rounds(trial(plots)) == [("2026-06-07", 12), ("2026-06-14", 12)]


def test_a_round_that_was_broken_off_does_not_lead():
    result = trial(weekly(), weekly(weeks=(3,)).head(5))
    assert rounds(result) == [("2026-06-07", 12), ("2026-06-14", 12), ("2026-06-21", 5)]
    assert (result.leading[0].date, rounds(result, "sev_audpc")) == ("2026-06-14", [(None, 12)])
    assert "the selection goes by the last full round, of 2026-06-14" in result.notes[-1]


def test_ratings_every_other_day_are_rounds_and_no_retakes():
    assert len(rounds(trial(ratings(lambda number, rep, week: 2 * week, weeks=(1, 2, 3))))) == 3


def test_plots_without_ids_are_followed_by_their_replicate():
    assert rounds(trial(weekly().drop(columns="plot"))) == [("2026-06-07", 12), ("2026-06-14", 12)]


@pytest.mark.parametrize("zero", ["0", "0,0", "0 %"])
def test_healthy_plots_count_towards_a_round_of_severity(zero):
    plots = weekly(inc="50")
    plots.loc[(plots.date == "2026-06-14") & (plots.entry < "E4"), ["inc", "sev"]] = (zero, None)
    assert trial(plots).leading[0].date == "2026-06-14"


@pytest.mark.parametrize("trait", ["DON", "height"])
def test_a_trait_measured_once_is_analysed_once(trait):
    once = weekly(weeks=(1,))[["plot", "sev"]].rename(columns={"sev": trait}).assign(date="2026-09-01")
    result = trial(weekly(), traits=["sev", trait], join=once)
    assert [(one.trait, one.date, len(one.plots)) for one in result.analyses if trait in one.trait] == [
        (trait, None, 12)
    ]
    assert f"{trait} has one value for each plot, so it is analysed once and has no AUDPC." in result.notes


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_raters_two_dates_are_joined_to_their_own_photos(days_later):
    visual = weekly(days_later)[["plot", "date", "sev"]].rename(columns={"sev": "visual"})
    found = scabscope.agree(weekly(), a="sev", b="visual", join=visual, plot="plot", by="date")
    assert [(group.n, group.raw_error) for group in found.groups] == [(12, 0), (12, 0)]
    last = scabscope.agree(weekly(), a="sev", b="visual", join=visual.query("date > '2026-06-10'"))
    assert (last.n, last.raw_error) == (12, 0)


@pytest.mark.parametrize("key", [["plot", "date"], ["entry"]])
def test_the_columns_of_a_join_neither_part_a_plots_dates_nor_merge_an_entrys_plots(key):
    second = weekly().drop_duplicates(key)[key].assign(note="x")
    result = scabscope.trial(weekly(), entry="entry", traits="sev", join=second, plot=key)
    assert rounds(result) == [("2026-06-07", 12), ("2026-06-14", 12)]


def test_days_of_the_year_count_from_inoculation_too():
    plots = staggered()
    result = trial(plots.assign(date=pd.to_datetime(plots.date).dt.day_of_year))
    assert rounds(result) == [("7", 12), ("14", 12)]
