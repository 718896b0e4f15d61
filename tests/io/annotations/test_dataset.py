import base64
import json
import re
import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageOps
from pycocotools import mask as runs

import scabscope
from scabscope.core.errors import InputError
from scabscope.io.annotations.dataset import open_dataset
from scabscope.io.annotations.shapes import Shape
from scabscope.io.masks import write_mask

SPIKE, LESION = ("spike", [[10, 5], [50, 5], [50, 35], [10, 35]]), ("lesion", [[12, 7], [30, 7], [30, 20]])


def outlines(name, mask):
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return [(name, contour[:, 0].tolist()) for contour in contours if cv2.contourArea(contour) > 4]


def only(root, kind="spikes", classes=None):
    (file,) = open_dataset(root, kind, classes).files
    return file


def test_spikes_in_every_format_give_the_same_labels_and_score(written, drawn, tmp_path):
    shapes = outlines("Lesion", drawn.classes == 2) + outlines("麦穗", drawn.instances > 0)
    roots = [written(tool, shapes, drawn.rgb) for tool in ("labelme", "yolo", "coco", "cvat")]
    first = only(roots[0]).read()
    (tmp_path / "png/masks").mkdir(parents=True)
    shutil.copy(roots[0] / "a.jpg", tmp_path / "png")
    write_mask(tmp_path / "png/masks/a.png", first.classes)
    assert np.mean(first.classes == drawn.classes) > 0.999
    expected = scabscope.evaluate("spikes", roots[0])
    assert (expected.spikes, expected.found_pct) == (3, 100)
    for root in (*roots[1:], tmp_path / "png"):
        assert np.array_equal(only(root).read().classes, first.classes)
        assert scabscope.evaluate("spikes", root) == expected


def test_heads_in_every_format_give_the_same_boxes_and_score(written, canopy):
    boxes = canopy.boxes_xyxy.round()
    names = np.where(canopy.is_scabbed, "FHB", "Épi").tolist()
    shapes = list(zip(names, boxes.reshape(-1, 2, 2).tolist(), strict=True))
    scores = []
    for tool in ("labelme", "voc", "yolo", "coco", "cvat"):
        xyxy, is_scabbed = only(root := written(tool, shapes, canopy.rgb), "heads").boxes()
        assert xyxy == pytest.approx(boxes, abs=1e-4)
        assert np.array_equal(is_scabbed, canopy.is_scabbed)
        scores.append(scabscope.evaluate("heads", root))
    assert scores[0].ap50 > 70
    assert all(score == scores[0] for score in scores)


@pytest.mark.parametrize(
    ("orientation", "upright"),
    [*((turn, True) for turn in range(1, 9)), *((turn, False) for turn in range(5, 9))],
)
def test_labels_stay_on_their_patch_whichever_way_the_tool_saw_the_photo(written, orientation, upright):
    stored = np.zeros((40, 60, 3), np.uint8)
    stored[:16, :24] = 255
    (image := Image.fromarray(stored)).getexif()[0x0112] = orientation
    seen = np.asarray(ImageOps.exif_transpose(image)) if upright else stored
    x, y, width, height = cv2.boundingRect(seen[..., 0].copy())
    patch = np.add([[0.5, 0.5], [width - 0.5, 0.5], [width - 0.5, height - 0.5], [0.5, height - 0.5]], (x, y))
    root = written(
        "labelme", [("spike", patch.tolist())], stored, seen_wh=seen.shape[1::-1], orientation=orientation
    )
    photo = only(root).read()
    assert np.array_equal(photo.classes == 1, photo.rgb[..., 0] > 128)


def test_the_order_of_drawing_changes_nothing(written):
    a, b = only(written("labelme", [SPIKE, LESION])).read(), only(written("cvat", [LESION, SPIKE])).read()
    assert np.array_equal(a.classes, b.classes)
    assert (a.classes == 2).sum() > 100


