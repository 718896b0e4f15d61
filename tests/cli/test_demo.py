import pandas as pd


def test_the_demo_measures_what_it_drew_and_ranks_its_entries_in_their_true_order(command, tmp_path):
    assert command("demo", "--out", tmp_path).returncode == 0
    spikes = pd.read_csv(tmp_path / "truth.csv").merge(
        pd.read_csv(tmp_path / "spikes.csv"), on=["photo", "spike"]
    )
    assert len(spikes) == 240
    assert (spikes.lesion_pct_x - spikes.lesion_pct_y).abs().mean() < 3
    assert (spikes.query("entry == 'Line 103'").lesion_pct_x == 100).sum() >= 6

    entries = pd.read_csv(tmp_path / "entries.csv").query("trait == 'fhb_index'")
    for _, day in entries.merge(pd.read_csv(tmp_path / "true_entries.csv")).groupby("date"):
        assert day["rank"].corr(day.fhb_index.rank()) >= 0.95
        assert day.entry.iloc[-1] == "Line 103"

    truth, frames = (
        pd.read_csv(tmp_path / "canopy" / name).sum(numeric_only=True) for name in ("truth.csv", "frames.csv")
    )
    assert abs(frames.counted_heads / truth.heads - 1) < 0.1
    assert abs(100 * frames.counted_scabbed / frames.counted_heads - truth.incidence_pct) < 3

    rows = pd.read_csv(tmp_path / "rows/truth.csv").merge(pd.read_csv(tmp_path / "rows/plots.csv"), on="plot")
    assert len(rows) == 12
    assert (rows.incidence_pct_x - rows.incidence_pct_y).abs().mean() < 5
    assert (rows.fhb_index_x - rows.fhb_index_y).abs().mean() < 4
    selection = pd.read_csv(tmp_path / "rows/selection.csv")
    assert selection.entry.iloc[[0, -1]].tolist() == ["Resistant check", "Susceptible check"]
    for folder in (tmp_path, tmp_path / "canopy", tmp_path / "rows"):
        assert "synthetic" in (folder / "report.html").read_text(encoding="utf-8")
