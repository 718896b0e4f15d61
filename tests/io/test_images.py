import io
import struct
import subprocess
import sys
from contextlib import nullcontext

import cv2
import numpy as np
import pytest
import rasterio
from PIL import Image, ImageCms, ImageOps

from scabscope.core.errors import PhotoError
from scabscope.io import images
from scabscope.io.images import Photo


@pytest.fixture
def patch():
    """60x40, green with a red top left corner."""
    rgb = np.full((40, 60, 3), (40, 160, 60), np.uint8)
    rgb[:16, :16] = (220, 40, 30)
    return rgb


def assert_alike(decoded, expected):
    assert decoded.shape == expected.shape
    assert decoded.dtype == np.uint8
    assert np.abs(decoded.astype(int) - expected).mean() < 3


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("long_side_px", [None, 30])
def test_every_exif_turn_is_applied_once(tmp_path, patch, suffix, orientation, long_side_px):
    image, path = Image.fromarray(patch), tmp_path / f"a.{suffix}"
    image.getexif()[274] = orientation
    options = {"jpg": {"quality": 98, "subsampling": 0}, "webp": {"lossless": True}}.get(suffix, {})
    image.save(path, exif=image.getexif(), **options)
    upright, photo = ImageOps.exif_transpose(image), Photo(path)
    for _ in range(2):
        assert_alike(photo.pixels(long_side_px), np.asarray(upright.reduce(2 if long_side_px else 1)))
        assert photo.size_wh == upright.size


def test_a_jpeg_shrunk_while_decoding_can_be_decoded_again_in_full(tmp_path):
    Image.new("RGB", (4001, 2999)).save(tmp_path / "a.jpg")
    photo = Photo(tmp_path / "a.jpg")
    assert photo.pixels(900).shape == (750, 1001, 3)
    assert photo.size_wh == (4001, 2999)
    assert photo.pixels().shape == (2999, 4001, 3)


def test_an_mpo_gives_its_first_frame(tmp_path, patch):
    preview = Image.new("RGB", (12, 8))
    Image.fromarray(patch).save(tmp_path / "a.JPG", "MPO", save_all=True, append_images=[preview], quality=98)
    assert_alike(Photo(tmp_path / "a.JPG").pixels(), patch)


@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_16_bits_are_scaled_and_not_clipped(tmp_path, patch, suffix):
    cv2.imwrite(str(tmp_path / f"rgb.{suffix}"), patch[..., ::-1].astype(np.uint16) * 257)
    cv2.imwrite(str(tmp_path / f"grey.{suffix}"), patch[..., 0].astype(np.uint16) * 257)
    assert_alike(Photo(tmp_path / f"rgb.{suffix}").pixels(), patch)
    assert_alike(Photo(tmp_path / f"grey.{suffix}").pixels(), patch[..., [0, 0, 0]])


def test_what_is_transparent_is_not_seen(tmp_path, patch):
    alpha = np.where(patch[..., 0] > 100, 0, 255).astype(np.uint8)
    Image.fromarray(np.dstack([patch, alpha])).save(tmp_path / "a.png")
    decoded = Photo(tmp_path / "a.png").pixels()
    assert decoded[0, 0].tolist() == [114, 114, 114]
    assert decoded[-1, -1].tolist() == [40, 160, 60]


@pytest.mark.parametrize(("mode", "suffix"), [("P", "png"), ("CMYK", "jpg"), ("CMYK", "tif"), ("RGB", "bmp")])
def test_other_pixel_layouts_give_rgb(tmp_path, patch, mode, suffix):
    Image.fromarray(patch).convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / f"a.{suffix}")
    assert_alike(Photo(tmp_path / f"a.{suffix}").pixels(), patch)


