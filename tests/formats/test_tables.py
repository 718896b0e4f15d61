from scabscope.formats.tables import Table


def test_text_stays_text_and_missing_stays_empty(tmp_path):
    rows = [("=1+1", None, -1.0), ("'x", 0, 1 / 3), ("穗, 1", 2, None)]
    Table({"name": str, "count": int, "share": float}, rows).write(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8").splitlines() == [
        "\ufeffname,count,share",
        "'=1+1,,-1.00",
        "''x,0,0.33",
        '"穗, 1",2,',
    ]