def test_touching_spikes_stay_apart_and_tissue_drawn_in_pieces_is_one_spike(written):
    def square(x):
        return [[x, 5], [x + 10, 5], [x + 10, 30], [x, 30]]

    touching = only(
        written("labelme", [("spike-1", square(5)), ("spike-2", square(15)), ("scab", square(25))])
    )
    pieces = only(written("coco", [("healthy", square(5)), ("scab", square(15)), ("healthy", square(25))]))
    assert [len(np.unique(file.read().instances)) - 1 for file in (touching, pieces)] == [2, 1]


@given(arrays(bool, (9, 12)))
def test_a_painted_mask_comes_back_pixel_for_pixel(pixels):
    canvas = np.zeros((15, 20), np.uint8)
    Shape.bitmap("spike", pixels, (3, 2)).fill(canvas, 1)
    assert np.array_equal(canvas, np.pad(pixels, ((2, 4), (3, 5))))


def test_run_length_masks_of_coco_and_cvat(written):
    pixels = np.zeros((40, 60), np.uint8)
    pixels[5:7, 10:13] = [[0, 1, 1], [1, 1, 0]]
    path = written("coco", [SPIKE]) / "annotations/instances_default.json"
    content = json.loads(path.read_text())
    encoded = runs.encode(np.asfortranarray(pixels))
    content["annotations"][0]["segmentation"] = encoded | {"counts": encoded["counts"].decode()}
    path.write_text(json.dumps(content))
    other = written("cvat", []) / "annotations.xml"
    mask = '<mask label="ear" rle="1, 4, 1" left="10" top="5" width="3" height="2"/>'
    other.write_text(other.read_text().replace("</image>", f"{mask}</image>"))
    assert np.array_equal(only(path).read().classes, pixels)
    assert np.array_equal(only(other).read().classes, pixels)


def test_an_unknown_class_lists_the_names_and_the_option(written):
    root = written("labelme", [SPIKE, ("Fleck", LESION[1])])
    with pytest.raises(
        InputError, match=r"a\.json uses the class 'Fleck'.*'Fleck', 'spike'.*--class NAME=MEANING"
    ):
        only(root)
    assert (only(root, classes={"FLECK": "lesion"}).read().classes == 2).any()
    assert not (only(root, classes={"fleck": "skip"}).read().classes == 2).any()


@pytest.mark.parametrize("tool", ["labelme", "voc", "yolo", "cvat"])
@pytest.mark.parametrize(
    ("encoding", "names"),
    [("gbk", ("健康", "病斑")), ("cp1252", ("Ähre", "lesão")), ("utf-16", ("épi", "病斑"))],
)
def test_labels_are_read_as_windows_saves_them(written, tool, encoding, names):
    root = written(tool, [(name, [[10, 10], [40, 30]]) for name in names])
    for path in root.rglob("*"):
        if path.suffix in (".json", ".xml", ".txt"):
            declared = f'<?xml version="1.0" encoding="{encoding}"?>' * (path.suffix == ".xml")
            path.write_bytes((declared + path.read_text(encoding="utf-8")).encode(encoding))
    assert only(root, "heads").boxes()[1].tolist() == [False, True]


def test_a_windows_path_or_an_embedded_photo_is_found(written):
    root = written("labelme", [SPIKE])
    content, photo = json.loads((root / "a.json").read_text()), (root / "a.jpg").read_bytes()
    for folder in ("img", "old", "json"):
        (root / folder).mkdir()
    (root / "a.json").unlink()
    shutil.copy((root / "a.jpg").rename(root / "img/a.jpg"), root / "old")
    (root / "json/a.json").write_text(json.dumps(content | {"imagePath": "..\\img\\a.jpg"}))
    assert (only(root).name, open_dataset(root, "spikes").unlabelled) == ("img/a.jpg", ["old/a.jpg"])
    (root / "json/a.json").write_text(json.dumps(content | {"imageData": base64.b64encode(photo).decode()}))
    assert only(root / "json").read().classes.shape == (40, 60)


