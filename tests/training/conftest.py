import os
from functools import partial

import numpy as np
import pytest
from without_export import copy_graph

from scabscope.training import train
from scabscope.training.heads import task
from scabscope.training.heads.tile import State, Tile

# A recipe that asks for ImageNet weights must fail here, and not fetch them.
os.environ["HF_HUB_OFFLINE"] = "1"


@pytest.fixture
def squares():
    """Bright green heads on black."""
    corners = np.mgrid[20:480:70, 20:480:70].reshape(2, -1).T
    boxes = np.hstack([corners, np.add(corners, (44, 24))])
    tissue = np.zeros((512, 512), np.uint8)
    for left, top, right, bottom in boxes:
        tissue[top:bottom, left:right] = 1
    rgb = tissue[..., None] * np.array([130, 170, 90], np.uint8)
    return Tile(rgb, boxes.astype(float), np.full(len(boxes), State.HEALTHY), tissue)


@pytest.fixture
def short_calibration(monkeypatch):
    monkeypatch.setattr(task, "_CALIBRATION_SAMPLES", 8)


@pytest.fixture
def skip_export(monkeypatch):
    """Tests that do not run a U-Net's graph copy it from another folder."""
    return lambda folder: monkeypatch.setattr(train, "export_graph", partial(copy_graph, folder))
