import numpy as np
import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.formats.masks import masked_files
from scabscope.formats.splits import SplitFolder


def read_val(root):
    (file,) = masked_files(SplitFolder(root, needs="masks"), "val")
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
        (lambda path: path.unlink(), "has no p2.png"),
        (lambda path: path.write_text("text"), "p2.png cannot be read"),
        (lambda path: Image.new("L", (640, 480)).save(path), "p2.png measures"),
        (lambda path: Image.new("L", (480, 640), 7).save(path), r"p2.png holds the values \[7\]"),
        (lambda path: Image.new("RGB", (480, 640), "red").save(path), "p2.png holds colours"),
    ],
)
def test_a_faulty_mask_is_named_with_its_cause(mask_folder, spoil, cause):
    spoil(mask_folder / "masks/val/p2.png")
    with pytest.raises(InputError, match=cause):
        read_val(mask_folder)


def test_an_unknown_split_lists_the_known_ones(mask_folder):
    with pytest.raises(InputError, match="train, val"):
        masked_files(SplitFolder(mask_folder, needs="masks"), "test")
