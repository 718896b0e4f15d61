"""One drawn field with known heads, as tagged frames and as mosaics of every kind."""

import json
import re
import subprocess
import sys

import cv2
import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from pyproj import Transformer
from rasterio.transform import Affine

import scabscope
from scabscope.core.boxes import centres
from scabscope.heads import mosaic as mosaics
from scabscope.synthetic.canopy import DrawnField, draw_canopy

WIDTH, HEIGHT = 3000, 2000
TO_UTM = Transformer.from_crs(4326, 32615, always_xy=True)
PLOTS = {f"00{index + 1}": shapely.box(1000 * index, 100, 1000 * index + 950, 1900) for index in range(3)}


@pytest.fixture(scope="module")
def truth():
    return draw_canopy(np.random.default_rng(5), height_px=HEIGHT, width_px=WIDTH, incidence=0.25)


@pytest.fixture(scope="module")
def field(truth):
    return DrawnField(truth.rgb)


def in_utm(field, points_xy):
    return np.column_stack(TO_UTM.transform(*field.degrees(np.asarray(points_xy, float)).T))


def write_mosaic(path, field, pixels=None, *, crs=32615, stretch=1, **options):
    corners = [(0, 0), (stretch, 0), (0, 1)]
    origin, right, down = in_utm(field, corners) if crs == 32615 else field.degrees(np.array(corners))
    placed = Affine(*np.column_stack([right - origin, down - origin, origin]).ravel())
    pixels = field.rgb if pixels is None else pixels
    height, width, count = pixels.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, f"EPSG:{crs}", placed, pixels.dtype, **options
    ) as raster:
        raster.write(pixels.transpose(2, 0, 1))
    return path


def write_plots(path, field):
    """GeoJSON is in longitude and latitude, and the other formats in UTM."""
    if path.suffix == ".geojson":
        features = [
            {
                "type": "Feature",
                "properties": {"Plot": name},
                "geometry": shapely.transform(box, field.degrees).__geo_interface__,
            }
            for name, box in PLOTS.items()
        ]
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    else:
        shapes = shapely.to_wkb(shapely.transform(list(PLOTS.values()), lambda xy: in_utm(field, xy)))
        pyogrio.raw.write(
            path, shapes, [np.array(list(PLOTS), object)], ["Plot"], geometry_type="Polygon", crs="EPSG:32615"
        )
    return path


def write_frames(folder, field, rtk=True):
    folder.mkdir()
    middles = [(x, y) for y in (400, 1000, 1600) for x in (450, 1150, 1850, 2550)]
    for index, middle in enumerate(middles):
        field.write_frame(
            folder / f"{index}.jpg", middle, (0, 90, 205, 322)[index % 4], (1600, 1200), rtk=rtk
        )
    return folder


@pytest.fixture(scope="module")
def plain(field, tmp_path_factory):
    folder = tmp_path_factory.mktemp("field")
    return scabscope.scan(
        write_mosaic(folder / "a.tif", field), plots=write_plots(folder / "plots.geojson", field)
    )


def assert_plots_are_right(scanning, truth):
    plots = scanning.to_dataframe("plots").set_index("plot")
    for name, box in PLOTS.items():
        inside = shapely.contains_xy(box, *centres(truth.boxes_xyxy).T)
        assert plots.heads[name] == pytest.approx(inside.sum(), rel=0.08)
        assert plots.incidence_pct[name] == pytest.approx(100 * truth.is_scabbed[inside].mean(), abs=4)
        assert (plots.area_m2[name], plots.seen_pct[name]) == pytest.approx(
            (box.area * 0.75e-3**2, 100), rel=0.002
        )


