import pytest

from scabscope.core.errors import InputError
from scabscope.formats.inputs import find_inputs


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
