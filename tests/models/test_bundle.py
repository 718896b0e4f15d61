import json
import shutil

import pytest

from scabscope.core.errors import InputError
from scabscope.models.bundle import SHIPPED, Bundle
from scabscope.models.openvino_backend import load_spike_model


def set_version(folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps(manifest | {"format_version": 99}))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "not a model"),
        (set_version, "newer scabscope"),
        (lambda folder: (folder / "manifest.json").write_text("[]"), "not valid"),
        (lambda folder: (folder / "closeup.onnx").unlink(), "closeup.onnx is missing"),
        (lambda folder: (folder / "scene.onnx").write_text("text"), "scene.onnx is damaged"),
    ],
)
def test_a_faulty_model_is_refused_with_its_cause(tmp_path, spoil, cause):
    spoil(folder := shutil.copytree(SHIPPED / "spikes", tmp_path / "model"))
    with pytest.raises(InputError, match=cause):
        load_spike_model(Bundle.open(folder), "float32")


def test_the_shipped_models_fit_their_share_of_the_wheel():
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) < 40e6


def test_the_digest_follows_the_settings_but_not_those_written_at_their_defaults(tmp_path):
    folder = shutil.copytree(SHIPPED / "spikes", tmp_path / "model")
    manifest = json.loads((folder / "manifest.json").read_text())

    def digest(settings):
        (folder / "manifest.json").write_text(json.dumps(manifest | {"settings": settings}))
        return Bundle.open(folder).sha256

    settings = manifest["settings"]
    without = {name: value for name, value in settings.items() if name != "softness"}
    assert digest(without) == digest(settings) != digest(settings | {"softness": 0.1})
