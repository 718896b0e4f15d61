import numpy as np
import pytest
from PIL import Image


@pytest.fixture
def season(tmp_path, drawn):
    """A folder of this many photos that all differ, and a file that is none."""

    def write(count):
        (folder := tmp_path / "season").mkdir()
        for index in range(count):
            shifted = np.roll(drawn.rgb[100:800:2, ::2], 3 * index, axis=1)
            Image.fromarray(shifted).save(folder / f"{index:03}.jpg")
        (folder / "notes.txt").write_text("no photo")
        return folder

    return write


@pytest.fixture
def tables():
    return lambda folder: {path.name: path.read_bytes() for path in folder.glob("*.csv")}
