import numpy as np
import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.annotations.dataset import open_dataset


def read_val(root, classes=None):
    (file,) = open_dataset(root, "spikes", classes).part("val")
    return file.read()


@pytest.mark.parametrize(
    "store", [lambda mask: mask, lambda mask: mask.astype(np.uint16), lambda mask: np.dstack([mask] * 3)]
)
def test_palette_grey_and_16_bit_masks_give_the_same_classes(mask_folder, store):
    palette = read_val(mask_folder)
    Image.fromarray(store(palette.classes)).save(mask_folder / "masks/val/p2.png")
    assert np.array_equal(read_val(mask_folder).classes, palette.classes)
    assert set(np.unique(palette.classes)) == set(np.unique(palette.instances)) == {0, 1, 2}


@pytest.mark.parametrize("name", ["P2.PNG", "p2.jpg.png"])
def test_masks_are_found_in_any_case_and_under_the_name_that_grade_gives(mask_folder, name):
    (mask_folder / "masks/val/p2.png").rename(mask_folder / "masks/val" / name)
    (mask_folder / "masks").rename(mask_folder / "Masks")
    assert read_val(mask_folder).classes.any()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.rename(path.with_name("lost.png")), "lost.png has no photo"),
        (lambda path: path.write_text("text"), "p2.png cannot be read"),
        (lambda path: Image.new("L", (640, 480)).save(path), "p2.png measures"),
        (lambda path: Image.new("L", (480, 640), 7).save(path), "p2.png uses the class '7'"),
        (lambda path: Image.new("RGB", (480, 640), "red").save(path), "p2.png uses the class '#ff0000'"),
    ],
)
def test_a_faulty_mask_is_named_with_its_cause(mask_folder, spoil, cause):
    spoil(mask_folder / "masks/val/p2.png")
    with pytest.raises(InputError, match=cause):
        read_val(mask_folder)


def test_an_unknown_split_lists_the_known_ones(mask_folder):
    with pytest.raises(InputError, match="train, val"):
        open_dataset(mask_folder, "spikes").to_score("test")


def test_a_photo_without_a_mask_is_listed(mask_folder):
    (mask_folder / "masks/train/p0.png").unlink()
    assert open_dataset(mask_folder, "spikes").unlabelled == ["images/train/p0.jpg"]


def test_masks_of_0_and_255_are_refused_until_mapped(mask_folder):
    for path in (mask_folder / "masks").rglob("*.png"):
        Image.fromarray(255 * np.eye(640, 480, dtype=np.uint8)).save(path)
    with pytest.raises(InputError, match="--class 255=spike"):
        read_val(mask_folder)
    assert np.array_equal(read_val(mask_folder, {"255": "spike"}).classes, np.eye(640, 480))


@pytest.mark.parametrize("legend", ["labelmap.txt", "class_names.txt", None])
def test_colours_and_numbers_map_by_name(mask_folder, legend):
    expected = read_val(mask_folder).classes
    colours = np.array([[0, 0, 0], [0, 128, 0], [128, 0, 0]], np.uint8)
    for path in (mask_folder / "masks").rglob("*.png"):
        values = np.asarray(Image.open(path))
        Image.fromarray(np.uint8([0, 2, 1])[values] if legend == "class_names.txt" else colours[values]).save(
            path
        )
    texts = {
        "labelmap.txt": "# label:color_rgb\nbackground:0,0,0::\nScab:128,0,0::\nEar:0,128,0::\n",
        "class_names.txt": "_background_\n病斑\n麦穗",
    }
    if legend:
        (mask_folder / legend).write_text(texts[legend], encoding="utf-8")
    given = None if legend else {"#008000": "healthy", "#800000": "lesion"}
    assert np.array_equal(read_val(mask_folder, given).classes, expected)
