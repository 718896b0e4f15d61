import pandas as pd
import pytest


def test_the_demo_says_that_it_is_synthetic_and_agrees_with_what_it_drew(command, tmp_path):
    result = command("demo", "--out", tmp_path)
    assert result.returncode == 0
    assert "synthetic" in result.stderr
    assert "This wheat is synthetic" in (tmp_path / "report.html").read_text(encoding="utf-8")
    truth, measured = (
        pd.read_csv(tmp_path / name, index_col=["photo", "spike"]) for name in ("truth.csv", "spikes.csv")
    )
    assert truth.index.equals(measured.index)
    assert (truth.lesion_pct - measured.lesion_pct).abs().mean() < 3
    truth, measured = (
        pd.read_csv(tmp_path / "canopy" / name).iloc[0] for name in ("truth.csv", "frames.csv")
    )
    assert measured.heads == pytest.approx(truth.heads, rel=0.1)
    assert measured.incidence_pct == pytest.approx(truth.incidence_pct, abs=3)
