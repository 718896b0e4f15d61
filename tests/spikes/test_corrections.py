import json
from pathlib import Path

import pytest

from scabscope.core.errors import InputError
from scabscope.spikes.corrections import SpikeCorrection

# Written in format version 1, which every later release must open. Never regenerate it.
STORED = Path(__file__).with_name("correction-1.json")


def test_a_stored_correction_opens_whole():
    spikes = SpikeCorrection.decoded(STORED.read_bytes(), STORED).spikes
    assert [(spike.xyxy, spike.visual_pct) for spike in spikes] == [
        ((3, 4, 6, 7), None),
        ((20, 9, 23, 12), 10),
    ]
    assert all(spike.classes.tolist() == [[1, 1, 0], [1, 2, 2], [0, 2, 2]] for spike in spikes)


def test_a_lesion_added_in_labelme_counts():
    content = json.loads(STORED.read_bytes())
    content["shapes"].append(
        {"label": "Scab", "points": [[0, 0], [10, 0], [10, 10], [0, 10]], "shape_type": "polygon"}
    )
    assert SpikeCorrection.decoded(json.dumps(content).encode(), STORED).spikes[0].severity.lesion_pct == 100


def test_a_newer_format_asks_for_an_upgrade():
    with pytest.raises(InputError, match="newer scabscope"):
        SpikeCorrection.decoded(
            STORED.read_bytes().replace(b'"format_version": 1', b'"format_version": 2'), STORED
        )
