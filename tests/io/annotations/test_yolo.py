import numpy as np
import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.annotations.dataset import open_dataset


def read(root):
    return open_dataset(root, "heads").part("val")


def test_boxes_come_back_in_pixels(yolo_folder, canopy):
    xyxy, is_scabbed = read(yolo_folder)[0].boxes()
    assert open_dataset(yolo_folder, "heads").classes == ("healthy", "scabbed")
    assert xyxy == pytest.approx(canopy.boxes_xyxy, abs=0.01)
    assert np.array_equal(is_scabbed, canopy.is_scabbed)


def test_two_folders_with_opposite_class_lists_map_by_name(yolo_folder, canopy):
    (yolo_folder / "labels/val/classes.txt").write_text(
        "\ufeffScab\r\nWheat_Head\r\ndog\r\n", encoding="utf-8"
    )
    train, val = open_dataset(yolo_folder, "heads").files
    assert np.array_equal(train.boxes()[1], canopy.is_scabbed)
    assert np.array_equal(val.boxes()[1], ~canopy.is_scabbed)


def test_a_frame_without_labels_is_kept_as_a_negative(yolo_folder):
    Image.new("RGB", (64, 64)).save(yolo_folder / "images/val/b.png")
    assert read(yolo_folder)[1].boxes()[0].shape == (0, 4)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("labels/val/a.txt", "\n0 0.5 0.5 0.1", "a.txt, line 2: expected"),
        ("labels/val/a.txt", "0 200 200 40 40", "between 0 and 1"),
        ("labels/val/a.txt", "5 0.5 0.5 0.1 0.1", "class 5"),
        ("labels/val/lost.txt", "", "lost.txt has no photo"),
        ("data.yaml", "names: [raccoon, scab]", "raccoon"),
        ("data.yaml", "- head", "list of classes"),
    ],
)
def test_a_faulty_file_is_named_with_its_cause(yolo_folder, name, text, cause):
    (yolo_folder / name).write_text(text)
    with pytest.raises(InputError, match=cause):
        read(yolo_folder)
