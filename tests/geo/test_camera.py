import cv2
import numpy as np
import pytest
from PIL import Image
from pyproj import Geod

import scabscope
from scabscope.geo.camera import Camera, Flight, NotMappedError
from scabscope.geo.earth import in_metres
from scabscope.io.flight import Tags
from scabscope.io.images import Photo

HERE = (120.95, 24.68)
DJI = {
    "GpsLongtitude": HERE[0],
    "GpsLatitude": HERE[1],
    "RelativeAltitude": 4,
    "CalibratedFocalLength": 5000,
    "CalibratedOpticalCenterX": 4000,
    "GimbalPitchDegree": -90,
    "GimbalYawDegree": 0,
    "GimbalRollDegree": 0,
    "FlightYawDegree": 0,
}


def camera(other="", size_wh=(8000, 6000), orientation=1, flight=None, **changes):
    xmp = " ".join(
        f'drone-dji:{name}="{value}"' for name, value in (DJI | changes).items() if value is not None
    )
    return Camera.of(
        Tags({}, f"{xmp} {other}".encode(), {}, orientation),
        size_wh,
        Flight(**{"canopy_m": 0} | (flight or {})),
    )


def east_north(camera, x=4000, y=2000):
    return in_metres(camera.on_ground(np.array([[x, y]])), HERE)[0]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, (0, 0.8)),
        ({"GimbalYawDegree": 90}, (0.8, 0)),
        ({"GimbalYawDegree": -90, "GimbalRollDegree": 180}, (0.8, 0)),
        ({"GimbalYawDegree": 90, "flight": {"yaw": "flight"}}, (0, 0.8)),
        ({"GimbalPitchDegree": 0, "FlightYawDegree": 90, "flight": {"assume_nadir": True}}, (0.8, 0)),
        ({"flight": {"canopy_m": 0.8}}, (0, 0.64)),
        ({"RelativeAltitude": -5, "flight": {"height_m": 8}}, (0, 1.6)),
        ({"flight": {"gsd_mm": 0.5}}, (0, 0.5)),
        ({"GimbalPitchDegree": -80}, (0, 4 * np.tan(np.radians(10) + np.arctan(0.2)))),
        (
            {
                "GimbalPitchDegree": None,
                "other": "<Camera:Yaw>90</Camera:Yaw><Camera:Pitch>0/1</Camera:Pitch>",
            },
            (0.8, 0),
        ),
    ],
)
def test_a_point_1000_px_above_the_middle(changes, expected):
    assert east_north(camera(**changes)) == pytest.approx(expected, abs=1e-4)


def test_a_wing_that_dips_to_the_right_points_the_camera_left():
    tags = "sensefly:Heading='0' sensefly:PitchAngle='0' sensefly:RollAngle='10'"
    assert east_north(camera(tags, GimbalPitchDegree=None), y=3000) == pytest.approx((-0.7053, 0), abs=1e-4)


def test_a_resized_or_turned_copy_lands_in_the_same_place():
    assert east_north(camera(size_wh=(2000, 1500)), 1000, 500) == pytest.approx((0, 0.8), abs=1e-4)
    assert east_north(camera(size_wh=(6000, 8000), orientation=6), 4000, 4000) == pytest.approx(
        (0, 0.8), abs=1e-4
    )


def test_digital_zoom_and_a_square_frame_use_less_of_the_sensor():
    assert east_north(camera(DigitalZoomRatio=2)) == pytest.approx((0, 0.4), abs=1e-4)
    square = camera(size_wh=(6000, 6000), CalibratedOpticalCenterY=3000)
    assert east_north(square, x=3000) == pytest.approx((0, 0.8), abs=1e-4)


def test_distortion_that_the_camera_left_in_is_taken_out():
    lens = {"DewarpData": "2018-09-07;5000,5000,0,0,-0.267,0.112,0,0,-0.033"}
    bent_px = 5000 * 0.7 * (1 - 0.267 * 0.7**2 + 0.112 * 0.7**4 - 0.033 * 0.7**6)
    assert east_north(camera(DewarpFlag=0, **lens), 4000 + bent_px, 3000) == pytest.approx((2.8, 0), abs=1e-3)
    assert east_north(camera(DewarpFlag=1, **lens), 7500, 3000) == pytest.approx((2.8, 0), abs=1e-3)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"GimbalPitchDegree": -60}, "oblique"),
        ({"GimbalPitchDegree": 0}, "--assume-nadir"),
        ({"RelativeAltitude": -5}, "--height-m"),
        ({"RelativeAltitude": None, "AbsoluteAltitude": 186}, "no height"),
        ({"GpsLatitude": 0, "GpsLongtitude": 0}, "no GPS"),
        ({"CalibratedFocalLength": None}, "no focal length"),
        ({"GpsLatitude": None}, "incomplete"),
        ({"GpsStatus": "Invalid"}, "no fix"),
        ({"CalibratedFocalLength": None, "DigitalZoomRatio": 2}, "digital zoom"),
        ({"other": 'crs:HasCrop="True"'}, "cropped"),
        ({"CalibratedOpticalCenterY": 3000, "size_wh": (5000, 4000)}, "cropped"),
    ],
)
def test_a_frame_that_cannot_be_mapped_says_why(changes, cause):
    with pytest.raises(NotMappedError, match=cause):
        camera(**changes)