@pytest.mark.parametrize(("seen_wh", "zoom"), [((0, 0), 1), ((120, 80), 0.5)])
def test_a_size_of_zero_or_a_resized_photo_takes_its_size_from_the_photo(written, seen_wh, zoom):
    root = written("voc", [("head", [[10, 10], [40, 30]])], seen_wh=seen_wh)
    Image.new("RGB", (60, 40)).save(root / "a.jpg", "PNG")
    assert only(root, "heads").boxes()[0] == pytest.approx(zoom * np.array([[10, 10, 40, 30]]))


def test_a_healthy_frame_is_a_negative_and_an_unlabelled_one_is_not(written):
    root = written("voc", [])
    shutil.copy(root / "a.jpg", root / "b.jpg")
    dataset = open_dataset(root, "heads")
    assert ([file.name for file in dataset.files], dataset.unlabelled) == (["a.jpg"], ["b.jpg"])


@pytest.mark.parametrize(
    ("tool", "old", "new", "cause"),
    [
        ("labelme", '"shapes": [', '"shapes": [[', r"a\.json is not valid JSON.*line 1"),
        ("labelme", '"points"', '"dots"', "'points' is missing"),
        ("labelme", "[10, 5]", "[NaN, 5]", "no usable number"),
        ("labelme", '"imageWidth": 60', '"imageWidth": 99', "measures"),
        ("labelme", "[10, 5], [50, 35]", "[70, 5], [90, 35]", "wholly outside"),
        ("voc", "<xmin>10", "<xmin>ten", r"a\.xml is not valid VOC.*ten"),
        ("voc", "</annotation>", "", "not valid XML"),
        ("coco", '"category_id": 5', '"category_id": 6', "category_id 6"),
        ("coco", "a.jpg", "lost.jpg", "'lost.jpg' is not in"),
        ("cvat", "<image", "<track/><image", "video"),
    ],
)
def test_a_broken_file_is_named_with_its_cause(written, tool, old, new, cause):
    root = written(tool, [("head", [[10, 5], [50, 35]])])
    (path,) = (path for path in root.rglob("*.*") if path.suffix != ".jpg")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=cause):
        open_dataset(root, "heads")


def test_two_sets_of_labels_for_one_photo_and_boxes_for_spikes_are_refused(written):
    root = written("voc", [("spike", [[10, 5], [50, 35]])])
    with pytest.raises(InputError, match="only boxes"):
        only(root)
    shutil.copy(written("labelme", [SPIKE]) / "a.json", root)
    with pytest.raises(InputError, match="labelled in both"):
        only(root)


def test_real_files_of_labelme_labelimg_and_cvat(data, tmp_path):
    names = dict.fromkeys(("rectangle", "circle", "polygon"), "spike") | {"octagon": "lesion"}
    dataset = open_dataset(data / "formats/labelme", "spikes", names)
    photo = dataset.files[0].read()
    assert (dataset.arealess, len(np.unique(photo.instances)) - 1) == (3, 5)
    assert np.sum(photo.instances == photo.instances[84, 195]) == pytest.approx(
        np.pi * (30**2 + 41**2), rel=0.03
    )
    assert (photo.classes[355, 467], photo.classes[306, 418]) == (2, 0)

    assert only(data / "formats/voc", "heads", {"raccoon": "head"}).boxes()[0][0] == pytest.approx(
        [81, 88, 522, 408]
    )

    text = shutil.copy(data / "formats/cvat.xml", tmp_path / "cvat.xml").read_text(encoding="utf-8")
    for name, width, height in re.findall(r'name="(.+?)" width="(\d+)" height="(\d+)"', text):
        Image.new("RGB", (int(width), int(height))).save(tmp_path / name, "JPEG")
    coins = open_dataset(tmp_path, "spikes", dict.fromkeys(re.findall('label="(.+?)"', text), "spike"))
    assert (len(coins.files), sum(len(file.shapes) for file in coins.files)) == (29, 122)


@pytest.mark.parametrize("name", ["b.json", "a.txt", "a.xml"])
def test_a_label_file_that_links_to_itself_is_named(written, name):
    root = written("labelme", [SPIKE])
    (root / name).symlink_to(name)
    with pytest.raises(InputError, match=name):
        only(root)
