import socket

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from PIL import Image
from rasterio.enums import ColorInterp

from scabscope.core.errors import PhotoError
from scabscope.io.boundaries import Boundaries
from scabscope.io.mosaics import opened_mosaic

RGB = np.random.default_rng(0).integers(1, 255, (300, 40, 3), np.uint8)
PLACED = rasterio.Affine(0.001, 0, 5e5, 0, -0.001, 5e6)
OPAQUE = np.full(RGB.shape[:2], 255, np.uint8)


def write(path, pixels=RGB, described=None, **options):
    height, width, count = pixels.shape
    with rasterio.open(
        path, "w", "GTiff", width, height, count, "EPSG:32615", PLACED, pixels.dtype, **options
    ) as raster:
        for name, value in (described or {}).items():
            setattr(raster, name, value)
        raster.write(pixels.transpose(2, 0, 1))
    return path


def read(path, step=1):
    with opened_mosaic(path) as mosaic:
        return mosaic.read((0, 0, *mosaic.size_wh), step)


@pytest.mark.parametrize(
    ("order", "described"),
    [
        ([2, 1, 0], {"descriptions": ("Blue", "Green", "Red")}),
        ([2, 1, 0], {"colorinterp": (ColorInterp.blue, ColorInterp.green, ColorInterp.red)}),
        ([2, 1, 0, 1], {"descriptions": ("B", "G", "R", "NIR")}),
        ([2, 1, 1, 0, 1], {"descriptions": ("blue_475", "green_560", "Red edge", "red_668", "nir")}),
        ([2, 1, 0], {"descriptions": ("475nm", "560 nm", "668")}),
        ([0, 1, 2], {"descriptions": ("B1", "B2", "Band 3")}),
    ],
)
def test_bands_are_taken_by_what_they_are_called(tmp_path, order, described):
    assert np.array_equal(read(write(tmp_path / "a.tif", RGB[..., order], described))[0], RGB)


@pytest.mark.parametrize(
    ("order", "described", "cause"),
    [
        ([1, 0, 0, 1], {"descriptions": ("Green", "Red", "RedEdge", "NIR")}, "no blue band"),
        ([1, 0, 1], {"descriptions": ("NIR", "Red", "Green")}, "no blue band"),
        ([1, 0, 0, 1], {}, "4 bands do not name"),
        ([0, 1, 2], {"scales": (1, 1, 0.5)}, "scale"),
    ],
)
def test_bands_that_are_not_rgb_are_refused(tmp_path, order, described, cause):
    with pytest.raises(PhotoError, match=cause):
        read(write(tmp_path / "a.tif", RGB[..., order].astype(np.uint16) * 100, described))


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
def test_any_depth_in_16_bits_gives_the_same_picture(tmp_path, bits):
    deep = (np.dstack([RGB, OPAQUE]) / 255 * (2**bits - 1)).round().astype(np.uint16)
    deep[:5] = 0xFFFF
    deep[295:, :, 3] = 0
    rgb, shows = read(write(tmp_path / "a.tif", deep), step=5)
    assert np.array_equal(rgb[5:], RGB[5:])
    assert shows.all(axis=1).tolist() == [False, *[True] * 58, False]


def test_a_stated_depth_keeps_a_dark_mosaic_dark(tmp_path):
    rgb, _ = read(write(tmp_path / "a.tif", RGB.astype(np.uint16) * 2, nbits=12))
    assert np.abs(rgb - RGB / 8).max() < 1


def test_local_sidecars_place_name_and_mask_a_mosaic(tmp_path):
    path = tmp_path / "a!b.tif"
    Image.fromarray(RGB[..., ::-1]).save(path)
    path.with_suffix(".tfw").write_text("0.001\n0\n0\n-0.001\n500000\n5000000\n")
    bands = "".join(
        f'<PAMRasterBand band="{band}"><Description>{name}</Description></PAMRasterBand>'
        for band, name in enumerate(("blue", "green", "red"), start=1)
    )
    path.with_suffix(".tif.aux.xml").write_text(f"<PAMDataset><SRS>EPSG:32615</SRS>{bands}</PAMDataset>")
    Image.fromarray(OPAQUE * (np.arange(40) < 10)).save(path.with_suffix(".tif.msk"), "TIFF")
    rgb, shows = read(path)
    assert np.array_equal(rgb, RGB)
    assert shows.mean() == pytest.approx(0.25, abs=0.01)


