from scabscope.io.tables import Table


def test_text_stays_text_and_missing_stays_empty(tmp_path):
    rows = [
        {"name": "=1+1", "count": None, "share": -1.0},
        {"share": 1 / 3, "count": 0, "name": "'x"},
        {"name": "穗, 1", "count": 2},
    ]
    Table({"name": str, "count": int, "share": float}, rows).write(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8").splitlines() == [
        "\ufeffname,count,share",
        "'=1+1,,-1.00",
        "''x,0,0.33",
        '"穗, 1",2,',
    ]


def test_a_negative_number_in_a_column_of_text_stays_a_number(tmp_path):
    rows = [{"longitude": text} for text in ("-93.18", "-4", "-1.5e-3", "-1+2", "-A1", "-")]
    Table({"longitude": str}, rows).write(tmp_path / "a.csv")
    lines = (tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()
    assert lines[1:] == ["-93.18", "-4", "-1.5e-3", "'-1+2", "'-A1", "'-"]
