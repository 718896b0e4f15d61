import json

import numpy as np
import pandas as pd
import pytest
from PIL import Image


def test_a_folder_gives_tables_pictures_and_a_report(command, photos, drawn, tmp_path):
    original, out = (photos / "a.jpg").read_bytes(), tmp_path / "out"
    result = command("grade", photos, "--out", out, "--masks")
    assert (result.returncode, result.stdout) == (0, "")
    assert (photos / "a.jpg").read_bytes() == original

    spikes, mask = pd.read_csv(out / "spikes.csv"), Image.open(out / "masks/a.jpg.png")
    assert (
        " ".join(spikes.columns[:11])
        == "photo spike xmin ymin xmax ymax spike_px lesion_px lesion_pct grade flags"
    )
    assert spikes.grade.tolist() == [0, 2, 3]
    assert (mask.mode, mask.size) == ("P", drawn.rgb.shape[1::-1])
    assert np.bincount(np.ravel(mask))[1:].tolist() == [
        (spikes.spike_px - spikes.lesion_px).sum(),
        spikes.lesion_px.sum(),
    ]
    assert Image.open(out / "overlays/a.jpg.jpg").size == mask.size
    assert (out / "report.html").read_text(encoding="utf-8").count("data:image/jpeg") == 3
    run = json.loads((out / "run.json").read_text())
    assert (run["format_version"], run["finished"], len(run["model"]["sha256"])) == (1, True, 64)


def test_each_bad_file_gets_its_own_row_and_the_rest_are_graded(command, photos, tmp_path):
    (photos / "empty.jpg").touch()
    (photos / "text.jpg").write_text("not a photo")
    (photos / "truncated.jpg").write_bytes((photos / "a.jpg").read_bytes()[:20_000])
    Image.new("L", (640, 480)).save(photos / "black.png")
    assert command("grade", photos, "--out", tmp_path / "out").returncode == 1

    rows = pd.read_csv(tmp_path / "out/photos.csv", index_col="photo")
    assert rows.status.tolist() == ["ok", "no_spike", "error", "error", "error"]
    assert rows.spikes.fillna(-1).tolist() == [3, 0, -1, -1, -1]
    for name, cause in {"empty.jpg": "empty", "text.jpg": "Not a JPEG", "truncated.jpg": "truncated"}.items():
        assert cause in rows.reason[name]


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["missing.jpg"], "does not exist"), (["--model", "missing"], "not a model")]
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(command, photos, tmp_path, arguments, cause):
    result = command("grade", photos, *arguments, "--out", tmp_path / "out")
    assert result.returncode == 2
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()
