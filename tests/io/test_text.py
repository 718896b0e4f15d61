import pytest

from scabscope.core.errors import InputError
from scabscope.io.text import read_text


@pytest.mark.parametrize("rows_before", [0, 3000])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ökostar", "cp1252"),
        ("Müller", "cp1252"),
        ("宁7840", "gbk"),
        ("病斑", "gbk"),
        ("Łódź", "utf-8"),
        ("25°C", "utf-8"),
        ("Ähre", "utf-8-sig"),
        ("苏麦3号", "utf-16"),
        ("", "utf-8"),
    ],
)
def test_one_name_among_numbers_is_read_in_each_encoding(tmp_path, name, encoding, rows_before):
    text = "1;2;E3\r\n" * rows_before + name
    (tmp_path / "t.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "t.txt") == text


def test_a_file_that_is_no_text_is_named(tmp_path):
    (tmp_path / "t.txt").write_bytes(bytes(range(256)))
    with pytest.raises(InputError, match=r"t\.txt is not text"):
        read_text(tmp_path / "t.txt")
