import pytest

from scabscope.io.flight import Tags, ground_sample_mm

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


POSITION = {1: "N", 2: (45.0, 30.0, 0.0), 3: "W", 4: (93.0, 15.0, 0.0)}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (-93.25, 45.5)),
        ({3: b"W\0"}, (-93.25, 45.5)),
        ({3: None}, None),
        ({1: ""}, None),
        ({2: None}, None),
        ({2: (0.0, 0.0, 0.0)}, None),
        ({9: "V"}, None),
    ],
)
def test_a_position_is_whole_or_missing(changes, expected):
    assert Tags(gps=POSITION | changes).longitude_latitude == expected


def test_a_stated_error_worse_than_ordinary_gps_is_believed():
    assert Tags(gps=POSITION | {31: 35.0}).position_error_m == 35


@pytest.mark.parametrize(
    ("whole_wh", "part_wh"),
    [((4000, 3000), (4000, 2250)), ((4000, 3000), (3000, 3000)), ((5472, 3648), (5472, 3078))],
)
def test_a_frame_from_part_of_the_sensor_has_the_same_pixel_size(whole_wh, part_wh):
    tags = Tags(WIDE_LENS, b'drone-dji:RelativeAltitude="4"')
    assert ground_sample_mm(tags, part_wh) == pytest.approx(ground_sample_mm(tags, whole_wh))


@pytest.mark.parametrize("changes", [{0xA404: 2.0}, {0xA002: 8000, 0xA003: 4500}])
def test_tags_that_may_not_fit_the_frame_give_no_pixel_size(changes):
    tags = Tags(WIDE_LENS | changes, b'drone-dji:RelativeAltitude="4"')
    assert ground_sample_mm(tags, (8000, 6000)) is None
