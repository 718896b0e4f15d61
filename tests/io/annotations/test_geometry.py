"""What a label file says of a shape beyond its corners: a turn, or that it is to be ignored."""

import json

import numpy as np
import pytest
from PIL import Image

from scabscope.core.boxes import Heads
from scabscope.core.errors import InputError
from scabscope.heads.metrics import Comparison
from scabscope.io.annotations.dataset import open_dataset
from scabscope.io.annotations.rasters import read_values

LYING = ("head", [[15, 15], [45, 25]])
OTHER = ("head", [[0, 0], [10, 10]])
COCO = "annotations/instances_default.json"
VOC = "Annotations/a.xml"
CVAT_TURN = "<attributes><attribute><name>rotation</name><value>90.0</value></attribute></attributes>"
ROLABELIMG = "<robndbox><cx>30</cx><cy>20</cy><w>30</w><h>10</h><angle>1.570796327</angle></robndbox>"


@pytest.fixture
def edited(written):
    """The labels of LYING and OTHER, with text put in before the first `place` in one file."""

    def edit(tool, name, place, addition):
        root = written(tool, [LYING, OTHER])
        text = (root / name).read_text()
        assert place in text
        (root / name).write_text(text.replace(place, addition + place, 1))
        return open_dataset(root, "heads").files[0]

    return edit


@pytest.mark.parametrize(
    "edit",
    [
        ("cvat", "annotations.xml", "xtl=", 'rotation="90" '),
        ("coco", COCO, '"bbox"', '"attributes": {"occluded": false, "rotation": 90.0}, '),
        ("voc", VOC, "<bndbox>", CVAT_TURN),
        ("voc", VOC, "<bndbox>", ROLABELIMG),
    ],
)
def test_a_turned_box_is_turned_and_is_still_no_outline(edited, edit):
    file = edited(*edit)
    assert file.boxes()[0][0] == pytest.approx([25, 5, 35, 35])
    assert file.tissue() is None


def test_a_turn_is_clockwise(edited):
    file = edited("coco", COCO, '"bbox"', '"attributes": {"rotation": 45}, ')
    assert file.read().classes[[28, 12], 38].tolist() == [1, 0]


@pytest.mark.parametrize(
    "edit",
    [
        ("coco", COCO, '"bbox"', '"angle": 0.5, '),
        ("voc", VOC, "<xmin>", "<angle>30</angle>"),
        ("labelme", "a.json", '"points"', '"direction": 0.5, '),
    ],
)
def test_an_angle_of_no_known_meaning_is_refused(edited, edit):
    with pytest.raises(InputError, match="tools mean in different ways"):
        edited(*edit)


def test_yolo_key_points_are_not_taken_for_an_outline(written):
    root = written("yolo", [LYING])
    (root / "classes.txt").unlink()
    (root / "data.yaml").write_text("names: [head]\nkpt_shape: [1, 2]")
    (root / "a.txt").write_text("0 0.5 0.5 0.2 0.2 0.45 0.45")
    with pytest.raises(InputError, match="key points"):
        open_dataset(root, "heads")


@pytest.mark.parametrize(
    "edit",
    [
        ("cvat", "annotations.xml", 'head" xtl', 'ignore" was="'),
        ("coco", COCO, '"bbox"', '"iscrowd": 1, '),
        ("coco", COCO, '"bbox"', '"ignore": 1, '),
        ("voc", VOC, "<bndbox>", "<difficult>1</difficult>"),
        ("labelme", "a.json", '"points"', '"difficult": true, '),
    ],
)
def test_an_ignored_box_is_no_head(edited, edit):
    file = edited(*edit)
    assert file.boxes()[0].tolist() == [[0, 0, 10, 10]]
    assert file.ignored_boxes() == pytest.approx(np.array([[15, 15, 45, 25]]))


def test_a_mask_from_cvat_is_no_crowd(edited):
    file = edited("coco", COCO, '"bbox"', '"iscrowd": 1, "attributes": {}, ')
    assert len(file.boxes()[0]) == 2


def test_only_unmatched_boxes_within_an_ignored_one_are_excused(written):
    root = written("labelme", [OTHER, ("ignore", [[0, 0], [30, 40]])])
    xyxy = np.array([[0, 0, 10, 10], [15, 15, 25, 25], [28, 0, 38, 10], [40, 0, 50, 10]], float)
    comparison = Comparison.of(Heads(xyxy, *np.ones((2, 4))), open_dataset(root, "heads").files[0])
    assert comparison.found.xyxy[:, 0].tolist() == [0, 28, 40]


def test_four_tilted_corners_are_filled_as_drawn(written):
    root = written("labelme", [("head", [[30, 0], [50, 20], [30, 40], [10, 20]])])
    content = json.loads((root / "a.json").read_text())
    content["shapes"][0]["shape_type"] = "rectangle"
    (root / "a.json").write_text(json.dumps(content))
    assert open_dataset(root, "heads").files[0].read().classes[[2, 20], 12].tolist() == [0, 1]


def test_a_mask_obeys_its_own_turn_and_transparency(tmp_path):
    pixels = np.array([[[1, 1, 1, 255], [2, 2, 2, 255], [2, 2, 2, 0]]], np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 3
    Image.fromarray(pixels).save(tmp_path / "a.png", exif=exif)
    assert read_values(tmp_path / "a.png").tolist() == [[0, 2, 1]]


@pytest.mark.parametrize(
    ("kind", "points", "xyxy", "area_px"),
    [
        ("quadrilateral", [[30, 0], [50, 20], [30, 39], [10, 20]], [10, 0, 50, 39], 780),
        ("ellipse", [[10, 5], [50, 5], [50, 35], [10, 35]], [10, 5, 50, 35], 942),
        ("ellipse", [[30, 0], [50, 20], [30, 40], [10, 20]], [15.9, 5.9, 44.1, 34.1], 628),
        (
            "cuboid",
            [[x + back, y - back] for back in (0, 5) for x in (10, 40) for y in (10, 30)],
            [10, 5, 45, 30],
            875,
        ),
    ],
)
def test_every_shape_of_x_anylabeling_is_read(written, kind, points, xyxy, area_px):
    """As CVHub520/X-AnyLabeling has them, in views/labeling/shape.py and utils/ellipse.py at 01fe81f."""
    root = written("labelme", [("head", points)])
    content = json.loads((root / "a.json").read_text())
    content["shapes"][0] |= {"shape_type": kind, "direction": 0.785}
    (root / "a.json").write_text(json.dumps(content))
    (file,) = open_dataset(root, "heads").files
    assert file.boxes()[0][0] == pytest.approx(xyxy, abs=0.1)
    assert np.count_nonzero(file.read().classes) == pytest.approx(area_px, rel=0.1)
