import pandas as pd
from PIL import Image


def test_a_folder_gives_tables_pictures_and_a_report_and_a_bad_file_its_own_row(command, canopy, tmp_path):
    (frames := tmp_path / "frames").mkdir()
    Image.fromarray(canopy.rgb).save(frames / "a.jpg", quality=95)
    (frames / "b.jpg").write_bytes((frames / "a.jpg").read_bytes()[:50_000])
    out = tmp_path / "out"
    assert command("scan", frames, "--out", out).returncode == 1

    rows, heads = pd.read_csv(out / "frames.csv"), pd.read_csv(out / "heads.csv")
    assert " ".join(rows.columns[:9]) == (
        "frame status reason heads scabbed incidence_pct diseased_severity_pct fhb_index flags"
    )
    assert " ".join(heads.columns[:8]) == "frame xmin ymin xmax ymax score scab_score scabbed"
    assert rows.status.tolist() == ["ok", "error"]
    assert "truncated" in rows.reason[1]
    assert rows.heads.fillna(-1).tolist() == [len(heads), -1]
    assert rows.scabbed[0] == heads.scabbed.sum() > 0
    assert Image.open(out / "overlays/a.jpg.jpg").size == (1100, 800)
    page = (out / "report.html").read_text(encoding="utf-8")
    assert "learned from few real cases" in page
    assert page.count("data:image/jpeg") == 1 + rows.scabbed[0]