def test_yaws_that_disagree_are_pointed_out():
    assert ("--yaw" in camera(GimbalYawDegree=60).note, "--yaw" in camera(GimbalYawDegree=359).note) == (
        True,
        False,
    )


def test_landmarks_in_two_real_frames_land_together(data):
    seen = []
    for name in ("DJI_0018.JPG", "DJI_0019.JPG"):
        grey = cv2.cvtColor((photo := Photo(data / "drone" / name)).pixels(1000), cv2.COLOR_RGB2GRAY)
        points, features = cv2.SIFT.create(3000).detectAndCompute(grey, None)
        seen.append(
            (
                Camera.of(photo.tags, photo.size_wh, Flight()),
                4 * np.float32([point.pt for point in points]),
                features,
            )
        )
    (first, a, a_features), (second, b, b_features) = seen
    pairs = [
        best
        for best, next_best in cv2.BFMatcher().knnMatch(a_features, b_features, 2)
        if best.distance < 0.6 * next_best.distance
    ]
    a, b = a[[pair.queryIdx for pair in pairs]], b[[pair.trainIdx for pair in pairs]]
    on_plane = cv2.findHomography(a, b, cv2.RANSAC, 8)[1].ravel() > 0
    apart_m = np.linalg.norm(
        in_metres(first.on_ground(a), first.position) - in_metres(second.on_ground(b), first.position), axis=1
    )
    assert on_plane.sum() > 20
    assert apart_m[on_plane].max() < 5


def test_real_frames_get_footprints_or_a_reason(data, tmp_path):
    Image.new("RGB", (64, 64)).save(tmp_path / "plain.jpg")
    names = "DJI_0018.JPG", "DJI_0019.JPG", "sensefly.jpg", "oblique.tif"
    scanning = scabscope.scan(
        [*(data / "drone" / name for name in names), tmp_path / "plain.jpg"], tmp_path / "out"
    )
    frames = scanning.to_dataframe("frames")
    assert frames["flags"].tolist()[:4] == ["too_coarse"] * 4
    assert frames.gsd_mm[:3].tolist() == pytest.approx([16.9, 17.0, 27.8], abs=0.1)
    assert frames.area_m2.notna().tolist() == [True, True, True, False, False]
    assert ("oblique" in frames.map_note[3], "no GPS" in frames.map_note[4]) == (True, True)
    assert [len(survey.pieces) for survey in scanning.mapped.surveys] == [2, 1]


@pytest.mark.parametrize("latitude", [-35, 0, 45, 68])
def test_metres_are_those_of_the_ellipsoid(latitude):
    ends = [Geod(ellps="WGS84").fwd(10, latitude, azimuth, 20)[:2] for azimuth in (90, 0)]
    assert in_metres(np.array(ends), (10, latitude)) == pytest.approx(20 * np.eye(2), abs=1e-3)


# As Theta-Limited/OpenAthenaAndroid reads them, in MetadataExtractor.java. Each frame has east at its top.
MAKERS = {
    "autel": 'drone:RelativeAltitude="4" drone:GimbalPitchDegree="-90" drone:GimbalYawDegree="90"',
    "older autel": 'rdf:about="Autel" Camera:AboveGroundAltitude="4" Camera:Pitch="0" Camera:Yaw="90"',
    "autel lite": 'rdf:about="Autel" Camera:AboveGroundAltitude="4" Camera:Pitch="-90" Camera:Yaw="90"',
    "skydio": """<S:RelativeAltitude>4</S:RelativeAltitude>
        <S:CameraOrientationFLU rdf:parseType="Resource"><S:Pitch>90</S:Pitch><S:Yaw>5</S:Yaw>
        </S:CameraOrientationFLU><S:CameraOrientationNED rdf:parseType="Resource">
        <S:Roll>30</S:Roll><S:Pitch>-90</S:Pitch><S:Yaw>60</S:Yaw></S:CameraOrientationNED>""",
    "older skydio": """S:RelativeAltitude="4"><S:VehicleOrientationNED S:Roll="1" S:Pitch="2" S:Yaw="3"/>
        <S:CameraOrientationNED S:Roll="0" S:Pitch="-90" S:Yaw="90"/>""",
}


@pytest.mark.parametrize("maker", MAKERS)
def test_other_makers_frames_land_where_djis_do(maker):
    def seen_by(xmp):
        position = {1: "N", 2: (HERE[1], 0, 0), 3: "E", 4: (HERE[0], 0, 0)}
        return east_north(Camera.of(Tags({0xA405: 24}, xmp.encode(), position), (8000, 6000), Flight()))

    expected = seen_by(MAKERS["autel"].replace("drone:", "drone-dji:"))
    assert expected[0] > 0.5
    assert seen_by(MAKERS[maker].replace("S:", "drone-skydio:")) == pytest.approx(expected, abs=1e-4)
