import numpy as np
import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.formats.splits import SplitFolder
from scabscope.formats.yolo import boxed_files


def read(root):
    return boxed_files(SplitFolder(root, needs="labels"), "val")


def test_boxes_come_back_in_pixels(yolo_folder, canopy):
    (file,), classes = read(yolo_folder)
    assert classes == ("healthy", "scabbed")
    assert file.boxes_xyxy((1100, 800)) == pytest.approx(canopy.boxes_xyxy, abs=0.01)
    assert np.array_equal(file.is_scabbed, canopy.is_scabbed)


def test_classes_map_by_name_from_the_list_beside_the_labels(yolo_folder, canopy):
    (yolo_folder / "labels/val/classes.txt").write_text("\ufeffScab\r\nWheat_Head\r\n", encoding="utf-8")
    assert np.array_equal(read(yolo_folder)[0][0].is_scabbed, ~canopy.is_scabbed)


def test_a_frame_without_labels_is_kept_as_a_negative(yolo_folder):
    Image.new("RGB", (64, 64)).save(yolo_folder / "images/val/b.png")
    assert read(yolo_folder)[0][1].shares_xyxy.shape == (0, 4)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("labels/val/a.txt", "\n0 0.5 0.5 0.1", "a.txt, line 2: expected"),
        ("labels/val/a.txt", "0 200 200 40 40", "between 0 and 1"),
        ("labels/val/a.txt", "5 0.5 0.5 0.1 0.1", "class 5"),
        ("labels/val/lost.txt", "", "lost.txt has no photo"),
        ("data.yaml", "names: [raccoon]", "raccoon"),
        ("data.yaml", "- head", "must list the classes"),
    ],
)
def test_a_faulty_file_is_named_with_its_cause(yolo_folder, name, text, cause):
    (yolo_folder / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read(yolo_folder)