def display_p3():
    """An sRGB profile given the primaries of Display P3 (adapted to D50), which shares its tone curve."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 65536) for value in xyz))
    return bytes(profile)


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_display_p3_becomes_srgb(tmp_path, patch, suffix):
    profiles = ImageCms.createProfile("sRGB"), ImageCms.getOpenProfile(io.BytesIO(display_p3()))
    stored = ImageCms.profileToProfile(Image.fromarray(patch), *profiles)
    assert np.abs(np.asarray(stored, int) - patch).mean() > 10
    stored.save(
        tmp_path / f"a.{suffix}", icc_profile=display_p3(), **({} if suffix == "tif" else {"quality": 100})
    )
    assert_alike(Photo(tmp_path / f"a.{suffix}").pixels()[20:], patch[20:])


def test_a_portrait_heic_is_upright(data):
    photo = Photo(data / "formats" / "iphone.heic")
    height, width, _ = photo.pixels(900).shape
    assert height > width
    assert photo.size_wh[1] > photo.size_wh[0]


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_a_truncated_file_is_an_error_and_not_half_a_picture(tmp_path, drawn, suffix):
    Image.fromarray(drawn.rgb).save(path := tmp_path / f"a.{suffix}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(PhotoError, match="damaged"):
        Photo(path).pixels(200)


def test_spare_bytes_in_a_jpeg_are_harmless_but_a_hole_is_an_error(photos):
    whole, data = Photo(photos / "a.jpg").pixels(), (photos / "a.jpg").read_bytes()
    (photos / "a.jpg").write_bytes(data[:-2] + bytes(40) + data[-2:])
    assert np.array_equal(Photo(photos / "a.jpg").pixels(), whole)
    (photos / "a.jpg").write_bytes(data[:20_000] + data[40_000:])
    with pytest.raises(PhotoError, match="corrupt"):
        Photo(photos / "a.jpg").pixels()


def test_too_many_pixels_are_refused_before_decoding(photos, monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 1000)
    with pytest.raises(PhotoError, match="limit"):
        Photo(photos / "a.jpg").pixels()


@pytest.mark.parametrize(
    "array", [np.zeros((9, 9, 3)), np.zeros((3, 9, 9), np.uint8), np.zeros((0, 9, 3), np.uint8)]
)
def test_an_array_of_another_kind_names_the_right_one(array):
    with pytest.raises(PhotoError, match="uint8"):
        Photo(array).pixels()


@pytest.mark.parametrize("bits", [8, 10, 12, 14])
@pytest.mark.parametrize("suffix", ["png", "tif"])
def test_fewer_bits_stored_in_16_are_not_dark(tmp_path, patch, suffix, bits):
    deep = (patch / 255 * (2**bits - 1)).round().astype(np.uint16)
    cv2.imwrite(str(tmp_path / f"rgb.{suffix}"), deep[..., ::-1])
    cv2.imwrite(str(tmp_path / f"grey.{suffix}"), deep[..., 0])
    cv2.imwrite(str(tmp_path / f"rgba.{suffix}"), np.dstack([deep[..., ::-1], deep[..., 0] | 0xFFFF]))
    for source in (tmp_path / f"rgb.{suffix}", tmp_path / f"rgba.{suffix}", deep):
        assert np.array_equal(Photo(source).pixels(), patch)
    assert np.array_equal(Photo(tmp_path / f"grey.{suffix}").pixels(), patch[..., [0, 0, 0]])


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_16_bit_tiff_is_turned_once(tmp_path, patch, orientation):
    path = tmp_path / "a.tif"
    cv2.imwrite(str(path), patch[..., ::-1].astype(np.uint16) * 16)
    planar_tag = struct.pack("<HHIH", 284, 3, 1, 1)
    assert planar_tag in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(planar_tag, struct.pack("<HHIH", 274, 3, 1, orientation)))
    photo = Photo(path)
    photo.header()
    assert_alike(photo.pixels(), images.upright(patch, orientation))


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize("options", [{"interleave": "band"}, {"tiled": True, "endianness": "big"}])
def test_a_16_bit_tiff_is_read_in_tiles_and_refused_in_planes(tmp_path, patch, options):
    path = tmp_path / "a.tif"
    with rasterio.open(
        path, "w", "GTiff", 60, 40, 3, dtype="uint16", photometric="rgb", compress="lzw", **options
    ) as raster:
        raster.write(patch.transpose(2, 0, 1).astype(np.uint16) * 16)
    with pytest.raises(PhotoError, match="plane") if "interleave" in options else nullcontext():
        assert_alike(Photo(path).pixels(), patch)


def encoded(mode="RGB", **options):
    noise = np.random.default_rng(0).integers(0, 256, (96, 128, 3), np.uint8)
    Image.fromarray(noise).convert(mode).save(file := io.BytesIO(), "JPEG", **options)
    return file.getvalue()


@pytest.mark.parametrize("trailer", [b"", bytes(20) + b"SEFT", bytes(5000), b"\0\0\x01\xff\xc0\0\2SEFT"])
@pytest.mark.parametrize(
    "options", [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"mode": "L"}, {"mode": "CMYK"}]
)
def test_a_jpeg_needs_all_its_pixels_but_no_end_marker(tmp_path, options, trailer):
    path = tmp_path / "a.jpg"
    path.write_bytes(data := encoded(**options))
    whole = Photo(path).pixels()
    path.write_bytes(data[:-2] + trailer)
    assert np.array_equal(Photo(path).pixels(), whole)
    path.write_bytes(data[:-900] + trailer)
    with pytest.raises(PhotoError, match="damaged"):
        Photo(path).pixels()


@pytest.mark.parametrize(
    ("usual", "odd"),
    [(b"\xff\xdb", b"\0\0\xff\xdb"), (b"JFIF\0\x01", b"JFIF\0\x02"), (b"\x11\0\x3f\0", b"\x11\0\0\0")],
)
def test_an_odd_header_does_not_hide_missing_pixels(tmp_path, usual, odd):
    path = tmp_path / "a.jpg"
    assert usual in encoded()
    path.write_bytes(data := encoded().replace(usual, odd, 1))
    assert Photo(path).pixels().shape == (96, 128, 3)
    path.write_bytes(data[:-900])
    with pytest.raises(PhotoError, match="damaged"):
        Photo(path).pixels()


def test_the_preview_of_a_raw_file_is_not_taken_for_the_photo(tmp_path, patch):
    Image.fromarray(patch).save(tmp_path / "a.dng", "TIFF", tiffinfo={254: 1})
    with pytest.raises(PhotoError, match="RAW"):
        Photo(tmp_path / "a.dng").pixels()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "bmp"])
def test_pillows_own_limit_does_not_apply(tmp_path, patch, suffix, monkeypatch):
    cv2.imwrite(str(tmp_path / f"a.{suffix}"), patch[..., ::-1])
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 10)
    assert_alike(Photo(tmp_path / f"a.{suffix}").pixels(), patch)


def test_the_settings_of_pillow_and_opencv_are_left_alone(photos):
    program = """if True:
        import sys, warnings, cv2, scabscope
        from PIL import Image

        def settings():
            quietened = [rule for rule in warnings.filters if rule[2] is Image.DecompressionBombWarning]
            return Image.MAX_IMAGE_PIXELS, "HEIF" in Image.OPEN, quietened, cv2.getNumThreads()

        cv2.setNumThreads(3)
        before = settings()
        during = []
        scabscope.grade(sys.argv[1], on_progress=lambda *_: during.append(settings()))
        assert during and all(seen == before for seen in [*during, settings()])
    """
    assert subprocess.run([sys.executable, "-c", program, photos], check=False).returncode == 0


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (b"\0\0\0\x14ftypqt  ", "is a video"),
        (b"\0\0\0\x20ftypisom", "is a video"),
        (b"RIFF\0\0\0\0AVI LIST", "is a video"),
        (b"\0\0\0\x18ftypcrx ", "is a RAW file"),
    ],
)
def test_what_is_no_photo_is_not_called_damaged_or_too_large(tmp_path, monkeypatch, start, cause):
    monkeypatch.setattr(images, "MAX_FILE_MB", 0)
    (tmp_path / "a").write_bytes(start + bytes(100))
    with pytest.raises(PhotoError, match=cause):
        Photo(tmp_path / "a").pixels()
