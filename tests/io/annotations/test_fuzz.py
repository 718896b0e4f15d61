"""Whatever is done to a file, its reader gives a result or an error of ours."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pycocotools import mask as runs

from scabscope.core.errors import ScabscopeError
from scabscope.geo.camera import Camera, Flight, NotMappedError, outline_xy
from scabscope.heads.corrections import HeadCorrection
from scabscope.io.annotations.dataset import open_dataset
from scabscope.io.boundaries import Boundaries
from scabscope.io.flight import Tags, ground_sample_mm
from scabscope.io.images import Photo
from scabscope.io.layout import Layout
from scabscope.io.metadata import PhotoMetadata
from scabscope.io.sheet_files import read_sheet
from scabscope.report.rankings import ranking_page
from scabscope.spikes.corrections import SpikeCorrection
from scabscope.spikes.edits import PaintedSpike
from scabscope.synthetic.canopy import DrawnField
from scabscope.trials.design import Roles
from scabscope.trials.trial import run_trial

ODD = [
    "",
    "0",
    "-1",
    "1e308",
    "1e-320",
    "NaN",
    "Infinity",
    "99999999999999999999",
    "null",
    "true",
    "[]",
    "{}",
    "[[]]",
    '""',
    '"x"',
]
ODD += ["x", "\0", "穗", "\\ud800", '"', ",", "\n", "<", "/", "0/0", "2026-13-45", "31/12", "0001-01-01"]
MUTATIONS = st.lists(st.tuples(st.integers(0, 10**6), st.sampled_from(ODD)), min_size=1, max_size=3)
fuzzed = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 150)), suppress_health_check=list(HealthCheck)
)


def mutated(text, mutations):
    """Numbers, strings and innermost lists are swapped for odd values."""
    for position, value in mutations:
        pattern = r'"[^"]*"|[-+\w.]+' if position % 4 else r"\[[^\[\]]*\]|[-+\w.]+"
        if found := list(re.finditer(pattern, text)):
            start, end = found[position // 4 % len(found)].span()
            text = text[:start] + value + text[end:]
    return text


@pytest.mark.parametrize("tool", ["labelme", "voc", "yolo", "coco", "cvat"])
def test_labels(written, tool):
    box, outline = ("head", [[10, 5], [50, 35]]), ("scab", [[12, 7], [30, 7], [30, 20]])
    root = written(tool, [box] if tool == "voc" else [box, outline])
    (path,) = (path for path in root.rglob("*.*") if path.suffix != ".jpg" and path.name != "classes.txt")
    text = path.read_text().replace(
        "</image>", '<mask label="ear" rle="1, 4, 1" left="10" top="5" width="3" height="2"/></image>'
    )
    counts = runs.encode(np.asfortranarray(np.eye(40, 60, dtype=np.uint8)))["counts"].decode()
    text = text.replace(
        '"segmentation": []', f'"segmentation": {json.dumps({"size": [40, 60], "counts": counts})}'
    )

    @fuzzed
    @given(MUTATIONS, st.sampled_from(["spikes", "heads"]))
    def check(mutations, kind):
        path.write_text(mutated(text, mutations), encoding="utf-8")
        with suppress(ScabscopeError):
            for file in open_dataset(root, kind).files:
                assert file.read().classes.shape == (40, 60)
                assert np.isfinite(file.boxes()[0]).all()

    check()


@fuzzed
@given(MUTATIONS)
def test_corrections(mutations):
    spikes = SpikeCorrection((60, 40), False, (PaintedSpike(3, 4, np.eye(5, dtype=np.uint8) + 1, 20),), 2)
    heads = HeadCorrection((60, 40), False, np.array([[1, 2, 9, 9]]), np.ones(1), np.zeros(1, bool))
    for correction in (spikes, heads):
        content = mutated(correction.encoded("a.jpg").decode(), mutations).encode()
        with suppress(ScabscopeError):
            for found in SpikeCorrection.decoded(content, Path("a.json")).spikes:
                assert 0 <= found.severity.lesion_pct <= 100
        with suppress(ScabscopeError):
            assert np.isfinite(HeadCorrection.decoded(content, Path("a.json")).xyxy).all()


@fuzzed
@given(
    MUTATIONS,
    st.dictionaries(
        st.sampled_from([1, 2, 3, 4, 37386, 37510, 36867, 40962, 41486, 41488, 41989]),
        st.none()
        | st.floats()
        | st.binary(max_size=20)
        | st.text(max_size=9)
        | st.tuples(st.floats(), st.floats()),
    ),
)
def test_drone_and_field_book_tags(mutations, exif):
    names = (
        "GpsLatitude GpsLongitude RelativeAltitude CalibratedFocalLength "
        "CalibratedOpticalCenterX GimbalPitchDegree GimbalYawDegree DewarpFlag"
    )
    xmp = " ".join(
        f'drone-dji:{name}="{value}"'
        for name, value in zip(names.split(), (44, 9, 5, 900, 400, -88, 3, 0), strict=True)
    )
    xmp += " <drone-dji:DewarpData>2018-09-07;900,900,1,2,-0.2,0.1,0,0,0</drone-dji:DewarpData>"
    comment = '{"observation_unit": {"observation_unit_db_id": "7"}, "timestamp": "2026-06-18 09:41"}'
    tags = Tags({37510: mutated(comment, mutations).encode()} | exif, mutated(xmp, mutations).encode(), exif)
    assert all(isinstance(name, str) for name in PhotoMetadata.of(tags).field_book_ids)
    assert (ground_sample_mm(tags, (800, 600)) or 1) > 0
    with suppress(NotMappedError):
        assert np.all(
            np.abs(Camera.of(tags, (800, 600), Flight()).on_ground(outline_xy((800, 600)))) <= (181, 90)
        )


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_photos_metadata(tmp_path):
    DrawnField(np.zeros((9, 9, 3), np.uint8)).write_frame(path := tmp_path / "a.jpg", (4, 4), 0, (16, 16))
    original = path.read_bytes()

    @fuzzed
    @given(st.lists(st.tuples(st.integers(2, 130), st.integers(0, 255)), min_size=1, max_size=4))
    def check(changes):
        content = bytearray(original)
        for position, value in changes:
            content[position] = value
        path.write_bytes(content)
        photo = Photo(path)
        with suppress(ScabscopeError):
            assert photo.pixels().shape[2] == 3
            PhotoMetadata.of(photo.tags)

    check()


@fuzzed
@given(mutations=MUTATIONS)
def test_tables(tmp_path, mutations):
    rows = (
        f"{plot},e{plot % 3},{plot // 3},2026-06-0{plot + 1},2026-06-{day},{plot * day % 17}.5"
        for plot in range(6)
        for day in (14, 21)
    )
    (path := tmp_path / "t.csv").write_text(
        mutated("\n".join(["plot,entry,rep,flowering,date,y", *rows]), mutations), encoding="utf-8"
    )
    with suppress(ScabscopeError):
        assert Layout.read(path).plots
    with suppress(ScabscopeError):
        trial = run_trial(
            read_sheet(path),
            Roles("entry", ["y"], "rep", flowering="flowering" if len(mutations) % 2 else None),
        )
        assert all(np.isfinite(result.table["blue"]).all() for result in trial.analyses)
        ranking_page(trial, {})


@fuzzed
@given(mutations=MUTATIONS)
def test_boundaries(tmp_path, mutations):
    geometry = {
        "type": "Polygon",
        "coordinates": [[[5e5, 5e6], [500001, 5e6], [500001, 5000002], [5e5, 5e6]]],
    }
    content = {
        "type": "FeatureCollection",
        "crs": {"properties": {"name": "EPSG:32615"}},
        "features": [{"properties": {"plot": 1}, "geometry": geometry}],
    }
    (path := tmp_path / "a.geojson").write_text(mutated(json.dumps(content), mutations), encoding="utf-8")
    with suppress(ScabscopeError):
        assert all(polygon.is_valid for polygon in Boundaries.read(path).polygons)