def test_frames_and_mosaic_give_the_same_totals_and_the_right_plots(command, truth, field, plain, tmp_path):
    (layout := tmp_path / "layout.csv").write_text("plot;entry\n001;a\n002;b\n003;a\n004;b")
    frames, plots = write_frames(tmp_path / "frames", field), write_plots(tmp_path / "plots.gpkg", field)
    flown = scabscope.scan(frames, out := tmp_path / "out", plots=plots, layout=layout)
    assert sum(frame.heads for frame in flown.frames) > 2 * flown.heads
    assert (flown.heads, flown.scabbed) == pytest.approx((plain.heads, plain.scabbed), rel=0.03)
    assert plain.heads == pytest.approx(len(truth.is_scabbed), rel=0.07)
    assert_plots_are_right(flown, truth)
    assert_plots_are_right(plain, truth)
    assert "no boundary, such as 004" in flown.nursery.notes[0]

    heads = flown.to_dataframe().query("counted == 1")
    placed = shapely.points(np.column_stack(TO_UTM.transform(heads.longitude, heads.latitude)))
    _, apart_m = shapely.STRtree(shapely.points(in_utm(field, centres(truth.boxes_xyxy)))).query_nearest(
        placed, return_distance=True
    )
    assert np.median(apart_m) < 0.005

    sizes = {
        name: pyogrio.read_info(out / "map/scabscope.gpkg", name)["features"]
        for name in ("heads", "plots", "footprints")
    }
    assert sizes == {"heads": flown.heads, "plots": 3, "footprints": 12}
    with rasterio.open(out / "map/incidence.tif") as grid:
        assert grid.crs.to_epsg() == 32615
        sick = np.median(centres(truth.boxes_xyxy[truth.is_scabbed]), axis=0)
        far_xy = np.where(sick > (WIDTH / 2, HEIGHT / 2), 300, (WIDTH - 300, HEIGHT - 300))
        (worst,), (far,) = grid.sample(in_utm(field, [sick, far_xy]))
        assert worst > 2 * flown.incidence_pct > 2 * far
    assert "Hot spot" in (out / "report.html").read_text(encoding="utf-8")
    assert (
        command(
            "trial",
            out / "plots.csv",
            "--out",
            tmp_path / "trial",
            "--entry",
            "entry",
            "--trait",
            "incidence_pct",
        ).returncode
        == 0
    )


def test_ordinary_gps_is_too_rough_for_small_plots_and_says_what_to_do(field, tmp_path):
    field.write_frame(tmp_path / "a.jpg", (1500, 1000), 0, (1600, 1200), rtk=False)
    scanning = scabscope.scan(tmp_path / "a.jpg", plots=write_plots(tmp_path / "plots.geojson", field))
    plots = scanning.to_dataframe("plots")
    assert (plots.heads.isna().all(), set(plots["flags"])) == (True, {"position_too_rough"})
    assert "orthomosaic" in scanning.nursery.notes[0]
    assert scanning.to_dataframe("frames").heads_per_m2[0] == pytest.approx(1 / 0.063**2, rel=0.1)


def test_under_rtk_a_plot_counts_from_the_width_that_the_run_names(field, tmp_path):
    field.write_frame(tmp_path / "a.jpg", (1500, 1000), 0, (1600, 1200), rtk=True)

    def scanned(width_m):
        east, north = in_utm(field, np.array([[1500.0, 1000]]))[0]
        strip = shapely.box(east, north - 2, east + width_m, north + 2).__geo_interface__
        feature = {
            "type": "Feature",
            "id": 1,
            "geometry": strip,
            "crs": {"properties": {"name": "EPSG:32615"}},
        }
        (tmp_path / "a.geojson").write_text(json.dumps(feature))
        return scabscope.scan(tmp_path / "a.jpg", plots=tmp_path / "a.geojson")

    note = scanned(0.05).nursery.notes[0]
    assert "RTK" not in note
    width_m = float(re.search(r"at least (\S+) m wide", note)[1])
    assert scanned(width_m).to_dataframe("plots").heads.notna().all()


def test_two_flights_of_one_field_are_not_merged(field, tmp_path):
    for day in ("2026-06-14", "2026-06-21"):
        write_mosaic(tmp_path / f"{day}.tif", field, field.rgb[:600, :900])
    scanning = scabscope.scan(tmp_path, plots=write_plots(tmp_path / ".plots.geojson", field))
    first = scanning.to_dataframe("plots").query("plot == '001'")
    assert (first.date.tolist(), first.heads.nunique(), set(first["flags"])) == (
        ["2026-06-14", "2026-06-21"],
        1,
        {"partly_seen"},
    )
    assert scanning.to_dataframe("plots")["flags"].tolist()[2:] == ["not_seen"] * 2


def test_plots_in_utm_give_the_counts_and_areas_of_those_in_degrees(field, plain, tmp_path):
    scanning = scabscope.scan(
        write_mosaic(tmp_path / "a.tif", field), plots=write_plots(tmp_path / "plots.shp", field)
    )
    a, b = (run.to_dataframe("plots") for run in (plain, scanning))
    assert a[["plot", "heads", "scabbed"]].equals(b[["plot", "heads", "scabbed"]])
    assert a.area_m2.tolist() == pytest.approx(b.area_m2.tolist())


@pytest.mark.parametrize("kind", ["tiled", "16 bits", "12 bits in 16"])
def test_the_same_pixels_stored_otherwise_give_the_same_counts(field, plain, tmp_path, kind):
    scale = {"16 bits": 257, "12 bits in 16": 4095 / 255}.get(kind)
    pixels = (field.rgb * float(scale)).round().astype(np.uint16) if scale else None
    found = scabscope.scan(
        write_mosaic(tmp_path / "a.tif", field, pixels, tiled=kind == "tiled", bigtiff="yes")
    )
    assert (found.heads, found.scabbed) == (plain.heads, plain.scabbed)


