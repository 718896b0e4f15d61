import numpy as np
import pandas as pd
import pytest

import scabscope


def table(text):
    return pd.DataFrame([row.split(",") for row in text.split()[1:]], columns=text.split()[0].split(","))


def blues(result, trait=None):
    rows = result.to_dataframe()
    return rows[rows.trait == (trait or rows.trait[0])].set_index("entry").blue.to_dict()


def test_john_and_williams_alpha_lattice(data):
    path, roles = data / "trials/john-alpha.tsv", {"entry": "gen", "traits": "yield", "rep": "rep"}
    for block, published in (
        (None, (5.201233, 4.552933, 3.381800)),
        ("block", (5.146433, 4.517265, 3.537934)),
    ):
        found = blues(result := scabscope.trial(path, block=block, **roles))
        assert np.diff([found["G01"], found["G02"], found["G03"]]) == pytest.approx(
            np.diff(published), abs=2e-6
        )
        (analysis,) = result.analyses
        assert analysis.h2_piepho == pytest.approx(0.803 if block else 0.780097, abs=5e-4)
    assert analysis.h2_cullis == pytest.approx(0.809, abs=5e-4)
    assert analysis.variances["entry"] == pytest.approx(0.142902, abs=2e-6)
    assert analysis.h2_piepho == pytest.approx(0.142902 / (0.142902 + 0.07010875 / 2), abs=3e-6)


def test_the_real_nurseries_are_read_as_they_are(data):
    first = scabscope.trial(
        data / "trials/nursery-2025.csv", entry="uID", traits=["INC", "SEV", "DON"], rep="REP"
    )
    assert [(result.trait, len(result.entries)) for result in first.analyses][:2] == [
        ("INC", 242),
        ("SEV", 242),
    ]
    second = scabscope.trial(
        data / "trials/nursery-2026.csv", entry="variety", traits="incidence", checks="byrd"
    )
    means = pd.read_csv(data / "trials/nursery-2026.csv").groupby("Variety").Incidence.mean().dropna()
    assert blues(second) == pytest.approx(means.to_dict())
    assert (second.analyses[0].design, second.checks) == ("completely random", ["Byrd"])
    assert second.notes == ["No value of Incidence for Triticale."]


def test_a_missing_plot_does_not_carry_its_replicates_effect_into_its_entry():
    plots = table("entry,rep,y a,1,10 b,1,20 c,1,30 a,2,30 b,2,40 c,2,NA")
    assert blues(scabscope.trial(plots, entry="entry", traits="y", rep="rep")) == pytest.approx(
        {"a": 20, "b": 30, "c": 40}
    )


def test_an_unreplicated_trial_gets_plain_means_and_says_so():
    result = scabscope.trial(table("entry,y b,2 a,7"), entry="entry", traits="y", checks="a")
    rows = result.to_dataframe()
    assert (rows.blue.tolist(), rows.vs_a.tolist(), rows.se.isna().all()) == ([2, 7], [-5, 0], True)
    assert "plain means" in result.to_dataframe("traits").notes[0]
    assert result.analyses[0].h2_cullis is None


def test_a_trial_without_disease_has_no_heritability():
    (result,) = scabscope.trial(table("entry,y a,0 a,0 b,0 b,0"), entry="entry", traits="y").analyses
    assert (result.h2_cullis, result.table["rank"].tolist()) == (None, [1, 1])


def test_heritability_across_environments_is_that_of_the_balanced_formula():
    rng, (entry, env, rep) = np.random.default_rng(1), np.mgrid[:30, :3, :2].reshape(3, -1)
    y = 2 * rng.normal(size=30)[entry] + rng.normal(size=(30, 3))[entry, env] + 9 * env + rng.normal(size=180)
    plots = pd.DataFrame({"entry": entry, "site": env, "rep": rep, "y": y})
    (result,) = scabscope.trial(plots, entry="entry", traits="y", rep="rep", env="site").analyses
    parts = result.variances
    expected = parts["entry"] / (parts["entry"] + parts["interaction"] / 3 + parts["residual"] / 6)
    assert (result.h2_cullis, result.h2_piepho) == pytest.approx((expected, expected), abs=1e-4)
    assert parts["interaction"] > 0.3


def test_late_flowering_does_not_pass_for_resistance():
    plots = table(
        "entry,flowered,y early,2026-06-01,50 early,2026-06-03,44 "
        "late,2026-06-09,36 late,2026-06-11,30 late,,1"
    )
    result = scabscope.trial(plots, entry="entry", traits="y", flowering="flowered")
    assert blues(result) == pytest.approx({"early": 35, "late": 45})
    assert result.analyses[0].flowering_slope == pytest.approx(-3)
    assert "1 plots have no flowering date" in result.analyses[0].notes[0]


@pytest.mark.parametrize("dates", [(14, 21, 28), ("14.06.2026", "21.06.2026", "28.06.2026")])
def test_three_dates_all_survive_and_give_their_areas(dates):
    rows = [(plot, plot, day, y) for plot in "ab" for day, y in zip(dates, (40, 80, 90), strict=True)]
    plots = pd.DataFrame(rows[:-1], columns=["plot", "entry", "when", "y"])
    result = scabscope.trial(plots, entry="entry", traits="y", date="when")
    assert [one.trait for one in result.analyses].count("y") == 3
    assert (blues(result, "y_audpc"), blues(result, "y_audps")) == ({"a": 1015}, {"a": 1470})
    assert "1 plots lack y" in result.notes[0]


def test_ratings_of_one_plot_are_never_replicates_and_a_round_may_take_two_days():
    days = {"1": ("01", "08"), "2": ("01", "08"), "3": ("02", "09"), "4": ("02", "09")}
    rows = [(plot, "ab"[int(plot) % 2], f"2026-06-{day}", day) for plot in days for day in days[plot]]
    result = scabscope.trial(
        pd.DataFrame(rows, columns=["plot", "entry", "date", "y"]), entry="entry", traits="y"
    )
    assert [(one.date, one.table.plots.tolist()) for one in result.analyses[:2]] == [
        ("2026-06-01", [2, 2]),
        ("2026-06-08", [2, 2]),
    ]


def test_kernels_from_a_second_table_give_isk():
    ratings, kernels = table("plot,entry,INC,SEV 007,a,40,17.5 7,b,0,"), table("id,FDK 7,5 007,10 8,1")
    result = scabscope.trial(ratings, entry="entry", traits="INC", fdk="fdk", join=kernels, plot="plot=id")
    assert blues(result, "isk") == pytest.approx({"a": 21.25, "b": 2})
    assert "1 rows match nothing" in result.notes[0]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("entry,y a,1 ,2", {}, "line 3 has a value, but no entry"),
        ("entry,y a,1 b,lots", {}, "line 3, column y: 'lots' is not a number"),
        ("entry,y Byrd,1", {"checks": "Bird"}, "Near it: Byrd"),
        ("entry,y a,1", {"rep": "rep"}, "no column 'rep'. Its columns are: entry, y"),
        ("entry,y,d a,1,01/02/2026", {"date": "d"}, "day/month or month/day"),
        ("entry,y a,", {}, "no value of y"),
        ("plot,entry,y 1,a,1", {"join": table("plot,z 1,1 1,2")}, "same plot as line 2"),
    ],
)
def test_what_cannot_be_analysed_is_refused_with_its_cause(text, options, cause):
    with pytest.raises(scabscope.InputError, match=cause):
        scabscope.trial(table(text), entry="entry", traits="y", **options)
