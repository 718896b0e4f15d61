import pytest
from PIL import Image

from scabscope.core.errors import InputError
from scabscope.io.inputs import find_inputs


def find(root, files, *given):
    for name in files:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return find_inputs([root / name for name in given], is_output=lambda path: False)


def test_names_are_relative_to_the_folder_given(tmp_path):
    inputs = find(tmp_path, ["x/b.jpg", "x/day 1/a.jpg", "y/c.jpg"], "x", "y/c.jpg")
    assert list(inputs.photos) == ["b.jpg", "day 1/a.jpg", "c.jpg"]


def test_names_that_collide_are_numbered_whatever_their_case(tmp_path):
    inputs = find(tmp_path, ["x/a.jpg", "x/a~2.jpg", "y/A.JPG", "z/a.jpg"], "x", "y", "z")
    assert list(inputs.photos) == ["a.jpg", "a~2.jpg", "A~3.JPG", "a~4.jpg"]


def test_a_file_given_twice_counts_once(tmp_path):
    assert list(find(tmp_path, ["x/a.jpg"], "x", "x/a.jpg", "x").photos) == ["a.jpg"]


def test_hidden_files_are_listed_as_passed_over(tmp_path):
    inputs = find(tmp_path, ["a.jpg", "._a.jpg", ".nomedia", "Thumbs.db"], ".")
    assert list(inputs.photos) == ["a.jpg"]
    assert {path.name for path in inputs.passed_over} == {"._a.jpg", ".nomedia", "Thumbs.db"}


@pytest.mark.parametrize(("given", "cause"), [("missing", "does not exist"), (".", "no file")])
def test_nothing_to_grade_is_a_wrong_call(tmp_path, given, cause):
    with pytest.raises(InputError, match=cause):
        find(tmp_path, [], given)


COMPANIONS = [
    "IMG_1.DNG",
    "img_1.cr3",
    "IMG_1.AAE",
    "IMG_1.xmp",
    "IMG_1.MOV",
    "IMG_1.JPG.supplemental-metadata.json",
    "IMG_E0002.JPG",
    "PXL_1.RAW-02.ORIGINAL.dng",
    "field.tif.ovr",
    "field.tif.msk",
    "field.tif.aux.xml",
    "field.tfw",
    "field.prj",
    "DJI_20260621101500_0001_MS_NIR.TIF",
    "DJI_20260621101500_0001_F.JPG",
    "DJI_001_Timestamp.MRK",
    "DJI_001_PPKRAW.bin",
    "DJI_001_PPKOBS.obs",
    "DJI_0003.SRT",
    "IMG_260621_101500_0001_REG.TIF",
]
PHOTOS = [
    "IMG_1.JPG",
    "IMG_0002.HEIC",
    "PXL_1.RAW-01.COVER.jpg",
    "field.tif",
    "DJI_20260621101500_0001_D.JPG",
]


@pytest.mark.parametrize("given", [["."], COMPANIONS + PHOTOS], ids=["folder", "one by one"])
def test_companions_are_listed_as_passed_over(tmp_path, given):
    inputs = find(tmp_path, COMPANIONS + PHOTOS, *given)
    assert set(inputs.photos) == set(PHOTOS)
    assert {path.name for path in inputs.passed_over} == set(COMPANIONS)


def test_a_raw_file_video_or_edited_copy_on_its_own_is_an_input(tmp_path):
    alone = ["IMG_2.DNG", "IMG_3.MOV", "IMG_E0004.JPG", "other/IMG_1.DNG"]
    assert set(find(tmp_path, [*alone, "IMG_1.JPG"], ".").photos) == {*alone, "IMG_1.JPG"}


def test_a_band_file_has_one_band_and_says_so_or_is_named_so(tmp_path):
    band = Image.new("I;16", (8, 8))
    band.save(tmp_path / "renamed.tif", tiffinfo={700: b'<x Camera:BandName="NIR"/>'})
    band.save(tmp_path / "IMG_0001_4.tif")
    band.save(tmp_path / "grey.tif")
    Image.new("RGB", (8, 8)).save(tmp_path / "IMG_0002_1.tif")
    assert list(find(tmp_path, [], ".").photos) == ["IMG_0002_1.tif", "grey.tif"]


def test_nothing_but_companions_is_a_wrong_call(tmp_path):
    with pytest.raises(InputError, match=r"no colour photo.*band file"):
        find(tmp_path, ["DJI_0001_MS_G.TIF"], ".")


@pytest.mark.parametrize("given", [".", "self.tif"])
def test_a_link_to_itself_is_passed_on_for_an_error_row(tmp_path, given):
    (tmp_path / "self.tif").symlink_to("self.tif")
    assert list(find(tmp_path, [], given).photos) == ["self.tif"]


def test_a_file_reached_through_a_linked_folder_too_counts_once(tmp_path):
    (tmp_path / "latest").symlink_to("x")
    assert list(find(tmp_path, ["x/a.jpg"], "x", "latest/a.jpg").photos) == ["a.jpg"]


def test_a_name_too_long_for_the_disk_is_a_wrong_call(tmp_path):
    with pytest.raises(InputError, match="too long"):
        find(tmp_path, [], "a" * 300)


def test_a_jpeg_converted_from_a_heic_beside_it_is_counted_once(tmp_path):
    for name in ("IMG_0001.HEIC", "IMG_0001.jpg", "IMG_0002.jpg"):
        (tmp_path / name).touch()
    inputs = find_inputs(tmp_path, is_output=lambda path: False)
    assert list(inputs.photos) == ["IMG_0001.HEIC", "IMG_0002.jpg"]
    assert inputs.passed_over == {tmp_path / "IMG_0001.jpg": "JPEG copy beside its HEIC"}
