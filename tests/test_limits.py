"""Input past a limit gets a quick refusal, in a process that may not use much memory."""

import struct
import subprocess
import sys
import zipfile
import zlib

import openpyxl
import pytest
from PIL import Image

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="caps the memory of a process"),
    pytest.mark.usefixtures("usual_allocator"),
]


def capped(*arguments):
    import resource

    result = subprocess.run(
        [sys.executable, "-m", "scabscope", *map(str, arguments)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (1_500_000_000,) * 2),
        capture_output=True,
        text=True,
        check=False,
        timeout=120,
    )
    assert "Traceback" not in result.stderr
    assert result.returncode in (0, 1, 2), result.stderr
    return result.stderr


def hollow(path, start, megabytes):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(megabytes * 10**6)
    return path


def test_too_many_pixels_and_bytes_get_error_rows_and_a_200_megapixel_photo_is_graded(photos, tmp_path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 8, 2, 0, 0, 0)
    (photos / "wide.png").write_bytes(
        b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"
    )
    hollow(photos / "long.jpg", (photos / "a.jpg").read_bytes(), 3000)
    Image.open(photos / "a.jpg").resize((16_320, 12_240), Image.NEAREST).save(photos / "phone.jpg")
    said = capped("grade", photos, "--out", tmp_path / "out")
    assert ("260 megapixels" in said, "MB for a photo" in said, "2 graded" in said) == (True, True, True)


@pytest.mark.parametrize("kind", ["bytes", "rows", "far cell", "unzipped"])
def test_a_table_past_a_limit(tmp_path, kind):
    path = tmp_path / ("t.csv" if kind in ("bytes", "rows") else "t.xlsx")
    if kind == "bytes":
        hollow(path, b"entry,y\n", 300)
    elif kind == "rows":
        path.write_text("entry,y\n" + "a,1\n" * 30_000_000)
    elif kind == "far cell":
        (book := openpyxl.Workbook()).active.append(["entry", "y"])
        book.active["XFD1000000"] = 1
        book.save(path)
    else:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("xl/sharedStrings.xml", bytes(600_000_000))
    assert "limit" in capped("trial", path, "--out", tmp_path / "out", "--entry", "entry", "--trait", "y")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '{"shapes": ' + "[" * 200_000, "nested far too deeply"),
        (
            "a.xml",
            "<annotation>" + "<object>" * 200_000 + "</object>" * 200_000 + "</annotation>",
            "not valid VOC",
        ),
        (
            "data.yaml",
            "a0: &a0 [x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
            + "names: *a12",
            "list of classes",
        ),
        ("a.json", None, "limit of"),
    ],
    ids=["deep JSON", "deep XML", "YAML aliases", "bytes"],
)
def test_a_label_file_past_a_limit(photos, name, text, cause):
    if text is None:
        hollow(photos / name, b"{", 3000)
    else:
        (photos / name).write_text(text)
    if name == "data.yaml":
        (photos / "a.txt").write_text("0 0.5 0.5 0.1 0.1")
    assert cause in capped("evaluate", "heads", photos)