@pytest.fixture
def listener(monkeypatch):
    """The address of a port on this machine. The test fails if anything has connected to it."""
    monkeypatch.setenv("GDAL_HTTP_TIMEOUT", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}/a.tif"
        with pytest.raises(BlockingIOError):
            server.accept()[0].close()


POINTERS = {
    "virtual raster": """<VRTDataset rasterXSize="40" rasterYSize="300">
        <Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>
        <VRTRasterBand dataType="Byte" band="1"><SimpleSource><SourceFilename>/vsicurl/{}</SourceFilename>
        </SimpleSource></VRTRasterBand></VRTDataset>""",
    "tile service": "<GDAL_WMTS><GetCapabilitiesUrl>{}</GetCapabilitiesUrl></GDAL_WMTS>",
    "pyramid": """<PAMDataset><Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">{}</MDI></Metadata>
        </PAMDataset>""",
    "coordinate system": "<PAMDataset><SRS>{}</SRS></PAMDataset>",
}


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize(
    ("ending", "pointer"),
    [
        (".msk", "virtual raster"),
        (".msk", "tile service"),
        (".ovr", "tile service"),
        (".aux", "tile service"),
        (".aux.xml", "pyramid"),
        (".aux.xml", "coordinate system"),
    ],
)
def test_a_sidecar_that_points_to_the_network_is_not_followed(tmp_path, listener, ending, pointer, dtype):
    path = write(tmp_path / "a.tif", RGB.astype(dtype))
    path.with_name(f"a.tif{ending}").write_text(POINTERS[pointer].format(listener))
    assert np.array_equal(read(path)[0], RGB)


def test_a_mosaic_that_itself_points_to_the_network_is_refused(tmp_path, listener):
    with rasterio.open(write(tmp_path / "a.tif"), "r+") as raster:
        raster.update_tags(ns="OVERVIEWS", OVERVIEW_FILE=listener)
    with pytest.raises(PhotoError, match="points to another file"):
        read(tmp_path / "a.tif")


def test_a_name_of_255_bytes(tmp_path):
    assert np.array_equal(read(write(tmp_path / "a.tif").rename(tmp_path / f"{'a' * 251}.tif"))[0], RGB)


@pytest.mark.parametrize("suffix", ["shp", "gpkg"])
def test_boundaries_under_a_path_with_an_exclamation_mark(tmp_path, suffix):
    (tmp_path / "plain").mkdir()
    pyogrio.raw.write(
        tmp_path / f"plain/a.{suffix}",
        shapely.to_wkb([shapely.box(9, 45, 9.1, 45.1)]),
        [np.array(["Ö1"], object)],
        ["plot"],
        geometry_type="Polygon",
        crs="EPSG:4326",
    )
    folder = (tmp_path / "plain").rename(tmp_path / "final!")
    boundaries = Boundaries.read(folder / f"a.{suffix}")
    assert boundaries.polygons[0].bounds == pytest.approx((9, 45, 9.1, 45.1))
    assert list(boundaries.sheet.columns["plot"]) == ["Ö1"]


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize("names", [("NIR", "Red", "Green"), ("Blue", "Green", "Red")])
def test_named_bands_without_coordinates_are_not_taken_for_a_photo(tmp_path, names):
    with rasterio.open(tmp_path / "a.tif", "w", "GTiff", 8, 8, 3, dtype="uint8") as raster:
        raster.descriptions = names
    with pytest.raises(PhotoError, match="RGB"):
        read(tmp_path / "a.tif")
