import pytest

from scabscope.formats.flight import Tags, ground_sample_mm

WIDE_LENS = {0xA405: 24}


@pytest.mark.parametrize(
    ("xmp", "expected"),
    [
        (b'drone-dji:RelativeAltitude="+4.00"', 0.721),
        (b"<drone-dji:RelativeAltitude>8</drone-dji:RelativeAltitude>", 1.442),
        (b"Camera:AboveGroundAltitude='400/100'", 0.721),
        (b'drone-dji:RelativeAltitude="-5.0"', None),
        (b'drone-dji:AbsoluteAltitude="+186.57"', None),
    ],
)
def test_the_pixel_size_follows_the_height_above_ground(xmp, expected):
    assert ground_sample_mm(Tags(WIDE_LENS, xmp), (8000, 6000)) == pytest.approx(expected, abs=1e-3)


def test_without_a_focal_length_there_is_no_pixel_size():
    assert ground_sample_mm(Tags({0xA405: 0}, b'drone-dji:RelativeAltitude="4"'), (8000, 6000)) is None