def test_seams_and_pixels_that_are_not_square_change_little(field, plain, tmp_path, monkeypatch):
    monkeypatch.setattr(mosaics, "_BAND_PX", 1)
    pixels = cv2.resize(field.rgb, None, fx=1.4, fy=1, interpolation=cv2.INTER_CUBIC)
    (found,) = scabscope.scan(
        write_mosaic(tmp_path / "a.tif", field, pixels, crs=4326, stretch=1 / 1.4)
    ).frames
    assert (found.heads, found.ground.area_m2) == pytest.approx((plain.heads, 3.375), rel=0.015)


@pytest.mark.parametrize("kind", ["alpha", "nodata", "black", "white"])
def test_empty_ground_adds_neither_heads_nor_area(field, plain, tmp_path, kind):
    pixels = (
        np.dstack([field.rgb, np.full((HEIGHT, WIDTH), 255, np.uint8)])
        if kind == "alpha"
        else field.rgb.copy()
    )
    pixels[:, WIDTH // 2 :, 3 if kind == "alpha" else slice(None)] = {"nodata": 7, "white": 255}.get(kind, 0)
    path = write_mosaic(tmp_path / "a.tif", field, pixels, nodata=7 if kind == "nodata" else None)
    scanning = scabscope.scan(path, plots=write_plots(tmp_path / "plots.geojson", field))
    assert (scanning.heads, scanning.frames[0].ground.area_m2) == pytest.approx(
        (plain.heads / 2, 3.375 / 2), rel=0.04
    )
    assert scanning.to_dataframe("plots").seen_pct.tolist() == pytest.approx([100, 52.6, 0], abs=0.3)


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [
        (np.ones((64, 64, 3), np.float32), "float32"),
        (np.ones((64, 64, 1), np.uint8), "1 bands"),
        (None, "cannot be read"),
    ],
)
def test_a_mosaic_that_cannot_be_used_gets_an_error_row(field, tmp_path, pixels, cause):
    path = write_mosaic(tmp_path / "a.tif", field, pixels)
    if pixels is None:
        path.write_bytes(path.read_bytes()[:5_000_000])
    assert cause in scabscope.scan(path).frames[0].error


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
def test_a_sparse_raster_of_40000_px_a_side_is_scanned_in_bounded_memory(
    field, plain, tmp_path, usual_allocator
):
    placed = Affine(0.00075, 0, 5e5, 0, -0.00075, 5e6)
    options = {"tiled": True, "sparse_ok": True, "bigtiff": "yes"}
    with rasterio.open(
        tmp_path / "a.tif", "w", "GTiff", 40_000, 40_000, 3, "EPSG:32615", placed, "uint8", **options
    ) as raster:
        raster.write(field.rgb.transpose(2, 0, 1), window=((30_000, 32_000), (20_000, 23_000)))
    program = (
        "import scabscope, sys; print(scabscope.scan(sys.argv[1]).heads, open('/proc/self/status').read())"
    )
    output = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "a.tif"], capture_output=True, text=True, check=True
    ).stdout
    assert int(output.split()[0]) == pytest.approx(plain.heads, rel=0.02)
    assert int(re.search(r"VmHWM:\s*(\d+)", output)[1]) < 1_500_000


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("-93.18,", "734323.2,", "longitude and latitude"),
        ('"Polygon"', '"MultiLineString"', "not a polygon"),
        ('"Plot"', '"x"', "no column of plot ids"),
        ("]]]", "]]", "not valid GeoJSON"),
    ],
)
def test_faulty_boundaries_are_refused_with_their_cause(field, photos, tmp_path, old, new, cause):
    path = write_plots(tmp_path / "plots.geojson", field)
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(scabscope.InputError, match=cause):
        scabscope.scan(photos, plots=path)


def test_the_real_mosaic_is_too_coarse_and_six_of_its_plots_lie_wholly_on_it(data, tmp_path):
    scanning = scabscope.scan(data / "drone/ortho.tif", tmp_path, plots=data / "drone/ortho-plots.geojson")
    plots = scanning.to_dataframe("plots")
    assert (scanning.frames[0].flags, scanning.frames[0].ground.gsd_mm) == (
        ("too_coarse",),
        pytest.approx(10.8, abs=0.1),
    )
    assert (len(plots), (plots.seen_pct > 99.999).sum(), plots.heads.notna().sum()) == (486, 6, 0)


def test_metres_taken_for_degrees_get_an_error_row(tmp_path):
    with rasterio.open(
        tmp_path / "a.tif",
        "w",
        "GTiff",
        WIDTH,
        HEIGHT,
        3,
        "EPSG:4326",
        Affine(0.001, 0, 9, 0, -0.001, 45),
        "uint8",
    ):
        pass
    assert "coordinate system" in scabscope.scan(tmp_path / "a.tif").frames[0].error
